#pragma once

#include <array>

#include "shared/simulation/controller/sensing/body_set.hpp"

namespace foothold {

/// A living character or a crate, during one tick.
struct Body {
  [[nodiscard]] Position travel() const { return end.min - start.min; }
  [[nodiscard]] Box swept() const { return start.joined(end); }

  Box start;
  Box end;
  bool grounded = false;  ///< At the start, while the room moves.
  Length step_height{};
  PlayerId player = PlayerId::none;
  ObjectId object = ObjectId::none;
  bool upside_down = false;
};

/// A room's bodies, and who meets whom.
class Bodies {
 public:
  explicit Bodies(const Settings::Contact& settings) : heads_(settings.heads), sides_(settings.sides) {
    marked_.fill(kNowhere);
  }

  void clear() { all_ = {}; }
  void put(std::size_t index, const Body& body) {
    all_.add(index);
    bodies_[index] = body;
    mark(index);
  }
  void move(std::size_t index, const Box& end) {
    bodies_[index].end = end;
    mark(index);
  }
  void remove(std::size_t index) { all_.remove(index); }
  void set_grounded(std::size_t index, bool grounded) { bodies_[index].grounded = grounded; }

  [[nodiscard]] const BodySet& all() const { return all_; }
  [[nodiscard]] const Body& operator[](std::size_t index) const { return bodies_[index]; }
  /// Every body whose way touches `box`, and some others. No result may depend on which.
  [[nodiscard]] BodySet around(const Box& box) const {
    return spanning(columns_, box.min.x, box.max.x) & spanning(rows_, box.min.y, box.max.y) & all_;
  }

  /// Whether one can stand on the other.
  [[nodiscard]] bool meet(std::size_t a, std::size_t b) const {
    return a != b && (heads_ || is_crate(a) || is_crate(b));
  }
  /// Whether their sides stop each other too.
  [[nodiscard]] bool block(std::size_t a, std::size_t b) const {
    return a != b && (sides_ || is_crate(a) || is_crate(b));
  }
  /// Whether `lower` began the tick under the feet of `upper`, or beside them and low enough to be a step.
  /// It then moves first, and is part of the world for `upper`.
  [[nodiscard]] bool is_under(std::size_t lower, std::size_t upper) const {
    const Box& low = bodies_[lower].start;
    const Body& high = bodies_[upper];
    if (low.max.y <= high.start.min.y) return meet(lower, upper);
    // Or one who walks uphill at a crate would get under it, and carry it off.
    if (is_crate(upper) && !is_crate(lower)) return false;
    return high.grounded && low.max.y - high.start.min.y <= high.step_height &&
           low.max.y < high.start.max.y && block(lower, upper) && !low.overlaps_along<Axis::x>(high.start);
  }

 private:
  /// The bodies in each stretch of a metre along one axis. It wraps round, which only adds strangers.
  using Strips = std::array<BodySet, 64>;

  /// Nearly every box lies within three strips, which are read without a loop to mispredict.
  static BodySet spanning(const Strips& strips, Length from, Length to) {
    const int first = from.raw >> 16;
    const int last = to.raw >> 16;
    if (last - first > 2) return in_strips(strips, from, to);
    const auto at = [&](int strip) { return strips[static_cast<std::size_t>(strip) % strips.size()]; };
    return at(first) | at((first + last) >> 1) | at(last);
  }
  static BodySet in_strips(const Strips& strips, Length from, Length to);

  void mark(std::size_t index) {
    const Box way = bodies_[index].swept();
    if (!marked_[index].contains(way)) mark_anew(index, way);
  }
  void mark_anew(std::size_t index, const Box& way);

  bool heads_;
  bool sides_;
  BodySet all_;
  Strips columns_{};
  Strips rows_{};
  std::array<Body, kMaxBodies> bodies_{};
  std::array<Box, kMaxBodies> marked_;  // Where the columns and the rows that each is in cross.
};

}  // namespace foothold
