#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <span>

#include "foothold/network.hpp"
#include "server/players/rules.hpp"

namespace foothold {

/// Where a connection looks from: each of its characters, or a spectator's focus. There is at least one.
class Viewpoints {
 public:
  void add(Position place) { places_[count_++] = place; }
  [[nodiscard]] Position first() const { return places_[0]; }

  /// What is `seen` stays in view a little further out, or pacing the border would cost a keyframe a step.
  [[nodiscard]] bool has_in_view(const RoomRules& rules, Position place, bool seen) const {
    if (!rules.half_view) return true;
    const Length margin = seen ? kMetre : Length{};
    return std::any_of(places_.begin(), places_.begin() + count_, [&](Position viewpoint) {
      const Vector<std::int64_t> distance = distance_between(place, viewpoint);
      return distance.x <= (rules.half_view->x + margin).raw &&
             distance.y <= (rules.half_view->y + margin).raw;
    });
  }

  /// For a snapshot that is over its budget. It grows with an entry's wait, so none starves, and the near go
  /// first.
  [[nodiscard]] double priority_of(std::int64_t ticks_waited, Position place) const {
    double metres = 100;
    for (const Position viewpoint : std::span(places_).first(count_)) {
      const Vector<std::int64_t> apart = distance_between(place, viewpoint);
      metres = std::min(metres, static_cast<double>(apart.x + apart.y) / kMetre.raw);
    }
    return static_cast<double>(ticks_waited) / (metres + 4);
  }

 private:
  static Vector<std::int64_t> distance_between(Position a, Position b) {
    return {std::abs(std::int64_t{a.x.raw} - b.x.raw), std::abs(std::int64_t{a.y.raw} - b.y.raw)};
  }

  std::array<Position, kMaxLocalPlayers> places_{};
  int count_ = 0;
};

}  // namespace foothold
