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

/// Negative where they overlap along that axis, once `a` has been shifted.
Point gap_between(const TouchKeeper::Body& a, const TouchKeeper::Body& b, Point shift = {}) {
  return {std::max(a.min.x + shift.x - b.max.x, b.min.x - a.max.x - shift.x),
          std::max(a.min.y + shift.y - b.max.y, b.min.y - a.max.y - shift.y)};
}

bool is_overlap(Point gap) { return gap.x < -kUnseenMetres && gap.y < -kUnseenMetres; }

/// True if it had to.
bool shrink_out_of(const TouchKeeper::Body& solid, TouchKeeper::Body& body) {
  Point& offset = body.offset;
  if (offset == Point{} || !is_overlap(gap_between(body, solid, offset))) return false;
  const Point room = gap_between(body, solid);
  const bool frees_x = room.x >= -kUnseenMetres;
  const bool frees_y = room.y >= -kUnseenMetres;
  if (frees_x && (!frees_y || std::abs(offset.x) - room.x < std::abs(offset.y) - room.y)) {
    offset.x = std::copysign(std::max(room.x, 0.0), offset.x);
  } else if (frees_y) {
    offset.y = std::copysign(std::max(room.y, 0.0), offset.y);
  } else {
    offset = {};
  }
  return true;
}

/// The row beyond it makes way. Each step of the recursion is further along that row.
void move_aside(std::span<TouchKeeper::Body> bodies, TouchKeeper::Body& body, double by) {
  for (TouchKeeper::Body& next : bodies) {
    const double room = by > 0 ? next.min.x - body.max.x : body.min.x - next.max.x;
    if (room >= -kUnseenMetres && is_overlap(gap_between(body, next, {by, 0})))
      move_aside(bodies, next, by - std::copysign(std::max(room, 0.0), by));
  }
  body.min.x += by;
  body.max.x += by;
  body.aside += by;
}

}  // namespace

void TouchKeeper::round_corners(std::span<Body> bodies, double share) {
  for (Body& body : bodies) {
    if (body.move.x == 0) continue;
    for (const Body& other : bodies) {
      // The faster gives way, and sideways, so that it stays on its ground and under its rider.
      if (&other == &body || std::abs(other.move.x) > std::abs(body.move.x)) continue;
      const Point gap = gap_between(body, other);
      if (!is_overlap(gap)) continue;
      const Point move = body.move - other.move;
      const Point before = gap_between(body, other, {-move.x * share, -move.y * share});
      const Point after = gap_between(body, other, {move.x * (1 - share), move.y * (1 - share)});
      if (is_overlap(before) || is_overlap(after) || std::max(before.x, after.x) < -kUnseenMetres) continue;
      move_aside(bodies, body, std::copysign(gap.x, body.min.x + body.max.x - other.min.x - other.max.x));
    }
  }
}

void TouchKeeper::add_limit(std::span<const Body> bodies, std::size_t first, std::size_t second,
                            double reach) {
  const Point gap = gap_between(bodies[first], bodies[second]);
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
    for (const auto& [body, box] : walls_) changed = shrink_out_of(box, bodies[body]) || changed;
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
  walls_.clear();
}

}  // namespace foothold
