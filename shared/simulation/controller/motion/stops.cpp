#include "shared/simulation/controller/motion/stops.hpp"

#include "shared/simulation/controller/motion/walls.hpp"
#include "shared/simulation/controller/sensing/movers.hpp"

namespace foothold {
namespace {

/// The face that has stopped a walk, or `none` for a ledge and for the corner between a slope and a roof.
PieceId face_ahead(const Character& character, const Walk& walked, int direction) {
  if (walked.at_ledge) return PieceId::none;
  if (walked.ground.contact != Contact::slope) return walked.stopped_by;
  return find_wall(character.around, character.body(), direction, kRoundingSlack).piece;
}

bool is_passed_by(const Character& character, const Box& box) {
  return relative_travel(character.around, box, character.around.now, character.ride) != Position{};
}

/// How far the place where a walk has stopped has moved on along the ground this tick.
Length retreat_of_stop(const Character& character, const Walk& walked, int direction) {
  const PieceId face = face_ahead(character, walked, direction);
  if (face != PieceId::none) return retreat_of(character, face, character.body(), direction, character.ride);

  // Such a place moves in no simple way, but the walk has measured it.
  const Tuning& tuning = character.tuning;
  const Position ray = character.state.position + Position{tuning.edge_offset * direction, {}};
  const Box around_ray{ray - Position{kRoundingSlack, tuning.edge_depth + kUnit},
                       ray + Position{kRoundingSlack, {}}};
  if (!is_passed_by(character, walked.at_ledge ? around_ray : character.body().grown(kWedgeRoom))) return {};
  return (character.state.position.x - character.start.x - character.ride.x) * direction;
}

/// What is left of a walk's whole speed.
Speed pace_after_stop(const Character& character, const Walk& walked, Speed speed) {
  const CompiledWorld& world = character.around.world;
  if (is_stopped_by_a_body(character, walked, sign(speed))) {
    // It keeps what it needs to go on shoving, or to follow, and no more to burst out with.
    const Length progress = abs(character.state.position.x - character.start.x - character.shoved.x);
    const Speed pace = std::min(std::max(character.tuning.push_speed, per_tick(progress)),
                                abs(speed) * tangent_of(walked.ground, world).x);
    return within(speed, pace / tangent_of(walked.ground, world).x);
  }
  if (world.routes.empty() || speed == Speed{}) return {};
  const Length retreat = retreat_of_stop(character, walked, sign(speed));
  if (retreat <= Length{}) return {};
  return within(speed, std::min(per_tick(retreat), abs(speed)) / tangent_of(walked.ground, world).x);
}

}  // namespace

/// On a slope it is the slope that a walk blames, so a limit is looked for as well.
bool is_stopped_by_a_body(const Character& character, const Walk& walked, int direction) {
  const Company* company = character.around.company;
  return company != nullptr && !walked.at_ledge &&
         (character.around.world.is_body(walked.stopped_by) ||
          company->room_across(character.body(), direction, kUnit) <= Length{});
}

Speed speed_after_stop(const Character& character, const Walk& walked, Speed speed) {
  const Speed whole = speed + character.drift;
  if (character.drift == Speed{}) return pace_after_stop(character, walked, speed);
  if (sign(speed) != sign(whole)) return speed;
  // It keeps what holds it there against the drift.
  const Speed needed = pace_after_stop(character, walked, whole) - character.drift;
  return sign(needed) == sign(speed) ? within(speed, abs(needed)) : Speed{};
}

bool is_stop_moving(const Character& character, const Walk& walked) {
  const CompiledWorld& world = character.around.world;
  if (is_stopped_by_a_body(character, walked, character.state.facing)) return true;
  if (character.drift != Speed{}) return true;
  if (world.routes.empty()) return false;
  if (character.state.velocity.x != Speed{} || character.wedge_slip != Position{}) return true;
  // A slanted face that scrapes it along the ground moves the end of the ground too.
  if (walked.stopped_by == PieceId::none) return character.lost_seat;
  if (world.piece(walked.stopped_by).moving) return true;

  const PieceId face = face_ahead(character, walked, character.state.facing);
  if (face == PieceId::none)
    return !walked.at_ledge && is_passed_by(character, character.body().grown(kWedgeRoom));
  // A slope that slides into a leaning wall makes a wedge with it on some ticks.
  return character.lost_seat && world.piece(face).slant != 0 && walked.ground.contact != Contact::level;
}

}  // namespace foothold
