#include "shared/simulation/controller/motion/footing.hpp"

#include "shared/simulation/controller/motion/walker.hpp"

namespace foothold {
namespace {

// Where two faces are nearly parallel, the place where they meet moves much faster than either.
constexpr int kFootSpeedFactor = 8;
constexpr int kMaxHalvings = 24;

/// Slides `ghost` down the steep face that it rests on, if its foot is no further off than `slip` explains.
bool slide_to_foot(const Surroundings& around, Ghost& ghost, const Piece& face, Position slip) {
  const int away = -face.slant;
  const std::int64_t lean = std::int64_t{slip.y.raw} * face.box.width().raw / face.box.height().raw;
  const std::int64_t furthest = (slip.x.raw + lean + kRoundingSlack.raw) * kFootSpeedFactor;
  Length left{static_cast<std::int32_t>(std::min<std::int64_t>(furthest, kMetre.raw))};
  const Length lowest =
      ghost.feet.y - slip.y -
      std::min((slip.x + slip.y + kRoundingSlack) * kFootSpeedFactor, in_one_tick(around.tuning.max_fall));

  // A bisection: `ghost` stays on the face, and `foot` is the nearest place yet found that supports.
  std::optional<Position> foot;
  for (int halving = 0; halving < kMaxHalvings && left > Length{}; ++halving) {
    Ghost trial = ghost;
    const Length step = left - left / 2;
    const Hit hit = sweep_across(around, trial.body(), away, step);
    const Length run = hit.blocked() ? hit.distance - hit.distance / 2 : step;
    trial.feet.x += run * away;
    const Ground ground = trial.go_down(trial.feet.y - lowest);
    if (ground.supports()) foot = trial.feet;
    if (ground.contact == Contact::steep && ground.piece->slant == face.slant) {
      ghost.feet = trial.feet;
      left -= run;
    } else {
      left = run - kUnit;
    }
  }
  if (foot) ghost.feet = *foot;
  return foot.has_value();
}

/// Whether a slanted face that moves past the ground is near enough, on one side, to have pushed the
/// character by `distance`.
bool has_slanted_pusher(const Character& character, int side, Length distance) {
  const Box near = character.body().swept({distance * side, {}}).grown(distance + kRoundingSlack);
  bool found = false;
  character.around.for_each(Role::solid, near, [&](const Piece& piece) {
    found = found || (piece.slant != 0 && character.around.travel(piece, character.tick) != character.ride &&
                      overlaps(piece, near));
  });
  return found;
}

}  // namespace

void regain_footing(Character& character) {
  const Position pushed = character.shoved - character.ride;
  const Position slip = Position{abs(pushed.x), abs(pushed.y)} + character.wedge_slip;
  const Length height = std::max(character.state.position.y, character.start.y + character.ride.y);
  Ghost ghost = character.ghost();
  const Length lifted = std::max(pushed.y, Length{}) + character.wedge_slip.y;
  const Ground ground = ghost.go_down(lifted + slip.x * character.tuning.max_gradient + kRoundingSlack);
  if (ground.contact == Contact::none) return;
  if (!ground.supports() && !slide_to_foot(character.around, ghost, *ground.piece, slip)) return;
  character.move_to(ghost.feet);

  // A slanted pusher may have left more room than it took. One who pushes back takes that at once.
  if (sign(character.input.x) * sign(pushed.x) >= 0 || !ground.supports()) return;
  if (!has_slanted_pusher(character, sign(character.input.x), abs(pushed.x))) return;
  const Length distance = -pushed.x / tangent_of(ground, character.around.world).x;
  const Walk back = try_walk(character.around, ghost.feet, ground, distance);
  const bool stays_down = back.ground.supports() && back.end.y <= height + kRoundingSlack;
  const bool keeps_up = back.stopped() || abs(pushed.x) <= in_one_tick(character.tuning.run_speed);
  if (stays_down && keeps_up && !back.hurt) character.move_to(back.end);
}

}  // namespace foothold
