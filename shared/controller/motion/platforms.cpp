// All platforms move together, first along x and then along y. On each axis every solid in line with the
// body leaves it an interval of moves; the body takes the one nearest to its ride. No interval left is a
// crush.
#include "shared/controller/motion/platforms.hpp"

#include <optional>

#include "shared/controller/sensing/one_way.hpp"

namespace foothold {
namespace {

constexpr int kMaxDeflections = 8;
// A face within 10 degrees of square-on crushes; a more slanted one squeezes the body aside.
constexpr int kMaxDeflectionGradient = 6;

struct Limit {
  Length move;
  const Piece* piece = nullptr;
};

struct Room {
  Limit least;
  Limit most;

  [[nodiscard]] Length shortfall() const { return least.move - most.move; }
};

/// How much of the tick's travel the platforms have done.
enum class Phase : std::uint8_t { start, across, end };

class Shove {
 public:
  explicit Shove(Character& character)
      : character_(character), world_(character.around.world), start_(character.body()), body_(start_) {}

  /// Whether a platform comes to the body at all.
  [[nodiscard]] bool is_needed() const {
    if (character_.ride != Position{}) return true;
    if (!character_.around.cache.may_have_movers()) return false;
    bool needed = false;
    character_.around.cache.for_each(world_, body_, [&](const Piece& piece) {
      if (needed || !piece.moving || !is_any(piece.role, kObstacles)) return;
      needed = placed(piece, Phase::start).box.joined(placed(piece, Phase::end).box).touches(body_);
    });
    return needed;
  }

  /// How far the body moves; empty for a crush.
  std::optional<Position> run() {
    const std::optional<Room> across = make_room<Axis::x>(Phase::start, Phase::across);
    if (!across) return std::nullopt;
    move<Axis::x>(std::clamp(character_.ride.x, across->least.move, across->most.move));

    const std::optional<Room> upright = make_room<Axis::y>(Phase::across, Phase::end);
    if (!upright) return std::nullopt;
    // A one-way lifts as far as solids allow, and then lets the body through.
    const Length ride = character_.ride.y - (body_.min.y - start_.min.y);
    const Length wanted =
        character_.state.support == PieceId::none ? Length{} : std::min(ride, character_.ride.y);
    const Length rise = std::clamp(std::max(within(wanted, reach()), lift_by_one_ways()), upright->least.move,
                                   upright->most.move);
    move<Axis::y>(rise);
    lifted_ = rise > wanted;
    return body_.min - start_.min;
  }

  [[nodiscard]] bool lifted() const { return lifted_; }

 private:
  [[nodiscard]] Length reach() const { return world_.max_platform_step * kMaxDeflectionGradient; }

  template <Axis kAxis>
  void move(Length distance) {
    body_ = body_.moved(shift<kAxis>(distance));
  }

  [[nodiscard]] Piece placed(const Piece& piece, Phase phase) const {
    if (!piece.moving) return piece;
    const Position before = world_.offset_before(piece, character_.tick);
    if (phase == Phase::start) return piece.moved(before);
    const Position after = world_.offset_before(piece, character_.tick + 1);
    return piece.moved({after.x, phase == Phase::end ? after.y : before.y});
  }

  template <Axis kAxis>
  [[nodiscard]] Room room(Phase from, Phase to) const {
    Room room{{-reach()}, {reach()}};
    const Box lane = body_.swept(shift<kAxis>(reach())).swept(shift<kAxis>(-reach()));
    character_.around.cache.for_each(world_, lane, [&](const Piece& piece) {
      if (piece.role != Role::solid) return;
      const Piece before = placed(piece, from);
      if (!body_.overlaps_along<other(kAxis)>(before.box)) return;
      const Length travel = along<kAxis>(placed(piece, to).box.min - before.box.min);
      const auto tighten = [&](Limit& limit, int side) {
        const Length gap = gap_to<kAxis>(before, body_, side);
        if (gap < Length{}) return;
        const Length slack = (limit.move - travel) * side - gap;
        const bool ties = slack == Length{} && limit.piece != nullptr && piece.id < limit.piece->id;
        if (slack > Length{} || ties) limit = {travel + gap * side, &piece};
      };
      tighten(room.most, 1);
      tighten(room.least, -1);
    });
    return room;
  }

  /// The room along an axis, once the body has been squeezed aside by any slanted face that pinches it.
  template <Axis kAxis>
  std::optional<Room> make_room(Phase from, Phase to) {
    for (int deflection = 0; deflection < kMaxDeflections; ++deflection) {
      const Room found = room<kAxis>(from, to);
      if (found.shortfall() <= Length{}) return found;
      if (!deflect<kAxis>(found.most, 1, found.shortfall(), from) &&
          !deflect<kAxis>(found.least, -1, found.shortfall(), from)) {
        break;
      }
    }
    return std::nullopt;
  }

  template <Axis kAxis>
  bool deflect(const Limit& limit, int side, Length shortfall, Phase phase) {
    constexpr Axis kAside = other(kAxis);
    if (limit.piece == nullptr || limit.piece->slant == 0) return false;
    const Piece face = placed(*limit.piece, phase);
    const Position size = face.box.max - face.box.min;
    const bool too_square = along<kAside>(size) / kMaxDeflectionGradient > along<kAxis>(size);
    if (too_square || is_past_tip<kAxis>(face, side)) return false;

    const Length needed = scale(shortfall, along<kAside>(size).raw, along<kAxis>(size).raw) + kUnit;
    const Room free = room<kAside>(phase, phase);
    const Length aside = std::clamp(needed * (side * face.slant), free.least.move, free.most.move);
    move<kAside>(aside);
    return aside != Length{};
  }

  /// The body's flat side meets the end of the edge, so there is no face to slide along.
  template <Axis kAxis>
  [[nodiscard]] bool is_past_tip(const Piece& face, int side) const {
    constexpr Axis kAside = other(kAxis);
    return side * face.slant > 0 ? along<kAside>(body_.min) < along<kAside>(face.box.min)
                                 : along<kAside>(body_.max) > along<kAside>(face.box.max);
  }

  /// The least rise that keeps the feet on top of every one-way that they began on top of.
  [[nodiscard]] Length lift_by_one_ways() const {
    Length lift = -reach();
    character_.around.cache.for_each(world_, body_.grown(reach()), [&](const Piece& piece) {
      if (!is_any(piece.role, kPlatforms)) return;
      const Piece after = placed(piece, Phase::end);
      if (!body_.overlaps_along<Axis::x>(after.box) ||
          top_under(placed(piece, Phase::start), start_) > start_.min.y)
        return;
      if (holds(character_.around, after, body_))
        lift = std::max(lift, top_under(after, body_) - body_.min.y);
    });
    return lift;
  }

  Character& character_;
  const CompiledWorld& world_;
  Box start_;
  Box body_;
  bool lifted_ = false;
};

}  // namespace

void follow_platforms(Character& character) {
  CharacterState& state = character.state;
  if (state.support != PieceId::none) {
    character.ride =
        character.around.world.travel(character.around.world.piece(state.support), character.tick);
  }
  Shove shove(character);
  if (!shove.is_needed()) return;

  const std::optional<Position> move = shove.run();
  character.crushed = !move;
  if (!move) return;
  character.move_to(state.position + *move);
  if (state.grounded || !shove.lifted()) return;

  // A platform that comes up faster than the character rises has caught it.
  const Ground ground = find_ground(character.around, character.body(), {});
  if (ground.supports() &&
      per_tick(character.around.world.travel(*ground.piece, character.tick).y) >= state.velocity.y) {
    character.land(ground);
    if (state.grounded) character.ride = character.around.world.travel(*ground.piece, character.tick);
  }
}

}  // namespace foothold
