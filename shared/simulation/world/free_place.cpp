#include "shared/simulation/world/free_place.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

#include "shared/simulation/math/fixed.hpp"

namespace foothold {
namespace {

// Columns this far apart find the corners between slanted faces, which no single face suggests.
constexpr Length kColumnSpacing = kMetre / 128;
constexpr std::size_t kMaxColumns = 256;

constexpr int kMaxNudges = 4;

bool comes_and_goes(const CompiledWorld& world, const Piece& piece) {
  const CompiledTrigger* trigger = find_by_shape(world.triggers.list, piece.shape);
  return piece.moving || (trigger != nullptr && trigger->on_while);
}

template <class Visit>
void for_each_solid(const Fitting& fitting, const Box& box, Visit visit) {
  const CompiledWorld& world = fitting.world;
  const std::optional<Tick> tick = fitting.tick;
  world.for_each_piece(box, [&](const Piece& piece) {
    if (!is_any(piece.role, Role::solid | Role::solid_interior) || (!tick && comes_and_goes(world, piece)))
      return;
    if (tick && fitting.switches != nullptr && !fitting.switches->is_on(piece.shape, *tick - 1)) return;
    const Piece placed = piece.moved(world.offset_before(piece, tick.value_or(Tick{}), fitting.switches));
    if (placed.box.touches(box)) visit(placed);
  });
}

/// The least move in one direction that frees the body, if one of at most `reach` does.
template <Axis kAxis>
std::optional<Position> way_out(const Fitting& fitting, Position feet, int direction, Position reach) {
  Length moved{};
  for (int nudge = 0; nudge <= kMaxNudges && moved <= along<kAxis>(reach); ++nudge) {
    const Position move = shift<kAxis>(moved * direction);
    if (!is_blocked(fitting, feet + move)) return move;
    const Box body = fitting.tuning.body_at(feet + move);
    Length depth{};
    for_each_solid(fitting, body, [&](const Piece& solid) {
      if (!solid.interior && overlaps(solid, body))
        depth = std::max(depth, -gap_to<kAxis>(solid, body, -direction));
    });
    moved += std::min(depth, along<kAxis>(reach) + kUnit);
  }
  return std::nullopt;
}

std::int64_t squared(Length length) { return std::int64_t{length.raw} * length.raw; }

/// Tries columns to the left and right. In each, the solids forbid stretches of height, and the nearest
/// free place is at the start's own height or at the end of such a stretch.
class Search {
 public:
  Search(const Fitting& fitting, Position feet) : world_(fitting.world), body_(fitting.tuning.body_at(feet)) {
    for_each_solid(fitting, body_.grown(kSearchRadius),
                   [&](const Piece& piece) { solids_.push_back(piece); });
  }

  std::optional<Position> nearest_move() {
    if (is_free({})) return Position{};
    for (const Length dx : columns()) {
      if (squared(dx) > best_distance_) break;
      search_column(dx);
    }
    return best_;
  }

 private:
  [[nodiscard]] bool is_free(Position move) const {
    const Box body = body_.moved(move);
    return std::none_of(solids_.begin(), solids_.end(),
                        [&](const Piece& solid) { return world_.covers(solid, body); });
  }

  [[nodiscard]] std::vector<Length> columns() const {
    std::vector<Length> columns;
    const auto add = [&](Length dx) {
      if (abs(dx) <= kSearchRadius) columns.push_back(dx);
    };
    for (Length dx = -kSearchRadius; dx <= kSearchRadius; dx += kColumnSpacing) add(dx);
    for (const Piece& solid : solids_) {
      add(solid.box.min.x - body_.max.x);
      add(solid.box.max.x - body_.min.x);
      if (solid.slant == 0 || !overlaps(solid, body_)) continue;
      // Straight out along the face's normal, on either side of it.
      const Vector<Ratio> tangent = world_.tangent(solid.id);
      add(gap_to<Axis::y>(solid, body_, -1) * tangent.x * tangent.y * solid.slant);
      add(gap_to<Axis::y>(solid, body_, 1) * tangent.x * tangent.y * -solid.slant);
    }
    std::sort(columns.begin(), columns.end(), [](Length a, Length b) {
      return std::tuple(abs(a).raw, a.raw) < std::tuple(abs(b).raw, b.raw);
    });
    columns.erase(std::unique(columns.begin(), columns.end()), columns.end());
    columns.resize(std::min(columns.size(), kMaxColumns));
    return columns;
  }

  void search_column(Length dx) {
    const Box body = body_.moved({dx, {}});
    std::vector<std::pair<std::int32_t, std::int32_t>> forbidden;
    for (const Piece& solid : solids_) {
      if (solid.interior || !body.overlaps_along<Axis::x>(solid.box)) continue;
      forbidden.emplace_back(gap_to<Axis::y>(solid, body, 1).raw, -gap_to<Axis::y>(solid, body, -1).raw);
    }
    std::sort(forbidden.begin(), forbidden.end());

    Length free_from = -kSearchRadius;
    const auto consider_up_to = [&](Length free_to) {
      if (free_from <= free_to) consider({dx, std::clamp(Length{}, free_from, free_to)});
    };
    for (const auto& [from, to] : forbidden) {
      consider_up_to(Length{from});
      free_from = std::max(free_from, Length{to});
    }
    consider_up_to(kSearchRadius);
  }

  /// Of two equally near, the higher wins.
  void consider(Position move) {
    const std::int64_t distance = squared(move.x) + squared(move.y);
    if (distance > best_distance_ || (best_ && distance == best_distance_ && move.y <= best_->y)) return;
    if (!is_free(move)) return;  // Clear of every edge may still be deep inside a polygon.
    best_ = move;
    best_distance_ = distance;
  }

  const CompiledWorld& world_;
  Box body_;
  std::vector<Piece> solids_;
  std::optional<Position> best_;
  std::int64_t best_distance_ = squared(kSearchRadius);
};

}  // namespace

bool is_blocked(const Fitting& fitting, Position feet) {
  const Box body = fitting.tuning.body_at(feet);
  bool blocked = false;
  for_each_solid(fitting, body,
                 [&](const Piece& solid) { blocked = blocked || fitting.world.covers(solid, body); });
  return blocked;
}

std::optional<Position> nearest_free_place(const Fitting& fitting, Position feet) {
  if (!is_within(feet, kMetre * kMaxCoordinate)) return std::nullopt;
  const std::optional<Position> move = Search(fitting, feet).nearest_move();
  if (!move) return std::nullopt;
  return feet + *move;
}

std::optional<Position> nudged_free(const Fitting& fitting, Position feet, Position reach) {
  // A free place that was found before may lie a little beyond the rim.
  if (!is_within(feet, kMetre * (kMaxCoordinate + 1))) return std::nullopt;
  if (!is_blocked(fitting, feet)) return feet;
  const auto size = [](Position move) { return abs(move.x) + abs(move.y); };
  std::optional<Position> best;
  for (const std::optional<Position>& move :
       {way_out<Axis::y>(fitting, feet, 1, reach), way_out<Axis::x>(fitting, feet, -1, reach),
        way_out<Axis::x>(fitting, feet, 1, reach), way_out<Axis::y>(fitting, feet, -1, reach)}) {
    if (move && (!best || size(*move) < size(*best))) best = move;
  }
  if (!best) return std::nullopt;
  return feet + *best;
}

}  // namespace foothold
