#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "client/connection.hpp"
#include "client/match.hpp"

namespace foothold {

/// What is behind a `Client`.
struct ClientInternals {
  ClientInternals(std::unique_ptr<Transport> transport, ClientOptions options)
      : connection(std::move(transport), std::move(options), stats) {}

  [[nodiscard]] bool predicting() const { return match && match->predicting(); }

  ClientStats stats;
  std::vector<ClientEvent> events;
  InputLatch input;
  Connection connection;
  std::optional<Match> match;
  /// For load tests: it decodes and acknowledges every snapshot, but replays nobody else.
  bool blind = false;
};

}  // namespace foothold
