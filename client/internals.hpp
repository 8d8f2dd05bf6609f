#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "client/connection.hpp"
#include "client/match.hpp"
#include "client/recording/client_recording.hpp"

namespace foothold {

/// What is behind a `Client`.
struct ClientInternals {
  static ClientInternals& of(Client& client) { return *client.internals_; }
  static const ClientInternals& of(const Client& client) { return *client.internals_; }

  ClientInternals(std::unique_ptr<Transport> transport, ClientOptions options)
      : connection(std::move(transport), std::move(options), stats) {}

  [[nodiscard]] bool predicting() const { return match && match->is_predicting(); }
  /// Null unless it is in a room with contact.
  [[nodiscard]] PredictedRoom* room() const { return match ? match->room() : nullptr; }

  void update(Time now);
  /// Begins a new match, in the seat that the connection has just got.
  void take_seat();
  void take_message(Buffer message);
  void release_messages();

  ClientStats stats;
  RemoteErrors remote_errors;
  std::vector<ClientEvent> events;
  std::vector<Buffer> messages;
  std::vector<Buffer> early_messages;  ///< They are about a level that is still on its way.
  std::shared_ptr<ShapeSwitches> switches = std::make_shared<ShapeSwitches>();
  InputLatch input;
  Connection connection;
  std::unique_ptr<ClientRecording> recording;
  std::optional<Match> match;
  bool draws_ahead = true;
};

}  // namespace foothold
