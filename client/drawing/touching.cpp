#include "client/drawing/touching.hpp"

#include <algorithm>
#include <cmath>

namespace foothold {
namespace {

constexpr double kUnseenMetres = 1e-3;
constexpr int kShrinkPasses = 8;

/// True if it had to.
bool shrink_to_within(double slack, double& a, double& b) {
  const double apart = std::abs(a - b);
  if (apart <= slack + kUnseenMetres) return false;
  if (a * b <= 0) {
    a *= slack / apart;
    b *= slack / apart;
  } else if (std::abs(a) > std::abs(b)) {
    a = b + std::copysign(slack, a);
  } else {
    b = a + std::copysign(slack, b);
  }
  return true;
}

}  // namespace

void TouchKeeper::add_limit(std::span<const Body> bodies, std::size_t first, std::size_t second,
                            double reach) {
  const Body& a = bodies[first];
  const Body& b = bodies[second];
  // Negative where they overlap along that axis.
  const Point gap{std::max(a.min.x - b.max.x, b.min.x - a.max.x),
                  std::max(a.min.y - b.max.y, b.min.y - a.max.y)};
  const double widest = std::max(gap.x, gap.y);
  if (widest > reach || widest < -kUnseenMetres) return;
  if (gap.x > gap.y) return tie(first, second, {std::max(gap.x, 0.0), HUGE_VAL});
  const bool is_stacked = gap.y <= kUnseenMetres;
  tie(first, second, {is_stacked ? std::max(-gap.x, 0.0) / 2 : HUGE_VAL, std::max(gap.y, 0.0)});
}

void TouchKeeper::settle(std::span<Body> bodies, std::size_t solid) {
  double largest = 0;
  for (const Body& body : bodies)
    largest = std::max({largest, std::abs(body.offset.x), std::abs(body.offset.y)});
  for (std::size_t first = 0; first < solid; ++first) {
    if (bodies[first].offset == Point{}) continue;
    for (std::size_t second = 0; second < solid; ++second) {
      if (second > first || bodies[second].offset == Point{}) add_limit(bodies, first, second, 2 * largest);
    }
  }
  // A long row passes a limit along by one body at a time. Whatever is left after some passes is dropped
  // whole.
  bool changed = true;
  for (int pass = 0; changed; ++pass) {
    changed = false;
    for (const auto& [first, second, slack] : limits_) {
      Point& a = bodies[first].offset;
      Point& b = bodies[second].offset;
      const bool shrank_x = shrink_to_within(slack.x, a.x, b.x);
      const bool shrank_y = shrink_to_within(slack.y, a.y, b.y);
      if (pass >= kShrinkPasses && shrank_x) a.x = b.x = 0;
      if (pass >= kShrinkPasses && shrank_y) a.y = b.y = 0;
      changed = changed || shrank_x || shrank_y;
    }
  }
  limits_.clear();
}

}  // namespace foothold
