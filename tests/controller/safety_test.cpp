// What must hold on every tick of any game.
#include "shared/simulation/world/compiled_world.hpp"
#include "shared/support/random.hpp"
#include "tests/controller/oracle.hpp"
#include "tests/controller/property.hpp"
#include "tests/support/busy_game.hpp"
#include "tests/support/feature_counts.hpp"

namespace foothold::test {
namespace {

TEST(OnRandomLevels, EveryFeatureOccurs) {
  FeatureCounts counts;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const World world = world_for(seed);
    play_randomly(world, seed, [&](const Moment& moment) { counts.add(world, moment.after, moment.result); });
  }
  // A wedge is counted by a marker that only the built-in level has.
  EXPECT_EQ(counts.rarer_than(5), std::vector<std::string>{"wedged"});
}

TEST(OnRandomLevels, TheBodyIsNeverInsideASolidAndRestsOnWhatItReports) {
  for_each_seed(100, [](std::uint64_t seed) {
    const World world = world_for(seed);
    const Oracle oracle(world);
    play_randomly(world, seed, [&](const Moment& moment) {
      if (moment.after.mode == Mode::dead) return;
      const GroundReport& ground = moment.result.ground;
      ASSERT_EQ(oracle.solid_around(moment.after.position, moment.tick), std::nullopt) << moment;
      ASSERT_EQ(ground.grounded, moment.after.grounded) << moment;
      ASSERT_TRUE(!ground.grounded || oracle.rests_on(ground.shape, moment.after.position, moment.tick))
          << moment;
    });
  });
}

TEST(OnRandomLevels, NorDoAbilitiesProfilesOrSwitchesPutItInsideOne) {
  for_each_seed(60, [](std::uint64_t seed) {
    const World plain = world_for(seed);
    const World world(plain.level(), plain.settings(), busy_profiles(plain.settings()));
    std::vector<Oracle> oracles{Oracle(plain)};
    for (const Settings& profile : world.profiles())
      oracles.emplace_back(World({{}, plain.level().shapes}, profile));
    const auto switches = std::make_shared<ShapeSwitches>();
    Controller controller(world, busy_abilities(), switches);
    CharacterState state = controller.spawn(0);
    GameState game;
    BusyPlayer player(seed);
    Random random(seed);
    for (Tick tick; tick.count < 2'000; ++tick) {
      const auto shape =
          static_cast<ShapeId>(random.between(0, static_cast<int>(world.level().shapes.size()) - 1));
      switches->set(shape, random.chance(0.7), tick);
      const GroundReport ground = controller.step(state, game, player.next(), tick).ground;
      ASSERT_TRUE(is_valid(state, CompiledWorld::of(world))) << tick.count << text_of(state);
      const std::optional<std::size_t> solid =
          oracles[static_cast<std::size_t>(state.profile)].solid_around(state.position, tick);
      ASSERT_TRUE(state.mode == Mode::dead || !solid || !switches->is_on(static_cast<ShapeId>(*solid), tick))
          << tick.count << text_of(state);
      ASSERT_EQ(ground.grounded, state.grounded) << tick.count << text_of(state);
    }
  });
}

/// A jagged solid line of no thickness that cuts the world in two, and may move.
Shape fence(Random& random, bool upright) {
  const auto point = [&](double along, double across) {
    return upright ? Point{across, along} : Point{along, across};
  };
  const double middle = upright ? random.between(-8, 8) : random.between(3, 8);
  Shape shape{ShapeKind::solid, Geometry::line, {point(-8'000, middle)}};
  for (int along = -14; along <= 14; along += random.between(1, 5)) {
    shape.points.push_back(point(along, middle + random.between(-100, 100) / 64.0));
  }
  shape.points.push_back(point(8'000, middle));
  if (random.chance(0.5)) {
    shape.path = Path{{{0, 0}, {random.between(-3, 3) * 1.0, random.between(-3, 3) * 1.0}},
                      random.chance(0.5) ? 2.0 : 90.0};
  }
  return shape;
}

TEST(OnRandomLevels, NothingGetsThroughAFence) {
  for_each_seed(150, [](std::uint64_t seed) {
    const Settings settings = random_settings(seed);
    Level level = random_level(seed, settings, {.shapes = 25});
    const std::vector<Point> starts = std::exchange(level.spawns, {});
    Random random(seed);
    level.shapes.insert(level.shapes.begin(), {fence(random, true), fence(random, false)});
    const World world(level, settings);
    const Oracle oracle(world);
    const auto quarter = [&](const CharacterState& state, Tick tick) {
      return std::pair(oracle.is_behind(0, state.position, tick, {1, 0}),
                       oracle.is_behind(1, state.position, tick, {0, 1}));
    };

    Controller controller(world);
    for (const Point start : starts) {
      const std::optional<CharacterState> state = controller.start(to_position(start));
      if (!state) continue;
      play_randomly(controller, *state, seed, [&](const Moment& moment) {
        if (moment.died()) return;
        ASSERT_EQ(quarter(moment.before, moment.tick - 1), quarter(moment.after, moment.tick)) << moment;
      });
    }
  });
}

TEST(OnRandomLevels, OnlyADropOrALadderLeadsDownThroughAOneWay) {
  for_each_seed(100, [](std::uint64_t seed) {
    const World world = world_for(seed, {.moving = false});
    const Oracle oracle(world);
    play_randomly(world, seed, [&](const Moment& moment) {
      const bool climbs = moment.before.mode == Mode::climb || moment.input.y <= -kFullAxis / 2;
      if (moment.died() || moment.after.drop_ticks > 0 || climbs) return;
      ASSERT_EQ(oracle.one_way_between(moment.before.position, moment.after.position), std::nullopt)
          << moment;
    });
  });
}

TEST(OnRandomLevels, EveryStateIsValidAndGivesItsReportAgain) {
  for_each_seed(100, [](std::uint64_t seed) {
    const World world = world_for(seed);
    Controller onlooker(world);
    play_randomly(world, seed, [&](const Moment& moment) {
      ASSERT_TRUE(is_valid(moment.after, CompiledWorld::of(world))) << moment;
      ASSERT_TRUE(onlooker.report(moment.after, moment.tick + 1) == moment.result.ground) << moment;
    });
  });
}

TEST(OnRandomLevels, TheEventsTellEveryChangeOfGroundAndNoneIsLost) {
  for_each_seed(100, [](std::uint64_t seed) {
    play_randomly(world_for(seed), seed, [&](const Moment& moment) {
      const Events& events = moment.result.events;
      // Nothing follows a respawn, so only then may the list be full.
      ASSERT_TRUE(events.size() < Events::kCapacity || events.contains(EventType::respawned)) << moment;
      bool grounded = moment.before.grounded;
      for (const Event& event : events) {
        if (event.type != EventType::landed && event.type != EventType::left_ground) continue;
        ASSERT_EQ(grounded, event.type == EventType::left_ground) << moment;
        grounded = !grounded;
      }
      ASSERT_TRUE(moment.died() || grounded == moment.after.grounded) << moment;
    });
  });
}

TEST(OnRandomLevels, TheModeDoesNotFlickerWhileOneInputIsHeld) {
  for_each_seed(150, [](std::uint64_t seed) {
    Controller controller(World(random_level(seed, {}, {.moving = false, .hazards = false})));
    RandomPlayer player(seed);
    for (std::size_t spawn = 0; spawn < 4; ++spawn) {
      CharacterState state = controller.spawn(spawn);
      Tick tick;
      for (; tick.count < 100; ++tick) controller.step(state, player.next(), tick);

      // Rough ground may give a mode for a single tick now and then, but not again and again.
      const Input held = player.next();
      int blinks = 0;
      for (CharacterState earlier = state; tick.count < 400; ++tick) {
        const CharacterState last = state;
        controller.step(state, held, tick);
        if (state.mode == earlier.mode && state.mode != last.mode) ++blinks;
        ASSERT_LE(blinks, 8) << text_of(earlier) << "\n" << Moment{tick, held, last, state, {}};
        earlier = last;
      }
    }
  });
}

TEST(OnRandomLevels, StandingStillChangesNothing) {
  for_each_seed(60, [](std::uint64_t seed) {
    const World world = world_for(seed, {.moving = false, .hazards = false});
    Controller controller(world);
    play_randomly(world, seed, [&](const Moment& moment) {
      if (moment.after.mode != Mode::idle || moment.after.buffer_ticks > 0) return;
      CharacterState later = moment.after;
      const StepResult result = controller.step(later, {}, moment.tick + 1);
      ASSERT_TRUE(later.position == moment.after.position && later.mode == Mode::idle &&
                  result.events.empty())
          << moment << "\nlater " << text_of(later);
    });
  });
}

}  // namespace
}  // namespace foothold::test
