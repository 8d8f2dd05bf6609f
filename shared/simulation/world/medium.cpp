#include "shared/simulation/world/medium.hpp"

#include <algorithm>

#include "shared/simulation/math/fixed.hpp"

namespace foothold {
namespace {

/// `whole` is a region's box or its inside, at offset zero.
bool encloses(const CompiledWorld& world, const Piece& whole, Position point) {
  const Box spot = Box{point, point}.grown(kUnit);
  if (!whole.box.contains({point, point})) return false;
  if (world.covers(whole, spot)) return true;
  const Piece* const first = &world.piece(world.shape(whole.shape).first_piece);
  return std::any_of(first, &world.piece(whole.id), [&](const Piece& edge) { return overlaps(edge, spot); });
}

/// In quarters. Boxes that share a border each blow half there, so that tiles make one even wind.
int share_of_wind(const Piece& whole, Position point) {
  if (whole.interior) return 4;
  const Box& box = whole.box;
  return (point.x == box.min.x || point.x == box.max.x ? 1 : 2) *
         (point.y == box.min.y || point.y == box.max.y ? 1 : 2);
}

}  // namespace

Medium medium_at(const CompiledWorld& world, const ShapeSwitches* switches, Position point, Tick tick) {
  if (world.original != nullptr) {
    Medium medium = medium_at(*world.original, switches, upturned(point), tick);
    medium.wind = upturned(medium.wind);
    return medium;
  }

  Medium medium;
  Vector<std::int64_t> wind;
  const Region* decides_gravity = nullptr;
  world.regions.index.for_each({point, point}, [&](const Piece& entry) {
    if (switches != nullptr && !switches->is_on(entry.shape, tick - 1)) return;
    const Piece& whole = world.piece(entry.id);
    const Position own = point - world.offset_before(whole, tick, switches);
    if (!encloses(world, whole, own)) return;
    const Region* const region = find_by_shape(world.regions.list, entry.shape);
    if (region->is_water && (medium.water == ShapeId::none || entry.shape > medium.water))
      medium.water = entry.shape;
    if (region->gravity && (decides_gravity == nullptr || region > decides_gravity)) {
      decides_gravity = region;
      medium.gravity = *region->gravity;
    }
    const std::int64_t share = share_of_wind(whole, own);
    wind = wind + Vector<std::int64_t>{region->wind.x.raw * share, region->wind.y.raw * share};
  });
  const std::int64_t limit = world.tuning.max_speed.raw;
  const auto speed = [&](std::int64_t quarters) {
    return Speed{static_cast<std::int32_t>(std::clamp(quarters / 4, -limit, limit))};
  };
  medium.wind = {speed(wind.x), speed(wind.y)};
  return medium;
}

}  // namespace foothold
