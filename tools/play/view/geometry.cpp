#include "tools/play/view/geometry.hpp"

#include <iterator>
#include <set>
#include <tuple>

namespace foothold::play {
namespace {

struct Border {
  Edge edge;
  bool is_floor;         // The polygon is above it.
  double cut_until = 0;  // For a floor: left of this x, what is above it has been cut.
};

struct Lower {
  bool operator()(const Border* a, const Border* b) const {
    const double x =
        (std::max(a->edge.left.x, b->edge.left.x) + std::min(a->edge.right.x, b->edge.right.x)) / 2;
    return a->edge.height_at(x) < b->edge.height_at(x);
  }
};

std::vector<Border> borders_of(std::span<const Point> polygon) {
  double area = 0;
  Point from = polygon.back();
  for (const Point to : polygon) {
    area += (from.x - to.x) * (from.y + to.y);
    from = to;
  }
  std::vector<Border> borders;
  for (const Point to : polygon) {
    if (from.x < to.x) borders.push_back({{from, to}, area > 0, from.x});
    if (from.x > to.x) borders.push_back({{to, from}, area < 0, to.x});
    from = to;
  }
  return borders;
}

/// A vertical line that crosses the polygon from left to right. A trapezoid ends only where its own floor or
/// ceiling does, or where something comes between them.
class Sweep {
 public:
  explicit Sweep(std::span<const Point> polygon) : borders_(borders_of(polygon)), places_(borders_.size()) {}

  std::vector<Trapezoid> cut() {
    std::vector<std::tuple<double, bool, std::size_t>> stops;  // x, whether it starts there, which.
    for (std::size_t index = 0; index < borders_.size(); ++index) {
      stops.emplace_back(borders_[index].edge.left.x, true, index);
      stops.emplace_back(borders_[index].edge.right.x, false, index);
    }
    std::sort(stops.begin(), stops.end());
    for (auto first = stops.begin(); first != stops.end();) {
      const double x = std::get<double>(*first);
      const auto last =
          std::find_if(first, stops.end(), [&](auto stop) { return std::get<double>(stop) != x; });
      for (const auto& [at, starts, index] : std::span(first, last)) {
        if (!starts) cut_above(borders_[index].is_floor ? places_[index] : below(places_[index]), x);
      }
      for (const auto& [at, starts, index] : std::span(first, last)) {
        starts ? start(index, x) : static_cast<void>(crossed_.erase(places_[index]));
      }
      first = last;
    }
    return std::move(trapezoids_);
  }

 private:
  using Crossed = std::multiset<Border*, Lower>;

  Crossed::iterator below(Crossed::iterator place) {
    return place == crossed_.begin() ? crossed_.end() : std::prev(place);
  }

  void start(std::size_t index, double x) {
    const auto above = crossed_.upper_bound(&borders_[index]);
    cut_above(below(above), x);
    places_[index] = crossed_.insert(above, &borders_[index]);
  }

  void cut_above(Crossed::iterator place, double x) {
    if (place == crossed_.end() || std::next(place) == crossed_.end()) return;
    Border& floor = **place;
    if (!floor.is_floor || floor.cut_until >= x) return;
    const Edge& ceiling = (*std::next(place))->edge;
    trapezoids_.push_back({floor.edge.between(floor.cut_until, x), ceiling.between(floor.cut_until, x)});
    floor.cut_until = x;
  }

  std::vector<Border> borders_;
  std::vector<Crossed::iterator> places_;
  Crossed crossed_;
  std::vector<Trapezoid> trapezoids_;
};

}  // namespace

std::vector<Trapezoid> trapezoids_of(std::span<const Point> polygon) { return Sweep(polygon).cut(); }

std::vector<Point> clipped(std::span<const Point> polygon, const Bounds& bounds) {
  std::vector<Point> kept = clipped(polygon, [&](Point point) { return point.x - bounds.min.x; });
  kept = clipped(kept, [&](Point point) { return bounds.max.x - point.x; });
  kept = clipped(kept, [&](Point point) { return point.y - bounds.min.y; });
  return clipped(kept, [&](Point point) { return bounds.max.y - point.y; });
}

}  // namespace foothold::play
