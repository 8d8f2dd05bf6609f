// All platforms move together, first along x and then along y. On each axis every solid in line with the
// body leaves it an interval of moves, and the body takes the one nearest to its ride.
#include "shared/simulation/controller/motion/shove.hpp"

#include "shared/simulation/controller/sensing/one_way.hpp"
#include "shared/simulation/math/fixed.hpp"

namespace foothold {
namespace {

constexpr int kMaxDeflections = 8;
constexpr int kMaxSteps = 64;
// A face within 10 degrees of square-on crushes; a more slanted one squeezes the body aside.
constexpr int kMaxDeflectionGradient = 6;

/// The furthest move that one side allows, and the solid that says so.
struct Limit {
  int side;
  Length move;
  const Piece* piece = nullptr;

  void tighten(const Piece& solid, Length allowed) {
    const bool wins_tie = allowed == move && piece != nullptr && solid.id < piece->id;
    if ((move - allowed) * side > Length{} || wins_tie) *this = {side, allowed, &solid};
  }
};

struct Room {
  Limit least;
  Limit most;

  [[nodiscard]] const Limit& on(int side) const { return side > 0 ? most : least; }
  [[nodiscard]] Length shortfall() const { return least.move - most.move; }
  [[nodiscard]] Length nearest_to(Length wanted) const { return std::clamp(wanted, least.move, most.move); }
};

/// How much of the tick's travel the platforms have done.
enum class Phase : std::uint8_t { start, across, end };

class Shove {
 public:
  Shove(const Character& character, Position ride)
      : around_(character.around),
        reach_(around_.world.max_platform_step * kMaxDeflectionGradient),
        start_(character.body()),
        body_(start_),
        ride_(ride) {
    const Company* company = around_.company;
    if (company == nullptr) return;
    ride_.x = company->allowed(start_, ride.x);
    reach_ =
        std::max({reach_, abs(ride.x), abs(ride.y), company->lift(start_.swept({ride_.x, {}}), {}).height});
  }

  /// With `carry_over_steps` off, a step stops a ride as a wall does.
  std::optional<Position> run(bool carry_over_steps) {
    std::optional<Room> across = make_room_across();
    while (carry_over_steps && across && stops_ride(*across) && step_over(*across, sign(ride_.x), ride_.x)) {
      carried_over_a_step_ = true;
      across = make_room_across();
    }
    if (across && duck(*across)) across = make_room_across();
    if (!across) return std::nullopt;
    move<Axis::x>(across->nearest_to(ride_.x));

    std::optional<Room> upright = make_room<Axis::y>(Phase::across, Phase::end);
    if (upright && is_lifted_by_wall(upright->least) &&
        deflect<Axis::y>(upright->least, upright->least.move - ride_.y, Phase::across)) {
      upright = make_room<Axis::y>(Phase::across, Phase::end);
    }
    if (!upright) return std::nullopt;
    // A one-way lifts as far as solids allow, and then lets the body through.
    move<Axis::y>(upright->nearest_to(among_bodies(std::max(ride_.y, lift_by_one_ways()))));
    return body_.min - start_.min;
  }

  [[nodiscard]] bool carried_over_a_step() const { return carried_over_a_step_; }

 private:
  template <Axis kAxis>
  void move(Length distance) {
    body_ = body_.moved(shift<kAxis>(distance));
  }

  [[nodiscard]] Piece placed(const Piece& piece, Phase phase) const {
    const auto offset = [&](bool done) { return around_.offset_before(piece, around_.now - (done ? 0 : 1)); };
    if (phase == Phase::across) return piece.moved({offset(true).x, offset(false).y});
    return piece.moved(offset(phase == Phase::end));
  }

  /// The moves along an axis that keep the body clear of solids while they go from one phase to another.
  template <Axis kAxis>
  [[nodiscard]] Room room(Phase from, Phase to, Length further = {}) const {
    const Length reach = reach_ + further;
    Room room{{-1, -reach}, {1, reach}};
    const Box lane = body_.swept(shift<kAxis>(reach)).swept(shift<kAxis>(-reach));
    around_.for_each_that_passes(Role::solid, lane, [&](const Piece& solid) {
      const Piece before = placed(solid, from);
      if (!body_.overlaps_along<other(kAxis)>(before.box)) return;
      const Length travel = along<kAxis>(placed(solid, to).box.min - before.box.min);
      for (Limit* limit : {&room.least, &room.most}) {
        const Length gap = gap_to<kAxis>(before, body_, limit->side);
        if (gap >= Length{} && gap <= reach * 2) limit->tighten(solid, travel + gap * limit->side);
      }
    });
    return room;
  }

  /// The room along an axis, once the body has been squeezed aside by any slanted face that pinches it.
  template <Axis kAxis>
  std::optional<Room> make_room(Phase from, Phase to) {
    for (int deflection = 0; deflection < kMaxDeflections; ++deflection) {
      const Room found = room<kAxis>(from, to);
      const Length shortfall = found.shortfall();
      if (shortfall <= Length{}) return found;
      // Of two faces, the one above or ahead goes first, which is the same in a mirrored level.
      const bool most_first = kAxis == Axis::y || around_.state.facing > 0;
      if (!deflect<kAxis>(most_first ? found.most : found.least, shortfall, from) &&
          !deflect<kAxis>(most_first ? found.least : found.most, shortfall, from)) {
        break;
      }
    }
    return std::nullopt;
  }

  /// Slides the body along the limit's face, towards where it would allow `shortfall` more.
  template <Axis kAxis>
  bool deflect(const Limit& limit, Length shortfall, Phase phase) {
    constexpr Axis kAside = other(kAxis);
    if (limit.piece == nullptr || limit.piece->slant == 0) return false;
    const Box face = placed(*limit.piece, phase).box;
    const int way_out = limit.side * limit.piece->slant;
    const Position size = face.max - face.min;
    const bool too_square = along<kAside>(size) / kMaxDeflectionGradient > along<kAxis>(size);
    // Where the body's flat side meets the end of the edge, there is no face to slide along.
    const bool past_tip = way_out > 0 ? along<kAside>(body_.min) < along<kAside>(face.min)
                                      : along<kAside>(body_.max) > along<kAside>(face.max);
    if (too_square || past_tip) return false;

    const Length needed = scale(shortfall, along<kAside>(size).raw, along<kAxis>(size).raw) + kUnit;
    const Length aside = room<kAside>(phase, phase).nearest_to(needed * way_out);
    move<kAside>(aside);
    return aside != Length{};
  }

  /// The room along x, once the body has gone over any low step that pinches it.
  std::optional<Room> make_room_across() {
    for (;;) {
      if (const std::optional<Room> found = make_room<Axis::x>(Phase::start, Phase::across)) return found;
      const Room pinch = room<Axis::x>(Phase::start, Phase::across);
      if (pinch.shortfall() <= Length{}) return pinch;
      // The lower side goes first, and of equals the one ahead, which is the same in a mirrored level.
      const int ahead = around_.state.facing;
      const int side = ledge(pinch.on(-ahead)) < ledge(pinch.on(ahead)) ? -ahead : ahead;
      if (!step_over(pinch, side, pinch.on(-side).move) && !step_over(pinch, -side, pinch.on(side).move))
        return std::nullopt;
    }
  }

  /// A wall that leans gives no more lift than an upright one: it pushes aside.
  [[nodiscard]] bool is_lifted_by_wall(const Limit& below) const {
    return below.piece != nullptr && below.move > std::max(ride_.y, Length{}) && is_wall(*below.piece) &&
           below.piece->angle() > around_.tuning.max_angle;
  }

  /// Slides a character that holds a wall along a slanted face that it is carried into. Scraped off, it would
  /// fall clear, catch hold and be scraped off again.
  bool duck(const Room& found) {
    const CharacterState& state = around_.state;
    const Length shortfall = (ride_.x - found.nearest_to(ride_.x)) * sign(ride_.x);
    return state.mode == Mode::wall_grab && shortfall > Length{} &&
           deflect<Axis::x>(found.on(sign(ride_.x)), shortfall, Phase::start);
  }

  /// A character that is walking away from a step is not carried onto it.
  [[nodiscard]] bool stops_ride(const Room& found) const {
    return around_.state.grounded && sign(around_.state.velocity.x) != -sign(ride_.x) &&
           (ride_.x - found.nearest_to(ride_.x)) * sign(ride_.x) > Length{};
  }

  [[nodiscard]] Length ledge(const Limit& limit) const {
    if (limit.piece == nullptr) return {};
    return ledge_of(around_.tuning, placed(*limit.piece, Phase::start), body_, limit.side);
  }

  /// How far above the feet a ledge may be. In the air, it must be as near to the ground under them.
  [[nodiscard]] Length highest_step() const {
    const Length step = std::max(around_.tuning.step_height, kRoundingSlack);
    return around_.state.grounded ? step : step - find_ground(around_, start_, step).distance;
  }

  /// Goes along an axis as far as the solids allow before they have moved. False if that is short.
  template <Axis kAxis>
  bool go(Length distance) {
    const Length free = room<kAxis>(Phase::start, Phase::start, abs(distance)).nearest_to(distance);
    move<kAxis>(free);
    return free == distance;
  }

  /// Lifts the body over the ledge, or up the walkable slope, that keeps it from moving by `wanted` to one
  /// side. If that gets it no further, it stays where it was.
  bool step_over(const Room& found, int side, Length wanted) {
    Limit limit = found.on(side);
    if (limit.piece == nullptr || ledge(limit) > highest_step() || ++steps_ > kMaxSteps) return false;
    const Box before = body_;
    const Length stop = before.min.x + limit.move;
    if (limit.move * side > Length{}) go<Axis::x>(limit.move);

    for (bool at_slope = false; !at_slope && limit.piece != nullptr;) {
      const Piece face = placed(*limit.piece, Phase::across);
      at_slope = ledge(limit) == Length{};
      if (at_slope) {
        // No more than a step at a time, or it would hop over what stands on the slope.
        const Length lift = top_under(face, before.moved({wanted, {}})) - body_.min.y;
        go<Axis::y>(std::clamp(lift, Length{}, std::max(around_.tuning.step_height, kShortestClimb)));
      } else if (body_.min.y + ledge(limit) - before.min.y > highest_step() || !go<Axis::y>(ledge(limit))) {
        break;
      }
      limit = room<Axis::x>(Phase::start, Phase::across).on(side);
      if ((body_.min.x + limit.move - stop) * side <= Length{}) continue;
      if (!at_slope && !cross_bevel(face, side)) break;

      // What the step has covered of the ride is not ridden again.
      const Position moved = body_.min - before.min;
      if (sign(ride_.x) == side) ride_.x = approach(ride_.x, {}, abs(moved.x));
      if (ride_.y > Length{}) ride_.y = approach(ride_.y, {}, moved.y);
      return true;
    }
    body_ = before;
    return false;
  }

  /// A steep face under the lifted feet is crossed in one go, since there is no standing on it.
  bool cross_bevel(const Piece& face, int side) {
    if (face.slant != side || face.box.max.y != body_.min.y) return true;
    const Length run = kUnit - past_summit(face, body_);
    return run <= Length{} || (run <= body_.width() && go<Axis::x>(run * side));
  }

  /// The least rise that keeps the feet on top of every one-way that they began on top of.
  [[nodiscard]] Length lift_by_one_ways() const {
    Length lift = -reach_;
    around_.for_each(kPlatforms, body_.grown(reach_), [&](const Piece& platform) {
      if (!body_.overlaps_along<Axis::x>(platform.box)) return;
      const Piece before = placed(around_.world.piece(platform.id), Phase::start);
      if (top_under(before, start_) > start_.min.y || !holds(around_, platform, body_)) return;
      lift = std::max(lift, top_under(platform, body_) - body_.min.y);
    });
    return lift;
  }

  /// A head lifts as a one-way does. Only a solid takes the body up beyond its limit.
  [[nodiscard]] Length among_bodies(Length rise) const {
    const Company* company = around_.company;
    if (company == nullptr) return rise;
    rise = company->lift(body_, rise).height;
    return rise > Length{} ? std::max(company->room_above(body_, rise), Length{}) : rise;
  }

  const Surroundings& around_;
  Length reach_;  // No single move is longer.
  Box start_;
  Box body_;
  Position ride_;  // What is left of it.
  int steps_ = 0;
  bool carried_over_a_step_ = false;
};

}  // namespace

std::optional<Position> shove(const Character& character, Position ride) {
  Shove helped(character, ride);
  const std::optional<Position> move =
      helped.run(character.around.company == nullptr || !character.around.company->has_roof());
  if (!helped.carried_over_a_step()) return move;
  // The player did not ask to go up the step, so it must not be fatal.
  if (move && !character.would_be_hurt_at(character.state.position + *move)) return move;
  return Shove(character, ride).run(false);
}

}  // namespace foothold
