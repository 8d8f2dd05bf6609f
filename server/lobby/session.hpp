#pragma once

#include <chrono>
#include <memory>
#include <vector>

#include "server/lobby/downloads.hpp"
#include "server/lobby/seats.hpp"
#include "shared/support/token_bucket.hpp"

namespace foothold {

/// One connection, from before its hello, with its rate limits. What every packet needs comes first.
struct Session {
  /// A hello, while its companions' introductions come.
  struct Greeting {
    Hello hello;
    std::vector<Introduction> companions{};
  };

  /// A stalled network may deliver a whole timeout's worth at once.
  static constexpr int kBurstSeconds = 30;

  /// A client sends a packet a tick for each player, and may send twice that.
  static TokenBucket packet_limit(int tick_rate, int people) {
    return {duration_of(1, tick_rate) / (2 * people), kBurstSeconds * tick_rate * people};
  }

  void allow_for(const Party& party, int tick_rate) {
    const auto people = static_cast<int>(party.members.size());
    if (people > most_people) packets = packet_limit(tick_rate, most_people = people);
  }

  Time heard;
  TokenBucket packets;
  Room* room = nullptr;  ///< These two are the booking's, so that a packet need not go through it.
  ClientConnection* connection = nullptr;
  Booking* booking = nullptr;
  std::uint64_t number = 0;  ///< In the order that they connected.

  int most_people = 1;  ///< That it has had at once, which `packets` allows for.
  /// Damage on the way is rare, since UDP has a checksum.
  TokenBucket junk{std::chrono::seconds(1), 16};
  TokenBucket messages{
      kGameMessageInterval,
      kGameMessageBurst + static_cast<int>(std::chrono::seconds(kBurstSeconds) / kGameMessageInterval)};
  /// Each guest costs everyone in the room a keyframe.
  TokenBucket guests{std::chrono::seconds(1), 2 * kMaxLocalPlayers};

  std::shared_ptr<EncodedWorld> world{};  ///< The last that it was told of.
  std::uint64_t known_world = 0;          ///< The digest of the one that it had before that.
  std::shared_ptr<const Identity> token{};
  std::unique_ptr<Greeting> greeting{};
};

}  // namespace foothold
