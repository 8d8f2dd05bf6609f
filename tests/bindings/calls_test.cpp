// The C API without a network: its rules, worlds, the controller, abilities and gizmos.
#include <array>
#include <cstring>
#include <set>
#include <stdexcept>
#include <thread>

#include "tests/bindings/support.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::test {
namespace {

class Local : public testing::Test {
 protected:
  Local() {
    make_world(world_.out());
    use(nullptr);
  }

  void use(const foothold_abilities* abilities) {
    EXPECT_OK(foothold_controller_create(world_, abilities, controller_.out()));
    EXPECT_OK(foothold_controller_spawn(controller_, 0, tick_, &state_));
  }

  foothold_result step() {
    return foothold_controller_step(controller_, &state_, &input_, tick_++, &ground_);
  }

  void run(int ticks) {
    for (int i = 0; i < ticks; ++i) EXPECT_OK(step());
  }

  /// The first event of this type within ten seconds.
  foothold_event run_until(std::int32_t type) {
    auto event = sized<foothold_event>();
    for (int ticks = 0; ticks < 600; ++ticks) {
      EXPECT_OK(step());
      for (int i = 0; foothold_controller_event(controller_, i, &event) == FOOTHOLD_OK; ++i) {
        if (event.type == type) return event;
      }
    }
    ADD_FAILURE() << "no event of type " << type;
    return event;
  }

  OwnedWorld world_;
  OwnedController controller_;
  foothold_state state_ = sized<foothold_state>();
  foothold_input input_ = sized<foothold_input>();
  foothold_ground ground_ = sized<foothold_ground>();
  foothold_tick tick_ = 0;
};

TEST(Basics, TheLibraryKnowsItsVersionSizesAndReasons) {
  EXPECT_STREQ(foothold_version(), FOOTHOLD_VERSION);
  std::uint32_t size = 0;
  EXPECT_OK(foothold_size_of("foothold_state", &size));
  EXPECT_EQ(size, sizeof(foothold_state));
  EXPECT_NONE(foothold_size_of("foothold_nothing", &size));
  EXPECT_STREQ(foothold_reason_text(FOOTHOLD_REASON_SERVER_FULL), "the server is full");
  EXPECT_STREQ(foothold_reason_text(256 + FOOTHOLD_REASON_SERVER_FULL), foothold_reason_text(-1));
}

TEST(Basics, UnitsConvert) {
  foothold_vector vector{};
  std::int32_t number = 0;
  EXPECT_OK(foothold_to_position({1.5, -2}, &vector));
  EXPECT_EQ(vector.y, -2 * FOOTHOLD_METRE);
  EXPECT_OK(foothold_length_of(vector, &number));
  EXPECT_EQ(number, FOOTHOLD_METRE * 5 / 2);
  EXPECT_OK(foothold_to_velocity({30, 0}, 60, &vector));
  EXPECT_EQ(vector.x, FOOTHOLD_METRE_PER_TICK / 2);
  EXPECT_OK(foothold_to_axis(-3, &number));
  EXPECT_EQ(number, -FOOTHOLD_FULL_AXIS);
  EXPECT_OK(foothold_to_aim({0, 5}, &number));
  EXPECT_OK(foothold_direction_of(number, &vector));
  EXPECT_EQ(vector.y, FOOTHOLD_ONE);
  EXPECT_TRUE(refused(foothold_to_position({20'000, 0}, &vector), "foothold_to_position: "));
}

TEST(Basics, AnErrorStaysOnItsThreadAndALongOneIsCutBetweenCharacters) {
  std::string text;
  while (text.size() < 5'000) text += "é";
  EXPECT_EQ(foothold_fail(text.c_str()), FOOTHOLD_ERROR_CALLBACK);
  std::thread([] { foothold_fail("another"); }).join();
  EXPECT_EQ(foothold_last_error(), text.substr(0, 2'046));
}

TEST(Worlds, BadFilesAreNamedAndGiveNoHandle) {
  auto source = sized<foothold_world_source>();
  auto* world = reinterpret_cast<foothold_world*>(&source);
  source.level = "missing é.json";
  EXPECT_TRUE(refused(foothold_world_load(&source, &world), "missing é.json"));
  EXPECT_EQ(world, nullptr);
  source.level = R"({"shapes": [{"kind": "solid", "box": [0, 0]}]})";
  EXPECT_TRUE(refused(foothold_world_parse(&source, &world), "shapes[0].box"));
  source.level = FOOTHOLD_SOURCE_DIR "/levels/playground.json";
  source.level_name = "First";
  EXPECT_TRUE(refused(foothold_world_load(&source, &world), "playground.json"));
  source.level_name = nullptr;
  source.profile_count = 1;
  EXPECT_TRUE(refused(foothold_world_load(&source, &world), "profiles: it is null"));
}

TEST(Worlds, MapsLoadWithRulesAndProfiles) {
  const ScratchFolder folder;
  const std::string map = folder.write("map.tmj", R"({"type": "map", "orientation": "orthogonal", "width": 4,
    "height": 4, "tilewidth": 16, "tileheight": 16, "tilesets": [], "layers": [{"type": "objectgroup",
    "name": "Collision", "objects": [{"id": 1, "x": 0, "y": 32, "width": 64, "height": 16}]}]})");
  const std::string rules = folder.write("rules.toml", "pixels_per_metre = 8");
  const std::string tall = folder.write("tall.toml", "[body]\nheight = 2");
  const char* const profile = tall.c_str();
  const foothold_world_source paths{sizeof paths, 1, map.c_str(), nullptr, &profile, rules.c_str(), nullptr};
  OwnedWorld world;
  EXPECT_OK(foothold_world_load(&paths, world.out()));

  auto shape = sized<foothold_shape>();
  ASSERT_EQ(foothold_world_shape(world, 0, &shape), FOOTHOLD_OK);
  EXPECT_EQ(shape.points[1].x, 8);
  foothold_area body{};
  EXPECT_OK(foothold_world_body(world, {}, 1, &body));
  EXPECT_EQ(body.max.y, 2 * FOOTHOLD_METRE);
}

TEST_F(Local, AWorldListsWhatItHas) {
  auto info = sized<foothold_world_info>();
  EXPECT_OK(foothold_world_get_info(world_, &info));
  EXPECT_EQ(std::tuple(info.tick_rate, info.shapes, info.markers, info.spawns, info.profiles),
            std::tuple(60, 2, 1, 2, 1));
  auto shape = sized<foothold_shape>();
  EXPECT_NONE(foothold_world_shape(world_, 2, &shape));

  std::int32_t id = 0;
  EXPECT_NONE(foothold_world_marker_touching(world_, {}, "pad", &id));
  EXPECT_OK(foothold_world_marker_touching(world_, {metres(-3, 0), {}}, "pad", &id));
  auto marker = sized<foothold_marker>();
  EXPECT_OK(foothold_world_marker(world_, id, &marker));
  EXPECT_STREQ(marker.name, "pad");
  EXPECT_EQ(marker.area.min.x, -4 * FOOTHOLD_METRE);
  const char* value = nullptr;
  EXPECT_OK(foothold_world_marker_property(world_, id, "power", &value));
  EXPECT_STREQ(value, "20");
  EXPECT_NONE(foothold_world_marker_property(world_, id, "colour", &value));
}

TEST_F(Local, ADestroyedHandleIsRefusedAndWhatWasMadeFromItLivesOn) {
  EXPECT_OK(foothold_world_destroy(world_));
  OwnedWorld newer;
  make_world(newer.out());
  auto info = sized<foothold_world_info>();
  EXPECT_TRUE(fails(foothold_world_get_info(world_, &info), FOOTHOLD_ERROR_HANDLE, "was destroyed"));
  EXPECT_EQ(foothold_world_destroy(world_), FOOTHOLD_ERROR_HANDLE);
  EXPECT_OK(foothold_world_destroy(nullptr));
  run(1);
  EXPECT_TRUE(ground_.grounded);
}

TEST_F(Local, ASmallerStructIsReadAndWrittenOnlyAsFarAsItGoes) {
  input_ = {offsetof(foothold_input, jump), FOOTHOLD_FULL_AXIS, 0, 1, 1, 1, -1, -1};
  ground_.size = offsetof(foothold_ground, slope_angle);
  ground_.slope_angle = 12'345;
  run(10);
  EXPECT_GT(state_.position.x, 0);
  EXPECT_TRUE(ground_.grounded) << "the jump lies beyond the input's size";
  EXPECT_EQ(ground_.normal.y, FOOTHOLD_ONE);
  EXPECT_EQ(ground_.slope_angle, 12'345);
  EXPECT_EQ(ground_.size, offsetof(foothold_ground, slope_angle));
}

TEST_F(Local, AGroundReportOfTheReleasedSizeIsStillTaken) {
  ground_.size = 60;
  ground_.on_character = 12'345;
  run(1);
  EXPECT_TRUE(ground_.grounded);
  EXPECT_EQ(ground_.on_character, 12'345U);
}

TEST_F(Local, ALargerStructWorksUnlessItAsksForWhatTheLibraryLacks) {
  struct {
    foothold_input known;
    std::int32_t newer;
  } input{{sizeof input, 0, 0, 1, 0, 0, 0, 0}, 0};
  struct {
    foothold_ground known;
    std::int32_t newer;
  } ground{sized<foothold_ground>(), 99};
  ground.known.size = sizeof ground;

  EXPECT_OK(foothold_controller_step(controller_, &state_, &input.known, 0, &ground.known));
  EXPECT_EQ(state_.mode, FOOTHOLD_MODE_JUMP);
  EXPECT_EQ(ground.known.size, sizeof ground);
  EXPECT_EQ(ground.newer, 0);
  input.newer = 1;
  EXPECT_TRUE(refused(foothold_controller_step(controller_, &state_, &input.known, 1, nullptr),
                      "input: it sets a field"));
}

TEST_F(Local, AWrongValueIsNamedAndChangesNothing) {
  const foothold_state before = state_;
  input_.jump = 1;
  input_.x = 101;
  EXPECT_TRUE(refused(step(), "foothold_controller_step: input.x: 101 is out of range: -100 to 100"));
  input_.x = 0;
  ground_.size = 0;
  EXPECT_TRUE(refused(step(), "ground: its size is 0"));
  // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
  EXPECT_EQ(std::memcmp(&before, &state_, sizeof before), 0);
  state_.mode = FOOTHOLD_MODE_SWIM + 1;
  EXPECT_TRUE(refused(foothold_controller_respawn(controller_, &state_, 0), "state: "));
}

TEST_F(Local, AStateWithAnyOneByteChangedIsRefusedOrPlaysOn) {
  input_.x = FOOTHOLD_FULL_AXIS;
  int refusals = 0;
  for (const bool jumping : {false, true}) {
    input_.jump = jumping;
    run(5);
    const foothold_state good = state_;
    for (std::size_t place = sizeof good.size; place < offsetof(foothold_state, game); ++place) {
      for (int value = 0; value < 256; ++value) {
        state_ = good;
        reinterpret_cast<std::uint8_t*>(&state_)[place] = static_cast<std::uint8_t>(value);
        const foothold_result first = step();
        refusals += first == FOOTHOLD_ERROR_ARGUMENT;
        ASSERT_TRUE(first == FOOTHOLD_ERROR_ARGUMENT || step() == FOOTHOLD_OK)
            << "byte " << place << " = " << value;
      }
    }
    state_ = good;
  }
  EXPECT_GT(refusals, 5'000);
}

TEST_F(Local, AJumpLandsWhereItWasForeseen) {
  input_.x = -50;
  input_.jump = 1;
  run_until(FOOTHOLD_EVENT_JUMPED);
  EXPECT_EQ(ground_.surface, FOOTHOLD_NO_ID);
  auto landing = sized<foothold_landing>();
  EXPECT_NONE(foothold_controller_predict_fall(controller_, &state_, &input_, tick_, 5, &landing));
  EXPECT_OK(foothold_controller_predict_fall(controller_, &state_, &input_, tick_, 600, &landing));

  const foothold_event landed = run_until(FOOTHOLD_EVENT_LANDED);
  EXPECT_EQ(std::tuple(landed.tick, landed.speed, state_.position.x),
            std::tuple(landing.tick, landing.speed, landing.position.x));
  auto surface = sized<foothold_surface>();
  EXPECT_OK(foothold_world_surface(world_, landed.surface, &surface));
  EXPECT_STREQ(surface.name, "grass");
}

TEST_F(Local, CommandsAndQueriesReachTheController) {
  EXPECT_NONE(foothold_controller_teleport(controller_, &state_, metres(6.5, 3), tick_));
  EXPECT_OK(foothold_controller_teleport(controller_, &state_, metres(-9.9, 0), tick_));
  EXPECT_OK(foothold_controller_report(controller_, &state_, tick_, &ground_));
  EXPECT_EQ(std::tuple(ground_.near_edge, ground_.edge), std::tuple(1, -1));
  EXPECT_OK(foothold_controller_probe(controller_, metres(-12, 0), tick_, &ground_));
  EXPECT_FALSE(ground_.grounded);

  EXPECT_OK(foothold_controller_set_spawn(controller_, &state_, metres(3, 0), tick_));
  EXPECT_OK(foothold_controller_respawn(controller_, &state_, tick_));
  EXPECT_EQ(state_.position.x, 3 * FOOTHOLD_METRE);
  EXPECT_OK(foothold_controller_launch(controller_, &state_, {0, 1'000'000}));
  EXPECT_EQ(std::tuple(state_.velocity.y, state_.grounded), std::tuple(1'000'000, 0));
  EXPECT_NONE(foothold_controller_set_profile(controller_, &state_, 2, tick_));
  EXPECT_OK(foothold_controller_set_profile(controller_, &state_, 1, tick_));
  EXPECT_EQ(state_.profile, 1);
}

TEST_F(Local, ADoorStopsARayUntilItIsSwitchedOff) {
  auto hit = sized<foothold_ray_hit>();
  EXPECT_OK(foothold_controller_switch_shape(controller_, kDoor, 0, 10));
  EXPECT_OK(foothold_controller_cast_ray(controller_, metres(0, 1), metres(9, 1), 5, &hit));
  EXPECT_EQ(std::tuple(hit.shape, hit.position.x, hit.normal.x),
            std::tuple(kDoor, 6 * FOOTHOLD_METRE, -FOOTHOLD_ONE));
  EXPECT_NONE(foothold_controller_cast_ray(controller_, metres(0, 1), metres(9, 1), 15, &hit));
}

TEST_F(Local, AnAbilityKeepsItsStateAndEmitsItsEvents) {
  const foothold_abilities abilities = abilities_with(double_jump);
  use(&abilities);
  input_.jump = 1;
  run(20);
  input_.jump = 0;
  run(1);
  std::array<std::uint64_t, 2> hashes{};
  foothold_state spent = state_;
  spent.game.ints[0] = 0;
  EXPECT_OK(foothold_state_hash(&state_, hashes.data()));
  EXPECT_OK(foothold_state_hash(&spent, &hashes[1]));
  EXPECT_NE(hashes[0], hashes[1]);

  input_.jump = 1;
  const foothold_event flap = run_until(FOOTHOLD_EVENT_GAME);
  EXPECT_EQ(std::tuple(flap.code, flap.value, state_.game.ints[0]), std::tuple(kFlap, 42, 0));
  run(20);
  EXPECT_GT(state_.position.y, 4 * FOOTHOLD_METRE);
}

TEST_F(Local, AnAbilitySteersAndReadsTheLevel) {
  const foothold_abilities abilities = abilities_with([](void* /*user*/, foothold_ability* ability) {
    const foothold_input left{sizeof left, -FOOTHOLD_FULL_AXIS, 0, 0, 0, 0, 0, 0};
    std::int32_t pad = 0;
    if (foothold_ability_touching(ability, "pad", &pad) == FOOTHOLD_NONE)
      return foothold_ability_set_input(ability, &left);
    auto info = sized<foothold_ability_info>();
    const char* power = "";
    foothold_vector velocity{};
    EXPECT_OK(foothold_ability_get_info(ability, &info));
    EXPECT_OK(foothold_world_marker_property(info.world, pad, "power", &power));
    EXPECT_OK(foothold_ability_per_second(ability, std::stoi(power) * FOOTHOLD_METRE, &velocity.y));
    EXPECT_NONE(foothold_ability_fits(ability, metres(6.5, 1)));
    return foothold_ability_launch(ability, velocity);
  });
  use(&abilities);
  run_until(FOOTHOLD_EVENT_LEFT_GROUND);
  EXPECT_NEAR(state_.position.x, -2.8 * FOOTHOLD_METRE, 0.2 * FOOTHOLD_METRE);
  EXPECT_GT(state_.velocity.y, FOOTHOLD_METRE_PER_TICK * 19 / 60);
}

TEST_F(Local, AnAbilityThatFailsOrThrowsFailsTheStep) {
  foothold_abilities abilities = abilities_with([](void*, foothold_ability* ability) {
    foothold_ability_jump(ability);
    return foothold_fail("no fuel");
  });
  use(&abilities);
  EXPECT_TRUE(fails(step(), FOOTHOLD_ERROR_CALLBACK, "foothold_controller_step: before_move: no fuel"));
  EXPECT_EQ(state_.velocity.y, 0);

  abilities = abilities_with([](void*, foothold_ability*) { return -77; });
  use(&abilities);
  EXPECT_TRUE(fails(step(), FOOTHOLD_ERROR_CALLBACK, "before_move: returned -77"));
  abilities =
      abilities_with([](void*, foothold_ability*) -> foothold_result { throw std::logic_error("thrown"); });
  use(&abilities);
  EXPECT_TRUE(fails(step(), FOOTHOLD_ERROR_SYSTEM, "thrown"));
}

TEST_F(Local, ALentHandleServesOnlyItsCallbackAndItsOwnerIsBusy) {
  struct Kept {
    OwnedController& controller;
    foothold_ability* ability;
  } kept{controller_, nullptr};
  const auto keep = [](void* user, foothold_ability* ability) -> foothold_result {
    Kept& inside = *static_cast<Kept*>(user);
    inside.ability = ability;
    auto info = sized<foothold_ability_info>();
    EXPECT_OK(foothold_ability_get_info(ability, &info));
    EXPECT_TRUE(fails(foothold_world_destroy(const_cast<foothold_world*>(info.world)), FOOTHOLD_ERROR_HANDLE,
                      "only lent"));
    EXPECT_EQ(foothold_controller_forget_switches(inside.controller, 0), FOOTHOLD_ERROR_BUSY);
    EXPECT_EQ(foothold_controller_destroy(inside.controller), FOOTHOLD_ERROR_BUSY);
    std::thread([&] { EXPECT_EQ(foothold_ability_jump(ability), FOOTHOLD_ERROR_HANDLE); }).join();
    return FOOTHOLD_OK;
  };
  const foothold_abilities abilities = abilities_with(keep, &kept);
  use(&abilities);
  run(2);
  ASSERT_NE(kept.ability, nullptr);
  EXPECT_EQ(foothold_ability_jump(kept.ability), FOOTHOLD_ERROR_HANDLE);
}

TEST_F(Local, GizmosShowTheProbesAndTheFall) {
  OwnedGizmos gizmos;
  EXPECT_OK(foothold_gizmos_create(gizmos.out()));
  const auto kinds = [&](const foothold_point* confirmed) {
    EXPECT_OK(foothold_gizmos_update(gizmos, controller_, &state_, tick_ - 1, {}, &input_, confirmed));
    std::set<std::int32_t> found;
    auto gizmo = sized<foothold_gizmo>();
    for (int i = 0; foothold_gizmos_get(gizmos, i, &gizmo) == FOOTHOLD_OK; ++i) {
      found.insert(gizmo.kind);
      if (gizmo.kind != FOOTHOLD_GIZMO_FOOT_PROBE) continue;
      EXPECT_TRUE(gizmo.is_box && gizmo.from.x < gizmo.to.x);
      EXPECT_EQ(gizmo.green > gizmo.red, state_.grounded != 0);
    }
    return found;
  };
  using Kinds = std::set<std::int32_t>;
  EXPECT_EQ(kinds(nullptr),
            (Kinds{FOOTHOLD_GIZMO_FOOT_PROBE, FOOTHOLD_GIZMO_EDGE_RAY, FOOTHOLD_GIZMO_NORMAL}));
  input_.jump = 1;
  run(5);
  const foothold_point ghost{1, 1};
  EXPECT_EQ(kinds(&ghost), (Kinds{FOOTHOLD_GIZMO_FOOT_PROBE, FOOTHOLD_GIZMO_EDGE_RAY, FOOTHOLD_GIZMO_FALL,
                                  FOOTHOLD_GIZMO_GHOST}));
}

}  // namespace
}  // namespace foothold::test
