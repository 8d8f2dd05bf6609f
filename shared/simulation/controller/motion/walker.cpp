#include "shared/simulation/controller/motion/walker.hpp"

#include "shared/simulation/controller/motion/ghost.hpp"
#include "shared/simulation/controller/sensing/hazards.hpp"
#include "shared/simulation/math/fixed.hpp"

namespace foothold {
namespace {

// Enough for 15 m, the longest walk in a tick, up the steepest slope in the shortest climbs.
constexpr int kMaxLegs = 512;

/// Walks in legs, each a few sweeps: across on the level, or lift and across on a slope or a step.
class Walker {
 public:
  Walker(const Surroundings& around, Position feet, const Ground& from, Length distance, bool sideways)
      : around_(around),
        tuning_(around.tuning),
        ghost_(around, feet),
        last_bend_(feet),
        direction_(distance < Length{} ? -1 : 1),
        sideways_(sideways),
        cosine_(sideways ? kOne : tangent_of(from, around_.world).x),
        remaining_(abs(distance) * cosine_),
        pull_(std::max(tuning_.min_pull, abs(distance) * tuning_.max_gradient + kRoundingSlack)) {}

  Walk walk() {
    PieceId stopped_by = PieceId::none;
    for (int leg = 0; leg < kMaxLegs && remaining_ > Length{}; ++leg) {
      const Hit hit = go_across(remaining_);
      if (!hit.blocked()) break;
      if (hit.distance > Length{}) {
        const bool dropped = drop_into_dip();
        pass_bend();
        if (dropped) continue;
      }
      if (!(hit.at_slope() ? climb(hit) : step_over(hit))) {
        stopped_by = hit.piece;
        break;
      }
      pass_bend();
    }
    const Ground ground = ghost_.settle(pull_);
    pass_bend();
    return {ghost_.feet, ground, stopped_by, false, hurt_};
  }

 private:
  [[nodiscard]] Box body() const { return ghost_.body(); }

  void pass_bend() {
    hurt_ = hurt_ || touches_still_hazard(around_, last_bend_, ghost_.feet);
    last_bend_ = ghost_.feet;
  }

  Hit go_across(Length distance) {
    const Hit hit = ghost_.go_across(direction_, distance);
    remaining_ -= hit.distance;
    return hit;
  }

  /// A level leg can end hovering over a dip, from whose bottom the obstacle looks different.
  bool drop_into_dip() {
    const Ground ground = find_ground(around_, body(), pull_);
    if (!ground.supports() || ground.distance <= kRoundingSlack) return false;
    ghost_.feet.y -= ground.distance;
    return true;
  }

  bool climb(const Hit& hit) {
    Piece slope = around_.world.piece(hit.piece);
    slope.box = hit.box;
    const Vector<Ratio> tangent = around_.world.tangent(slope.id);
    if (tangent.x != cosine_ && !sideways_) {
      remaining_ = max_run_ = scale(remaining_, tangent.x.raw, cosine_.raw);
      cosine_ = tangent.x;
    }

    // A leg lifts no more than a step, or it would hop over what stands on the slope.
    const Length max_lift = std::max(tuning_.step_height, kShortestClimb);
    Length run = std::min({remaining_, max_run_, -past_summit(slope, body())});
    if (run * tangent.y > max_lift * tangent.x) run = scale(max_lift, tangent.x.raw, tangent.y.raw);
    const Position start = ghost_.feet;
    ghost_.go_up(top_under(slope, body().moved({run * direction_, {}})) - start.y);
    const Hit ahead = ghost_.go_across(direction_, run);
    if (!ahead.blocked()) {
      remaining_ -= run;
      max_run_ = std::max(max_run_, run * 2);
      return true;
    }
    if (run == kUnit && ahead.at_slope() && ahead.piece != hit.piece) return true;  // Onto the next slope.

    // The lift may have met what the slope itself meets later, or never. Shorter legs close in on the place.
    ghost_.feet = start;
    max_run_ = std::max(run / 2, kUnit);
    return run > kUnit || (!ahead.at_slope() && step_over(ahead));
  }

  /// Lifts by just what the ledge needs, so that a step never mounts a one-way platform above it.
  bool step_over(Hit hit) {
    const Length max_lift = std::max(tuning_.step_height, kRoundingSlack);
    for (Length lift = hit.ledge; lift <= max_lift; lift += hit.ledge) {
      if (sweep_up(around_, body(), lift).blocked()) return false;
      const Box lifted = body().moved({{}, lift});
      // A bevel is crossed in one go, since there is no standing on it.
      const bool bevel = around_.world.piece(hit.piece).slant == direction_ && hit.box.max.y == lifted.min.y;
      const Length far_side = direction_ > 0 ? hit.box.max.x - lifted.max.x : lifted.min.x - hit.box.min.x;
      const Length run = (bevel ? far_side : Length{}) + kUnit;
      if (run > tuning_.half_width * 2) return false;

      hit = sweep_across(around_, lifted, direction_, run);
      if (hit.blocked() && !hit.at_slope()) continue;
      ghost_.feet = ghost_.feet + Position{hit.distance * direction_, lift};
      remaining_ = std::max(Length{}, remaining_ - hit.distance);
      return true;
    }
    return false;
  }

  const Surroundings& around_;
  const Tuning& tuning_;
  Ghost ghost_;
  Position last_bend_;
  int direction_;
  bool sideways_;
  Ratio cosine_;      // Of the ground that `remaining_` was worked out for.
  Length remaining_;  // Sideways.
  Length pull_;
  Length max_run_ = remaining_;  // Of one leg up a slope.
  bool hurt_ = false;
};

}  // namespace

Walk try_walk(const Surroundings& around, Position feet, const Ground& from, Length distance, bool sideways) {
  return Walker(around, feet, from, distance, sideways).walk();
}

}  // namespace foothold
