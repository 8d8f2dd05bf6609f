#include "shared/simulation/controller/motion/nudge.hpp"

#include "shared/simulation/controller/motion/corners.hpp"
#include "shared/simulation/controller/sensing/hazards.hpp"
#include "shared/simulation/controller/sensing/one_way.hpp"

namespace foothold {
namespace {

// A face that takes this many ticks to rise past leaves time to steer back under it again and again.
constexpr int kSlowRiseTicks = 8;

/// Whether the input that is held would end a flight here, on a wall or a ladder.
bool catches_hold(const Character& character, const Box& body) {
  const CharacterState& state = character.state;
  const bool grabs = character.input.grab && character.tuning.walls && state.stamina_ticks > 0;
  const bool climbs = character.vertical() != 0 && !has(state, kLeavingLadder);
  return (grabs && wall_beside(character.around, body).side != 0) ||
         (climbs && ladder_in(character.around, body) != PieceId::none);
}

/// Whether the rest of the rise, from where this tick leaves `ghost`, touches a hazard if the input stays as
/// it is. It looks half a second ahead, after which the player has had time to react.
bool rises_into_hazard(const Character& character, Ghost ghost) {
  const CharacterState& state = character.state;
  const Tuning& tuning = character.tuning;
  const Speed steered = tilted(tuning.run_speed, character.input.x);
  Velocity velocity = state.velocity;
  for (int ahead = 1; ahead <= character.around.world.settings.tick_rate / 2; ++ahead) {
    if (ahead == state.dash_ticks)
      velocity = {within(velocity.x, tuning.run_speed), std::min(velocity.y, tuning.run_speed)};
    if (ahead >= state.dash_ticks) {
      if (ahead >= state.lock_ticks) velocity.x = approach(velocity.x, steered, tuning.air_acceleration);
      velocity.y -= character.gravity;
      if (catches_hold(character, ghost.body())) break;
    }
    if (velocity.y <= Speed{}) break;

    const Position from = ghost.feet;
    const Position move = in_one_tick(
        Velocity{velocity.x + character.leeway(), std::max(velocity.y + character.wind.y, Speed{})});
    if (ghost.go_up(move.y).blocked()) velocity.y = {};
    if (move.x != Length{} && ghost.go_across(sign(move.x), abs(move.x)).blocked()) velocity.x = {};
    if (touches_still_hazard(character.around, from, ghost.feet) ||
        touches_moving_hazard(character.around, from, ghost.feet, character.tick + ahead)) {
      return true;
    }
  }
  return false;
}

/// The part of a nudge that is needed for now, when a slow rise is pressed against a slanted face. Steering
/// would undo any more, and the character would shake from side to side.
Length along_overhang(const Character& character, const Box& body, const Hit& hit, Length rise,
                      Length aside) {
  Piece face = character.around.world.piece(hit.piece);
  face.box = hit.box;
  const int side = sign(aside);
  const bool pressed = sign(character.input.x) == -side &&
                       abs(character.state.velocity.x) <= character.tuning.air_acceleration;
  if (!pressed || face.slant != side || face.box.max.y - body.max.y <= rise * kSlowRiseTicks) return aside;
  const Length rest = rise - hit.distance;
  const Length needed = within(gap_to<Axis::x>(face, body.moved({{}, rest}), -side) * -side, abs(aside));
  const bool is_enough =
      sign(needed) == side && !sweep_up(character.around, body.moved({needed, {}}), rest).blocked();
  return is_enough ? needed : aside;
}

}  // namespace

std::optional<Length> nudge_for_rise(const Character& character, Position feet, const Hit& hit, Length rise,
                                     Length across) {
  const Box body = character.tuning.body_at(feet);
  const Length rest = rise - hit.distance;
  const auto is_safe = [&](Length aside) {
    Ghost ghost(character.around, feet + Position{along_overhang(character, body, hit, rise, aside), rest});
    if (across != Length{}) ghost.go_across(sign(across), abs(across));
    return !character.would_be_hurt_at(ghost.feet) && !rises_into_hazard(character, ghost);
  };
  const std::optional<Length> aside = corner_nudge(character.around, body, rest, is_safe);
  if (!aside) return std::nullopt;
  return along_overhang(character, body, hit, rise, *aside);
}

}  // namespace foothold
