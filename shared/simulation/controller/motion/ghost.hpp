#pragma once

#include "shared/simulation/controller/sensing/ground.hpp"
#include "shared/simulation/controller/sensing/sweep.hpp"
#include "shared/simulation/math/fixed.hpp"

namespace foothold {

/// A body that tries moves out, each as far as it is free. The character itself stays where it is.
class Ghost {
 public:
  Ghost(const Surroundings& around, Position start) : feet(start), around_(around) {}

  [[nodiscard]] Box body() const { return around_.tuning.body_at(feet); }

  Hit go_across(int direction, Length distance) {
    const Hit hit = sweep_across(around_, body(), direction, distance);
    feet.x += hit.distance * direction;
    return hit;
  }

  Hit go_up(Length distance) {
    const Hit hit = sweep_up(around_, body(), distance);
    feet.y += hit.distance;
    return hit;
  }

  Ground go_down(Length distance) {
    const Ground ground = find_ground(around_, body(), distance);
    feet.y -= ground.distance;
    return ground;
  }

  /// Goes down only if there is something to stand on within `reach`.
  Ground settle(Length reach) {
    const Ground ground = find_ground(around_, body(), reach);
    if (ground.supports()) feet.y -= ground.distance;
    return ground;
  }

  Position feet;

 private:
  const Surroundings& around_;
};

/// One axis at a time cuts a diagonal's corner. A long move is made in so many parts that it cuts little.
constexpr int parts_of(Position move) {
  constexpr Length kMaxDiagonal = kMetre / 3;
  return std::min(abs(move.x), abs(move.y)).raw / kMaxDiagonal.raw + 1;
}

/// However low `step_height` is, one leg up a slope may lift this far.
inline constexpr Length kShortestClimb = kMetre / 16;

}  // namespace foothold
