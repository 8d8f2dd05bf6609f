// Belts, zones, water and the primitives of abilities, all at once and online.
#include <map>

#include "tests/game/witness.hpp"
#include "tests/replay/shelf.hpp"
#include "tests/support/busy_game.hpp"

namespace foothold::test {
namespace {

Shape region(ShapeKind kind, Point min, Point max, Point wind = {}, std::optional<double> gravity = {}) {
  return {.kind = kind, .points = {min, max}, .wind = wind, .gravity = gravity};
}

constexpr ShapeId kSwitchedZone{4};
constexpr ShapeId kSwitchedPool{5};

/// A closed hall, 30 m by 10.
World terrain_hall(bool contact) {
  Level level{
      {{3, 0}, {9, 0}, {15, 0}, {27, 0}},
      {solid(-1, -1, 31, 0), solid(-1, 10, 31, 11), solid(-1, 0, 0, 10), solid(30, 0, 31, 10),
       region(ShapeKind::zone, {11, 0}, {14, 10}, {}, -1), region(ShapeKind::water, {0, 0}, {5, 3}),
       region(ShapeKind::water, {24, 0}, {30, 2}), region(ShapeKind::zone, {5, 0}, {10, 6}, {-3, 1}),
       region(ShapeKind::zone, {16, 2}, {20, 9}, {2, 0}, -0.5), solid(6, 3, 9, 3.5), platform(18, 23, 2),
       region(ShapeKind::hazard, {22, 9.5}, {23, 10}), region(ShapeKind::ladder, {21, 0}, {22, 8})}};
  level.shapes[0].surface = "belt";
  level.shapes[1].surface = "belt";
  level.shapes[6].path = {{{0, 0}, {0, 2}}, 1, false, 0.5};
  level.shapes[8].path = {{{0, 0}, {6, 0}, {3, -2}}, 2, true, 0.25, 1};
  level.shapes[9].path = {{{0, 0}, {5, 0}, {5, 3}}, 3, true, 0.5, 2};
  if (contact) level.objects = {{.min = {7, 0}, .max = {8, 1}}, {.min = {18, 0}, .max = {19, 1}}};

  Settings settings;
  settings.surfaces.push_back({.name = "belt", .belt = 1.5});
  settings.jump.air_jumps = 1;
  settings.jump.fall_gravity = 1.5;
  settings.jump.apex_gravity = 0.5;
  settings.wall.coyote_time = 0.1;
  settings.ladder.regrab_time = 0.2;
  settings.hazard.inset = 0.1;
  settings.crouch.enabled = true;
  settings.swim.speed = 5;
  settings.contact.enabled = contact;
  return World(level, settings);
}

void use_primitives(AbilityTick& tick) {
  const Vector<Ratio> aim = direction_of(tick.input().aim);
  const Position ahead{kMetre * 2 * aim.x, kMetre * 2 * aim.y};
  if (tick.pressed(0)) tick.own<Position>() = tick.move_by(ahead);
  // Never as far as the other side of the hall's walls.
  if (tick.pressed(1)) tick.warp_by({ahead.x / 2, ahead.y / 2});
  if ((tick.input().buttons & 4) != 0)
    tick.add_wind({tick.per_second(ahead.x * 3), tick.per_second(ahead.y)});
  if (tick.pressed(3) && !tick.is_frozen())
    tick.set_gravity_scale(tick.gravity_scale() == kOne ? -kOne / 2 : kOne);
}

class BusyTerrain : public testing::TestWithParam<bool> {
 protected:
  /// Four players on `mobile` for half a minute, while a zone and a pool come and go.
  void play(Table& table, Witness& witness, const Shelf& client) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      Actor& actor = table.settle(
          mobile(), {.abilities = abilities_, .recorder = seed == 0 ? client.recorder() : nullptr});
      witness.watch(actor);
    }
    std::uint64_t seed = 0;
    for (Actor& actor : table.actors())
      actor.script = [player = BusyPlayer(++seed)](const PlayerView&) mutable { return player.next(); };
    table.each_tick = [this](GameRoom& room) {
      const std::int64_t tick = room.tick().count;
      if (tick % 120 == 0) room.switch_shape(kSwitchedZone, tick % 240 == 0, room.tick() + 60);
      if (tick % 150 == 0) room.switch_shape(kSwitchedPool, tick % 300 == 0, room.tick() + 60);
      for (const PlayerId id : room.characters()) {
        const CharacterState state = room.character(id)->state;
        ++ticks_in_[state.mode];
        ticks_on_ceilings_ += state.upside_down != 0 && state.grounded ? 1 : 0;
      }
    };
    table.run_for(30s);
  }

  const Abilities abilities_{.version = "terrain", .before_move = use_primitives};
  std::map<Mode, int> ticks_in_;
  int ticks_on_ceilings_ = 0;
};

TEST_P(BusyTerrain, IsPredictedShownAndRecordedExactly) {
  const bool contact = GetParam();
  const Shelf server;
  const Shelf client;
  {
    Table table(terrain_hall(contact), {.abilities = abilities_, .recorder = server.recorder()});
    Witness witness(table);
    play(table, witness, client);
    for (Actor& actor : table.actors()) {
      const ClientStats stats = actor.client.stats();
      EXPECT_EQ(stats.desyncs + stats.malformed_messages, 0);
      EXPECT_TRUE(contact || stats.corrections == 0) << stats.corrections;
      // With contact the others are predicted, unless the room is shown late.
      actor.client.set_prediction(false);
    }
    table.run_for(5s);
    EXPECT_GT(witness.right, contact ? 1'000 : 20'000);
    EXPECT_EQ(witness.wrong, 0);
    for (const EventType type : {EventType::warped, EventType::entered_water, EventType::left_water}) {
      const auto is_of_type = [&](const auto& each) { return each.second.type == type; };
      EXPECT_GT(std::count_if(table.events.begin(), table.events.end(), is_of_type), 5) << name_of(type);
    }
  }
  EXPECT_GT(std::min({ticks_in_[Mode::crouch], ticks_in_[Mode::swim], ticks_on_ceilings_}), 100);
  for (const Shelf* shelf : {&server, &client}) {
    Replay replay(shelf->file(), abilities_);
    EXPECT_FALSE(replay.verify());
    EXPECT_GT(replay.tick() - replay.info().first, 30 * 60);
  }
}

INSTANTIATE_TEST_SUITE_P(WithContactAndWithout, BusyTerrain, testing::Bool());

TEST(Props, FallThroughWaterAndZonesAndRideAPathThatLoopsAndWaits) {
  Level level{{{-20, 0}},
              {solid(-30, -1, 30, 0), region(ShapeKind::water, {-9, 0}, {-6, 2}),
               region(ShapeKind::zone, {-9, 2}, {-6, 3}, {5, 0}, -1), solid(0, 1, 4, 2)}};
  level.shapes[3].path = {{{0, 0}, {2, 0}, {2, 1}}, 1, true, 0.5, 0.2};
  const World world(level);
  Table table(world);
  table.settle();
  PropId sinker{};
  PropId rider{};
  table.act([&](GameRoom& room) {
    sinker = room.add_prop({.position = {-7, 5}}, PropBody{}).value();
    const Point start = to_metres(world.offset(ShapeId{3}, room.tick()));
    rider = room.add_prop({.position = start + Point{2, 2.5}}, PropBody{}).value();
  });
  double worst = 0;
  table.each_tick = [&](GameRoom& room) {
    const Point on_board = room.prop(rider)->position - to_metres(world.offset(ShapeId{3}, room.tick()));
    worst = std::max({worst, std::abs(on_board.x - 2), std::abs(on_board.y - 2.5)});
  };
  table.run_for(15s);
  EXPECT_LT(worst, 0.15);
  table.act([&](GameRoom& room) { EXPECT_NEAR(room.prop(sinker)->position.y, 0.5, 0.02); });
}

}  // namespace
}  // namespace foothold::test
