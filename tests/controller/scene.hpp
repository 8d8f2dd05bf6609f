// One character in a small level, in metres and seconds, so that a test reads as a situation and its outcome.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <vector>

#include "foothold/controller.hpp"

namespace foothold::test {

Shape block(double x0, double y0, double x1, double y1, ShapeKind kind = ShapeKind::solid);
Shape rock(std::vector<Point> corners);
Shape plank(Point from, Point to);
/// A wide floor whose top is at `y`.
Shape floor_at(double y, const char* surface = "");
/// It rises to the right from (x, 0), for 20 m of x.
Shape incline_from(double x, double degrees);
Shape moving(Shape shape, Point to, double speed);

inline constexpr Input kNothing{};
inline constexpr Input kLeft{.x = -kFullAxis};
inline constexpr Input kRight{.x = kFullAxis};
inline constexpr Input kUp{.y = kFullAxis};
inline constexpr Input kDown{.y = -kFullAxis};
inline constexpr Input kJump{.jump = true};
inline constexpr Input kDash{.dash = true};
inline constexpr Input kGrab{.grab = true};

/// Both at once.
Input operator+(Input a, Input b);

/// A millimetre.
inline constexpr double kClose = 0.001;

class Scene {
 public:
  Scene(std::vector<Shape> shapes, Point feet, const Settings& settings = {}, Point velocity = {});

  Scene& hold(Input input, int ticks);
  Scene& tap(Input input) { return hold(input, 1); }
  Scene& wait(int ticks) { return hold(kNothing, ticks); }
  /// These give the number of ticks that it took, and fail the test after 2,000.
  int hold_until(Input input, EventType type);
  int hold_until(Input input, const std::function<bool()>& done);
  /// The speed over the next `ticks`, measured from positions.
  double pace(Input input, int ticks);

  [[nodiscard]] double x() const { return to_metres(state.position.x); }
  [[nodiscard]] double y() const { return to_metres(state.position.y); }
  [[nodiscard]] double vx() const { return per_second(state.velocity.x); }
  [[nodiscard]] double vy() const { return per_second(state.velocity.y); }
  [[nodiscard]] double per_second(Speed speed) const;
  [[nodiscard]] testing::AssertionResult stands_at(double height) const;

  /// Since the start.
  [[nodiscard]] std::vector<Event> all(EventType type) const;
  [[nodiscard]] int count(EventType type) const { return static_cast<int>(all(type).size()); }
  [[nodiscard]] double peak() const { return peak_; }
  /// Each mode in turn, however long it lasted, as in "jump fall idle".
  [[nodiscard]] const std::string& modes() const { return modes_; }

  Controller controller;
  CharacterState state;
  GroundReport report;
  Tick tick;

 private:
  std::vector<Event> events_;
  std::string modes_;
  double peak_;
};

}  // namespace foothold::test
