#include "foothold/world.hpp"

#include <utility>

#include "shared/world/compiled_world.hpp"

namespace foothold {

World::World(Level level, Settings settings) {
  auto world = std::make_shared<CompiledWorld>();
  world->level = std::move(level);
  world->settings = std::move(settings);
  world->tuning = make_tuning(world->settings);
  compile_level(*world);
  compiled_ = std::move(world);
}

const Level& World::level() const { return compiled_->level; }

const Settings& World::settings() const { return compiled_->settings; }

const Surface& World::surface(SurfaceId id) const {
  return settings().surfaces.at(static_cast<std::size_t>(id));
}

Position World::offset(ShapeId shape, Tick tick) const {
  const std::uint32_t route = compiled_->shapes.at(static_cast<std::size_t>(shape)).route;
  return route == kNoRoute ? Position{} : compiled_->routes[route].offset_before(tick + 1);
}

bool CompiledWorld::covers(const Piece& part, const Box& body) const {
  if (!overlaps(part, body)) return false;
  if (!part.interior) return true;

  // The polygon's edges answer for themselves, which leaves a body that is wholly inside: under an odd
  // number of edges.
  const Position centre = body.centre() - (part.box.min - piece(part.id).box.min);
  bool inside = false;
  for (const Piece* edge = &piece(shape(part.shape).first_piece); edge->id != part.id; ++edge) {
    const bool in_line = edge->box.min.x <= centre.x && centre.x < edge->box.max.x;
    if (in_line && top_under(*edge, {centre, centre}) > centre.y) inside = !inside;
  }
  return inside;
}

}  // namespace foothold
