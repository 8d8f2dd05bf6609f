#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "server/room/rules.hpp"

namespace foothold {

inline Vector<std::int64_t> distance_between(Position a, Position b) {
  return {std::abs(std::int64_t{a.x.raw} - b.x.raw), std::abs(std::int64_t{a.y.raw} - b.y.raw)};
}

/// What is `seen` stays in view a little further out, or pacing the border would cost a keyframe a step.
inline bool is_in_view(const RoomRules& rules, Position place, Position eye, bool seen) {
  if (!rules.half_view) return true;
  const Length margin = seen ? kMetre : Length{};
  const Vector<std::int64_t> distance = distance_between(place, eye);
  return distance.x <= (rules.half_view->x + margin).raw && distance.y <= (rules.half_view->y + margin).raw;
}

/// The claim of an entry to a full snapshot grows with its wait, so none starves; the near go first.
inline double urgency_of(std::int64_t ticks_waited, Position place, Position eye) {
  const Vector<std::int64_t> apart = distance_between(place, eye);
  return static_cast<double>(ticks_waited) /
         (std::min(static_cast<double>(apart.x + apart.y) / kMetre.raw, 100.0) + 4);
}

}  // namespace foothold
