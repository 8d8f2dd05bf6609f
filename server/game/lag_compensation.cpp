#include "server/game/lag_compensation.hpp"

#include "shared/simulation/math/fixed.hpp"
#include "shared/simulation/world/compiled_world.hpp"

namespace foothold {
namespace {

/// A moment between two ticks.
struct Instant {
  Tick tick;
  int steps;  // Further on, of `kViewLagSteps`.

  [[nodiscard]] Position between(Position now, Position next) const {
    return now +
           Position{scale(next.x - now.x, steps, kViewLagSteps), scale(next.y - now.y, steps, kViewLagSteps)};
  }
};

Instant seen_by(const Avatar& viewer, Tick oldest) {
  const int lag = viewer.view().view_lag;
  const int whole = (lag + kViewLagSteps - 1) / kViewLagSteps;
  const Tick tick = viewer.final_tick() - whole;
  return tick < oldest ? Instant{oldest, 0} : Instant{tick, whole * kViewLagSteps - lag};
}

/// Empty if it was not there yet.
std::optional<CharacterState> as_drawn(const World& world, const Avatar& avatar, Instant instant,
                                       Tick viewer_tick) {
  if (instant.tick >= avatar.final_tick()) instant = {avatar.final_tick(), 0};
  const Timeline& timeline = avatar.timeline();
  if (!timeline.remembers(instant.tick)) return std::nullopt;
  CharacterState state = timeline.character_at(instant.tick);
  if (instant.steps != 0) {
    const Position from = state.position + avatar.leap_at(instant.tick + 1);
    state = timeline.character_at(instant.tick + 1);
    state.position = instant.between(from, state.position);
  }

  // A rider is drawn on its platform, and the platform in step with the viewer's own character.
  if (state.support == PieceId::none) return state;
  const ShapeId shape = CompiledWorld::of(world).piece(state.support).shape;
  const Position then =
      instant.between(world.offset(shape, instant.tick), world.offset(shape, instant.tick + 1));
  state.position = state.position + (world.offset(shape, viewer_tick - 1) - then);
  return state;
}

}  // namespace

std::vector<CharacterHit> characters_seen(const Room& room, const Avatar* viewer, Tick oldest) {
  const bool rewinds = viewer != nullptr && !is_ai(viewer->player()) && room.island() == nullptr;
  std::vector<CharacterHit> seen;
  for (const Avatar* avatar : room.avatars()) {
    if (avatar == nullptr || avatar == viewer) continue;
    const std::optional<CharacterState> state =
        rewinds ? as_drawn(room.world(), *avatar, seen_by(*viewer, oldest), viewer->final_tick())
                : avatar->preview().state.character;
    if (!state || state->mode == Mode::dead) continue;
    seen.push_back({avatar->player(), room.world().body_of(*state), state->position});
  }
  return seen;
}

}  // namespace foothold
