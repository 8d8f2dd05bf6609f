// The integer units of the simulation. No floating-point result ever reaches a character's state.
#pragma once

#include <compare>
#include <cstdint>

namespace foothold {

/// A fixed-point amount. Amounts of different units do not mix.
template <class Unit>
struct Quantity {
  std::int32_t raw = 0;

  friend constexpr auto operator<=>(Quantity, Quantity) = default;
  friend constexpr Quantity operator+(Quantity a, Quantity b) { return {a.raw + b.raw}; }
  friend constexpr Quantity operator-(Quantity a, Quantity b) { return {a.raw - b.raw}; }
  friend constexpr Quantity operator-(Quantity a) { return {-a.raw}; }
  friend constexpr Quantity operator*(Quantity a, int factor) { return {a.raw * factor}; }
  friend constexpr Quantity operator/(Quantity a, int divisor) { return {a.raw / divisor}; }
  constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
  constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }
};

/// Metres, with 16 fraction bits.
using Length = Quantity<struct LengthUnit>;
/// Metres per tick, with 24 fraction bits.
using Speed = Quantity<struct SpeedUnit>;
/// A plain number, with 16 fraction bits.
using Ratio = Quantity<struct RatioUnit>;
/// Hundredths of a degree.
using Angle = Quantity<struct AngleUnit>;

inline constexpr Length kMetre{1 << 16};
inline constexpr Speed kMetrePerTick{1 << 24};
inline constexpr Ratio kOne{1 << 16};
inline constexpr Angle kDegree{100};

/// No coordinate is further from the origin than this many metres.
inline constexpr int kMaxCoordinate = 16'000;
/// Nothing moves faster along an axis than this many metres per second.
inline constexpr int kMaxSpeed = 300;

/// x is right and y is up.
template <class T>
struct Vector {
  T x{};
  T y{};

  friend constexpr bool operator==(const Vector&, const Vector&) = default;
  friend constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
};

using Position = Vector<Length>;
using Velocity = Vector<Speed>;
/// Metres (or metres per second) as people write and draw them.
using Point = Vector<double>;

/// An upright rectangle, with its borders.
struct Area {
  Position min;
  Position max;

  friend constexpr bool operator==(const Area&, const Area&) = default;
};

/// The number of a simulation step. It is 64 bits wide, so it never wraps.
struct Tick {
  std::int64_t count = 0;

  friend constexpr auto operator<=>(Tick, Tick) = default;
  friend constexpr Tick operator+(Tick tick, std::int64_t ticks) { return {tick.count + ticks}; }
  friend constexpr Tick operator-(Tick tick, std::int64_t ticks) { return {tick.count - ticks}; }
  friend constexpr std::int64_t operator-(Tick later, Tick earlier) { return later.count - earlier.count; }
  constexpr Tick& operator++() { return *this = *this + 1; }
};

/// A shape's index in `Level::shapes`.
enum class ShapeId : std::uint32_t { none = 0xFFFF'FFFF };
/// A surface's index in `Settings::surfaces`.
enum class SurfaceId : std::uint16_t { none = 0xFFFF };
/// A marker's index in `Level::markers`.
enum class MarkerId : std::uint32_t { none = 0xFFFF'FFFF };
/// Which of a `World`'s sets of settings a character moves by. Its `profiles` count from 1.
enum class ProfileId : std::uint8_t { standard = 0 };
/// One of the boxes and edges that a `World` cuts its shapes into.
enum class PieceId : std::uint32_t { none = 0xFFFF'FFFF };
/// From the player's connect token; on an open server, counted up from 1.
enum class PlayerId : std::uint64_t { none = 0xFFFF'FFFF'0000'0000 };
/// A crate or a projectile. Those of the level have their index in `Level::objects`.
enum class ObjectId : std::uint64_t { none = 0xFFFF'FFFF'FFFF'FFFF };

constexpr double to_metres(Length length) { return static_cast<double>(length.raw) / kMetre.raw; }
constexpr Point to_metres(Position position) { return {to_metres(position.x), to_metres(position.y)}; }
constexpr double to_metres_per_second(Speed speed, int tick_rate) {
  return static_cast<double>(speed.raw) * tick_rate / kMetrePerTick.raw;
}
constexpr double to_number(Ratio ratio) { return static_cast<double>(ratio.raw) / kOne.raw; }
constexpr double to_degrees(Angle angle) { return static_cast<double>(angle.raw) / kDegree.raw; }

/// Throws `InputError` beyond `kMaxCoordinate`.
Position to_position(Point metres);
/// Throws `InputError` beyond `kMaxSpeed`.
Velocity to_velocity(Point metres_per_second, int tick_rate);

}  // namespace foothold
