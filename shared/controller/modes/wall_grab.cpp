// Holding on to a wall, climbing it, and pulling up over its ledge.
#include "shared/controller/modes/modes.hpp"
#include "shared/controller/sensing/sweep.hpp"

namespace foothold {
namespace {

// A wall leans by at most tan(10 degrees) = 0.176.
constexpr int kRisePerLean = 5;

bool claims(Character& character) {
  CharacterState& state = character.state;
  if (!character.input.grab || !character.tuning.walls) return false;
  if (state.grounded || state.stamina_ticks == 0 || state.lock_ticks > 0) return false;
  // The stick turns a character, so the wall that it holds may be behind it.
  for (const int side : {+state.facing, -state.facing}) {
    const Hit wall = find_wall(character.around, character.body(), side);
    if (!wall.blocked()) continue;
    character.hold_on(wall.piece);
    state.facing = static_cast<std::int8_t>(side);
    return true;
  }
  return false;
}

bool try_pull_up(Character& character, Position feet, Length lean, Length risen) {
  const Tuning& tuning = character.tuning;
  const int side = character.state.facing;
  feet.x +=
      sweep_across(character.around, tuning.body_at(feet), side, lean + kWallReach + tuning.half_width / 2)
          .distance *
      side;
  const Ground ledge = find_ground(character.around, tuning.body_at(feet), risen + tuning.probe_reach);
  if (!ledge.supports()) return false;
  character.move_to({feet.x, feet.y - ledge.distance});
  character.land(ledge);
  return true;
}

/// Leans out, climbs, and leans in again, which follows a wall that is not quite upright.
Mode move(Character& character) {
  CharacterState& state = character.state;
  const Surroundings& around = character.around;
  const auto body_at = [&](Position feet) { return character.tuning.body_at(feet); };
  --state.stamina_ticks;
  const Speed speed = tilted(character.tuning.wall_climb_speed, character.input.y);
  const Length distance = abs(in_one_tick(speed));
  if (distance == Length{}) return Mode::wall_grab;

  const int side = state.facing;
  const bool upright = around.world.piece(state.support).slant == 0;
  Position feet = state.position;
  const Length max_lean = distance / kRisePerLean + kUnit;
  const Length lean = upright ? Length{} : sweep_across(around, body_at(feet), -side, max_lean).distance;
  feet.x -= lean * side;
  const bool rising = speed > Speed{};
  const Length climbed = rising ? sweep_up(around, body_at(feet), distance).distance
                                : find_ground(around, body_at(feet), distance).distance;
  feet.y += climbed * sign(speed);

  const Hit back = sweep_across(around, body_at(feet), side, lean + max_lean + kWallReach);
  const Position hugging{feet.x + (back.blocked() ? back.distance : lean) * side, feet.y};
  const bool still_held = find_wall(around, body_at(hugging), side).blocked();
  if (rising && !still_held)
    return try_pull_up(character, feet, lean, climbed) ? plain_mode(character) : Mode::wall_grab;

  character.move_to(hugging);
  state.velocity.y = climbed == distance ? speed : Speed{};
  const Ground ground = rising ? Ground{} : find_ground(around, character.body(), {});
  if (!ground.supports()) return Mode::wall_grab;
  character.land(ground);
  return plain_mode(character);
}

}  // namespace

const ModeRules kWallGrab{claims, move};

}  // namespace foothold
