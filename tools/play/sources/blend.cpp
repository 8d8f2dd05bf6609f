#include "tools/play/sources/blend.hpp"

namespace foothold::play {

Point start_of_blend(const World& world, const CharacterState& before, const CharacterState& after,
                     const Events& events) {
  Point start = to_metres(before.position);
  for (const Event& event : events) {
    if (event.type == EventType::respawned || event.type == EventType::teleported)
      return to_metres(after.position);
    if (event.type == EventType::warped) start = start + to_metres(event.position);
  }
  if (after.mode == Mode::dead) return to_metres(after.position);
  if (after.upside_down != 0) {
    const Area was = world.body_of(before);
    const Area is = world.body_of(after);
    start.y += to_metres((was.max.y - was.min.y) - (is.max.y - is.min.y));
  }
  return start;
}

}  // namespace foothold::play
