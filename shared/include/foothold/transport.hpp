#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "foothold/network.hpp"

namespace foothold {

/// No message is longer, so with every header and encryption a datagram stays within 1,200 bytes.
inline constexpr std::size_t kMaxMessageBytes = 1'120;

/// One connection of a transport. No id is used twice.
enum class PeerId : std::uint64_t { none = 0 };

enum class Channel : std::uint8_t {
  reliable,    ///< Once each, in order.
  unreliable,  ///< Messages may be lost, repeated or reordered.
};

/// What a peer's connect token says, once its seal has been checked.
struct Identity {
  PlayerId player{};
  std::string room{};
  std::array<std::uint8_t, 24> token_id{};
  Time valid_for{};  ///< Zero or less: it has expired.
  // As in `TokenClaims`:
  std::string name{};
  std::vector<std::uint8_t> data{};
  bool watch_only = false;
  int local_players = 1;
};

struct TransportEvent {
  enum class Kind : std::uint8_t {
    connected,
    received,
    disconnected,  ///< Also ends a `dial` that never connected.
    turned_away,   ///< The transport refused someone before they connected.
  };

  Kind kind = Kind::received;
  PeerId peer = PeerId::none;
  Channel channel = Channel::reliable;
  Bytes data{};  ///< Valid until the next `poll`. Empty for a message that was damaged.
  Reason reason = Reason::none;
  const Identity* identity = nullptr;  ///< With `connected`, if there was a token. Valid as `data` is.
};

/// Totals, with every header down to IP.
struct Traffic {
  std::uint64_t bytes_sent = 0;
  std::uint64_t bytes_received = 0;
};

/// Connections that carry messages. One thread uses it at a time. Calls about a peer that has gone do
/// nothing. No call is about `PeerId::none`.
class Transport {
 public:
  virtual ~Transport() = default;

  /// For a client: starts one more connection to its server. `none` if it cannot.
  virtual PeerId dial(Time now) = 0;
  /// The next thing that has happened. It never waits, and under a flood it still runs dry in bounded time.
  virtual std::optional<TransportEvent> poll(Time now) = 0;
  /// Queues a message.
  virtual void send(PeerId peer, Channel channel, Bytes message) = 0;
  /// Ends a connection, and tells the other end why. No more events come for it.
  virtual void close(PeerId peer, Reason reason) = 0;
  /// Sends what has been queued.
  virtual void flush(Time now) = 0;

  /// Reliable bytes that the peer has yet to receive.
  [[nodiscard]] virtual std::size_t backlog(PeerId peer) const = 0;
  [[nodiscard]] virtual Traffic traffic() const = 0;
  /// For a client: whether the server has answered a `dial` that is not yet `connected`, as during a
  /// handshake. The client then waits for its whole timeout, instead of calling the server unreachable.
  [[nodiscard]] virtual bool is_answered(PeerId /*peer*/) const { return false; }
};

}  // namespace foothold
