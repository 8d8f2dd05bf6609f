// Belts, zones, water and crouching through the C API, and the primitives that abilities have for them.
#include <cstring>
#include <tuple>

#include "tests/bindings/support.hpp"

namespace foothold::test {
namespace {

/// A floor under a ceiling, a wall at -3 m, a pool at 10 m, a zone at 20 m that turns gravity over, a windy
/// one at 30 m, and a belt that goes round.
constexpr const char* kCavern = R"({
  "spawns": [[0, 0]],
  "shapes": [
    {"kind": "solid", "box": [-10, -1, 40, 0]},
    {"kind": "solid", "box": [-10, 6, 40, 7]},
    {"kind": "solid", "box": [-4, 0, -3, 6]},
    {"kind": "water", "box": [8, 0, 12, 4]},
    {"kind": "zone", "box": [18, 0, 24, 6], "gravity": -1},
    {"kind": "zone", "box": [28, 0, 32, 6], "wind": [3, -0.5]},
    {"kind": "solid", "box": [0, 9, 2, 10], "surface": "belt",
     "path": {"offsets": [[0, 0], [2, 0], [2, 2]], "speed": 1, "loop": true, "wait": 0.5, "phase": 0.25}}]})";
constexpr const char* kCavernConfig = "[crouch]\nenabled = true\n[surfaces.belt]\nbelt = -2.5";
constexpr std::uint32_t kReleasedStateBytes = 208;

class Cavern : public testing::Test {
 protected:
  Cavern() {
    auto texts = sized<foothold_world_source>();
    texts.level = kCavern;
    texts.config = kCavernConfig;
    EXPECT_OK(foothold_world_parse(&texts, world_.out()));
  }

  void start(double x, const foothold_abilities* abilities = nullptr) {
    EXPECT_OK(foothold_controller_create(world_, abilities, controller_.out()));
    EXPECT_OK(foothold_controller_start(controller_, metres(x, 0), {}, tick_, &state_));
  }

  foothold_result step() {
    return foothold_controller_step(controller_, &state_, &input_, tick_++, &ground_);
  }

  /// Returns how many events of this type there were, and keeps the last.
  int run(int ticks, std::int32_t type = -1) {
    int count = 0;
    for (auto event = sized<foothold_event>(); ticks > 0; --ticks) {
      EXPECT_OK(step());
      for (int i = 0; foothold_controller_event(controller_, i, &event) == FOOTHOLD_OK; ++i) {
        if (event.type != type) continue;
        event_ = event;
        ++count;
      }
    }
    return count;
  }

  OwnedWorld world_;
  OwnedController controller_;
  foothold_state state_ = sized<foothold_state>();
  foothold_input input_ = sized<foothold_input>();
  foothold_ground ground_ = sized<foothold_ground>();
  foothold_event event_{};
  foothold_tick tick_ = 0;
};

TEST_F(Cavern, ShapesAndSurfacesSayWhatTheyDo) {
  auto shape = sized<foothold_shape>();
  EXPECT_OK(foothold_world_shape(world_, 3, &shape));
  EXPECT_EQ(shape.kind, FOOTHOLD_SHAPE_WATER);
  EXPECT_OK(foothold_world_shape(world_, 4, &shape));
  EXPECT_EQ(std::tuple(shape.kind, shape.has_gravity, shape.gravity), std::tuple(FOOTHOLD_SHAPE_ZONE, 1, -1));
  EXPECT_OK(foothold_world_shape(world_, 5, &shape));
  EXPECT_EQ(std::tuple(shape.wind.x, shape.wind.y, shape.has_gravity, shape.gravity, shape.loops),
            std::tuple(3, -0.5, 0, 1, 0));
  EXPECT_OK(foothold_world_shape(world_, 6, &shape));
  EXPECT_EQ(std::tuple(shape.loops, shape.wait, shape.phase), std::tuple(1, 0.5, 0.25));

  auto surface = sized<foothold_surface>();
  for (int id = 0; foothold_world_surface(world_, id, &surface) == FOOTHOLD_OK; ++id)
    EXPECT_EQ(surface.belt, std::string(surface.name) == "belt" ? -2.5 : 0);
  EXPECT_STREQ(surface.name, "belt");
}

TEST_F(Cavern, ACrouchHasTheLowerBody) {
  start(0);
  input_.y = -FOOTHOLD_FULL_AXIS;
  run(2);
  EXPECT_EQ(std::tuple(state_.mode, state_.crouched), std::tuple(FOOTHOLD_MODE_CROUCH, 1));
  foothold_area body{};
  EXPECT_OK(foothold_world_body_of(world_, &state_, &body));
  EXPECT_EQ(body.max.y, FOOTHOLD_METRE / 2);
  state_.profile = 1;
  EXPECT_TRUE(refused(foothold_world_body_of(world_, &state_, &body), "no character of this world"));
}

TEST_F(Cavern, APoolIsEnteredAndLeftOnce) {
  start(6);
  input_.x = FOOTHOLD_FULL_AXIS;
  EXPECT_EQ(run(45, FOOTHOLD_EVENT_ENTERED_WATER), 1);
  EXPECT_EQ(std::tuple(state_.mode, state_.in_water), std::tuple(FOOTHOLD_MODE_SWIM, 1));
  EXPECT_EQ(run(60, FOOTHOLD_EVENT_LEFT_WATER), 1);
  EXPECT_EQ(state_.in_water, 0);
}

TEST_F(Cavern, ACopyOfAStateHoldsAllOfIt) {
  start(20);
  input_.y = FOOTHOLD_FULL_AXIS;
  run(90);
  EXPECT_EQ(std::tuple(state_.upside_down, state_.crouched, ground_.normal.y),
            std::tuple(1, 1, -FOOTHOLD_ONE));
  const foothold_state saved = state_;
  input_ = {sizeof input_, FOOTHOLD_FULL_AXIS, 0, 1, 0, 0, 0, 0};
  run(10);
  const foothold_state first = state_;
  start(0);
  state_ = saved;
  tick_ = 90;
  run(10);
  // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
  EXPECT_EQ(std::memcmp(&state_, &first, sizeof first), 0);
}

TEST_F(Cavern, AStateOfTheReleasedSizeWorksUntilItWouldLosePartOfItself) {
  state_.size = kReleasedStateBytes;
  state_.crouched = 77;
  start(0);
  // Jumps, walls and ledges need nothing new.
  for (int i = 0; i < 10; ++i) {
    input_ = {sizeof input_, -FOOTHOLD_FULL_AXIS, 0, i % 2, 1, 0, 0, 0};
    run(20);
  }
  input_ = sized<foothold_input>();
  run(120);
  EXPECT_EQ(state_.crouched, 77) << "it lies beyond the state's size";

  const foothold_state before = state_;
  input_.y = -FOOTHOLD_FULL_AXIS;
  EXPECT_TRUE(refused(step(), "state: its size of 208 has no room"));
  // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
  EXPECT_EQ(std::memcmp(&state_, &before, sizeof before), 0);
}

/// Button 0 moves, 1 warps, 2 blows and 3 turns gravity over. The game state keeps the answers.
foothold_result use_primitives(void* /*user*/, foothold_ability* ability) {
  auto info = sized<foothold_ability_info>();
  foothold_ability_get_info(ability, &info);
  std::int32_t* const answers = info.game->ints;
  answers[0] = info.frozen;
  answers[1] = info.gravity_scale;
  foothold_vector moved{};
  if ((info.pressed & 1) != 0) foothold_ability_move_by(ability, metres(-5, 0), &moved);
  answers[2] = moved.x;
  if ((info.pressed & 2) != 0) answers[3] = foothold_ability_warp_by(ability, metres(-3.5, 0));
  if ((info.pressed & 4) != 0) return foothold_ability_add_wind(ability, {FOOTHOLD_METRE_PER_TICK / 4, 0});
  return (info.pressed & 8) != 0 ? foothold_ability_set_gravity_scale(ability, -2 * FOOTHOLD_ONE)
                                 : FOOTHOLD_OK;
}

TEST_F(Cavern, AnAbilityMovesWarpsBlowsAndTurnsGravityOver) {
  const foothold_abilities abilities = abilities_with(use_primitives);
  start(0, &abilities);
  const auto press = [&](int button) {
    input_.buttons = 1 << button;
    return run(1, FOOTHOLD_EVENT_WARPED);
  };
  EXPECT_EQ(press(1), 0) << "into the wall";
  EXPECT_EQ(state_.game.ints[3], FOOTHOLD_NONE);
  press(0);
  foothold_area body{};
  EXPECT_OK(foothold_world_body_of(world_, &state_, &body));
  EXPECT_NEAR(body.min.x, -3 * FOOTHOLD_METRE, FOOTHOLD_METRE / 100.0);
  const std::int32_t at_wall = state_.position.x;
  EXPECT_EQ(state_.game.ints[2], at_wall);
  EXPECT_EQ(press(1), 1);
  EXPECT_EQ(event_.position.x, metres(-3.5, 0).x);
  press(2);
  EXPECT_EQ(state_.position.x, at_wall + metres(-3.25, 0).x);

  press(3);
  run(60);
  EXPECT_EQ(std::tuple(state_.game.ints[1], state_.extra_gravity),
            std::tuple(-2 * FOOTHOLD_ONE, -3 * FOOTHOLD_ONE));
  EXPECT_EQ(std::tuple(state_.upside_down, ground_.shape, state_.game.ints[0]), std::tuple(1, 1, 0));
  state_.frozen_until = tick_ + 5;
  run(1);
  EXPECT_EQ(state_.game.ints[0], 1);
}

/// Adds a crate in the first zone, and from then on copies it to `seen`.
foothold_result watch_crate(void* seen, foothold_room_tick* room) {
  auto crate = sized<foothold_crate>();
  crate.position = metres(22, 1);
  if (foothold_room_tick_crate(room, 0, &crate) == FOOTHOLD_NONE)
    return foothold_room_tick_add_crate(room, &crate, nullptr);
  *static_cast<foothold_crate*>(seen) = crate;
  return FOOTHOLD_OK;
}

TEST_F(Cavern, ACrateSaysThatItIsUpsideDown) {
  const std::string config = std::string(kCavernConfig) + "\n[contact]\nenabled = true";
  auto texts = sized<foothold_world_source>();
  texts.level = kCavern;
  texts.config = config.c_str();
  EXPECT_OK(foothold_world_parse(&texts, world_.out()));
  foothold_crate seen{};
  foothold_abilities abilities = abilities_with(nullptr, &seen);
  abilities.room_tick = watch_crate;
  auto serving = sized<foothold_server_options>();
  auto playing = sized<foothold_client_options>();
  serving.abilities = playing.abilities = &abilities;
  OwnedNetwork network;
  OwnedServer server;
  OwnedClient client;
  EXPECT_OK(foothold_memory_network_create(network.out()));
  EXPECT_OK(foothold_server_create(world_, server_end(network), &serving, server.out()));
  EXPECT_OK(foothold_client_create(client_end(network), &playing, client.out()));
  for (foothold_time now = 0; now < 2'000'000; now += kFrame) {
    EXPECT_OK(foothold_server_update(server, now, nullptr));
    EXPECT_OK(foothold_client_update(client, now));
  }
  EXPECT_EQ(std::tuple(seen.upside_down, seen.position.y), std::tuple(1, 5 * FOOTHOLD_METRE));
}

}  // namespace
}  // namespace foothold::test
