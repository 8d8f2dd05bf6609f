// All platforms move together, first along x and then along y. On each axis every solid in line with the
// body leaves it an interval of moves, and the body takes the one nearest to its ride.
#include "shared/controller/motion/shove.hpp"

#include "shared/controller/sensing/one_way.hpp"
#include "shared/math/fixed.hpp"

namespace foothold {
namespace {

constexpr int kMaxDeflections = 8;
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

  [[nodiscard]] Length shortfall() const { return least.move - most.move; }
  [[nodiscard]] Length nearest_to(Length wanted) const { return std::clamp(wanted, least.move, most.move); }
};

/// How much of the tick's travel the platforms have done.
enum class Phase : std::uint8_t { start, across, end };

class Shove {
 public:
  Shove(const Surroundings& around, const Box& body)
      : around_(around),
        reach_(around.world.max_platform_step * kMaxDeflectionGradient),
        start_(body),
        body_(body) {}

  std::optional<Position> run(Position ride) {
    const std::optional<Room> across = make_room<Axis::x>(Phase::start, Phase::across);
    if (!across) return std::nullopt;
    move<Axis::x>(across->nearest_to(ride.x));

    const std::optional<Room> upright = make_room<Axis::y>(Phase::across, Phase::end);
    if (!upright) return std::nullopt;
    // A one-way lifts as far as solids allow, and then lets the body through.
    move<Axis::y>(upright->nearest_to(std::max(ride.y, lift_by_one_ways())));
    return body_.min - start_.min;
  }

 private:
  template <Axis kAxis>
  void move(Length distance) {
    body_ = body_.moved(shift<kAxis>(distance));
  }

  [[nodiscard]] Piece placed(const Piece& piece, Phase phase) const {
    const auto offset = [&](bool done) {
      return around_.world.offset_before(piece, around_.now - (done ? 0 : 1));
    };
    if (phase == Phase::across) return piece.moved({offset(true).x, offset(false).y});
    return piece.moved(offset(phase == Phase::end));
  }

  /// The moves along an axis that keep the body clear of solids while they go from one phase to another.
  template <Axis kAxis>
  [[nodiscard]] Room room(Phase from, Phase to) const {
    Room room{{-1, -reach_}, {1, reach_}};
    const Box lane = body_.swept(shift<kAxis>(reach_)).swept(shift<kAxis>(-reach_));
    around_.for_each_that_passes(Role::solid, lane, [&](const Piece& solid) {
      const Piece before = placed(solid, from);
      if (!body_.overlaps_along<other(kAxis)>(before.box)) return;
      const Length travel = along<kAxis>(placed(solid, to).box.min - before.box.min);
      for (Limit* limit : {&room.least, &room.most}) {
        const Length gap = gap_to<kAxis>(before, body_, limit->side);
        if (gap >= Length{} && gap <= reach_ * 2) limit->tighten(solid, travel + gap * limit->side);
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

  const Surroundings& around_;
  Length reach_;  // No single move is longer.
  Box start_;
  Box body_;
};

}  // namespace

std::optional<Position> shove(const Surroundings& around, const Box& body, Position ride) {
  return Shove(around, body).run(ride);
}

}  // namespace foothold
