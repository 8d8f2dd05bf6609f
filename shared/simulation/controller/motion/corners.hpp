#pragma once

#include <algorithm>
#include <optional>

#include "shared/simulation/controller/sensing/surroundings.hpp"
#include "shared/simulation/math/fixed.hpp"

namespace foothold {

/// The least move to one side that lets a body, which has met a solid above or below it, go on by `rest`
/// (up is positive). It is more than `corner_nudge` when the body has met more than a corner.
Length way_round(const Surroundings& around, const Box& body, int side, Length rest);

/// The shorter way round a corner, as a move to the right, of those that `is_fine`.
template <class Judge>
std::optional<Length> corner_nudge(const Surroundings& around, const Box& body, Length rest, Judge is_fine) {
  const int facing = around.state.facing;
  Length shorter = way_round(around, body, facing, rest) * facing;
  Length longer = way_round(around, body, -facing, rest) * -facing;
  if (abs(longer) < abs(shorter)) std::swap(shorter, longer);
  for (const Length aside : {shorter, longer}) {
    if (abs(aside) <= around.tuning.corner_nudge && is_fine(aside)) return aside;
  }
  return std::nullopt;
}

}  // namespace foothold
