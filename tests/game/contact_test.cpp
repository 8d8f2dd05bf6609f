// Queries against characters, as the server has them and as a player saw them.
#include "tests/game/table.hpp"

namespace foothold::test {
namespace {

const Area kEverywhere{at(-999, -99), at(999, 99)};

/// The furthest that the server's idea of what a player saw is from what it drew, over many clicks.
double worst_error(const World& world, const Link& link, const ServerOptions& options, std::int8_t run,
                   double frame_rate = 61) {
  Table table(world, options);
  Actor& shooter = table.settle(link);
  Actor& target = table.settle({30ms});
  shooter.frames_per_second = frame_rate;
  target.client.set_input({.x = run});
  table.run_for(1s);
  double drawn = 0;
  double worst = 0;
  int shots = 0;
  table.each_step = [&](GameRoom& room, const CharacterView& view) {
    if (view.pressed == 0) return;
    const std::vector<CharacterHit> seen = room.overlapping(kEverywhere, view.id);
    ASSERT_EQ(seen.size(), 1);
    worst = std::max(worst, std::abs(to_metres(seen[0].position.x) - drawn));
    ++shots;
  };
  for (int click = 0; click < 20; ++click) {
    drawn = shooter.other(target.self().id)->position.x;
    shooter.client.set_input({.buttons = 1});
    shooter.client.set_input({});
    table.run_for(777ms);
  }
  EXPECT_EQ(shots, 20);
  return worst;
}

TEST(Hindsight, ARunnerIsWhereThePlayerDrewIt) {
  // A tick's run is 0.117 m, and the runner is really about 2 m further on.
  EXPECT_LT(worst_error(flat_world(), {150ms}, {}, 100), 0.13);
  EXPECT_LT(worst_error(flat_world(), mobile(), {}, 100), 0.25);
  EXPECT_LT(worst_error(flat_world(), {150ms}, {}, 100, 21), 0.13);
}

TEST(Hindsight, SoIsOneOnAMovingPlatform) {
  Shape raft = solid(-30, -1, 30, 0);
  raft.path = Path{{{0, 0}, {500, 0}}, 5};
  EXPECT_LT(worst_error(World({{{0, 0}}, {raft}}), {150ms}, {}, 0), 0.13);
}

TEST(Hindsight, GoesBackNoFurtherThanItsBound) {
  EXPECT_GT(worst_error(flat_world(), {400ms}, {.max_rewind = 100ms}, 100), 2);
}

TEST(Contact, ARayFindsTheNearestCharacterUnlessAWallComesFirst) {
  Table table(World({{{0, 0}}, {solid(-99, -1, 99, 0), solid(10, 0, 11, 3)}}));
  const PlayerId player = table.settle().self().id;
  table.act([&](GameRoom& room) {
    const PlayerId far = room.add_ai(at(8, 0)).value();
    const PlayerId near = room.add_ai(at(4, 0)).value();
    room.add_ai(at(14, 0));
    EXPECT_EQ(room.cast_ray(at(0, 0.5), at(20, 0.5))->id, player);
    EXPECT_EQ(room.cast_ray(at(1, 0.5), at(20, 0.5))->id, near);
    EXPECT_EQ(room.cast_ray(at(1, 0.5), at(20, 0.5))->position, at(3.75, 0.5));
    EXPECT_EQ(room.cast_ray(at(9, 0.5), at(-20, 0.5))->id, far);
    EXPECT_FALSE(room.cast_ray(at(9, 0.5), at(20, 0.5)));
    EXPECT_FALSE(room.cast_ray(at(1, 1.5), at(9, 1.5)));
    EXPECT_EQ(room.cast_ray(at(4, 0.5), at(20, 0.5), near)->id, far);
    EXPECT_EQ(room.overlapping({at(0, 0), at(4, 1)}).size(), 2);
    EXPECT_TRUE(room.overlapping(kEverywhere, PlayerId{77}).empty());
  });
}

}  // namespace
}  // namespace foothold::test
