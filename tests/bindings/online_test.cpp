// Servers, clients, hooks and transports through the C API, on a virtual clock.
#include <array>
#include <atomic>
#include <cmath>
#include <deque>
#include <functional>
#include <list>
#include <thread>
#include <vector>

#include "tests/bindings/online_fixture.hpp"

namespace foothold::test {
namespace {

TEST_F(Online, ADoubleJumpIsPredictedExactlyOverAMobileLink) {
  const foothold_abilities abilities = abilities_with(double_jump);
  options_.abilities = client_options_.abilities = &abilities;
  hooks_.on_event = [](void* game, foothold_room*, foothold_player_id, const foothold_event* event) {
    return event->type == FOOTHOLD_EVENT_GAME && event->code == kFlap ? note(game, "flap") : FOOTHOLD_NONE;
  };
  serve();
  auto link = sized<foothold_link>();
  foothold_transport* mobile = nullptr;
  EXPECT_OK(foothold_link_named("mobile", &link));
  EXPECT_OK(foothold_transport_simulate(client_end(network_), &link, &mobile));
  foothold_client* client = join(mobile);
  play(3);

  std::size_t flaps = 0;
  each_frame_ = [&](foothold_client*) {
    hold(client, 0, now_ < 20'000'000 && now_ % 400'000 < 300'000);
    auto event = sized<foothold_event>();
    std::int32_t kind = 0;
    for (int i = 0; foothold_client_event(client, i, &kind, nullptr, &event) == FOOTHOLD_OK; ++i) {
      flaps += kind == FOOTHOLD_CLIENT_HAPPENED && event.type == FOOTHOLD_EVENT_GAME && event.value == 42;
    }
  };
  play(20);
  auto stats = sized<foothold_client_stats>();
  EXPECT_OK(foothold_client_get_stats(client, &stats));
  EXPECT_GT(flaps, 10U);
  EXPECT_EQ(flaps, log_.size());
  EXPECT_EQ(stats.corrections + stats.desyncs, 0U);
  EXPECT_GE(stats.round_trip, link.rtt);

  client_options_.abilities = nullptr;
  each_frame_ = {};
  EXPECT_EQ(info_of(join()).reason, FOOTHOLD_REASON_WRONG_GAME);
}

TEST_F(Online, HooksFollowAPlayerThroughTheRoom) {
  using Id = foothold_player_id;
  hooks_.on_open = [](void* user, foothold_room* room, void** /*game*/) {
    auto info = sized<foothold_room_info>();
    EXPECT_OK(foothold_room_get_info(room, &info));
    return note(user, std::string("open ") + info.name);
  };
  hooks_.on_level = [](void* game, foothold_room*) { return note(game, "level"); };
  hooks_.on_join = [](void* game, foothold_room*, Id id) { return note(game, "join " + std::to_string(id)); };
  hooks_.on_resume = [](void* game, foothold_room*, Id) { return note(game, "resume"); };
  hooks_.on_enter = [](void* game, foothold_room*, Id, std::int32_t marker) {
    return note(game, "enter " + std::to_string(marker));
  };
  hooks_.on_exit = [](void* game, foothold_room*, Id, std::int32_t) { return note(game, "exit"); };
  hooks_.on_leave = [](void* game, foothold_room*, Id, std::int32_t reason) {
    return note(game, reason == FOOTHOLD_REASON_KICKED ? "kicked" : "left");
  };
  hooks_.on_close = [](void* game) { note(game, "close"); };
  client_options_.room = "hall";
  serve();
  foothold_client* first = join();
  hold(first, -FOOTHOLD_FULL_AXIS);
  play(0.9);
  hold(first, 0);
  play(0.5);

  const std::string ticket = info_of(first).ticket;
  EXPECT_OK(foothold_client_suspend(first));
  client_options_.ticket = ticket.c_str();
  foothold_client* second = join();
  EXPECT_LT(state_of(second).position.x, -5 * FOOTHOLD_METRE);
  in_room([](foothold_room* room) { EXPECT_OK(foothold_room_kick(room, 1)); });
  EXPECT_EQ(info_of(second).reason, FOOTHOLD_REASON_KICKED);
  EXPECT_EQ(log_, (Lines{"open hall", "level", "join 1", "enter 0", "exit", "resume", "kicked", "close"}));
}

TEST_F(Online, MessagesGoBothWaysAndAFailedHookEndsOnlyItsRoom) {
  hooks_.on_message = [](void*, foothold_room* room, foothold_player_id id, const void* data,
                         std::size_t length) {
    if (length == 1) return foothold_fail("too short");
    return length == 2 ? foothold_room_broadcast(room, "all", 3) : foothold_room_send(room, id, data, length);
  };
  serve();
  client_options_.room = "doomed";
  foothold_client* doomed = join();
  client_options_.room = "safe";
  foothold_client* safe = join();
  each_frame_ = [&](foothold_client* client) {
    const void* data = nullptr;
    std::size_t length = 0;
    for (int i = 0; foothold_client_message(client, i, &data, &length) == FOOTHOLD_OK; ++i) {
      log_.emplace_back(static_cast<const char*>(data), length);
    }
  };
  EXPECT_OK(foothold_client_send(doomed, "x", 1));
  play(0.5);
  EXPECT_OK(foothold_client_send(safe, "echo", 4));
  EXPECT_OK(foothold_client_send(safe, "hi", 2));
  play(0.5);
  EXPECT_EQ(log_, (Lines{"doomed: on_message: too short", "echo", "all"}));
  EXPECT_EQ(info_of(doomed).reason, FOOTHOLD_REASON_ROOM_FAILED);
  EXPECT_EQ(info_of(safe).status, FOOTHOLD_STATUS_PLAYING);
  EXPECT_NONE(foothold_client_send(doomed, "x", 1));
}

TEST_F(Online, CommandsReachTheClient) {
  serve();
  foothold_client* client = join();
  in_room([](foothold_room* room) {
    const foothold_game_state game{{5}};
    EXPECT_OK(foothold_room_teleport(room, 1, metres(-8, 3)));
    EXPECT_OK(foothold_room_freeze(room, 1, 1'000));
    EXPECT_OK(foothold_room_set_spawn(room, 1, metres(4, 0)));
    EXPECT_OK(foothold_room_set_profile(room, 1, 1));
    EXPECT_OK(foothold_room_set_game_state(room, 1, &game));
    EXPECT_NONE(foothold_room_respawn(room, 2));
  });
  const foothold_state state = state_of(client);
  EXPECT_EQ(std::tuple(state.position.y, state.frozen_until, state.profile, state.game.bytes[0]),
            std::tuple(3 * FOOTHOLD_METRE, 1'000, 1, 5));

  in_room([](foothold_room* room) {
    auto seen = sized<foothold_state>();
    EXPECT_OK(foothold_room_respawn(room, 1));
    EXPECT_OK(foothold_room_launch(room, 1, {0, 3'000}));
    EXPECT_OK(foothold_room_push(room, 1, {0, 500}));
    EXPECT_OK(foothold_room_character(room, 1, nullptr, &seen, nullptr, nullptr));
    EXPECT_EQ(seen.velocity.y, 3'500);
  });
  EXPECT_EQ(state_of(client).position.x, 4 * FOOTHOLD_METRE);
}

TEST_F(Online, AiIsDrivenSeenAndFound) {
  serve();
  foothold_client* client = join();
  foothold_player_id ai = 0;
  in_room([&](foothold_room* room) {
    const foothold_input right{sizeof right, FOOTHOLD_FULL_AXIS, 0, 0, 0, 0, 0, 0};
    EXPECT_OK(foothold_room_add_ai(room, metres(3, 0), &ai));
    EXPECT_OK(foothold_room_set_input(room, ai, &right));
  });
  play(1);
  auto other = sized<foothold_player>();
  EXPECT_OK(foothold_client_other(client, 0, &other, nullptr, nullptr));
  EXPECT_TRUE(other.id == ai && FOOTHOLD_IS_AI(ai));
  EXPECT_NEAR(other.position.x, 5.75, 0.01);
  EXPECT_NONE(foothold_client_other(client, 1, &other, nullptr, nullptr));

  in_room([&](foothold_room* room) {
    std::array<foothold_player_id, 2> ids{};
    std::int32_t count = 0;
    EXPECT_OK(foothold_room_characters(room, ids.data(), 1, &count));
    EXPECT_TRUE(count == 2 && ids[0] != 0 && ids[1] == 0);

    struct Larger {
      foothold_character_hit known;
      std::uint64_t newer;
    };
    std::array<Larger, 2> hits{};
    hits[0].known.size = sizeof(Larger);
    const foothold_area all{metres(-9, 0), metres(9, 2)};
    EXPECT_OK(foothold_room_overlapping(room, all, nullptr, &hits[0].known, 2, &count));
    EXPECT_EQ(hits[0].known.id + hits[1].known.id, ai + 1);
    const foothold_player_id viewer = 1;
    EXPECT_OK(foothold_room_overlapping(room, all, &viewer, nullptr, 0, &count));
    EXPECT_EQ(count, 1);
    EXPECT_OK(foothold_room_cast_ray(room, metres(0, 0.5), metres(9, 0.5), &viewer, &hits[0].known));
    EXPECT_EQ(std::tuple(hits[0].known.id, hits[0].known.position.x),
              std::tuple(ai, hits[0].known.body.min.x));
  });
}

TEST_F(Online, PropsAreShownAndBumped) {
  hooks_.on_bump = [](void* game, foothold_room*, foothold_player_id, std::uint32_t prop) {
    return note(game, "bump " + std::to_string(prop));
  };
  serve();
  foothold_client* client = join();
  foothold_prop prop{sizeof prop, 0, {-2, 2}, 0, {9}};
  in_room([&](foothold_room* room) {
    foothold_prop_body body{sizeof body, 0, 1, 1, 10, 0.5, 0, 1};
    EXPECT_OK(foothold_room_add_prop(room, &prop, &body, &prop.id));
    body.mass = std::nan("");
    EXPECT_TRUE(refused(foothold_room_add_prop(room, &prop, &body, nullptr), "mass"));
  });
  play(1);
  EXPECT_OK(foothold_client_prop(client, 0, &prop));
  EXPECT_NEAR(prop.position.y, 0.5, 0.05);
  EXPECT_EQ(prop.data[0], 9);

  hold(client, -FOOTHOLD_FULL_AXIS);
  play(0.5);
  ASSERT_FALSE(log_.empty());
  EXPECT_EQ(log_[0], "bump 1");
  in_room([&](foothold_room* room) {
    prop.data[0] = 10;
    EXPECT_OK(foothold_room_set_prop(room, &prop));
    EXPECT_OK(foothold_room_set_prop_velocity(room, prop.id, {0, 5}));
    auto again = sized<foothold_prop>();
    EXPECT_OK(foothold_room_prop(room, prop.id, &again));
    EXPECT_EQ(again.data[0], 10);
    EXPECT_OK(foothold_room_remove_prop(room, prop.id));
  });
  EXPECT_NONE(foothold_client_prop(client, 0, &prop));
}

TEST_F(Online, ADoorOpensForEveryControllerAndTheLevelChanges) {
  serve();
  foothold_client* client = join();
  OwnedController prober;
  EXPECT_OK(foothold_client_controller(client, prober.out()));
  in_room([](foothold_room* room) { EXPECT_OK(foothold_room_switch_shape(room, kDoor, 0, 0)); });
  const auto expect_open = [](foothold_controller* controller) {
    auto hit = sized<foothold_ray_hit>();
    EXPECT_NONE(foothold_controller_cast_ray(controller, metres(0, 1), metres(9, 1), 1'000, &hit));
    EXPECT_TRUE(refused(foothold_controller_switch_shape(controller, kDoor, 1, 0), "switched by a room"));
  };
  expect_open(prober);
  foothold_bool on = 1;
  EXPECT_OK(foothold_client_shape(client, kDoor, nullptr, &on));
  EXPECT_FALSE(on);

  const auto builtin = sized<foothold_world_source>();
  EXPECT_OK(foothold_world_load(&builtin, world_.out()));
  in_room([&](foothold_room* room) {
    foothold_controller* lent = nullptr;
    EXPECT_OK(foothold_room_controller(room, &lent));
    expect_open(lent);
    EXPECT_OK(foothold_room_change_level(room, world_));
  });
  play(1);
  auto info = sized<foothold_world_info>();
  EXPECT_OK(foothold_client_world(client, world_.out()));
  EXPECT_OK(foothold_world_get_info(world_, &info));
  EXPECT_GT(info.shapes, 2);
}

TEST_F(Online, OptionsAreCheckedAndTheTransportIsTakenEvenSo) {
  foothold_transport* transport = server_end(network_);
  EXPECT_TRUE(refused(foothold_memory_network_server(network_, nullptr), "it is null"));
  options_.room_size = 257;
  EXPECT_TRUE(refused(foothold_server_create(world_, transport, &options_, server_.out()), "room_size"));
  EXPECT_EQ(foothold_transport_destroy(transport), FOOTHOLD_ERROR_HANDLE);
  EXPECT_TRUE(refused(foothold_memory_network_server(network_, &transport), "has had its server"));

  const foothold_link link{sizeof link, 1, 0, 0, 0, std::nan(""), 0};
  EXPECT_TRUE(refused(foothold_transport_simulate(client_end(network_), &link, &transport), "link.loss"));

  options_.room_size = 0;
  options_.ai_characters = FOOTHOLD_ZERO;
  EXPECT_OK(foothold_memory_network_create(network_.out()));
  serve();
  join();
  foothold_player_id ai = 0;
  in_room([&](foothold_room* room) { EXPECT_NONE(foothold_room_add_ai(room, {}, &ai)); });
}

TEST_F(Online, RoomsOnSeveralThreadsEachHaveTheirOwnGame) {
  struct Tally {
    std::atomic<int>& finished;
    int steps = 0;
  };
  std::atomic<int> finished = 0;
  hooks_ = sized<foothold_hooks>();
  hooks_.user = &finished;
  hooks_.on_open = [](void* user, foothold_room*, void** game) -> foothold_result {
    *game = new Tally{*static_cast<std::atomic<int>*>(user)};
    return FOOTHOLD_OK;
  };
  hooks_.on_step = [](void* game, foothold_room* room, foothold_player_id id) {
    auto character = sized<foothold_character>();
    const foothold_result result = foothold_room_character(room, id, &character, nullptr, nullptr, nullptr);
    static_cast<Tally*>(game)->steps += result == FOOTHOLD_OK;
    return result;
  };
  hooks_.on_close = [](void* game) {
    const std::unique_ptr<Tally> tally(static_cast<Tally*>(game));
    tally->finished += tally->steps > 30;
  };
  options_.threads = 3;
  options_.room_size = 1;
  serve();
  for (int i = 0; i < 4; ++i) join();
  auto stats = sized<foothold_server_stats>();
  EXPECT_OK(foothold_server_get_stats(server_, &stats));
  EXPECT_EQ(std::tuple(stats.players, stats.rooms), std::tuple(4, 4));
  EXPECT_OK(foothold_server_drain(server_));
  play(0.1);
  EXPECT_TRUE(info_of(clients_.front()).draining);
  EXPECT_OK(foothold_server_destroy(server_));
  EXPECT_EQ(finished, 4);
}

TEST_F(Online, UdpCarriesAGameAndAKeyKeepsStrangersOut) {
  const auto connect_to = [&](const char* key_file) {
    auto listening = sized<foothold_listen_options>();
    listening.key_file = key_file;
    foothold_transport* transport = nullptr;
    std::int32_t port = 0;
    EXPECT_OK(foothold_udp_listen("127.0.0.1:0", &listening, &port, &transport));
    serve(transport);
    const std::string address = "127.0.0.1:" + std::to_string(port);
    EXPECT_EQ(foothold_udp_listen(address.c_str(), nullptr, nullptr, &transport), FOOTHOLD_ERROR_SYSTEM);
    EXPECT_OK(foothold_udp_connect(address.c_str(), nullptr, &transport));
    foothold_client* client = join(transport);
    while (info_of(client).status == FOOTHOLD_STATUS_CONNECTING) {
      std::this_thread::sleep_for(std::chrono::microseconds(kFrame));
      play(1e-6);
    }
    return info_of(client);
  };
  EXPECT_EQ(connect_to(nullptr).status, FOOTHOLD_STATUS_PLAYING);
  EXPECT_EQ(connect_to(FOOTHOLD_SOURCE_DIR "/tests/security/samples/keys_v1.txt").reason,
            FOOTHOLD_REASON_TOKEN_REQUIRED);
}

/// One end of a transport of the game's own, with one connection.
struct Pipe {
  struct Letter {
    std::int32_t kind = 0, channel = 0, reason = 0;
    std::string bytes{};
  };

  static Pipe& of(void* user) { return *static_cast<Pipe*>(user); }

  foothold_transport* open() {
    auto callbacks = sized<foothold_transport_callbacks>();
    callbacks.user = this;
    callbacks.dial = [](void* user, foothold_time, std::uint64_t* peer) -> foothold_result {
      for (Pipe* end : {&of(user), of(user).other}) end->inbox.push_back({FOOTHOLD_TRANSPORT_CONNECTED});
      *peer = 1;
      return FOOTHOLD_OK;
    };
    callbacks.poll = [](void* user, foothold_time, foothold_transport_event* event) -> foothold_result {
      if (of(user).inbox.empty()) return FOOTHOLD_NONE;
      const Letter& letter = of(user).current = of(user).inbox.front();
      of(user).inbox.pop_front();
      *event = {event->size,         letter.kind,        1, letter.channel, letter.reason,
                letter.bytes.data(), letter.bytes.size()};
      return FOOTHOLD_OK;
    };
    callbacks.send = [](void* user, std::uint64_t, std::int32_t channel, const void* data,
                        std::size_t length) -> foothold_result {
      of(user).other->inbox.push_back(
          {FOOTHOLD_TRANSPORT_RECEIVED, channel, 0, {static_cast<const char*>(data), length}});
      return FOOTHOLD_OK;
    };
    callbacks.close = [](void* user, std::uint64_t peer, std::int32_t reason) {
      EXPECT_EQ(peer, 1U);
      of(user).other->inbox.push_back({FOOTHOLD_TRANSPORT_DISCONNECTED, 0, reason});
      return of(user).broken ? foothold_fail("the relay is down") : FOOTHOLD_OK;
    };
    callbacks.release = [](void* user) { ++of(user).releases; };
    foothold_transport* transport = nullptr;
    EXPECT_OK(foothold_transport_create(&callbacks, &transport));
    return transport;
  }

  Pipe* other = nullptr;
  std::deque<Letter> inbox{};
  Letter current{};
  bool broken = false;
  int releases = 0;
};

TEST_F(Online, AGamesOwnTransportCarriesAnEncryptedGameAndItsFaultsAreErrors) {
  Pipe near;
  Pipe far{&near};
  near.other = &far;
  foothold_transport* transport = nullptr;
  EXPECT_OK(foothold_transport_encrypt_server(far.open(), nullptr, nullptr, &transport));
  serve(transport);
  EXPECT_OK(foothold_transport_encrypt_client(near.open(), nullptr, &transport));
  foothold_client* client = join(transport);
  hold(client, FOOTHOLD_FULL_AXIS);
  play(2);
  EXPECT_NEAR(info_of(client).confirmed_position.x, 5.75, 0.01);

  near.inbox.push_front({.kind = 3});
  EXPECT_TRUE(fails(foothold_client_update(client, now_), FOOTHOLD_ERROR_CALLBACK,
                    "poll: event.kind: 3 is out of range"));
  near.inbox.push_front({.kind = FOOTHOLD_TRANSPORT_RECEIVED, .channel = 2});
  EXPECT_TRUE(fails(foothold_client_update(client, now_), FOOTHOLD_ERROR_CALLBACK, "poll: event.channel"));
  near.inbox.push_front(
      {FOOTHOLD_TRANSPORT_RECEIVED, FOOTHOLD_CHANNEL_UNRELIABLE, 0, std::string(100'000, 'x')});
  play(1);
  EXPECT_EQ(info_of(client).status, FOOTHOLD_STATUS_PLAYING);

  near.broken = true;
  EXPECT_TRUE(fails(foothold_client_destroy(client), FOOTHOLD_ERROR_CALLBACK, "close: the relay is down"));
  EXPECT_OK(foothold_server_destroy(server_));
  EXPECT_EQ(std::tuple(near.releases, far.releases), std::tuple(1, 1));
}

}  // namespace
}  // namespace foothold::test
