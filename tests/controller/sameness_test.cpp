// Two games that must go the same way.
#include <algorithm>

#include "shared/simulation/math/box.hpp"
#include "tests/controller/property.hpp"
#include "tests/controller/tile_map.hpp"

namespace foothold::test {
namespace {

bool same_events(const StepResult& a, const StepResult& b) {
  return std::equal(a.events.begin(), a.events.end(), b.events.begin(), b.events.end());
}

/// Plays `world`, and the same inputs (turned by `x_sign`) in `twin_world`; `compare` sees both moments.
template <class Compare>
void play_twins(const World& world, const World& twin_world, int x_sign, std::uint64_t seed,
                Compare compare) {
  Controller controller(world);
  Controller twin_controller(twin_world);
  for (std::size_t spawn = 0; spawn < world.level().spawns.size(); ++spawn) {
    Moment twin{};
    twin.after = twin_controller.spawn(spawn);
    twin.after.facing = static_cast<std::int8_t>(x_sign);
    play_randomly(controller, controller.spawn(spawn), seed, [&](const Moment& moment) {
      twin = {moment.tick, moment.input, twin.after, twin.after, {}};
      twin.input.x = static_cast<std::int8_t>(twin.input.x * x_sign);
      twin.result = twin_controller.step(twin.after, twin.input, twin.tick);
      compare(moment, twin);
    });
  }
}

Level mirrored(Level level) {
  for (Point& spawn : level.spawns) spawn.x = -spawn.x;
  for (Shape& shape : level.shapes) {
    for (Point& point : shape.points) point.x = -point.x;
    if (shape.geometry == Geometry::box) std::swap(shape.points[0].x, shape.points[1].x);
    if (!shape.path) continue;
    for (Point& offset : shape.path->offsets) offset.x = -offset.x;
  }
  return level;
}

TEST(Sameness, AMirroredLevelPlaysMirrored) {
  for_each_seed(100, [](std::uint64_t seed) {
    const World world = world_for(seed);
    const World mirror(mirrored(world.level()), world.settings());
    play_twins(world, mirror, -1, seed, [](const Moment& moment, const Moment& twin) {
      const CharacterState& state = moment.after;
      GroundReport report = moment.result.ground;
      report.normal.x = -report.normal.x;
      report.edge = static_cast<Side>(-static_cast<int>(report.edge));
      report.wall = static_cast<Side>(-static_cast<int>(report.wall));
      const bool same = twin.after.position == Position{-state.position.x, state.position.y} &&
                        twin.after.velocity == Velocity{-state.velocity.x, state.velocity.y} &&
                        twin.after.mode == state.mode && twin.result.ground == report;
      ASSERT_TRUE(same && same_events(moment.result, twin.result)) << moment << "\n" << twin;
    });
  });
}

Level moved(Level level, Point by) {
  for (Point& spawn : level.spawns) spawn = spawn + by;
  for (Shape& shape : level.shapes) {
    for (Point& point : shape.points) point = point + by;
  }
  return level;
}

TEST(Sameness, ALevelFarFromTheOriginPlaysAsItDoesThere) {
  for_each_seed(60, [](std::uint64_t seed) {
    const Point far{seed % 4 < 2 ? 14'000.25 : -14'000.25, seed % 8 < 4 ? 14'000.5 : -14'000.5};
    const World world = world_for(seed);
    const World far_world(moved(world.level(), far), world.settings());
    play_twins(world, far_world, 1, seed, [&](const Moment& moment, const Moment& twin) {
      const bool same = twin.after.position == moment.after.position + to_position(far) &&
                        twin.after.velocity == moment.after.velocity &&
                        twin.result.ground == moment.result.ground;
      ASSERT_TRUE(same && same_events(moment.result, twin.result)) << moment << "\n" << twin;
    });
  });
}

TEST(Sameness, TilesPlayAsMergedShapesDo) {
  for_each_seed(60, [](std::uint64_t seed) {
    const TileMap map = random_tile_map(seed);
    // A drop ignores the tiles that it began on, so it must be over before the feet can be back at others.
    const Settings settings{.one_way = {.drop_time = 0.05}};
    const World merged(map.merged, settings);
    play_twins(merged, World(map.tiled, settings), 1, seed, [](const Moment& moment, Moment& twin) {
      // Where two slopes cross, rounding may leave the feet a unit or two apart.
      const Box close = box_around(moment.after.position, moment.after.position).grown(Length{2});
      GroundReport report = moment.result.ground;
      report.shape = twin.result.ground.shape;
      const bool same = close.contains({twin.after.position, twin.after.position}) &&
                        twin.after.velocity == moment.after.velocity &&
                        twin.after.mode == moment.after.mode && twin.result.ground == report;
      ASSERT_TRUE(same && same_events(moment.result, twin.result)) << moment << "\n" << twin;
      twin.after.position = moment.after.position;
      twin.after.walked = moment.after.walked;
    });
  });
}

void expect_no_memory(const World& world, std::uint64_t seed) {
  play_randomly(world, seed, [&](const Moment& moment) {
    CharacterState state = moment.before;
    const StepResult fresh = Controller(world).step(state, moment.input, moment.tick);
    ASSERT_TRUE(state == moment.after && fresh.ground == moment.result.ground &&
                same_events(fresh, moment.result))
        << moment << "\nfresh " << text_of(state);
  });
}

TEST(Sameness, AFreshControllerGivesTheBitsOfAWarmOne) {
  for_each_seed(40, [](std::uint64_t seed) { expect_no_memory(world_for(seed), seed); });
}

TEST(Sameness, ACrowdThatOverflowsTheCachesChangesNothing) {
  for_each_seed(6, [](std::uint64_t seed) {
    const World world = world_for(seed, {.crowded = true});
    expect_no_memory(world, seed);

    // A crowd that changes nothing itself: every shape nine times over. The first of equals is the ground.
    const World plain = world_for(seed);
    Level copies = plain.level();
    for (int copy = 0; copy < 8; ++copy) {
      copies.shapes.insert(copies.shapes.end(), plain.level().shapes.begin(), plain.level().shapes.end());
    }
    play_twins(plain, World(copies, plain.settings()), 1, seed, [](const Moment& moment, Moment& twin) {
      // A drop ignores all of the shape that it began on, but of a copy only the faces in line with the feet.
      if (moment.after.drop_ticks > 0) {
        twin.after = moment.after;
        return;
      }
      ASSERT_TRUE(twin.after == moment.after && twin.result.ground == moment.result.ground) << moment << "\n"
                                                                                            << twin;
    });
  });
}

}  // namespace
}  // namespace foothold::test
