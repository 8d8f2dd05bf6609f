// Warps, and crouches upside down: what clients draw of them, and what the server takes them to touch.
#include <cmath>
#include <set>

#include "foothold/math.hpp"
#include "tests/game/table.hpp"

namespace foothold::test {
namespace {

/// Back by 2 m, which is too short to snap as a far correction does.
Abilities treadmill() {
  return {.version = "treadmill", .after_move = [](AbilityTick& tick) {
            if (tick.state().position.x > kMetre) tick.warp_by({-kMetre * 2, {}});
          }};
}

Settings with_contact(bool contact) {
  Settings settings;
  settings.crouch.enabled = true;
  settings.contact.enabled = contact;
  settings.contact.sides = settings.contact.heads = false;
  return settings;
}

/// Watches how far a character is drawn from where its state has it.
struct StreakWatch {
  void see(const PlayerView& view) {
    worst = std::max(worst, std::abs(view.position.x - to_metres(view.state.position.x)));
    if (std::abs(view.position.x - std::exchange(last, view.position.x)) > 1) ++snaps;
  }

  double worst = 0;
  double last = 0;
  int snaps = 0;
};

class Treadmill : public testing::TestWithParam<bool> {
 protected:
  Treadmill() {
    runner_.frames_per_second = onlooker_.frames_per_second = 240;
    runner_.client.set_input({.x = kFullAxis});
    // In a room with contact, a neighbour would cut every fade short.
    onlooker_.client.set_input({.x = -kFullAxis});
    table_.run_for(1500ms);
    onlooker_.client.set_input({});
  }

  void watch(Time duration) {
    runner_.after_frame = [&] { own_.see(runner_.self()); };
    onlooker_.after_frame = [&] { other_.see(*onlooker_.other(runner_.self().id)); };
    table_.run_for(duration);
  }

  Table table_{flat_world(with_contact(GetParam())), {.abilities = treadmill()}};
  Actor& runner_ = table_.settle({100ms}, {.abilities = treadmill()});
  Actor& onlooker_ = table_.settle({100ms}, {.abilities = treadmill()});
  StreakWatch own_;
  StreakWatch other_;
};

TEST_P(Treadmill, AWarpIsDrawnWithoutAStreakWithPredictionAndWithout) {
  watch(2s);
  runner_.after_frame = {};
  runner_.client.set_prediction(false);
  table_.run_for(1s);
  watch(2s);
  EXPECT_LT(std::max(own_.worst, other_.worst), 0.12) << "a tick's run";
  EXPECT_GE(std::min(own_.snaps, other_.snaps), 13);
}

TEST_P(Treadmill, ACorrectionThatMovesAWarpDoesNotFadeAcrossIt) {
  table_.each_tick = [&](GameRoom& room) {
    if (room.tick().count % 23 == 0) room.push(runner_.self().id, speed(-6, 0));
    // The onlooker must then guess.
    if (room.tick().count % 46 == 0) onlooker_.link.stall_until(table_.now() + 250ms);
  };
  watch(30s);
  EXPECT_GT(runner_.client.stats().corrections, 50);
  EXPECT_LT(own_.worst, 0.7);
  EXPECT_LT(other_.worst, 0.7);
}

INSTANTIATE_TEST_SUITE_P(WithContactAndWithout, Treadmill, testing::Bool());

/// Everyone falls up to a ceiling that moves, and starts 2 m high.
World moving_ceiling(bool contact) {
  Level level{{{0, 0}}, {solid(-30, 2, 30, 3), solid(-50, -20, 50, 20)}};
  level.shapes[0].path = {{{0, 0}, {4, 1}, {4, -1}}, 2, true};
  level.shapes[1].kind = ShapeKind::zone;
  level.shapes[1].gravity = -1;
  level.spawns[0].y = -2;
  return World(level, with_contact(contact));
}

Input bob(const PlayerView& self) { return {.y = self.tick.count / 20 % 2 == 0 ? kFullAxis : std::int8_t{}}; }

TEST(UpsideDown, ARiderThatCrouchesAndStandsIsDrawnWithItsFeetOnTheCeiling) {
  for (const bool contact : {false, true}) {
    const World world = moving_ceiling(contact);
    Table table(world);
    Actor& rider = table.settle({200ms});
    Actor& onlooker = table.settle({200ms});
    rider.script = bob;
    table.run_for(2s);
    double worst = 0;
    int crouched = 0;
    const auto see = [&](Actor& viewer, const PlayerView& view) {
      const double height = to_metres(world.body_of(view.state).max.y - view.state.position.y);
      worst =
          std::max(worst, std::abs(view.position.y + height - 2 - viewer.client.draw_offset(ShapeId{0}).y));
      crouched += view.state.crouched;
    };
    rider.frames_per_second = onlooker.frames_per_second = 144;
    rider.after_frame = [&] { see(rider, rider.self()); };
    onlooker.after_frame = [&] { see(onlooker, *onlooker.other(rider.self().id)); };
    table.run_for(8s);
    EXPECT_LT(worst, 0.001) << contact;
    EXPECT_NEAR(crouched, 8 * 144, 300);
  }
}

TEST(Hindsight, NobodyIsSeenPartOfTheWayThroughAWarp) {
  // There and back, on every tick.
  const Abilities flicker{.version = "flicker", .after_move = [](AbilityTick& tick) {
                            tick.warp_by({kMetre * 2 - tick.state().position.x * 2, {}});
                          }};
  Table table(flat_world(), {.abilities = flicker});
  Actor& shooter = table.settle({150ms}, {.abilities = flicker});
  table.settle({30ms}, {.abilities = flicker});
  std::set<double> places;
  table.each_step = [&](GameRoom& room, const CharacterView& view) {
    if (view.pressed != 0)
      places.insert(to_metres(room.overlapping({at(-9, -9), at(9, 9)}, view.id).at(0).position.x));
  };
  shooter.script = [](const PlayerView& self) { return Input{.buttons = self.tick.count % 7 == 0}; };
  table.run_for(3s);
  EXPECT_EQ(places, (std::set<double>{0, 2}));
}

TEST(Hindsight, ACrouchedCharacterDucksAShotAndAMarker) {
  Level level{{{0, 0}}, {solid(-9, -1, 9, 0)}, {{"beam", {-1, 0.7}, {1, 0.8}}}};
  Table table(World(level, with_contact(false)));
  Actor& actor = table.settle();
  const auto is_hit = [&] {
    bool hit = false;
    table.act([&](GameRoom& room) {
      hit = room.cast_ray(at(-3, 0.75), at(3, 0.75)).has_value();
      EXPECT_EQ(room.character(actor.self().id)->body.max.y, hit ? kMetre : kMetre / 2);
    });
    return hit;
  };
  EXPECT_TRUE(is_hit());
  actor.client.set_input({.y = -kFullAxis});
  table.run_for(1s);
  EXPECT_FALSE(is_hit());
  EXPECT_EQ(table.log, "level; join 1; 1 enters beam; 1 exits beam; ");
}

TEST(Markers, AWarpTouchesNoMarkerAndNoPropOnItsWay) {
  const Abilities blink{.version = "blink", .before_move = [](AbilityTick& tick) {
                          if (tick.pressed(0)) tick.warp_by({kMetre * 4, {}});
                        }};
  const Level level{
      {{0, 0}}, {solid(-9, -1, 9, 0)}, {{"between", {1, 0}, {3, 2}}, {"beyond", {4, 0}, {5, 2}}}};
  Table table(World(level), {.abilities = blink});
  Actor& actor = table.settle({}, {.abilities = blink});
  table.act([](GameRoom& room) { room.add_prop({.position = {2, 0.5}}, PropBody{}); });
  actor.client.set_input({.buttons = 1});
  table.run_for(1s);
  EXPECT_EQ(table.log, "level; join 1; 1 enters beyond; ");
  EXPECT_NEAR(actor.client.props()[0].position.x, 2, 0.005);
}

}  // namespace
}  // namespace foothold::test
