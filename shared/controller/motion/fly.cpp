#include "shared/controller/motion/fly.hpp"

#include "shared/controller/motion/corners.hpp"
#include "shared/controller/motion/walk.hpp"

namespace foothold {
namespace {

// One axis at a time cuts a diagonal's corner; a fast move is flown in parts so that it cuts little.
constexpr Length kMaxDiagonal = kMetre / 3;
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
    unflown_ = walled_ ? Length{} : move.x;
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

    if (hit.at_slope()) {
      // At the very foot of a slope, the feet are not over it until they have gone one unit on.
      ground_ = ghost_.settle(kRoundingSlack);
      if (!ground_.supports()) ground_ = {{}, Contact::slope, &around_.world.piece(hit.piece)};
      return;
    }
    if (sign(state_.velocity.x) == direction) state_.velocity.x = {};
    walled_ = true;
    unflown_ = {};
  }

  void rise(Length distance) {
    const Hit hit = ghost_.go_up(distance);
    if (!hit.blocked()) return;

    const Length rest = distance - hit.distance;
    if (const std::optional<Length> aside = corner_nudge(around_, ghost_.body(), rest)) {
      ghost_.feet = ghost_.feet + Position{*aside, rest};
      return;
    }
    state_.velocity.y = std::min(state_.velocity.y, Speed{});
    ceiled_ = true;
  }

  void descend(Length distance) {
    for (int leg = 0; leg < kMaxSlideLegs; ++leg) {
      ground_ = ghost_.go_down(distance);
      distance -= ground_.distance;
      if (ground_.contact != Contact::steep) return;

      // What is left of the fall goes along the face, not into it.
      const Vector<Ratio> tangent = around_.world.tangent(ground_.piece->id);
      if (leg == 0) distance = distance * tangent.y * tangent.y;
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
  bool walled_ = false;
  bool ceiled_ = false;
};

/// Lands, and walks the rest of the move so that no speed is lost to the landing.
void touch_down(Character& character, const Ground& ground, Length rest) {
  character.land(ground);
  if (rest == Length{} || !character.state.grounded) return;
  const Speed speed = character.state.velocity.x / tangent_of(ground, character.around.world).x;
  character.ride = {};
  finish_walk(character, walk(character, ground, rest), within(speed, character.tuning.max_speed));
}

}  // namespace

void fly(Character& character) {
  const CharacterState& state = character.state;
  Position left =
      in_one_tick(Velocity{state.velocity.x + state.carried_speed, state.velocity.y}) - character.inherited;
  Flight flight(character);
  for (int parts = std::min(abs(left.x), abs(left.y)).raw / kMaxDiagonal.raw + 1; parts > 0; --parts) {
    const Position part = parts == 1 ? left : Position{left.x / parts, left.y / parts};
    left = left - part;
    if (!flight.fly(part)) {
      touch_down(character, flight.ground(), flight.unflown() + left.x);
      return;
    }
  }
}

void steer_and_fall(Character& character) {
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
  state.velocity.y = std::max(state.velocity.y - tuning.gravity, -tuning.max_fall);
  if (state.velocity.y <= Speed{}) state.flags &= kRightFootNext | kDashSpent;
}

}  // namespace foothold
