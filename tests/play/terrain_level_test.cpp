// The built-in level "terrain", played by scripts.
#include <gtest/gtest.h>

#include <functional>
#include <set>

#include "cli/world_flags.hpp"
#include "client/bots/bot.hpp"
#include "foothold/controller.hpp"
#include "foothold/files.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold {
namespace {

World built_in(const std::string& name, const std::string& config = "") {
  return cli::WorldFlags{.level = "", .rules = "", .level_name = "", .config = config, .builtin = name}
      .world();
}

class TerrainLevel : public testing::Test {
 protected:
  static constexpr std::int8_t kPlus = kFullAxis;
  static constexpr std::int8_t kMinus = -kFullAxis;

  void start(Point feet) { state = controller.start(to_position(feet), {}, tick).value_or(CharacterState{}); }

  void hold(Input input, int ticks) {
    for (int i = 0; i < ticks; ++i) {
      const StepResult result = controller.step(state, input, tick);
      ++tick;
      ground = result.ground;
      for (const Event& event : result.events) seen.insert(event.type);
    }
  }

  /// For ten seconds at most, and without dying.
  testing::AssertionResult hold_until(Input input, const std::function<bool()>& done) {
    for (int i = 0; i < 600 && !seen.contains(EventType::hazard); ++i) {
      hold(input, 1);
      if (done() && !seen.contains(EventType::hazard)) return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << name_of(state.mode) << " at " << x() << ", " << y();
  }

  /// It runs to `edge` and jumps, and once more on the way down if `twice`. True if it lands alive.
  bool leap(std::int8_t way, double edge, bool twice) {
    if (!hold_until({.x = way}, [&] { return (x() - edge) * way >= 0; })) return false;
    const double height = y();
    if (twice) {
      hold_until({.x = way, .jump = true}, [&] { return state.mode == Mode::fall && y() < height + 1; });
      hold({.x = way}, 1);
    }
    return hold_until({.x = way, .jump = true}, [&] { return state.grounded; });
  }

  /// In metres a second, while it stands still.
  double drift() {
    hold({}, 15);
    const double before = x();
    hold({}, 15);
    return (x() - before) * 4;
  }

  [[nodiscard]] double x() const { return to_metres(state.position.x); }
  [[nodiscard]] double y() const { return to_metres(state.position.y); }

  Controller controller{built_in("terrain")};
  CharacterState state = controller.spawn(0);
  GroundReport ground;
  Tick tick;
  std::set<EventType> seen;
};

TEST_F(TerrainLevel, IsChosenByNameAndAConfigFileReplacesItsSettings) {
  EXPECT_EQ(controller.world().settings().jump.air_jumps, 1);
  EXPECT_EQ(built_in("").level().shapes.size(), builtin_level().shapes.size());
  EXPECT_EQ(built_in("").settings().jump.air_jumps, 0);

  const test::ScratchFolder folder;
  const World own =
      built_in("terrain", folder.write("a.toml", "[surfaces.belt_left]\n[surfaces.belt_right]\n"));
  EXPECT_EQ(own.level().shapes.size(), controller.world().level().shapes.size());
  EXPECT_EQ(own.settings().jump.air_jumps, 0);
}

TEST_F(TerrainLevel, TwentyPlayersStartOnTheGround) {
  ASSERT_EQ(controller.world().level().spawns.size(), 20U);
  for (std::size_t i = 0; i < 20; ++i) EXPECT_TRUE(controller.spawn(i).grounded) << "spawn " << i;
}

TEST_F(TerrainLevel, OneTourLeadsFromTheFirstSpawnRoundBothStoreys) {
  hold({.x = kPlus}, 60);
  EXPECT_NEAR(x(), -15.25, 0.01) << "the crawl-way stops a runner";
  ASSERT_TRUE(hold_until({.x = kPlus, .y = kMinus}, [&] { return x() > -10.5; }));

  ASSERT_TRUE(hold_until({.x = kPlus}, [&] { return state.mode == Mode::swim; }));
  ASSERT_TRUE(hold_until({.x = kPlus, .y = kPlus}, [&] { return x() > 0; }));
  ASSERT_TRUE(hold_until({.x = kPlus, .jump = true}, [&] { return x() > 1.2; }));
  ASSERT_TRUE(hold_until({}, [&] { return state.grounded; }));
  EXPECT_EQ(y(), 0) << "on the bank";

  ASSERT_TRUE(leap(kPlus, 3, true));
  ASSERT_TRUE(hold_until({.x = kPlus}, [&] { return x() > 19; }));
  EXPECT_LT(drift(), -2) << "the wind";

  ASSERT_TRUE(hold_until({.x = kPlus}, [&] { return x() > 29.5; }));
  ASSERT_TRUE(hold_until({}, [&] { return y() > 9; })) << "the updraft";
  ASSERT_TRUE(hold_until({.x = kMinus}, [&] { return state.grounded; }));
  EXPECT_EQ(y(), 8);

  ASSERT_TRUE(leap(kMinus, 26.5, true));
  ASSERT_TRUE(hold_until({.x = kMinus}, [&] { return x() < 6.5; }));
  EXPECT_EQ(ground.normal.y, -kOne) << "on the ceiling, above the spikes";
  EXPECT_NEAR(drift(), -3, 0.01) << "its belt";

  ASSERT_TRUE(hold_until({.x = kMinus}, [&] { return x() < 0; }));
  ASSERT_TRUE(hold_until({}, [&] { return state.grounded; }));
  ASSERT_TRUE(hold_until({.x = kMinus}, [&] { return x() < -3; }));
  ASSERT_TRUE(hold_until({.x = kMinus, .jump = true}, [&] { return x() < -9; }));
  ASSERT_TRUE(hold_until({}, [&] { return state.grounded; }));
  EXPECT_EQ(y(), 8.5) << "the perch in low gravity";
  ASSERT_TRUE(leap(kMinus, -10.5, false));
  EXPECT_EQ(y(), 8) << "7 m in one jump";

  ASSERT_TRUE(hold_until({.x = kMinus}, [&] { return x() < -25.3; }));
  ASSERT_TRUE(hold_until({.y = kMinus}, [&] { return y() < 0.01; })) << "down the ladder";
  ASSERT_TRUE(hold_until({.x = kPlus}, [&] { return x() > -22.5; }));
  EXPECT_NEAR(drift(), 3, 0.01) << "a belt leads back to the start";
}

TEST_F(TerrainLevel, OneJumpDoesNotClearTheGap) {
  start({1.3, 0});
  EXPECT_FALSE(leap(kPlus, 3.7, false));
  EXPECT_TRUE(seen.contains(EventType::hazard));
}

TEST_F(TerrainLevel, WallJumpsLeadUpTheShaft) {
  start({-30.75, 0});
  for (std::int8_t way = kMinus; y() < 8 && tick.count < 600; way = static_cast<std::int8_t>(-way)) {
    ASSERT_TRUE(hold_until({.x = way, .jump = true},
                           [&] { return static_cast<int>(ground.wall) * way > 0 || y() >= 8; }));
    hold({.x = way}, 1);
  }
  EXPECT_GE(y(), 8);
  EXPECT_TRUE(seen.contains(EventType::wall_jumped));
}

TEST_F(TerrainLevel, ALiftOnALoopWaitsAndCarriesARiderUp) {
  start({21, 1.5});
  hold({}, 25);
  EXPECT_EQ(x(), 21);
  ASSERT_TRUE(hold_until({}, [&] { return y() > 7.99; }));
  EXPECT_NEAR(x(), 25, 0.01);
}

TEST_F(TerrainLevel, MovingWaterIsAJumpAboveTheDeckAndCarriesASwimmer) {
  start({-21, 8});
  hold({}, 300);
  ASSERT_TRUE(hold_until({.jump = true}, [&] { return state.mode == Mode::swim; }));
  hold({.y = kPlus}, 30);
  const double before = x();
  hold({.y = kPlus}, 30);
  EXPECT_NEAR(x() - before, 0.6, 0.01);
}

TEST_F(TerrainLevel, BotsMeetEveryModeAndStayInside) {
  std::set<Mode> modes;
  for (std::size_t index = 0; index < 20; ++index) {
    Bot bot(index, index % 2 == 0 ? BotProfile::twitchy : BotProfile::standard);
    state = controller.spawn(index, tick);
    for (int i = 0; i < 60 * 60; ++i) {
      hold(bot.next(), 1);
      modes.insert(state.mode);
      ASSERT_TRUE(std::abs(x()) < 32 && y() > -4 && y() < 13) << x() << ", " << y();
    }
  }
  modes.erase(Mode::dead);
  EXPECT_EQ(modes.size(), detail::kModeNames.size() - 1);
}

}  // namespace
}  // namespace foothold
