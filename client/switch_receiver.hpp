#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "client/recording/client_recording.hpp"
#include "shared/net/protocol/control.hpp"
#include "shared/net/protocol/switch_batch.hpp"
#include "shared/simulation/timeline/environment.hpp"

namespace foothold {

/// Keeps a client's switches as its room's are, from the snapshots and batches of one connection.
class SwitchReceiver {
 public:
  /// `recording` may be null.
  SwitchReceiver(const Environment& environment, ClientRecording* recording);

  [[nodiscard]] std::uint32_t batches() const { return batches_; }
  /// Whether a snapshot of this tick may reach back to ticks whose switches it was never told.
  [[nodiscard]] bool is_too_early(Tick snapshot) const { return base_ && snapshot - history_ < *base_; }

  /// False if its batch is malformed, or more than any room has.
  bool receive(const SwitchChunk& chunk);
  /// From a snapshot whose batches it has. False if they are more than any room has.
  bool receive(const GameDelta& delta, Tick tick);
  /// The earliest tick that has been predicted without its switch, since the last call.
  std::optional<Tick> take_earliest() { return std::exchange(earliest_, std::nullopt); }

 private:
  [[nodiscard]] bool is_full() const { return switches_.size() > 2 * max_recent_switches(shapes_); }
  void apply(const SwitchBase& base);
  void apply(const ShapeSwitch& change);
  void make_room(Tick known_through);

  ShapeSwitches& switches_;
  std::size_t shapes_;
  int tick_rate_;
  int history_;
  bool has_contact_;
  ClientRecording* recording_;

  Buffer download_;
  std::uint32_t batches_ = 0;
  std::optional<Tick> base_;     // Of the newest batch that had one.
  std::optional<Tick> settled_;  // Switches up to this tick were forgotten early, so none is taken again.
  std::optional<Tick> last_snapshot_;
  std::optional<Tick> earliest_;
};

}  // namespace foothold
