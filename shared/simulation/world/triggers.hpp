// A level's triggers, checked and in ticks.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "shared/simulation/math/box.hpp"

namespace foothold {

/// Numbers the names of the markers that triggers use.
using Signal = std::uint8_t;

/// A marker that a trigger names.
struct Plate {
  Box box;
  Signal signal;
};

struct CompiledCrumble {
  std::size_t timer;                  ///< Its index in `MachineState::crumbling`.
  std::int32_t after;                 ///< The shape is gone while the timer is over this...
  std::optional<std::int32_t> until;  ///< ...up to this.
};

struct CompiledTrigger {
  [[nodiscard]] bool drives_path() const { return path_while || runs_while_ridden; }

  ShapeId shape;
  std::optional<Signal> off_while{};
  std::optional<Signal> on_while{};
  std::optional<Signal> path_while{};
  bool runs_while_ridden = false;
  std::optional<CompiledCrumble> crumble{};
};

/// The entry for a shape in a list that is sorted by shape, or null.
template <class List>
auto* find_by_shape(List& list, ShapeId shape) {
  const auto found =
      std::partition_point(list.begin(), list.end(), [&](const auto& each) { return each.shape < shape; });
  return found != list.end() && found->shape == shape ? &*found : nullptr;
}

struct Triggers {
  std::vector<CompiledTrigger> list;  ///< By shape.
  std::vector<Plate> plates;
  std::size_t crumbles = 0;
  bool any_feels_riders = false;
};

}  // namespace foothold
