#include <gtest/gtest.h>

#include <cmath>

#include "tests/support/stage.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;

TEST(Drawing, ASteadyRunMovesWithinFivePercentOfTheIdealStepOnEveryFrame) {
  for (const char* link : {"cable", "wifi", "mobile"}) {
    for (const double rate : {30, 60, 75, 144, 240}) {
      SCOPED_TRACE(std::string(link) + " at " + std::to_string(rate));
      Stage stage(flat_world());
      Actor& runner = stage.settle(*link_named(link));
      Actor& actor = stage.settle(*link_named(link));
      actor.frames_per_second = rate;
      runner.client.set_input({100, 0});
      actor.client.set_input({100, 0});
      stage.run_for(2s);

      const auto places = [&] {
        return Point{actor.self().position.x, actor.other(runner.self().id)->position.x};
      };
      Point last = places();
      Point worst;
      actor.after_frame = [&] {
        const Point step = places() - std::exchange(last, places());
        worst = {std::max(worst.x, std::abs(step.x * rate / 7 - 1)),
                 std::max(worst.y, std::abs(step.y * rate / 7 - 1))};
      };
      stage.run_for(20s);
      EXPECT_LT(worst.x, 0.05) << "the own character";
      EXPECT_LT(worst.y, 0.05) << "the other";
    }
  }
}

TEST(Drawing, ACorrectionFades) {
  Stage stage(flat_world());
  Actor& actor = stage.settle({.rtt = 100ms});
  actor.corrupt([](CharacterState& state) { state.position.x = kMetre; });
  ASSERT_TRUE(stage.run_until([&] { return actor.client.stats().corrections == 1; }, 1s));
  EXPECT_EQ(actor.self().state.position.x, Length{});
  EXPECT_NEAR(actor.self().position.x, 1, 1e-9);

  double last = 1;
  actor.after_frame = [&] {
    const double step = std::exchange(last, actor.self().position.x) - actor.self().position.x;
    EXPECT_TRUE(step >= 0 && step < 0.3) << step;
  };
  stage.run_for(300ms);
  EXPECT_LT(actor.self().position.x, 0.01);
}

TEST(Drawing, AFarCorrectionSnaps) {
  Stage stage(flat_world());
  Actor& actor = stage.settle({.rtt = 100ms});
  actor.corrupt([](CharacterState& state) { state.position.x = kMetre * 30; });
  ASSERT_TRUE(stage.run_until([&] { return actor.client.stats().corrections == 1; }, 1s));
  EXPECT_EQ(actor.self().position.x, 0);
}

TEST(Drawing, ARespawnSnapsForThePlayerAndForOnlookers) {
  Level level{{{0, 0}}, {solid(-50, -1, 50, 0), solid(2, 0, 3, 1)}};
  level.shapes[1].kind = ShapeKind::hazard;
  Stage stage{World(level)};
  Actor& actor = stage.settle({.rtt = 100ms});
  Actor& onlooker = stage.settle({.rtt = 100ms});
  actor.client.set_input({100, 0});
  int snaps = 0;
  const auto watch = [&](Actor& viewer, auto place) {
    viewer.frames_per_second = 240;
    viewer.after_frame = [&snaps, place, last = 0.0]() mutable {
      if (place() < last) {
        EXPECT_LT(place(), 0.01);
        ++snaps;
      }
      last = place();
    };
  };
  watch(actor, [&] { return actor.self().position.x; });
  watch(onlooker, [&] { return onlooker.other(actor.self().id)->position.x; });
  stage.run_for(2s);
  EXPECT_GE(snaps, 10);
}

TEST(Drawing, RidersAreDrawnOnTheirPlatformThroughItsTurns) {
  Level level{{{0, 0}}, {solid(-30, -0.5, 30, 0)}};
  level.shapes[0].path = {{{0, 0}, {4, 3}, {4, -2}}, 5};
  Stage stage{World(level)};
  Actor& rider = stage.settle({.rtt = 200ms});
  Actor& actor = stage.settle({.rtt = 200ms, .jitter = 30ms});
  stage.run_for(3s);
  actor.frames_per_second = 144;
  const auto on_platform = [&](const PlayerView& view) {
    return view.position - actor.client.draw_offset(ShapeId{0});
  };
  const Point own_spot = on_platform(actor.self());
  const Point other_spot = on_platform(*actor.other(rider.self().id));
  double worst = 0;
  actor.after_frame = [&] {
    const Point own = on_platform(actor.self());
    const Point other = on_platform(*actor.other(rider.self().id));
    worst = std::max({worst, std::abs(own.x - own_spot.x), std::abs(own.y), std::abs(other.x - other_spot.x),
                      std::abs(other.y)});
  };
  stage.run_for(10s);
  EXPECT_LT(worst, 0.001);
}

}  // namespace
}  // namespace foothold::test
