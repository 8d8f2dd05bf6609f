// Holding on to a wall, climbing it, and pulling up over its ledge.
#include "shared/controller/modes/modes.hpp"

namespace foothold {
namespace {

// A wall leans by at most tan(10 degrees) = 0.176.
constexpr int kRisePerLean = 5;

bool claims(Character& character) {
  CharacterState& state = character.state;
  if (!character.input.grab || !character.tuning.walls) return false;
  if (state.grounded || character.took_off || state.stamina_ticks == 0 || state.lock_ticks > 0) return false;
  const Wall wall = wall_beside(character.around, character.body());
  if (wall.side == 0) return false;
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

/// `ghost` has climbed past the top. Where there is nothing to stand on, the character hangs on below.
void pull_up(Character& character, Ghost ghost) {
  const Tuning& tuning = character.tuning;
  ghost.go_up(kRoundingSlack);  // The top may slope up from its very corner.
  const Length risen = ghost.feet.y - character.state.position.y;
  ghost.go_across(character.state.facing, risen / kRisePerLean + kWallReach + tuning.half_width / 2);
  const Ground ledge = ghost.settle(risen + tuning.probe_reach);
  if (!ledge.supports()) return;
  character.move_to(ghost.feet);
  character.land(ledge);
}

void climb(Character& character, Speed speed) {
  CharacterState& state = character.state;
  const Length rise = in_one_tick(speed);
  const Ghost ghost = along_wall(character, rise);
  if (rise > Length{} && !find_wall(character.around, ghost.body(), state.facing).blocked()) {
    pull_up(character, ghost);
    return;
  }
  if (ghost.feet.y - state.position.y == rise) state.velocity.y = speed;
  character.move_to(ghost.feet);
}

Mode move(Character& character) {
  CharacterState& state = character.state;
  --state.stamina_ticks;
  const Speed speed = tilted(character.tuning.wall_climb_speed, character.input.y);
  if (speed != Speed{}) climb(character, speed);
  if (speed <= Speed{}) {
    const Ground ground = find_ground(character.around, character.body(), {});
    if (ground.supports()) character.land(ground);
  }
  return state.grounded || character.took_off ? plain_mode(character) : Mode::wall_grab;
}

}  // namespace

const ModeRules kWallGrab{claims, move};

}  // namespace foothold
