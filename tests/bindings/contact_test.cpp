// Rooms with contact through the C API: crates, shots, triggers and a game's room tick.
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "tests/bindings/online_fixture.hpp"
#include "tests/support/scratch_folder.hpp"

namespace foothold::test {
namespace {

// Places in the room's data, as ints.
constexpr std::size_t kCue = 0, kHits = 1, kLastRoll = 1'023;
constexpr std::int32_t kArrow = 3, kScore = 9;

foothold_room_data& data_of(foothold_room_tick* room) {
  auto info = sized<foothold_room_tick_info>();
  EXPECT_OK(foothold_room_tick_get_info(room, &info));
  return *info.data;
}

/// Button 0 shoots to the left. A hit on a character is counted, and announced with a roll of a die.
void archery(foothold_room_tick* room) {
  auto archer = sized<foothold_character>();
  for (int i = 0; foothold_room_tick_character(room, i, &archer, nullptr, nullptr, nullptr) == FOOTHOLD_OK;
       ++i) {
    if ((archer.pressed & 1) == 0) continue;
    auto arrow = sized<foothold_projectile>();
    arrow.position = {archer.body.min.x, FOOTHOLD_METRE / 2};
    arrow.owner = archer.id;
    arrow.code = kArrow;
    arrow.value = 77;
    EXPECT_OK(foothold_room_tick_per_second(room, -3 * FOOTHOLD_METRE, &arrow.velocity.x));
    EXPECT_OK(foothold_room_tick_add_projectile(room, &arrow, nullptr));
  }
  auto spent = sized<foothold_projectile>();
  auto hit = sized<foothold_projectile_hit>();
  for (int i = 0; foothold_room_tick_hit(room, i, &spent, &hit) == FOOTHOLD_OK; ++i) {
    if (hit.character == FOOTHOLD_NO_PLAYER) continue;
    EXPECT_EQ(hit.normal.x, FOOTHOLD_ONE);
    EXPECT_EQ(hit.shape, FOOTHOLD_NO_ID);
    EXPECT_EQ(hit.crate, FOOTHOLD_NO_OBJECT);
    foothold_room_data& data = data_of(room);
    ++data.ints[kHits];
    EXPECT_OK(foothold_room_tick_random(room, 1, 6, &data.ints[kLastRoll]));
    EXPECT_OK(foothold_room_tick_emit(room, kScore, data.ints[kLastRoll], spent.position));
  }
}

class Contact : public Online {
 protected:
  struct Heard {
    std::int32_t kind;
    foothold_player_id player;
    foothold_event event;
  };

  Contact() {
    make_yard(world_.out());
    abilities_.user = this;
    abilities_.room_tick = [](void* user, foothold_room_tick* room) -> foothold_result {
      archery(room);
      const std::int32_t cue = std::exchange(data_of(room).ints[kCue], 0);
      if (cue == 0) return FOOTHOLD_OK;
      auto& test = *static_cast<Contact*>(user);
      test.last_cue_ = cue;
      test.scripts_.at(cue - 1)(room);
      return FOOTHOLD_OK;
    };
    options_.abilities = client_options_.abilities = &abilities_;
    each_frame_ = [this](foothold_client* client) {
      Heard next{0, 0, sized<foothold_event>()};
      for (int i = 0; foothold_client_event(client, i, &next.kind, &next.player, &next.event) == FOOTHOLD_OK;
           ++i)
        heard_[client].push_back(next);
    };
  }

  /// Runs `script` in one room tick, which a hook cues through the room's data. Clients run it too.
  void in_tick(std::function<void(foothold_room_tick*)> script) {
    scripts_.push_back(std::move(script));
    const auto cue = static_cast<std::int32_t>(scripts_.size());
    in_room([&](foothold_room* room) {
      EXPECT_OK(foothold_room_set_data(room, kCue * sizeof cue, &cue, sizeof cue));
    });
    EXPECT_EQ(last_cue_, cue) << "the script never ran";
  }

  /// The one event of this kind and type that a client has reported.
  Heard only(foothold_client* client, std::int32_t kind, std::int32_t type) {
    std::vector<Heard> found = heard_[client];
    std::erase_if(found, [&](const Heard& each) { return each.kind != kind || each.event.type != type; });
    EXPECT_EQ(found.size(), 1U) << "of kind " << kind << " and type " << type;
    return found.empty() ? Heard{} : found.front();
  }

  static foothold_object object_of(foothold_client* client, std::int32_t index) {
    auto object = sized<foothold_object>();
    EXPECT_OK(foothold_client_object(client, index, &object));
    return object;
  }

  static foothold_ground ground_of(foothold_client* client) {
    auto ground = sized<foothold_ground>();
    EXPECT_OK(foothold_client_self(client, nullptr, nullptr, &ground));
    return ground;
  }

  static foothold_client_stats stats_of(foothold_client* client) {
    auto stats = sized<foothold_client_stats>();
    EXPECT_OK(foothold_client_get_stats(client, &stats));
    return stats;
  }

  static foothold_point offset_of(foothold_client* client, std::int32_t shape) {
    foothold_point offset{};
    EXPECT_OK(foothold_client_shape(client, shape, &offset, nullptr));
    return offset;
  }

  static bool is_on(foothold_client* client, std::int32_t shape) {
    foothold_bool on = 0;
    EXPECT_OK(foothold_client_shape(client, shape, nullptr, &on));
    return on != 0;
  }

  /// Leaves the crate on the plate.
  void shove_the_crate(foothold_client* client) {
    hold(client, FOOTHOLD_FULL_AXIS);
    play(1.8);
    hold(client, 0);
    play(1);
  }

  foothold_abilities abilities_ = abilities_with(nullptr);
  std::vector<std::function<void(foothold_room_tick*)>> scripts_;
  std::int32_t last_cue_ = 0;
  std::map<foothold_client*, std::vector<Heard>> heard_;
};

TEST(LevelObjects, ComeFromAMapWhoseConfigHasContact) {
  const ScratchFolder folder;
  const std::string map = folder.write("map.tmj", R"({"type": "map", "orientation": "orthogonal", "width": 4,
    "height": 4, "tilewidth": 16, "tileheight": 16, "tilesets": [], "layers": [{"type": "objectgroup",
    "name": "Things", "objects": [{"id": 1, "type": "Crate", "x": 16, "y": 32, "width": 32, "height": 16,
    "properties": [{"name": "pushers", "type": "int", "value": 2}]}]},
    {"type": "objectgroup", "name": "Collision",
     "objects": [{"id": 2, "x": 0, "y": 48, "width": 64, "height": 16}]}]})");
  const std::string config = folder.write("config.toml", "[contact]\nenabled = true");
  const std::string tall = folder.write("tall.toml", "[body]\nheight = 2");
  const char* const profile = tall.c_str();
  foothold_world_source paths{sizeof paths, 1, map.c_str(), config.c_str(), &profile, nullptr, nullptr};
  OwnedWorld world;
  auto info = sized<foothold_world_info>();
  auto object = sized<foothold_level_object>();
  EXPECT_OK(foothold_world_load(&paths, world.out()));
  EXPECT_OK(foothold_world_get_info(world, &info));
  EXPECT_TRUE(info.contact);
  EXPECT_EQ(info.objects, 1);
  EXPECT_OK(foothold_world_object(world, 0, &object));
  EXPECT_EQ(object.kind, FOOTHOLD_OBJECT_CRATE);
  EXPECT_EQ(object.min.x, 1);
  EXPECT_EQ(object.max.x, 3);
  EXPECT_EQ(object.pushers, 2);

  paths.config = nullptr;
  EXPECT_OK(foothold_world_load(&paths, world.out()));
  EXPECT_OK(foothold_world_get_info(world, &info));
  EXPECT_FALSE(info.contact);
  EXPECT_NONE(foothold_world_object(world, 0, &object));
}

TEST_F(Contact, AShovedCrateHoldsAPlateThatOpensADoorAndRaisesALift) {
  serve();
  foothold_client* client = join();
  EXPECT_TRUE(is_on(client, kDoor));
  EXPECT_EQ(offset_of(client, kLift).y, 0);
  shove_the_crate(client);
  EXPECT_FALSE(is_on(client, kDoor));
  EXPECT_EQ(offset_of(client, kLift).y, 3);

  const foothold_object drawn = object_of(client, 0);
  EXPECT_EQ(drawn.kind, FOOTHOLD_OBJECT_CRATE);
  EXPECT_EQ(drawn.id, 0U);
  EXPECT_EQ(drawn.extent.x, 1.5);
  EXPECT_EQ(drawn.pushers, 1);
  EXPECT_NEAR(drawn.position.y, 0.5, 0.01);
  in_room([&](foothold_room* room) {
    auto crate = sized<foothold_crate>();
    EXPECT_OK(foothold_room_crate(room, 0, &crate));
    EXPECT_NEAR(crate.position.x, drawn.position.x * FOOTHOLD_METRE, 100);
    EXPECT_EQ(crate.start.x, metres(3.75, 0).x);
    EXPECT_NONE(foothold_room_crate(room, 1, &crate));
  });
  in_tick([](foothold_room_tick* room) {
    EXPECT_OK(foothold_room_tick_is_pressed(room, "plate"));
    EXPECT_NONE(foothold_room_tick_is_pressed(room, "bell"));
  });
  EXPECT_EQ(stats_of(client).desyncs, 0U);
}

TEST_F(Contact, AShotIsPredictedAndItsHitIsConfirmed) {
  hooks_.on_event = [](void* game, foothold_room*, foothold_player_id id, const foothold_event* event) {
    return id == FOOTHOLD_NO_PLAYER && event->code == kScore ? note(game, "score") : FOOTHOLD_NONE;
  };
  serve();
  foothold_client* archer = join();
  foothold_client* target = join();
  const foothold_input shoot{sizeof shoot, 0, 0, 0, 0, 0, 1, 0};
  EXPECT_OK(foothold_client_set_input(archer, &shoot));
  play(0.2);
  const foothold_object arrow = object_of(archer, 1);
  EXPECT_EQ(arrow.kind, FOOTHOLD_OBJECT_PROJECTILE);
  EXPECT_EQ(arrow.owner, 1U);
  EXPECT_EQ(arrow.code, kArrow);
  EXPECT_NEAR(arrow.velocity.x, -3, 0.01);
  in_room([&](foothold_room* room) {
    auto flying = sized<foothold_projectile>();
    EXPECT_OK(foothold_room_projectile(room, 0, &flying));
    EXPECT_EQ(flying.id, arrow.id);
    EXPECT_NEAR(flying.ticks, 590, 10);
  });
  play(1);

  for (foothold_client* client : {archer, target}) {
    const foothold_room_data* data = nullptr;
    ASSERT_EQ(foothold_client_room_data(client, &data), FOOTHOLD_OK);
    EXPECT_EQ(data->ints[kHits], 1);
    EXPECT_GE(data->ints[kLastRoll], 1);
    const Heard hit = only(client, FOOTHOLD_CLIENT_CONFIRMED, FOOTHOLD_EVENT_HIT);
    EXPECT_EQ(hit.player, 1U);
    EXPECT_EQ(hit.event.other, 2U);
    EXPECT_EQ(hit.event.object, arrow.id);
    EXPECT_EQ(hit.event.value, 77);
    const Heard score = only(client, FOOTHOLD_CLIENT_CONFIRMED, FOOTHOLD_EVENT_GAME);
    EXPECT_EQ(score.player, FOOTHOLD_NO_PLAYER);
    EXPECT_EQ(score.event.value, data->ints[kLastRoll]);
    EXPECT_NEAR(score.event.position.x, metres(-1.75, 0).x, 100);
    EXPECT_EQ(stats_of(client).desyncs, 0U);
  }
  in_room([](foothold_room* room) {
    const foothold_room_data* data = nullptr;
    ASSERT_EQ(foothold_room_get_data(room, &data), FOOTHOLD_OK);
    EXPECT_EQ(data->ints[kHits], 1);
    EXPECT_TRUE(refused(foothold_room_set_data(room, sizeof *data - 1, "ab", 2), "4096 bytes"));
  });
  EXPECT_EQ(log_, Lines{"score"});
}

TEST_F(Contact, ACharacterSaysWhatItStandsOn) {
  serve();
  foothold_client* client = join();
  join();
  EXPECT_EQ(ground_of(client).on_character, FOOTHOLD_NO_PLAYER);
  in_tick([](foothold_room_tick* room) { EXPECT_OK(foothold_room_tick_teleport(room, 1, metres(-2, 1.5))); });
  EXPECT_EQ(ground_of(client).on_character, 2U);
  EXPECT_EQ(ground_of(client).on_object, FOOTHOLD_NO_OBJECT);
  heard_.clear();
  in_tick([](foothold_room_tick* room) { EXPECT_OK(foothold_room_tick_teleport(room, 1, metres(4, 1.5))); });
  EXPECT_EQ(ground_of(client).on_object, 0U);
  EXPECT_EQ(ground_of(client).shape, FOOTHOLD_NO_ID);
  EXPECT_EQ(only(client, FOOTHOLD_CLIENT_CONFIRMED, FOOTHOLD_EVENT_LANDED).event.object, 0U);
}

TEST_F(Contact, AStompNamesTheOneBelow) {
  make_yard(world_.out(), "[contact]\nenabled = true\nstomp_speed = 18");
  serve();
  foothold_client* client = join();
  join();
  in_tick([](foothold_room_tick* room) { EXPECT_OK(foothold_room_tick_teleport(room, 1, metres(-2, 1.5))); });
  EXPECT_EQ(only(client, FOOTHOLD_CLIENT_CONFIRMED, FOOTHOLD_EVENT_STOMPED).event.other, 2U);
}

TEST_F(Contact, ARoomTickCommandsCharacters) {
  serve();
  foothold_client* client = join();
  in_tick([](foothold_room_tick* room) {
    const foothold_game_state game{.ints = {0, 42}};
    EXPECT_OK(foothold_room_tick_set_game_state(room, 1, &game));
    EXPECT_OK(foothold_room_tick_set_spawn(room, 1, metres(-10, 0)));
    EXPECT_OK(foothold_room_tick_respawn(room, 1));
    EXPECT_NONE(foothold_room_tick_respawn(room, 99));
    EXPECT_NONE(foothold_room_tick_teleport(room, 1, {INT32_MAX, 0}));
    auto event = sized<foothold_event>();
    EXPECT_OK(foothold_room_tick_event(room, 1, 0, &event));
    EXPECT_EQ(event.type, FOOTHOLD_EVENT_RESPAWNED);
  });
  EXPECT_EQ(state_of(client).position.x, -10 * FOOTHOLD_METRE);
  EXPECT_EQ(state_of(client).game.ints[1], 42);
  in_tick([](foothold_room_tick* room) {
    EXPECT_OK(foothold_room_tick_launch(room, 1, {0, FOOTHOLD_METRE_PER_TICK / 2}));
  });
  in_tick([](foothold_room_tick* room) { EXPECT_OK(foothold_room_tick_freeze(room, 1, 9'999)); });
  play(1);
  EXPECT_GT(state_of(client).position.y, FOOTHOLD_METRE);
  EXPECT_EQ(state_of(client).frozen_until, 9'999);
}

TEST_F(Contact, ARoomTickMakesAndRemovesObjectsAndWorksTheLevel) {
  serve();
  foothold_client* client = join();
  in_tick([](foothold_room_tick* room) {
    auto crate = sized<foothold_crate>();
    crate.position = metres(-5.5, 1);
    EXPECT_NONE(foothold_room_tick_add_crate(room, &crate, nullptr));
    crate.position = metres(-10, 0);
    crate.extent.y = 2 * FOOTHOLD_METRE;
    crate.code = -8;
    foothold_object_id id = FOOTHOLD_NO_OBJECT;
    EXPECT_OK(foothold_room_tick_add_crate(room, &crate, &id));
    EXPECT_OK(foothold_room_tick_crate(room, 1, &crate));
    EXPECT_EQ(crate.id, id);
    EXPECT_OK(foothold_room_tick_remove(room, 0));

    auto shot = sized<foothold_projectile>();
    shot.position = metres(0, 6);
    shot.owner = FOOTHOLD_NO_PLAYER;
    shot.ticks = 2;
    EXPECT_OK(foothold_room_tick_add_projectile(room, &shot, &id));
    EXPECT_OK(foothold_room_tick_projectile(room, 0, &shot));
    EXPECT_EQ(shot.id, id);
    shot.code = 65'536;
    EXPECT_TRUE(refused(foothold_room_tick_add_projectile(room, &shot, nullptr), "projectile.code"));

    auto hit = sized<foothold_ray_hit>();
    EXPECT_OK(foothold_room_tick_cast_ray(room, metres(0, 3), metres(-9, 3), &hit));
    EXPECT_OK(foothold_room_tick_switch_shape(room, hit.shape, 0));
    EXPECT_OK(foothold_room_tick_run_path(room, kShuttle, 0));
    EXPECT_NONE(foothold_room_tick_switch_shape(room, FOOTHOLD_NO_ID, 0));
  });
  auto made = object_of(client, 0);
  EXPECT_EQ(made.code, -8);
  EXPECT_EQ(made.extent.x, 1);
  EXPECT_EQ(made.extent.y, 2);
  EXPECT_NONE(foothold_client_object(client, 1, &made));
  EXPECT_FALSE(is_on(client, kWall));
  const double stopped = offset_of(client, kShuttle).x;
  play(1);
  EXPECT_GT(stopped, 0.5);
  EXPECT_NEAR(offset_of(client, kShuttle).x, stopped, 0.01);
}

TEST_F(Contact, AnAbilityReadsTheRoom) {
  abilities_.before_move = [](void*, foothold_ability* ability) -> foothold_result {
    auto info = sized<foothold_ability_info>();
    auto other = sized<foothold_character>();
    auto state = sized<foothold_state>();
    auto crate = sized<foothold_crate>();
    const foothold_room_data* data = nullptr;
    foothold_ability_get_info(ability, &info);
    for (int i = 0; foothold_ability_character(ability, i, &other, &state, nullptr, nullptr) == FOOTHOLD_OK;
         ++i) {
      if (other.id != info.id) info.game->ints[0] = state.position.x;
    }
    if (foothold_ability_crate(ability, 0, &crate) == FOOTHOLD_OK) info.game->ints[1] = crate.extent.x;
    if (foothold_ability_room_data(ability, &data) == FOOTHOLD_OK) info.game->ints[2] = data->ints[kLastRoll];
    return FOOTHOLD_OK;
  };
  serve();
  foothold_client* first = join();
  foothold_client* second = join();
  in_tick([](foothold_room_tick* room) { data_of(room).ints[kLastRoll] = 5; });
  EXPECT_EQ(state_of(first).game.ints[0], -2 * FOOTHOLD_METRE);
  EXPECT_EQ(state_of(second).game.ints[0], 0);
  EXPECT_EQ(state_of(first).game.ints[1], metres(1.5, 0).x);
  EXPECT_EQ(state_of(first).game.ints[2], 5);
}

TEST_F(Contact, TheInputDelayIsChosenOrFixed) {
  serve();
  EXPECT_EQ(stats_of(join()).input_delay, 2);
  client_options_.input_delay = FOOTHOLD_ZERO;
  EXPECT_EQ(stats_of(join()).input_delay, 0);
  client_options_.input_delay = 7;
  EXPECT_EQ(stats_of(join()).input_delay, 7);
  client_options_.input_delay = 31;
  OwnedClient client;
  EXPECT_TRUE(refused(foothold_client_create(client_end(network_), &client_options_, client.out()),
                      "options.input_delay: 31"));
}

TEST_F(Contact, ARecordingHasTheCratesTheShotsAndTheData) {
  const ScratchFolder folder;
  {
    OwnedRecorder recorder;
    EXPECT_OK(foothold_recorder_create(folder.path().string().c_str(), 0, recorder.out()));
    options_.recorder = recorder;
    serve();
  }
  foothold_client* client = join();
  shove_the_crate(client);
  const foothold_input shoot{sizeof shoot, 0, 0, 0, 0, 0, 1, 0};
  EXPECT_OK(foothold_client_set_input(client, &shoot));
  in_tick([](foothold_room_tick* room) { data_of(room).ints[kLastRoll] = 5; });
  EXPECT_OK(foothold_server_destroy(server_));

  OwnedReplay replay;
  const std::string path = std::filesystem::directory_iterator(folder.path())->path().string();
  ASSERT_EQ(foothold_replay_open(path.c_str(), &abilities_, replay.out()), FOOTHOLD_OK);
  auto divergence = sized<foothold_divergence>();
  auto crate = sized<foothold_crate>();
  auto arrow = sized<foothold_projectile>();
  const foothold_room_data* data = nullptr;
  foothold_vector lifted{};
  EXPECT_NONE(foothold_replay_find_divergence(replay, &divergence));
  EXPECT_OK(foothold_replay_crate(replay, 0, &crate));
  EXPECT_GT(crate.position.x, 6 * FOOTHOLD_METRE);
  EXPECT_OK(foothold_replay_projectile(replay, 0, &arrow));
  EXPECT_EQ(arrow.value, 77);
  EXPECT_OK(foothold_replay_shape_offset(replay, kLift, &lifted));
  EXPECT_EQ(lifted.y, 3 * FOOTHOLD_METRE);
  ASSERT_EQ(foothold_replay_room_data(replay, &data), FOOTHOLD_OK);
  EXPECT_EQ(data->ints[kLastRoll], 5);
}

TEST_F(Contact, AFailedRoomTickEndsItsRoom) {
  foothold_abilities failing = abilities_;
  failing.room_tick = [](void*, foothold_room_tick* room) {
    return ++data_of(room).ints[kHits] < 30 ? FOOTHOLD_OK : foothold_fail("out of arrows");
  };
  options_.abilities = &failing;
  client_options_.room = "yard";
  serve();
  EXPECT_EQ(info_of(join()).reason, FOOTHOLD_REASON_ROOM_FAILED);
  EXPECT_EQ(log_, Lines{"yard: room_tick: out of arrows"});
}

}  // namespace
}  // namespace foothold::test
