#include "foothold/switches.hpp"
#include "foothold/world.hpp"
#include "shared/simulation/world/machinery.hpp"

#include <algorithm>
#include <tuple>

namespace foothold {
namespace {

/// The first switch that comes after the shape's at `tick`.
template <class Switches>
auto first_after(Switches& switches, ShapeId shape, Tick tick) {
  return std::partition_point(switches.begin(), switches.end(), [&](const auto& each) {
    return std::tuple(each.shape, each.from.count) <= std::tuple(shape, tick.count);
  });
}

}  // namespace

void ShapeSwitches::set(ShapeId shape, bool on, Tick from) {
  const auto next = first_after(switches_, shape, from);
  if (next != switches_.begin() && (next - 1)->shape == shape && (next - 1)->from == from) {
    (next - 1)->on = on;
  } else {
    switches_.insert(next, {shape, from, on});
  }
  if (on && !std::binary_search(appearances_.begin(), appearances_.end(), from)) {
    appearances_.insert(std::lower_bound(appearances_.begin(), appearances_.end(), from), from);
  }
}

void ShapeSwitches::forget_before(Tick tick) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < switches_.size(); ++i) {
    const Switch& each = switches_[i];
    const bool superseded =
        i + 1 < switches_.size() && switches_[i + 1].shape == each.shape && switches_[i + 1].from <= tick;
    if (!superseded && !(each.on && each.from < tick)) switches_[kept++] = each;
  }
  switches_.resize(kept);
  appearances_.erase(appearances_.begin(), std::lower_bound(appearances_.begin(), appearances_.end(), tick));
}

bool ShapeSwitches::is_on(ShapeId shape, Tick tick) const {
  return is_set_on(shape, tick) && (!machinery_ || machinery_->is_on(shape, tick));
}

Position ShapeSwitches::offset(const World& world, ShapeId shape, Tick tick) const {
  const Position* driven = machinery_ ? machinery_->offset_before(shape, tick + 1) : nullptr;
  return driven != nullptr ? *driven : world.offset(shape, tick);
}

bool ShapeSwitches::is_set_on(ShapeId shape, Tick tick) const {
  const auto next = first_after(switches_, shape, tick);
  return next == switches_.begin() || (next - 1)->shape != shape || (next - 1)->on;
}

bool ShapeSwitches::any_appears(Tick tick) const {
  return std::binary_search(appearances_.begin(), appearances_.end(), tick) ||
         (machinery_ && machinery_->any_appears(tick));
}

}  // namespace foothold
