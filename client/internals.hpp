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
  ClientInternals(std::unique_ptr<Transport> transport, ClientOptions options)
      : connection(std::move(transport), std::move(options), stats) {}

  [[nodiscard]] bool predicting() const { return match && match->predicting(); }

  /// Begins a new match, in the seat that the connection has just got.
  void take_seat();

  ClientStats stats;
  std::vector<ClientEvent> events;
  std::vector<Buffer> messages;
  std::shared_ptr<ShapeSwitches> switches = std::make_shared<ShapeSwitches>();
  InputLatch input;
  Connection connection;
  std::unique_ptr<ClientRecording> recording;
  std::optional<Match> match;
  bool draws_ahead = true;
  /// For load tests: it decodes and acknowledges every snapshot, but replays nobody else.
  bool blind = false;
};

}  // namespace foothold
