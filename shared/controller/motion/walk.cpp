#include "shared/controller/motion/walk.hpp"

#include "shared/controller/sensing/edges.hpp"
#include "shared/controller/sensing/sweep.hpp"

namespace foothold {
namespace {

// Enough for 15 m, the longest walk in a tick, up the steepest slope.
constexpr int kMaxLegs = 512;
// What rounding can leave between a slope and a foot that it stopped.
constexpr Length kRoundingSlack{8};
constexpr Length kShortestClimb = kMetre / 16;
// A walk that minds ledges looks at the ground this often.
constexpr Length kLedgeLookSpacing = kMetre / 8;

/// Walks in legs, each a few sweeps: across on the level, or lift and across on a slope or a step.
class Walker {
 public:
  Walker(const Character& character, const Ground& from, Length distance)
      : around_(character.around),
        tuning_(character.tuning),
        feet_(character.state.position),
        direction_(distance < Length{} ? -1 : 1),
        cosine_(tangent_of(from, around_.world).x),
        remaining_(abs(distance) * cosine_),
        pull_(std::max(tuning_.min_pull, abs(distance) * tuning_.max_gradient + kRoundingSlack)) {}

  /// Calls `arrive(feet)` at each bend of the way.
  template <class Arrive>
  Walk walk(Arrive arrive) {
    Walk result;
    for (int leg = 0; leg < kMaxLegs && remaining_ > Length{}; ++leg) {
      const Hit hit = go_across(remaining_);
      if (!hit.blocked()) break;
      // It may be hovering over a dip, from whose bottom the obstacle looks different.
      const Length height = feet_.y;
      if (hit.distance > Length{} && settle().supports()) arrive(feet_);
      if (feet_.y < height - kRoundingSlack) continue;
      feet_.y = height;

      if (!(hit.at_slope() ? climb(hit) : step_over(hit))) {
        result.stopped_by = hit.piece;
        break;
      }
      arrive(feet_);
    }
    result.ground = settle();
    result.end = feet_;
    arrive(feet_);
    return result;
  }

 private:
  [[nodiscard]] Box body() const { return tuning_.body_at(feet_); }

  Hit go_across(Length distance) {
    const Hit hit = sweep_across(around_, body(), direction_, distance);
    feet_.x += hit.distance * direction_;
    remaining_ -= hit.distance;
    return hit;
  }

  Ground settle() {
    const Ground ground = find_ground(around_, body(), pull_);
    if (ground.supports()) feet_.y -= ground.distance;
    return ground;
  }

  bool climb(const Hit& hit) {
    Piece slope = around_.world.piece(hit.piece);
    slope.box = hit.box;
    const Vector<Ratio> tangent = around_.world.tangent(slope.id);
    remaining_ = scale(remaining_, tangent.x.raw, cosine_.raw);
    cosine_ = tangent.x;

    // A leg lifts no more than a step, or it would hop over what stands on the slope.
    const Length max_lift = std::max(tuning_.step_height, kShortestClimb);
    Length run = std::min(remaining_, -past_summit(slope, body()));
    if (run * tangent.y > max_lift * tangent.x) run = scale(max_lift, tangent.x.raw, tangent.y.raw);
    const Length lift = top_under(slope, body().moved({run * direction_, {}})) - feet_.y;

    const Hit ceiling = sweep_up(around_, body(), lift);
    feet_.y += ceiling.distance;
    const Hit ahead = go_across(run);
    if (ahead.blocked()) feet_.y -= find_ground(around_, body(), ceiling.distance).distance;
    return ahead.distance > Length{} || remaining_ == Length{} || step_off_slope(ahead);
  }

  /// A slope and a low ledge can meet the body at once.
  bool step_off_slope(const Hit& ahead) { return ahead.blocked() && !ahead.at_slope() && step_over(ahead); }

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
      feet_ = feet_ + Position{hit.distance * direction_, lift};
      remaining_ = std::max(Length{}, remaining_ - hit.distance);
      return true;
    }
    return false;
  }

  const Surroundings& around_;
  const Tuning& tuning_;
  Position feet_;
  int direction_;
  Ratio cosine_;      // Of the ground that `remaining_` was worked out for.
  Length remaining_;  // Sideways.
  Length pull_;
};

bool is_safe(const Character& character, const Ground& from, Length distance) {
  const Walk trial = Walker(character, from, distance).walk([](Position) {});
  return trial.ground.supports() && ray_finds_ground(character.around, trial.end, sign(distance));
}

Length furthest_safe(const Character& character, const Ground& from, Length unsafe) {
  Length safe{};
  while (abs(unsafe - safe) > kUnit) {
    const Length middle = safe + (unsafe - safe) / 2;
    (is_safe(character, from, middle) ? safe : unsafe) = middle;
  }
  return safe;
}

}  // namespace

Ground ground_at_start(const Character& character) {
  const CharacterState& state = character.state;
  const Piece& piece = character.around.world.piece(state.support);
  if (piece.slant == 0) return {{}, Contact::level, &piece};
  const Piece placed = piece.moved(character.around.world.offset_before(piece, character.around.now));
  const bool on_face = contact_with(placed, character.body(), character.tuning) == Contact::slope;
  return {{}, on_face ? Contact::slope : Contact::level, &piece};
}

Walk walk(Character& character, const Ground& from, Length distance) {
  return Walker(character, from, distance).walk([&](Position feet) { character.move_to(feet); });
}

Walk walk_to_ledge(Character& character, const Ground& from, Length distance) {
  Walk result{{}, from};
  do {
    const Length part = within(distance, kLedgeLookSpacing);
    const bool safe = part == Length{} || is_safe(character, result.ground, part);
    result = walk(character, result.ground, safe ? part : furthest_safe(character, result.ground, part));
    result.at_ledge = !safe;
    distance -= part;
  } while (distance != Length{} && !result.stopped() && result.ground.supports());
  return result;
}

bool finish_walk(Character& character, const Walk& walked, Speed speed) {
  if (walked.stopped()) speed = {};
  if (walked.ground.supports()) {
    character.stand(walked.ground, speed);
    return true;
  }
  character.let_go();
  character.state.velocity = {speed, {}};
  return false;
}

}  // namespace foothold
