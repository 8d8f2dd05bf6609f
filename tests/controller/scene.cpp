#include "tests/controller/scene.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numbers>
#include <utility>

namespace foothold::test {

Shape block(double x0, double y0, double x1, double y1, ShapeKind kind) {
  return {kind, Geometry::box, {{x0, y0}, {x1, y1}}};
}

Shape rock(std::vector<Point> corners) { return {ShapeKind::solid, Geometry::polygon, std::move(corners)}; }

Shape plank(Point from, Point to) { return {ShapeKind::one_way, Geometry::line, {from, to}}; }

Shape floor_at(double y, const char* surface) {
  Shape shape = block(-500, y - 1, 500, y);
  shape.surface = surface;
  return shape;
}

Shape incline_from(double x, double degrees) {
  return rock({{x, 0}, {x + 20, 0}, {x + 20, 20 * std::tan(degrees * std::numbers::pi / 180)}});
}

Shape moving(Shape shape, Point to, double speed) {
  shape.path = Path{{{0, 0}, to}, speed};
  return shape;
}

Input operator+(Input a, Input b) {
  return {static_cast<std::int8_t>(a.x + b.x), static_cast<std::int8_t>(a.y + b.y), a.jump || b.jump,
          a.dash || b.dash, a.grab || b.grab};
}

Scene::Scene(std::vector<Shape> shapes, Point feet, const Settings& settings, Point velocity)
    : controller(World({.shapes = std::move(shapes)}, settings)),
      // NOLINTNEXTLINE(bugprone-unchecked-optional-access): a blocked start throws, which fails the test.
      state(controller.start(to_position(feet), to_velocity(velocity, settings.tick_rate)).value()),
      report(controller.report(state, {})),
      peak_(y()) {}

Scene& Scene::hold(Input input, int ticks) {
  for (const Tick end = tick + ticks; tick < end; ++tick) {
    const Mode before = state.mode;
    const StepResult result = controller.step(state, input, tick);
    report = result.ground;
    events_.insert(events_.end(), result.events.begin(), result.events.end());
    peak_ = std::max(peak_, y());
    if (modes_.empty() || state.mode != before)
      modes_.append(modes_.empty() ? "" : " ").append(name_of(state.mode));
  }
  return *this;
}

int Scene::hold_until(Input input, const std::function<bool()>& done) {
  for (int ticks = 1; ticks <= 2'000; ++ticks) {
    tap(input);
    if (done()) return ticks;
  }
  ADD_FAILURE() << "still waiting at (" << x() << ", " << y() << ") in mode " << name_of(state.mode);
  return 0;
}

int Scene::hold_until(Input input, EventType type) {
  const int before = count(type);
  return hold_until(input, [&] { return count(type) > before; });
}

double Scene::pace(Input input, int ticks) {
  const Point start{x(), y()};
  hold(input, ticks);
  return std::hypot(x() - start.x, y() - start.y) * controller.world().settings().tick_rate / ticks;
}

double Scene::per_second(Speed speed) const {
  return to_metres_per_second(speed, controller.world().settings().tick_rate);
}

testing::AssertionResult Scene::stands_at(double height) const {
  return testing::AssertionResult(report.grounded && std::abs(y() - height) <= kClose)
         << "it is at (" << x() << ", " << y() << ") in mode " << name_of(state.mode);
}

std::vector<Event> Scene::all(EventType type) const {
  std::vector<Event> found;
  std::copy_if(events_.begin(), events_.end(), std::back_inserter(found),
               [&](const Event& event) { return event.type == type; });
  return found;
}

}  // namespace foothold::test
