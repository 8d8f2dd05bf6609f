#include "shared/content/formats/crowding.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <vector>

namespace foothold::formats {
namespace {

// Squares are numbered from just outside the world's lower left corner.
constexpr int kFirstSquare = -kMaxCoordinate - 1;
constexpr std::size_t kSquaresAcross = std::bit_ceil(std::size_t{2 * kMaxCoordinate + 4});

/// Squares along one axis, without `end`.
struct Squares {
  std::uint16_t first;
  std::uint16_t end;

  [[nodiscard]] bool hold(std::size_t square) const { return square >= first && square < end; }
};

struct Footprint {
  Squares columns;
  Squares rows;
};

Squares squares_under(const Shape& shape, double Point::*axis) {
  const auto range_of = [&](const std::vector<Point>& points) {
    const auto [least, most] = std::minmax_element(points.begin(), points.end(),
                                                   [&](Point a, Point b) { return a.*axis < b.*axis; });
    return points.empty() ? Point{} : Point{(*least).*axis, (*most).*axis};
  };
  const Point range = range_of(shape.points) + (shape.path ? range_of(shape.path->offsets) : Point{});
  const double first = std::floor(range.x);
  return {static_cast<std::uint16_t>(first - kFirstSquare),
          static_cast<std::uint16_t>(std::max(std::ceil(range.y), first + 1) - kFirstSquare)};
}

/// How many shapes cover each row of one column. It is a segment tree over the changes from row to row, so
/// the deepest row is the one with the greatest prefix sum.
class RowDepths {
 public:
  void add(Squares rows, int count) {
    change(rows.first, count);
    change(rows.end, -count);
  }

  [[nodiscard]] int deepest() const { return nodes_[1].peak; }

  [[nodiscard]] std::size_t deepest_row() const {
    std::size_t node = 1;
    while (node < kSquaresAcross) node = 2 * node + (nodes_[2 * node].peak == nodes_[node].peak ? 0 : 1);
    return node - kSquaresAcross;
  }

 private:
  struct Node {
    int sum = 0;
    int peak = 0;  ///< The greatest sum of a prefix.
  };

  void change(std::size_t row, int count) {
    std::size_t node = kSquaresAcross + row;
    nodes_[node].peak = nodes_[node].sum += count;
    for (node /= 2; node > 0; node /= 2) {
      const Node low = nodes_[2 * node];
      const Node high = nodes_[2 * node + 1];
      nodes_[node] = {low.sum + high.sum, std::max(low.peak, low.sum + high.peak)};
    }
  }

  std::vector<Node> nodes_ = std::vector<Node>(2 * kSquaresAcross);
};

struct Spot {
  int shapes = 0;
  std::size_t column = 0;
  std::size_t row = 0;
};

// Sweeps from left to right.
Spot most_crowded(const std::vector<Footprint>& footprints) {
  std::vector<std::vector<Squares>> entering(kSquaresAcross);
  std::vector<std::vector<Squares>> leaving(kSquaresAcross);
  for (const Footprint footprint : footprints) {
    entering[footprint.columns.first].push_back(footprint.rows);
    leaving[footprint.columns.end].push_back(footprint.rows);
  }
  RowDepths depths;
  Spot worst;
  for (std::size_t column = 0; column < kSquaresAcross; ++column) {
    for (const Squares rows : leaving[column]) depths.add(rows, -1);
    for (const Squares rows : entering[column]) depths.add(rows, 1);
    if (depths.deepest() > worst.shapes) worst = {depths.deepest(), column, depths.deepest_row()};
  }
  return worst;
}

}  // namespace

std::optional<std::string> crowding_warning(const World& world) {
  const std::vector<Shape>& shapes = world.level().shapes;
  if (std::ssize(shapes) <= kMostShapesInASpot) return std::nullopt;
  std::vector<Footprint> footprints;
  footprints.reserve(shapes.size());
  for (const Shape& shape : shapes)
    footprints.push_back({squares_under(shape, &Point::x), squares_under(shape, &Point::y)});
  const Spot spot = most_crowded(footprints);
  if (spot.shapes <= kMostShapesInASpot) return std::nullopt;

  const auto last = std::find_if(footprints.rbegin(), footprints.rend(), [&](Footprint footprint) {
    return footprint.columns.hold(spot.column) && footprint.rows.hold(spot.row);
  });
  const auto metres = [](std::size_t square) {
    return std::to_string(static_cast<int>(square) + kFirstSquare);
  };
  return std::to_string(spot.shapes) + " shapes lie in the square metre from (" + metres(spot.column) + ", " +
         metres(spot.row) + ") to (" + metres(spot.column + 1) + ", " + metres(spot.row + 1) +
         "), such as shapes[" + std::to_string(footprints.rend() - last - 1) +
         "]: each tick of a character there looks at them all, which slows its room; remove or merge those "
         "that repeat";
}

}  // namespace foothold::formats
