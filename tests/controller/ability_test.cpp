// What a game adds to the controller, with no network.
#include <cmath>
#include <numbers>

#include "foothold/error.hpp"
#include "tests/controller/scene.hpp"

namespace foothold::test {
namespace {

Position at(double x, double y) { return to_position({x, y}); }

/// A scene whose controller has profiles and switches.
struct GameScene : Scene {
  GameScene(const std::vector<Shape>& shapes, Point feet, const std::vector<Settings>& profiles = {})
      : Scene(shapes, feet) {
    controller = Controller(World({{}, shapes}, {}, profiles), {}, switches);
  }

  std::shared_ptr<ShapeSwitches> switches = std::make_shared<ShapeSwitches>();
};

TEST(Ability, SeesPressesMarkersAndTheGroundAndCanChangeTheInput) {
  Abilities abilities;
  abilities.before_move = [](AbilityTick& tick) {
    tick.input().x = static_cast<std::int8_t>(-tick.input().x);
  };
  abilities.after_move = [](AbilityTick& tick) {
    for (int i = 0; i < 20 && tick.pressed(3); ++i) tick.emit(7, ++tick.own<std::int32_t>());
    if (tick.ground().grounded && tick.touching("spring") == MarkerId{1})
      tick.launch({{}, tick.per_second(kMetre * 20)});
  };
  const Marker spring{"spring", {2, 0}, {3, 0}};
  Controller controller(World({{{0, 0}}, {floor_at(0)}, {{"other", {0, 0}, {9, 9}}, spring, spring}}),
                        abilities);
  CharacterState state = controller.spawn(0);
  GameState game;
  Tick tick;
  const Input input{.x = -100, .buttons = 8};
  const Events first = controller.step(state, game, input, tick).events;
  EXPECT_EQ(first.size(), Events::kCapacity / 2);
  EXPECT_EQ(*first.begin(), (Event{.tick = tick, .type = EventType::game, .code = 7, .value = 1}));

  while (controller.step(state, game, input, ++tick).ground.grounded) ASSERT_LT(tick.count, 99);
  EXPECT_NEAR(to_metres(state.position.x), 1.8, 0.06);
  EXPECT_NEAR(to_metres_per_second(state.velocity.y, 60), 20, kClose);
  EXPECT_EQ(game.as<std::int32_t>(), 20);
  EXPECT_NE(hash_of(state, game), hash_of(state));
  EXPECT_EQ(hash_of(state, {}), hash_of(state));
}

TEST(Ability, AFrozenCharacterStillRidesItsPlatform) {
  Controller controller(World({{{0, 0}}, {moving(block(-1, -1, 1, 0), {9, 0}, 2)}}));
  CharacterState state = controller.spawn(0);
  GameState game{.frozen_until = {60}};
  for (Tick tick; tick.count < 60; ++tick) controller.step(state, game, kLeft + kJump, tick);
  EXPECT_NEAR(to_metres(state.position.x), 2, kClose);
  EXPECT_EQ(game, GameState{});
}

TEST(Profiles, ChangeTheSpeedAndABodyGrowsOnlyWhereItFits) {
  GameScene scene({floor_at(0), block(3, 0.6, 6, 2)}, {0, 0},
                  {{.body = {.height = 0.5}, .run = {.speed = 2}}});
  EXPECT_FALSE(scene.controller.set_profile(scene.state, ProfileId{2}, scene.tick));
  EXPECT_TRUE(scene.controller.set_profile(scene.state, ProfileId{1}, scene.tick));
  EXPECT_NEAR(scene.hold(kRight, 60).pace(kRight, 60), 2, kClose);
  EXPECT_FALSE(scene.controller.set_profile(scene.state, ProfileId::standard, scene.tick));
  scene.hold(kRight, 90).controller.respawn(scene.state, scene.tick);
  EXPECT_EQ(scene.state.profile, ProfileId{1});
  EXPECT_TRUE(scene.controller.set_profile(scene.state, ProfileId::standard, scene.tick));
}

TEST(Profiles, AWiderBodyStaysOnItsSlope) {
  GameScene scene({floor_at(0), incline_from(1, 40)}, {0, 0}, {{.body = {.width = 1}}});
  scene.hold(kRight, 60).wait(30);
  for (const ProfileId profile : {ProfileId{1}, ProfileId::standard}) {
    EXPECT_TRUE(scene.controller.set_profile(scene.state, profile, scene.tick));
    EXPECT_TRUE(scene.wait(5).report.on_slope);
  }
  EXPECT_EQ(scene.count(EventType::left_ground), 0);
}

TEST(Profiles, AnOpenDoorOnTheSpawnPointIsNoObstacle) {
  GameScene scene({floor_at(0), block(4, 0, 8, 3)}, {0, 0}, {{.body = {.height = 2}}});
  scene.switches->set(ShapeId{1}, false, Tick{-1});
  EXPECT_TRUE(scene.controller.set_spawn(scene.state, at(6, 0), scene.tick));
  EXPECT_TRUE(scene.controller.set_profile(scene.state, ProfileId{1}, scene.tick));
}

TEST(Profiles, ABadOneIsNamed) {
  const auto place_of = [](const Settings& profile) -> std::string {
    try {
      return World({}, {}, {{}, profile}).profiles().empty() ? "lost" : "accepted";
    } catch (const InputError& error) {
      return error.place();
    }
  };
  EXPECT_EQ(place_of({.run = {.speed = -1}}), "profiles[1].run.speed");
  EXPECT_EQ(place_of({.tick_rate = 30}), "profiles[1].tick_rate");
  EXPECT_EQ(place_of({.body = {.layers = 3}}), "profiles[1].body.layers");
}

TEST(Switches, AFloorThatCrumblesGivesCoyoteTime) {
  GameScene scene({block(-1, -1, 1, 0), floor_at(-9)}, {0, 0});
  scene.switches->set(ShapeId{0}, false, Tick{10});
  EXPECT_TRUE(scene.wait(10).report.grounded);
  EXPECT_TRUE(scene.wait(1).report.can_coyote_jump);
  EXPECT_TRUE(scene.wait(90).stands_at(-9));
}

TEST(Switches, ADoorNudgesACharacterAsideAndABlockCrushesIt) {
  for (const double width : {0.4, 3.0}) {
    GameScene scene({floor_at(0), rock({{5, 0}, {5 + width, 0}, {5 + width, 4}, {5, 4}})}, {0, 0});
    scene.switches->set(ShapeId{1}, false, Tick{-1});
    scene.switches->set(ShapeId{1}, true, Tick{5});
    ASSERT_TRUE(scene.controller.teleport(scene.state, at(4.9 + width / 2, 0), scene.tick));
    EXPECT_NEAR(scene.wait(10).x(), width < 1 ? 4.75 : 0, kClose);
    EXPECT_EQ(scene.count(EventType::crushed), width < 1 ? 0 : 1);
  }
}

TEST(Switches, AMarkerFindsTheShapesToSwitch) {
  const Marker gate{"gate", {4, 0}, {6, 3}};
  const World world({{},
                     {floor_at(0), block(4, 0, 5, 3), block(5, 0, 6, 3.1), plank({4, 1}, {6, 1})},
                     {gate, {"other"}, gate}});
  EXPECT_EQ(world.markers_named("gate"), (std::vector{MarkerId{0}, MarkerId{2}}));
  EXPECT_EQ(world.shapes_within(world.area(MarkerId{2})), (std::vector{ShapeId{1}, ShapeId{3}}));
}

TEST(Switches, ForgettingChangesNoLaterAnswer) {
  ShapeSwitches switches;
  for (int tick = 0; tick < 50; tick += 5)
    switches.set(static_cast<ShapeId>(tick % 3), tick % 4 == 0, Tick{45 - tick});
  for (Tick horizon; horizon.count < 60; ++horizon) {
    ShapeSwitches pruned = switches;
    pruned.forget_before(horizon);
    for (int i = 0; i < 3 * 20; ++i) {
      ASSERT_EQ(pruned.is_on(static_cast<ShapeId>(i % 3), horizon + i / 3),
                switches.is_on(static_cast<ShapeId>(i % 3), horizon + i / 3));
    }
    EXPECT_TRUE(horizon.count < 46 || pruned.size() <= 3);
  }
}

TEST(Rays, FindTheFirstSolidWithItsNormal) {
  GameScene scene(
      {block(-9, -1, 0, 0), rock({{0, 0}, {0, -1}, {9, -1}, {9, 0}}), rock({{4, 0}, {6, 0}, {6, 2}}),
       plank({-9, 1}, {9, 1}), moving(block(-5, 0, -4, 3), {-60, 0}, 60)},
      {0, 0});
  const auto cast = [&](Point from, Point to, int tick = 0) {
    return scene.controller.cast_ray(at(from.x, from.y), at(to.x, to.y), Tick{tick});
  };
  EXPECT_EQ(cast({-1, 5}, {-1, -5})->position, at(-1, 0));
  EXPECT_EQ(cast({-1, 5}, {-1, -5})->normal, (Vector<Ratio>{{}, kOne}));
  EXPECT_EQ(cast({0, 1}, {16, 1})->position, at(5, 1));
  EXPECT_NEAR(to_number(cast({0, 1}, {16, 1})->normal.x), -std::sqrt(0.5), kClose);
  EXPECT_EQ(cast({0, 2}, {-16, 2}, 2)->position, at(-6, 2));
  EXPECT_EQ(cast({-15'000, 15'000}, {14'998, -15'000}, 30)->shape, ShapeId{0});
  for (const double x : {-1, 1}) {
    EXPECT_FALSE(cast({x, 0}, {x, 5}) || cast({x, 0}, {-3 * x, 0})) << "from the feet";
    EXPECT_EQ(cast({x, 0}, {x, -5})->position, at(x, 0));
  }
  scene.switches->set(ShapeId{2}, false, Tick{3});
  EXPECT_TRUE(cast({0, 1}, {16, 1}, 3) && !cast({0, 1}, {16, 1}, 4));
}

TEST(Aim, TurnsIntoAUnitVectorAndBack) {
  for (int aim = 0; aim < 0x10000; aim += 61) {
    const Vector<Ratio> unit = direction_of(static_cast<std::uint16_t>(aim));
    ASSERT_NEAR(to_number(unit.x), std::cos(aim * std::numbers::pi / 0x8000), 2e-5);
    ASSERT_EQ(to_aim({to_number(unit.x), to_number(unit.y)}), aim);
  }
  EXPECT_EQ(direction_of(0xC000), (Vector<Ratio>{{}, -kOne}));
  EXPECT_EQ(length_of(at(-3, 4)), kMetre * 5);
}

}  // namespace
}  // namespace foothold::test
