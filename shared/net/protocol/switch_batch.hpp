// Switches in bulk: those that a snapshot cannot hold, and all that a newcomer needs.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "shared/net/protocol/game_delta.hpp"
#include "shared/net/protocol/shape_runs.hpp"

namespace foothold {

/// How many switches for later than the next tick a room takes, in a level of so many shapes.
constexpr std::size_t max_switches_to_come(std::size_t shapes) { return 2 * shapes + 16'384; }
/// How many it keeps with their ticks, and so the most in a batch's groups.
constexpr std::size_t max_recent_switches(std::size_t shapes) { return 5 * shapes + 65'536; }
/// No batch is longer, even if each switch is a group.
constexpr std::size_t max_batch_bytes(std::size_t shapes) { return 16 * max_recent_switches(shapes); }

/// Shapes that are switched alike.
struct SwitchGroup {
  Tick from{};
  bool on = false;
  ShapeRuns shapes{};

  friend bool operator==(const SwitchGroup&, const SwitchGroup&) = default;
};

/// By rising tick. Of several switches for one shape and tick, the last counts.
std::vector<SwitchGroup> grouped(std::vector<ShapeSwitch> switches);

/// The shapes that are off during a tick. It stands for all switches up to then.
struct SwitchBase {
  Tick tick{};
  ShapeRuns off{};

  friend bool operator==(const SwitchBase&, const SwitchBase&) = default;
};

struct SwitchBatch {
  Tick tick{};  ///< It leaves the client with every switch that was stated by the end of this tick.
  std::optional<SwitchBase> base{};
  std::vector<SwitchGroup> groups{};

  friend bool operator==(const SwitchBatch&, const SwitchBatch&) = default;
};

Buffer encode(const SwitchBatch& batch);
/// Nothing for one that is malformed, or too much for a level of so many shapes.
std::optional<SwitchBatch> decode_switch_batch(Bytes bytes, std::size_t shapes);

}  // namespace foothold
