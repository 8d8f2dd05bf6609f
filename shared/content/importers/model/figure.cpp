#include "shared/content/importers/model/figure.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace foothold::importers {
namespace {

constexpr int kEdgesPerQuarter = 6;

// The cosine and the sine, by their series: the platforms' own differ in their last bits.
Point direction(double degrees) {
  const double within_turn = std::fmod(degrees, 360);
  const double quarters = std::round(within_turn / 90);
  const double radians = (within_turn - quarters * 90) * (std::numbers::pi / 180);
  Point sum;
  Point term{1, 0};
  for (int power = 1; power <= 18; ++power) {
    sum = sum + term;
    term = {-term.y * radians / power, term.x * radians / power};
  }
  for (int left = (static_cast<int>(quarters) + 4) % 4; left > 0; --left) sum = {-sum.y, sum.x};
  return sum;
}

}  // namespace

Figure Frame::operator()(Figure figure) const {
  for (Point& point : figure.points) point = (*this)(point);
  return figure;
}

Frame turned(Point origin, double degrees) {
  const Point across = direction(degrees);
  return {origin, across, {-across.y, across.x}};
}

Frame frame_of(const Figure& rectangle) {
  const std::vector<Point>& corners = rectangle.points;
  return {corners[0], corners[1] - corners[0], corners[3] - corners[0]};
}

Bounds bounds_of(const Figure& figure) {
  Bounds bounds{figure.points.front(), figure.points.front()};
  for (const Point point : figure.points) {
    bounds.min = {std::min(bounds.min.x, point.x), std::min(bounds.min.y, point.y)};
    bounds.max = {std::max(bounds.max.x, point.x), std::max(bounds.max.y, point.y)};
  }
  return bounds;
}

Figure rectangle(Point size) { return {Form::rectangle, {{0, 0}, {size.x, 0}, size, {0, size.y}}}; }

Figure rounded(Point size, Point radii) {
  Figure figure{Form::curve};
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Point centre{quarter == 0 || quarter == 3 ? size.x - radii.x : radii.x,
                       quarter < 2 ? size.y - radii.y : radii.y};
    for (int step = 0; step <= kEdgesPerQuarter; ++step) {
      const Point out = direction(90.0 * quarter + 90.0 * step / kEdgesPerQuarter);
      figure.points.push_back(centre + Point{out.x * radii.x, out.y * radii.y});
    }
  }
  return figure;
}

Figure wedge(Slope slope) {
  const Figure hanging{Form::polygon, {{0, 0}, {1, 0}, {1, slope.right}, {0, slope.left}}};
  return slope.ceiling ? hanging : Frame{{0, 1}, {1, 0}, {0, -1}}(hanging);
}

}  // namespace foothold::importers
