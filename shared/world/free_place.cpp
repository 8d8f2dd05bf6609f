#include "shared/world/free_place.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

#include "shared/math/fixed.hpp"

namespace foothold {
namespace {

constexpr Length kSearchRadius = kMetre / 4;
// Columns this far apart find the corners between slanted faces, which no single face suggests.
constexpr Length kColumnSpacing = kMetre / 128;
constexpr std::size_t kMaxColumns = 256;

template <class Visit>
void for_each_solid(const CompiledWorld& world, const Box& box, std::optional<Tick> tick, Visit visit) {
  world.for_each_piece(box, [&](const Piece& piece) {
    if (!is_any(piece.role, Role::solid | Role::solid_interior) || (piece.moving && !tick)) return;
    const Piece placed = piece.moved(world.offset_before(piece, tick.value_or(Tick{})));
    if (placed.box.touches(box)) visit(placed);
  });
}

std::int64_t squared(Length length) { return std::int64_t{length.raw} * length.raw; }

/// Tries columns to the left and right. In each, the solids forbid stretches of height, and the nearest
/// free place is at the start's own height or at the end of such a stretch.
class Search {
 public:
  Search(const CompiledWorld& world, Position feet, std::optional<Tick> tick)
      : world_(world), body_(world.tuning.body_at(feet)) {
    for_each_solid(world, body_.grown(kSearchRadius), tick,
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

bool is_blocked(const CompiledWorld& world, Position feet, Tick tick) {
  const Box body = world.tuning.body_at(feet);
  bool blocked = false;
  for_each_solid(world, body, tick,
                 [&](const Piece& solid) { blocked = blocked || world.covers(solid, body); });
  return blocked;
}

std::optional<Position> nearest_free_place(const CompiledWorld& world, Position feet,
                                           std::optional<Tick> tick) {
  const std::optional<Position> move = Search(world, feet, tick).nearest_move();
  if (!move) return std::nullopt;
  return feet + *move;
}

}  // namespace foothold
