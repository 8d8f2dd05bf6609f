#pragma once

#include <algorithm>
#include <cstdint>

#include "foothold/units.hpp"

namespace foothold {

enum class Axis : std::uint8_t { x, y };

constexpr Axis other(Axis axis) { return axis == Axis::x ? Axis::y : Axis::x; }

template <Axis kAxis>
constexpr Length along(Position position) {
  return kAxis == Axis::x ? position.x : position.y;
}

/// A move of `distance` along one axis.
template <Axis kAxis>
constexpr Position shift(Length distance) {
  return kAxis == Axis::x ? Position{distance, {}} : Position{{}, distance};
}

/// Whether a <= b and c <= d on both axes. It tests the four signs at once, since four branches would be
/// mispredicted. Places in the world are less than 2^31 apart.
constexpr bool all_ordered(Position a, Position b, Position c, Position d) {
  const Position first = b - a;
  const Position second = d - c;
  return (first.x.raw | first.y.raw | second.x.raw | second.y.raw) >= 0;
}

struct Box {
  Position min;
  Position max;

  [[nodiscard]] constexpr Length width() const { return max.x - min.x; }
  [[nodiscard]] constexpr Length height() const { return max.y - min.y; }
  [[nodiscard]] constexpr Position centre() const { return {min.x + width() / 2, min.y + height() / 2}; }

  [[nodiscard]] constexpr Box moved(Position by) const { return {min + by, max + by}; }
  [[nodiscard]] constexpr Box grown(Length by) const {
    return {min - Position{by, by}, max + Position{by, by}};
  }
  /// All that it covers on a move.
  [[nodiscard]] constexpr Box swept(Position by) const {
    const Position back{{std::min(by.x.raw, 0)}, {std::min(by.y.raw, 0)}};
    return {min + back, max + (by - back)};
  }
  [[nodiscard]] constexpr Box joined(const Box& box) const {
    return {{std::min(min.x, box.min.x), std::min(min.y, box.min.y)},
            {std::max(max.x, box.max.x), std::max(max.y, box.max.y)}};
  }

  [[nodiscard]] constexpr Position nearest_to(Position place) const {
    return {{std::clamp(place.x.raw, min.x.raw, max.x.raw)}, {std::clamp(place.y.raw, min.y.raw, max.y.raw)}};
  }

  [[nodiscard]] constexpr bool contains(const Box& box) const {
    return all_ordered(min, box.min, box.max, max);
  }
  /// Sharing a border is enough.
  [[nodiscard]] constexpr bool touches(const Box& box) const {
    return all_ordered(min, box.max, box.min, max);
  }
  /// Sharing a border is not enough.
  template <Axis kAxis>
  [[nodiscard]] constexpr bool overlaps_along(const Box& box) const {
    return along<kAxis>(min) < along<kAxis>(box.max) && along<kAxis>(box.min) < along<kAxis>(max);
  }
};

/// Whether neither coordinate is beyond `limit`. Unlike a `Box`, it takes any position at all.
constexpr bool is_within(Position place, Length limit) {
  return -limit <= place.x && place.x <= limit && -limit <= place.y && place.y <= limit;
}

/// Its mirror image in the x axis.
template <class T>
constexpr Vector<T> upturned(Vector<T> vector) {
  return {vector.x, -vector.y};
}
constexpr Box upturned(const Box& box) { return {{box.min.x, -box.max.y}, {box.max.x, -box.min.y}}; }

/// It contains no box.
inline constexpr Box kNowhere{{kMetre, kMetre}, {-kMetre, -kMetre}};

constexpr Box box_of(Area area) { return {area.min, area.max}; }
constexpr Area area_of(const Box& box) { return {box.min, box.max}; }

/// The nearest place to `place` that a level can have.
constexpr Position inside_the_rim(Position place) {
  constexpr Position kCorner{kMetre * kMaxCoordinate, kMetre * kMaxCoordinate};
  return Box{Position{} - kCorner, kCorner}.nearest_to(place);
}

constexpr Box box_around(Position a, Position b) { return Box{a, a}.joined({b, b}); }

/// Positive when `b` lies anticlockwise of `a`. It cannot overflow for vectors inside the world.
constexpr std::int64_t cross(Position a, Position b) {
  return std::int64_t{a.x.raw} * b.y.raw - std::int64_t{a.y.raw} * b.x.raw;
}

}  // namespace foothold
