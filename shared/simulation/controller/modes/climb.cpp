// On a ladder.
#include <utility>

#include "shared/simulation/controller/modes/modes.hpp"
#include "shared/simulation/controller/motion/corners.hpp"
#include "shared/simulation/controller/motion/landing.hpp"
#include "shared/simulation/controller/sensing/hazards.hpp"
#include "shared/simulation/controller/sensing/one_way.hpp"

namespace foothold {
namespace {

PieceId ladder_under(const Surroundings& around, const Box& body) {
  return ladder_in(around, {{body.min.x, body.min.y - kUnit * 2}, {body.max.x, body.min.y}});
}

/// Takes `ghost` round a corner that it has met, and on by `rest` (up is positive), if the ladder goes on
/// there and the next body's length of the way has no hazard. False if it stays where it is.
bool go_round_corner(const Character& character, Ghost& ghost, Length rest) {
  const Surroundings& around = character.around;
  const auto go_on = [&](Ghost& climber, Length distance) {
    return rest > Length{} ? climber.go_up(distance).distance : climber.go_down(distance).distance;
  };
  const auto is_fine = [&](Length aside) {
    Ghost nudged(around, ghost.feet + Position{aside, {}});
    if (rest < Length{}) {
      // A climber who steers onto a ledge wants to stand on it.
      const bool steers_back = character.input.x * -sign(aside) >= kFullAxis / 2 &&
                               find_ground(around, ghost.body(), {}).supports();
      if (steers_back || ladder_under(around, nudged.body()) == PieceId::none) return false;
      // From ground that is only a step lower, it would walk back up.
      if (character.input.x != 0 &&
          find_ground(around, nudged.body(), character.tuning.step_height).supports())
        return false;
    } else if (ladder_in(around, nudged.body().moved({{}, kUnit})) == PieceId::none) {
      return false;
    }
    if (go_on(nudged, abs(rest)) == Length{} || character.would_be_hurt_at(nudged.feet)) return false;
    const Position from = nudged.feet;
    go_on(nudged, character.tuning.height);
    return !touches_still_hazard(around, from, nudged.feet);
  };
  const std::optional<Length> aside = corner_nudge(around, ghost.body(), rest, is_fine);
  if (!aside) return false;
  ghost.feet.x += *aside;
  go_on(ghost, abs(rest));
  return true;
}

/// The ladder that goes on down from the platform, or past the corner, that the character stands on.
PieceId ladder_below(Character& character) {
  const PieceId ladder = ladder_under(character.around, character.body());
  if (ladder == PieceId::none) return ladder;

  const Mode mode = character.state.mode;
  character.state.mode = Mode::climb;  // To see the ground as a climber would.
  Ghost ghost = character.ghost();
  const Length descent = in_one_tick(tilted(character.tuning.ladder_speed, character.input.y));
  const Contact contact = find_ground(character.around, ghost.body(), {}).contact;
  // A steep face keeps it from going down, so it can take hold only of a ladder that it is in already.
  const bool open =
      contact == Contact::none ||
      (contact == Contact::steep && ladder_in(character.around, ghost.body()) != PieceId::none) ||
      (descent < Length{} && go_round_corner(character, ghost, descent));
  character.state.mode = mode;
  return open ? ladder : PieceId::none;
}

/// A moving ladder moves first, and so overtakes for a moment one who has just climbed off its front.
bool is_outrunning(const Character& character, PieceId ladder) {
  const Speed carried = character.state.carried_speed;
  return sign(character.input.x) * sign(carried) > 0 &&
         character.was_carried_by(character.around.world.piece(ladder)) &&
         ladder_in(character.around, character.body().moved({in_one_tick(carried), {}})) == PieceId::none;
}

bool claims_climb(Character& character) {
  CharacterState& state = character.state;
  const bool climbing = state.mode == Mode::climb && !state.grounded;
  if (!climbing && (character.vertical() == 0 || character.took_off || has(state, kLeavingLadder) ||
                    state.regrab_ticks > 0))
    return false;

  const bool from_above = state.grounded && character.vertical() < 0;
  const PieceId ladder = from_above ? ladder_below(character) : ladder_in(character.around, character.body());
  if (ladder == PieceId::none || is_outrunning(character, ladder)) {
    if (climbing) state.mode = Mode::fall;
    return false;
  }
  character.hold_on(ladder);
  state.mode = Mode::climb;
  return true;
}

/// Gets off the ladder, if there is ground at most `reach` under `ghost`.
bool step_off(Character& character, Ghost ghost, Length reach) {
  character.state.mode = Mode::fall;  // Ladder tops and platforms hold again.
  const Ground ground = ghost.settle(reach);
  if (!ground.supports()) {
    character.state.mode = Mode::climb;
    return false;
  }
  character.move_to(ghost.feet);
  land(character, ground);
  return true;
}

/// Takes `ghost`, which has left the ladder, back to `start`. On a slanted ladder that moves, it goes back
/// only as far as the edge, since moving on some ticks and not on others would shake it.
void stay_on_ladder(const Character& character, Ghost& ghost, Position start) {
  const Piece& ladder = character.around.world.piece(character.state.support);
  Position outside = std::exchange(ghost.feet, start);
  if (character.ride == Position{} || (ladder.slant == 0 && !ladder.interior) ||
      (outside.x != start.x && outside.y != start.y))
    return;
  for (;;) {
    const Position gap = outside - ghost.feet;
    const Position middle = ghost.feet + Position{gap.x / 2, gap.y / 2};
    if (middle == ghost.feet) return;
    (ladder_in(character.around, character.tuning.body_at(middle)) != PieceId::none ? ghost.feet : outside) =
        middle;
  }
}

/// A climber stays on a ladder that it would only fall or slide back onto and catch again.
void go_aside(const Character& character, Ghost& ghost, Length distance) {
  const Position start = ghost.feet;
  ghost.go_across(sign(distance), abs(distance));
  if (character.vertical() == 0 || ladder_in(character.around, ghost.body()) != PieceId::none) return;
  const Box fall = ghost.body().swept({{}, -character.tuning.height / 2});
  const Ground below = find_ground(character.around, ghost.body(), kWedgeRoom);
  const bool slides_back =
      character.vertical() > 0 && below.contact == Contact::steep && below.piece->slant == sign(distance);
  // A fall goes on sideways too, which brings it back to a ladder that slants the same way.
  const PieceId ahead = ladder_in(character.around, fall.swept({distance * 2, {}}));
  const bool drifts_back =
      ahead == character.state.support && character.around.world.piece(ahead).slant == -sign(distance);
  if (slides_back || drifts_back || ladder_in(character.around, fall) != PieceId::none)
    stay_on_ladder(character, ghost, start);
}

Mode move_climb(Character& character) {
  CharacterState& state = character.state;
  const Velocity velocity{tilted(character.tuning.ladder_speed, character.input.x),
                          tilted(character.tuning.ladder_speed, character.input.y)};
  const Position move = in_one_tick(velocity);

  Ghost ghost = character.ghost();
  if (move.y > Length{}) {
    const Hit hit = ghost.go_up(move.y);
    if (hit.blocked()) go_round_corner(character, ghost, move.y - hit.distance);
    if (ladder_in(character.around, ghost.body()) == PieceId::none) {
      if (step_off(character, ghost, ghost.feet.y - state.position.y)) return plain_mode(character);
      stay_on_ladder(character, ghost, state.position);  // A rope has no top to stand on.
    }
  } else if (move.y < Length{}) {
    const Ground ground = ghost.go_down(-move.y);
    // Feet that arrive exactly on a corner go round it as well.
    const Length rest = std::min(move.y + ground.distance, -kUnit);
    if (ground.contact != Contact::none && !go_round_corner(character, ghost, rest) && ground.supports()) {
      state.velocity.y = velocity.y;
      if (step_off(character, ghost, {})) return plain_mode(character);
    }
  }
  const Length nudged_to = ghost.feet.x;
  if (move.x != Length{}) go_aside(character, ghost, move.x);

  const Position moved = ghost.feet - Position{nudged_to, state.position.y};
  state.velocity = {moved.x == move.x ? velocity.x : Speed{}, moved.y == move.y ? velocity.y : Speed{}};
  character.move_to(ghost.feet);
  return Mode::climb;
}

}  // namespace

const ModeRules kClimb{claims_climb, move_climb};

}  // namespace foothold
