#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>

#include "shared/net/protocol/input_packet.hpp"
#include "shared/support/tick_ring.hpp"

namespace foothold {

/// One client's inputs that wait for their ticks. Each tick has one place, so sending fast, in bursts,
/// twice or for the future gains nothing.
class InputQueue {
 public:
  struct Waiting {
    Input input;
    std::uint16_t view_lag;
    std::optional<std::uint32_t> hash;  ///< Of the state that the client predicted with it.
  };

  /// Inputs more than `reach` ticks from the present are ignored.
  explicit InputQueue(int reach) : reach_(reach) {}

  /// Takes a packet that is newer than all before it; `now` is the tick about to run.
  /// Returns how many of its inputs are both new and late.
  int add(const InputPacket& packet, Tick now);

  [[nodiscard]] const Waiting* find(Tick tick) const {
    if (!newest_ || tick > *newest_) return nullptr;
    const Recent& recent = recent_[place_of(tick)];
    return recent.tick == tick ? &recent.waiting : overflow_ ? overflow_->find(tick) : nullptr;
  }
  /// The newest that has come, unless that is for a tick after `tick`.
  [[nodiscard]] const Waiting* newest_by(Tick tick) const {
    return newest_ && *newest_ <= tick ? find(*newest_) : nullptr;
  }
  /// The inputs up to this tick have been used, and need not be kept.
  void release(Tick tick) { released_ = tick; }
  /// Whether the client has begun to send inputs.
  [[nodiscard]] bool started() const { return newest_.has_value(); }

 private:
  struct Recent {
    Tick tick{std::numeric_limits<std::int64_t>::min()};
    Waiting waiting{};
  };

  static constexpr std::size_t kRecent = 4;
  static std::size_t place_of(Tick tick) { return static_cast<std::size_t>(tick.count) % kRecent; }
  void put(Tick tick, const Waiting& waiting);

  int reach_;
  Tick released_{-1};
  // On a steady link no more than these ever wait, and they share the player's cache lines.
  std::array<Recent, kRecent> recent_;
  std::optional<TickRing<Waiting>> overflow_;
  std::optional<Tick> newest_;  // It goes back when a client rewinds its clock, which withdraws the rest.
};

}  // namespace foothold
