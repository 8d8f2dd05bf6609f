#include "shared/simulation/controller/motion/walk.hpp"

#include "shared/simulation/controller/motion/stops.hpp"
#include "shared/simulation/controller/sensing/edges.hpp"

namespace foothold {
namespace {

// A walk that minds ledges looks at the ground this often.
constexpr Length kLedgeLookSpacing = kMetre / 8;

/// The longest walk that `is_fine`, given that one of `too_far` is not.
template <class Judge>
Walk longest_walk(const Character& character, const Ground& from, Length too_far, Judge is_fine) {
  const auto walk_by = [&](Length distance) {
    return try_walk(character.around, character.state.position, from, distance, character.giving_way);
  };
  Length fine{};
  // A character that already waits at the limit needs no search.
  for (Length trial = kUnit * sign(too_far); trial != fine; trial = fine + (too_far - fine) / 2) {
    (is_fine(walk_by(trial)) ? fine : too_far) = trial;
  }
  return walk_by(fine);
}

/// A leg that is level, or lifted, can end some way up a steep face. The walk must stop at its foot instead.
Walk plan_walk(const Character& character, const Ground& from, Length distance) {
  const auto is_off_the_face = [&](const Walk& walk) {
    const Contact contact = walk.ground.contact;
    const bool steep = contact == Contact::steep || (contact == Contact::wedge && from.contact != contact);
    return !steep || walk.ground.piece->slant != sign(distance);
  };
  const Walk whole =
      try_walk(character.around, character.state.position, from, distance, character.giving_way);
  if (is_off_the_face(whole)) return whole;

  Walk shorter = longest_walk(character, from, distance, is_off_the_face);
  const Box body = character.tuning.body_at(shorter.end);
  shorter.stopped_by = sweep_across(character.around, body, sign(distance), kWedgeRoom).piece;
  return shorter.stopped() && shorter.ground.supports() ? shorter : whole;
}

Walk plan_careful_walk(const Character& character, const Ground& from, Length distance) {
  const Surroundings& around = character.around;
  const Position start = character.state.position;
  const auto is_safe = [&](const Walk& walk) {
    // Where neither ray has ground to lose, as on the very brink, it can still walk back.
    return walk.ground.supports() &&
           (ray_finds_ground(around, walk.end, sign(distance)) ||
            (!ray_finds_ground(around, start, -1) && !ray_finds_ground(around, start, 1)));
  };
  const Walk whole = plan_walk(character, from, distance);
  if (distance == Length{} || is_safe(whole)) return whole;

  Walk shorter = longest_walk(character, from, distance, is_safe);
  shorter.at_ledge = true;
  return shorter;
}

Walk take(Character& character, const Walk& planned) {
  character.state.position = planned.end;
  character.hurt = character.hurt || planned.hurt;
  return planned;
}

}  // namespace

Ground ground_at_start(const Character& character) {
  const CharacterState& state = character.state;
  const Piece& piece = character.around.world.piece(state.support);
  if (piece.slant == 0) return {{}, Contact::level, &piece};
  const Piece placed = piece.moved(character.around.offset_before(piece, character.around.now));
  const Contact contact = contact_with(placed, character.body(), character.tuning);
  return {{}, contact == Contact::steep ? Contact::wedge : contact, &piece};
}

Walk walk(Character& character, const Ground& from, Length distance) {
  if (!character.tuning.stop_at_ledge || character.state.dash_ticks > 0 || character.giving_way ||
      sign(character.drift) * sign(distance) > 0) {
    return take(character, plan_walk(character, from, distance));
  }
  Walk walked{{}, from};
  do {
    const Length part = within(distance, kLedgeLookSpacing);
    walked = take(character, plan_careful_walk(character, walked.ground, part));
    distance -= part;
  } while (distance != Length{} && !walked.stopped() && walked.ground.supports());
  return walked;
}

bool finish_walk(Character& character, const Walk& walked, Speed speed) {
  if (walked.stopped()) speed = speed_after_stop(character, walked, speed);
  if (walked.ground.supports()) {
    character.stand(walked.ground, speed);
    return true;
  }
  const Speed fall = character.stands_on_a_body() ? per_tick(std::min(character.ride.y, Length{})) : Speed{};
  character.let_go();
  character.state.velocity = {speed, within(fall, character.tuning.max_speed)};
  if (character.state.dash_ticks == 0) character.state.coyote_ticks = character.tuning.coyote_ticks;
  return false;
}

}  // namespace foothold
