#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "bindings/c/objects.hpp"
#include "foothold/client.hpp"

namespace foothold::c {

/// What is behind a client's handle.
struct ClientObject {
  /// Each includes those before it.
  enum class Right : std::uint8_t { looking, sending, owning };
  using Busy = std::shared_ptr<std::atomic<bool>>;

  /// Lent.
  ClientObject(Client& lent, Right granted) : client(&lent), right(granted) {}
  ClientObject(Client made, Busy connection)
      : owned(std::move(made)), client(&*owned), busy(std::move(connection)) {}
  ClientObject(const ClientObject&) = delete;
  ClientObject& operator=(const ClientObject&) = delete;

  std::optional<Client> owned;
  Client* client;
  Right right = Right::owning;
  Busy busy;  ///< One for all the local players of a connection. Null when lent.
  std::string last_name;
};

template <>
struct Behind<foothold_client> {
  using Object = ClientObject;
  static constexpr std::string_view kName = "client";
};

}  // namespace foothold::c
