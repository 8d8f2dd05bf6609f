#pragma once

#include <cstdint>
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
  explicit InputQueue(int reach) : reach_(reach), waiting_(2 * reach + 1) {}

  /// Takes a packet that is newer than all before it; `now` is the tick about to run.
  /// Returns how many of its inputs are both new and late.
  int add(const InputPacket& packet, Tick now);

  [[nodiscard]] const Waiting* find(Tick tick) const {
    return newest_ && tick <= *newest_ ? waiting_.find(tick) : nullptr;
  }
  /// The newest that has come, unless that is for a tick after `tick`.
  [[nodiscard]] const Waiting* newest_by(Tick tick) const {
    return newest_ && *newest_ <= tick ? waiting_.find(*newest_) : nullptr;
  }
  void prefetch(Tick tick) const { waiting_.prefetch(tick); }
  /// Whether the client has begun to send inputs.
  [[nodiscard]] bool started() const { return newest_.has_value(); }

 private:
  int reach_;
  TickRing<Waiting> waiting_;
  std::optional<Tick> newest_;  // It goes back when a client rewinds its clock, which withdraws the rest.
};

}  // namespace foothold
