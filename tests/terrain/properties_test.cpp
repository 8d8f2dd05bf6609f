#include <algorithm>
#include <map>
#include "shared/simulation/world/compiled_world.hpp"
#include "tests/controller/counted_new.hpp"
#include "tests/controller/oracle.hpp"
#include "tests/controller/property.hpp"
#include "tests/support/busy_game.hpp"
#include "tests/support/busy_primitives.hpp"
#include "tests/support/random_terrain.hpp"

namespace foothold::test {
namespace {

World terrain_for(std::uint64_t seed, bool moving = true) {
  const Settings settings = with_terrain(settings_for(seed), seed);
  const LevelRecipe recipe{.shapes = 30, .moving = moving, .machinery = moving && seed % 3 == 2};
  return World(with_terrain(random_level(seed, settings, recipe), seed, moving), settings);
}

/// As `play_randomly`, with abilities.
template <class Watch>
void play_busily(const World& world, const Abilities& abilities, std::uint64_t seed, Watch watch) {
  Controller controller(world, abilities);
  for (std::size_t spawn = 0; spawn < world.level().spawns.size(); ++spawn) {
    CharacterState state = controller.spawn(spawn);
    GameState game;
    BusyPlayer player(seed * 4 + spawn);
    for (Tick tick; tick.count < kTicksPerGame && !testing::Test::HasFatalFailure(); ++tick) {
      Moment moment{tick, player.next(), state, {}, {}};
      moment.result = controller.step(state, game, moment.input, tick);
      moment.after = state;
      watch(moment);
    }
  }
}

TEST(OnRandomTerrain, TheBodyIsNeverInsideASolidWhateverItsStanceAndItsAbilities) {
  std::map<std::string, int> seen;
  for_each_seed(60, [&](std::uint64_t seed) {
    const World world = terrain_for(seed);
    Settings low = world.settings();
    low.body.height = low.crouch.height;
    const std::array oracles{Oracle(world), Oracle(World({.shapes = world.level().shapes}, low))};
    play_busily(world, seed % 4 < 2 ? Abilities{} : busy_primitives(), seed, [&](const Moment& moment) {
      const CharacterState& state = moment.after;
      ASSERT_TRUE(is_valid(state, CompiledWorld::of(world))) << moment;
      if (state.mode == Mode::dead) return;
      ASSERT_EQ(oracles[state.crouched].solid_around(state.position, moment.tick), std::nullopt) << moment;
      ASSERT_EQ(moment.result.ground.grounded, state.grounded) << moment;
      ++seen[std::string(name_of(state.mode))];
      seen["on a ceiling"] += state.upside_down != 0 && state.grounded ? 1 : 0;
      seen["air jump"] += state.air_jumps_used > moment.before.air_jumps_used ? 1 : 0;
      seen["on a belt"] += state.grounded && world.surface(moment.result.ground.surface).belt != 0 ? 1 : 0;
      seen["warp"] += moment.result.events.contains(EventType::warped) ? 1 : 0;
    });
  });
  for (const char* each : {"crouch", "swim", "on a ceiling", "air jump", "on a belt", "warp"})
    EXPECT_GT(seen[each], 100) << each;
}

TEST(OnRandomTerrain, NeitherWindNorASweptMoveGetsThroughAFence) {
  for_each_seed(40, [](std::uint64_t seed) {
    const World plain = terrain_for(seed);
    Level level = plain.level();
    level.shapes.insert(level.shapes.begin(),
                        {{ShapeKind::solid, Geometry::line, {{0.1, -8'000}, {-1, 5}, {1, 8'000}}},
                         {ShapeKind::solid, Geometry::line, {{-8'000, 4}, {0, 6}, {8'000, 5}}}});
    level.spawns.clear();
    const World fenced(level, plain.settings());
    for (const Point wish : plain.level().spawns) {
      if (const auto state = Controller(fenced).start(to_position(wish)))
        level.spawns.push_back(to_metres(state->spawn));
    }
    Settings tall = plain.settings();
    tall.crouch.enabled = false;
    const World world(level, tall);
    const Oracle oracle(world);
    const auto quarter = [&](const CharacterState& state, Tick tick) {
      return std::pair(oracle.is_behind(0, state.position, tick, {1, 0}),
                       oracle.is_behind(1, state.position, tick, {0, 1}));
    };
    play_busily(world, busy_primitives(false), seed, [&](const Moment& moment) {
      ASSERT_TRUE(moment.died() ||
                  quarter(moment.before, moment.tick - 1) == quarter(moment.after, moment.tick))
          << moment;
    });
  });
}

TEST(OnRandomTerrain, TheReportComesAgainAndTheEventsTellOfGroundAndWater) {
  for_each_seed(40, [](std::uint64_t seed) {
    const World world = terrain_for(seed);
    Controller onlooker(world);
    play_randomly(world, seed, [&](const Moment& moment) {
      ASSERT_TRUE(onlooker.report(moment.after, moment.tick + 1) == moment.result.ground) << moment;
      bool grounded = moment.before.grounded;
      bool wet = moment.before.in_water != 0;
      for (const Event& event : moment.result.events) {
        if (event.type == EventType::entered_water || event.type == EventType::left_water) {
          ASSERT_EQ(std::exchange(wet, !wet), event.type == EventType::left_water) << moment;
        } else if (event.type == EventType::landed || event.type == EventType::left_ground) {
          ASSERT_EQ(std::exchange(grounded, !grounded), event.type == EventType::left_ground) << moment;
        }
      }
      ASSERT_EQ(wet, moment.after.in_water != 0) << moment;
      if (moment.died()) return;
      ASSERT_EQ(grounded, moment.after.grounded) << moment;
      ASSERT_EQ(wet && moment.after.mode != Mode::dash, moment.after.mode == Mode::swim) << moment;
    });
  });
}

/// Plays `twin` with the stick turned by `signs`, and expects the same from it, turned likewise.
void expect_image(const World& world, const World& twin, Vector<int> signs, std::uint64_t seed) {
  Controller controller(twin);
  CharacterState state;
  std::size_t spawn = 0;
  play_randomly(world, seed, [&](const Moment& moment) {
    if (moment.tick == Tick{}) {
      state = controller.spawn(spawn++);
      state.facing = static_cast<std::int8_t>(signs.x);
    }
    Input input = moment.input;
    input.x = static_cast<std::int8_t>(input.x * signs.x);
    input.y = static_cast<std::int8_t>(input.y * signs.y);
    controller.step(state, input, moment.tick);
    const Area body = world.body_of(moment.after);
    const Position place{moment.after.position.x * signs.x, signs.y > 0 ? body.min.y : -body.max.y};
    const Velocity velocity{moment.after.velocity.x * signs.x, moment.after.velocity.y * signs.y};
    ASSERT_TRUE(state.position == place && state.velocity == velocity && state.mode == moment.after.mode)
        << moment << "\ntwin  " << text_of(state);
  });
}

TEST(OnRandomTerrain, AMirroredLevelPlaysMirrored) {
  for_each_seed(30, [](std::uint64_t seed) {
    const World world = terrain_for(seed);
    expect_image(world, World(mirror_image(world.level()), mirror_image(world.settings())), {-1, 1}, seed);
  });
}

TEST(OnRandomTerrain, UpsideDownTheWholeControllerIsItsOwnMirrorImage) {
  for_each_seed(30, [](std::uint64_t seed) {
    const World source = terrain_for(seed);
    Settings settings = source.settings();
    settings.body.height = 1;
    settings.crouch.height = 0.5;
    Level level{
        .shapes = {
            {.kind = ShapeKind::zone, .points = {{-16'000, -16'000}, {16'000, 16'000}}, .gravity = 1}}};
    for (Shape shape : source.level().shapes) {
      // Neither is met upside down, and no gravity at all has no sign to turn.
      if (shape.kind == ShapeKind::one_way || shape.kind == ShapeKind::ladder || shape.gravity == 0) continue;
      level.shapes.push_back(std::move(shape));
    }
    Controller scout{World(level, settings)};
    for (const Point wish : source.level().spawns) {
      if (const auto state = scout.start(to_position(wish))) level.spawns.push_back(to_metres(state->spawn));
    }

    Level turned = level;
    for (Point& spawn : turned.spawns) spawn.y = -spawn.y - settings.body.height;
    for (Shape& shape : turned.shapes) {
      for (Point& point : shape.points) point.y = -point.y;
      if (shape.geometry == Geometry::box) std::swap(shape.points[0].y, shape.points[1].y);
      shape.wind.y = -shape.wind.y;
      if (shape.gravity) shape.gravity = -*shape.gravity;
      if (!shape.path) continue;
      for (Point& offset : shape.path->offsets) offset.y = -offset.y;
    }
    expect_image(World(level, settings), World(turned, settings), {1, -1}, seed);
  });
}

TEST(OnRandomTerrain, ATickAllocatesNothing) {
  for_each_seed(6, [](std::uint64_t seed) {
    // Half of the levels have no zone that makes their mirror image beforehand.
    Controller controller(seed % 2 == 0 ? terrain_for(seed) : world_for(seed), busy_primitives());
    CharacterState state = controller.spawn(0);
    GameState game;
    BusyPlayer player(seed);
    const std::size_t before = allocations();
    int turned = 0;
    for (Tick tick; tick.count < 2'000; ++tick) {
      controller.step(state, game, player.next(), tick);
      turned += state.upside_down;
    }
    EXPECT_EQ(allocations(), before);
    EXPECT_GT(turned, 0);
  });
}

}  // namespace
}  // namespace foothold::test
