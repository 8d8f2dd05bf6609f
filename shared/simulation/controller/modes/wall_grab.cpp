// Holding on to a wall, climbing it, and pulling up over its ledge.
#include "shared/simulation/controller/modes/modes.hpp"
#include "shared/simulation/controller/motion/landing.hpp"
#include "shared/simulation/controller/motion/walls.hpp"

namespace foothold {
namespace {

bool claims_wall_grab(Character& character) {
  CharacterState& state = character.state;
  if (!character.input.grab || !character.tuning.walls) return false;
  if (state.grounded || character.took_off || state.stamina_ticks == 0 || state.lock_ticks > 0) return false;
  const Wall wall = wall_in_reach(character);
  if (wall.side == 0) return false;
  if (wall.distance >= kWallReach) {  // It has just moved away, and takes the character along.
    Ghost ghost = character.ghost();
    if (ghost.go_across(wall.side, wall.distance).blocked()) return false;
    character.move_to(ghost.feet);
  }
  character.hold_on(wall.piece);
  state.facing = static_cast<std::int8_t>(wall.side);
  return true;
}

/// Goes up (or down, by a negative `rise`) and keeps against a wall that is not quite upright.
Ghost along_wall(const Character& character, Length rise) {
  const int side = character.state.facing;
  const Position start = character.state.position;
  const Length max_lean = abs(rise) / kRisePerLean + kUnit;
  Ghost ghost = character.ghost();
  const auto climb = [&](Length left) {
    return left > Length{} ? ghost.go_up(left).blocked() : ghost.go_down(-left).contact == Contact::steep;
  };

  Length lean{};
  if (climb(rise)) {
    lean = ghost.go_across(-side, max_lean).distance;
    climb(start.y + rise - ghost.feet.y);
  }
  const Hit back = sweep_across(character.around, ghost.body(), side, lean + max_lean + kWallReach);
  ghost.feet.x += (back.blocked() ? back.distance : lean) * side;
  return ghost;
}

/// `ghost` has climbed past the top. The pull stops short of a hazard, and where there is nothing safe to
/// stand on, the character hangs on below.
void pull_up(Character& character, Ghost ghost) {
  const Tuning& tuning = character.tuning;
  ghost.go_up(kRoundingSlack);  // The top may slope up from its very corner.
  const Length risen = ghost.feet.y - character.state.position.y;
  for (Length pull = risen / kRisePerLean + kWallReach + tuning.half_width / 2; pull > Length{};
       pull = pull / 2) {
    Ghost over = ghost;
    over.go_across(character.state.facing, pull);
    const Ground ledge = over.settle(risen + tuning.probe_reach);
    if (!ledge.supports()) return;
    if (character.would_be_hurt_at(over.feet)) continue;
    character.move_to(over.feet);
    land(character, ledge);
    return;
  }
}

void climb(Character& character, Speed speed) {
  CharacterState& state = character.state;
  const Length rise = in_one_tick(speed);
  const Ghost ghost = along_wall(character, rise);
  // A steep face may lead it away from the wall, and a wall that moves would then catch up with it.
  const bool led_away =
      character.ride != Position{} && (ghost.feet.x - state.position.x) * state.facing < Length{};
  if ((rise > Length{} || led_away) && !find_wall(character.around, ghost.body(), state.facing).blocked()) {
    if (rise > Length{}) pull_up(character, ghost);
    return;
  }
  if (ghost.feet.y - state.position.y == rise) state.velocity.y = speed;
  character.move_to(ghost.feet);
}

Mode move_wall_grab(Character& character) {
  CharacterState& state = character.state;
  --state.stamina_ticks;
  const Speed speed = tilted(character.tuning.wall_climb_speed, character.input.y);
  if (speed != Speed{}) climb(character, speed);
  if (speed <= Speed{}) {
    const Ground ground = find_ground(character.around, character.body(), {});
    if (ground.supports()) land(character, ground);
  }
  return state.grounded ? plain_mode(character) : Mode::wall_grab;
}

}  // namespace

const ModeRules kWallGrab{claims_wall_grab, move_wall_grab};

}  // namespace foothold
