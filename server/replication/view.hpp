#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "server/players/rules.hpp"

namespace foothold {

inline Vector<std::int64_t> distance_between(Position a, Position b) {
  return {std::abs(std::int64_t{a.x.raw} - b.x.raw), std::abs(std::int64_t{a.y.raw} - b.y.raw)};
}

/// What is `seen` stays in view a little further out, or pacing the border would cost a keyframe a step.
inline bool is_in_view(const RoomRules& rules, Position place, Position viewpoint, bool seen) {
  if (!rules.half_view) return true;
  const Length margin = seen ? kMetre : Length{};
  const Vector<std::int64_t> distance = distance_between(place, viewpoint);
  return distance.x <= (rules.half_view->x + margin).raw && distance.y <= (rules.half_view->y + margin).raw;
}

/// For a snapshot that is over its budget. It grows with an entry's wait, so none starves, and the near go
/// first.
inline double priority_of(std::int64_t ticks_waited, Position place, Position viewpoint) {
  const Vector<std::int64_t> apart = distance_between(place, viewpoint);
  return static_cast<double>(ticks_waited) /
         (std::min(static_cast<double>(apart.x + apart.y) / kMetre.raw, 100.0) + 4);
}

}  // namespace foothold
