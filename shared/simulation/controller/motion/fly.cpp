#include "shared/simulation/controller/motion/fly.hpp"

#include "shared/simulation/controller/motion/landing.hpp"
#include "shared/simulation/controller/motion/nudge.hpp"
#include "shared/simulation/controller/motion/walk.hpp"
#include "shared/simulation/controller/motion/walls.hpp"

namespace foothold {
namespace {

constexpr int kMaxSlideLegs = 24;

class Flight {
 public:
  explicit Flight(Character& character)
      : character_(character),
        state_(character.state),
        around_(character.around),
        ghost_(character.ghost()) {}

  /// Flies one part. False once it has met the ground; `unflown()` then is the sideways move that is left.
  bool fly(Position move) {
    unflown_ = character_.hit_wall ? Length{} : move.x;
    // Leave a slope, or a dropped platform, before moving along it; otherwise land where the move ends.
    if (move.y > Length{}) {
      if (!ceiled_) rise(move.y);
      go_across();
    } else if (state_.drop_ticks > 0) {
      descend(-move.y);
      if (!ground_.supports()) go_across();
    } else {
      go_across();
      if (!ground_.supports()) descend(-move.y);
    }
    character_.move_to(ghost_.feet);
    return !ground_.supports();
  }

  [[nodiscard]] const Ground& ground() const { return ground_; }
  [[nodiscard]] Length unflown() const { return unflown_; }

 private:
  void go_across() {
    if (unflown_ == Length{}) return;
    const int direction = sign(unflown_);
    const Hit hit = ghost_.go_across(direction, abs(unflown_));
    unflown_ -= hit.distance * direction;
    if (!hit.blocked()) return;

    if (hit.at_slope() && meet_slope(hit, direction)) return;
    if (sign(state_.velocity.x) == direction) {
      // It keeps the speed that holds it against the obstacle, or it would fall behind and hit it again.
      const Speed retreat = per_tick(retreat_of(character_, hit.piece, ghost_.body(), direction, {}));
      const Speed following = std::max(retreat - character_.leeway() * direction, Speed{});
      state_.velocity.x = within(state_.velocity.x, following);
    }
    character_.hit_wall = true;
    unflown_ = {};
  }

  /// False if the feet cannot get onto the slope, which then stops them as a wall would.
  bool meet_slope(const Hit& hit, int direction) {
    const Ground under = ghost_.settle(kRoundingSlack);
    if (under.supports()) {
      ground_ = under;
      return true;
    }
    // At the very foot of a slope, the feet are not over it until they have gone one unit on.
    const Ground slope{{}, Contact::slope, &around_.world.piece(hit.piece)};
    const Walk onto = try_walk(around_, ghost_.feet, slope, kRoundingSlack * direction);
    if (onto.end.x == ghost_.feet.x || !onto.ground.supports()) return false;
    ground_ = slope;
    return true;
  }

  void rise(Length distance) {
    const Hit hit = ghost_.go_up(distance);
    if (!hit.blocked()) return;

    if (const std::optional<Length> aside =
            nudge_for_rise(character_, ghost_.feet, hit, distance, unflown_)) {
      ghost_.feet = ghost_.feet + Position{*aside, distance - hit.distance};
      return;
    }
    state_.velocity.y = std::min(state_.velocity.y, Speed{});
    ceiled_ = true;
  }

  /// Whether the fall can get no faster.
  [[nodiscard]] bool is_at_top_speed() const {
    return character_.fall && character_.fall->velocity == state_.velocity.y && state_.velocity.y < Speed{};
  }

  void descend(Length distance) {
    for (int leg = 0; leg < kMaxSlideLegs; ++leg) {
      ground_ = ghost_.go_down(distance);
      distance -= ground_.distance;
      if (ground_.contact != Contact::steep) return;

      // What is left of the fall goes along the face, not into it.
      const Vector<Ratio> tangent = around_.world.tangent(ground_.piece->id);
      if (leg == 0) distance = distance * tangent.y * tangent.y;
      // On a nearly level face, rounding must not stop it for good.
      if (leg == 0 && ground_.distance == Length{} && is_at_top_speed()) distance = std::max(distance, kUnit);
      if (distance == Length{}) return;
      const int away = -ground_.piece->slant;
      const Box& face = ground_.piece->box;
      const std::int64_t run = std::int64_t{distance.raw} * face.width().raw / face.height().raw + 1;
      const Hit hit = sweep_across(around_, ghost_.body(), away,
                                   {static_cast<std::int32_t>(std::min<std::int64_t>(run, kMetre.raw * 16))});
      // Between two faces, halving the room that is left finds the bottom.
      ghost_.feet.x += (hit.blocked() ? hit.distance / 2 : hit.distance) * away;
    }
  }

  Character& character_;
  CharacterState& state_;
  const Surroundings& around_;
  Ghost ghost_;
  Ground ground_;
  Length unflown_;
  bool ceiled_ = false;
};

/// Lands, and walks the rest of the move so that no speed is lost to the landing.
void touch_down(Character& character, const Ground& ground, Length rest) {
  land(character, ground);
  if (rest == Length{} || !character.state.grounded) return;
  const Speed speed = character.state.velocity.x / tangent_of(ground, character.around.world).x;
  character.ride = {};
  finish_walk(character, walk(character, ground, rest), within(speed, character.tuning.max_speed));
}

}  // namespace

Position flight_of(const Character& character) {
  const CharacterState& state = character.state;
  const Speed limit = character.tuning.max_speed;
  const Velocity velocity{within(state.velocity.x + character.leeway(), limit * 2),
                          within(state.velocity.y + character.wind.y, limit)};
  return in_one_tick(velocity) - character.inherited;
}

void fly(Character& character) {
  Position left = flight_of(character);
  Flight flight(character);
  for (int parts = parts_of(left); parts > 0; --parts) {
    const Position part = parts == 1 ? left : Position{left.x / parts, left.y / parts};
    left = left - part;
    if (!flight.fly(part)) {
      touch_down(character, flight.ground(), flight.unflown() + left.x);
      return;
    }
  }
}

void steer_and_fall(Character& character, Speed max_fall) {
  CharacterState& state = character.state;
  const Tuning& tuning = character.tuning;
  if (state.lock_ticks == 0) {
    state.velocity.x =
        approach(state.velocity.x, tilted(tuning.run_speed, character.input.x), tuning.air_acceleration);
  }
  if (has(state, kJumpHeld) && !character.input.jump) {
    if (state.velocity.y > Speed{}) state.velocity.y = state.velocity.y * tuning.release_cut;
    set(state, kJumpHeld, false);
  }
  if (tuning.bends_gravity) {
    if (state.velocity.y <= Speed{}) character.scale_gravity(tuning.fall_gravity);
    if (character.input.jump && abs(state.velocity.y) <= tuning.apex_speed)
      character.scale_gravity(tuning.apex_gravity);
  }
  character.fall = {state.position.y - character.inherited.y, state.velocity.y, max_fall};
  state.velocity.y = std::max(state.velocity.y - character.gravity, -max_fall);
  if (state.velocity.y <= Speed{}) state.flags &= kRightFootNext | kDashSpent;
}

}  // namespace foothold
