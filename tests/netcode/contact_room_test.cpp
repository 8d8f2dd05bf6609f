// What the players of a room with contact see.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <set>
#include <tuple>

#include "client/drawing/touching.hpp"
#include "client/internals.hpp"
#include "foothold/error.hpp"
#include "tests/game/table.hpp"
#include "tests/support/contact_arena.hpp"

namespace foothold::test {
namespace {

/// A wide floor.
World contact_floor(std::vector<Point> spawns, const std::function<void(Level&)>& furnish = {}) {
  Level level{std::move(spawns), {solid(-2'000, -1, 2'000, 0)}};
  if (furnish) furnish(level);
  return World(level, contact_settings());
}

Abilities shooting() { return {.version = "shots", .room_tick = shoot_on_press}; }

Input to_and_fro(const PlayerView& self) {
  return {.x = self.tick.count / 23 % 2 == 0 ? kFullAxis : std::int8_t{-kFullAxis},
          .jump = self.tick.count % 71 < 9};
}

TEST(ContactRoom, ARiderIsNeverDrawnOffItsCarrier) {
  Stage stage(contact_floor({{0, 0}, {0.1, 2}}));
  Actor& carrier = stage.settle(mobile());
  Actor& rider = stage.settle(mobile());
  carrier.script = to_and_fro;
  int frames = 0;
  rider.after_frame = [&] {
    const Point apart = rider.self().position - rider.other(carrier.self().id)->position;
    ASSERT_NEAR(apart.x, 0.1, 0.002);
    ASSERT_NEAR(apart.y, 1, 0.002);
    ASSERT_EQ(rider.self().ground.on_character, carrier.self().id);
    ++frames;
  };
  stage.run_for(10s);
  EXPECT_GT(frames, 500);
  EXPECT_GT(rider.client.stats().visible_corrections, 20) << "so there was something to fade";
}

/// How deeply the two most overlapping bodies on its screen do, among those that do not in the simulation.
double deepest_overlap(const Actor& actor) {
  std::vector<TouchKeeper::Body> boxes;
  for (const ObjectView& crate : actor.client.objects()) {
    const Point half{crate.size.x / 2, crate.size.y / 2};
    boxes.push_back({crate.position - half, crate.position + half, {}});
  }
  boxes.push_back({actor.self().position - Point{0.25, 0}, actor.self().position + Point{0.25, 1}, {}});
  for (const PlayerView& view : actor.client.others())
    boxes.push_back({view.position - Point{0.25, 0}, view.position + Point{0.25, 1}, {}});
  double deepest = 0;
  for (const auto& a : boxes) {
    for (const auto& b : boxes) {
      if (&a != &b)
        deepest = std::max(
            deepest, std::min({a.max.x - b.min.x, b.max.x - a.min.x, a.max.y - b.min.y, b.max.y - a.min.y}));
    }
  }
  return deepest;
}

TEST(ContactRoom, APusherIsNeverDrawnInsideItsCrate) {
  Stage stage(contact_floor({{-1, 0}, {4, 0}}, [](Level& level) {
    level.objects = {{ObjectKind::crate, {0, 0}, {1, 1}}, {ObjectKind::crate, {2, 0}, {3, 1}}};
  }));
  Actor& left = stage.settle(mobile());
  Actor& right = stage.settle(mobile());
  left.script = [](const PlayerView&) { return Input{.x = kFullAxis}; };
  right.script = [](const PlayerView& self) {
    return Input{.x = self.tick.count / 19 % 3 == 0 ? kFullAxis : std::int8_t{-kFullAxis}};
  };
  for (Actor& actor : stage.actors())
    actor.after_frame = [&actor] { ASSERT_LT(deepest_overlap(actor), 0.002); };
  stage.run_for(10s);
  EXPECT_GT(left.client.objects()[0].position.x, 3);
  EXPECT_GT(left.client.stats().visible_corrections, 5);
}

TEST(ContactRoom, AnOffsetOnlyShrinksAndNeverSpreads) {
  // A row of three that touch, and one far away.
  std::vector<TouchKeeper::Body> bodies{{{0, 0}, {1, 1}, {0.5, 0.2}},
                                        {{1, 0}, {2, 1}, {0.3, 0}},
                                        {{2.1, 0}, {3, 1}, {}},
                                        {{9, 0}, {10, 1}, {1, 1}}};
  TouchKeeper().settle(bodies, bodies.size());
  EXPECT_NEAR(bodies[0].offset.x, 0.1, 0.002);
  EXPECT_EQ(bodies[0].offset.y, 0.2);
  EXPECT_NEAR(bodies[1].offset.x, 0.1, 0.002);
  EXPECT_EQ(bodies[2].offset, Point{});
  EXPECT_EQ(bodies[3].offset, (Point{1, 1}));
}

TEST(ContactRoom, AShotLeavesTheHandOnEveryScreen) {
  Stage stage(contact_floor({{0, 0}, {-30, 0}}), {.abilities = shooting()});
  Actor& archer = stage.settle(mobile(), {.abilities = shooting(), .input_delay = 3});
  Actor& watcher = stage.settle(mobile(), {.abilities = shooting()});
  archer.client.set_input({.x = 40});
  stage.run_for(1s);
  archer.client.set_input({.x = 40, .buttons = 1});
  const auto sees_shot = [&](Actor& actor) {
    return stage.run_until([&] { return !actor.client.objects().empty(); }, 1s).value();
  };
  const auto from_hand = [](const Actor& actor, const PlayerView& owner) {
    const Point apart = actor.client.objects()[0].position - (owner.position + to_metres(kHand));
    return std::hypot(apart.x, apart.y);
  };
  const Time wait = sees_shot(archer);
  EXPECT_GE(wait, duration_of(2, 60));
  EXPECT_LE(wait, duration_of(5, 60));
  EXPECT_LT(from_hand(archer, archer.self()), 0.001);
  EXPECT_EQ(archer.client.objects()[0].owner, archer.self().id);
  sees_shot(watcher);
  EXPECT_LT(from_hand(watcher, *watcher.other(archer.self().id)), 0.001);
  stage.run_for(500ms);
  EXPECT_NEAR(watcher.client.objects()[0].position.x, archer.client.objects()[0].position.x, 1);
  EXPECT_NEAR(watcher.client.objects()[0].velocity.x, 10, 0.01);
}

TEST(ContactRoom, APlateWorksItsDoorAndLiftWithoutAWait) {
  constexpr ShapeId kDoor{1};
  constexpr ShapeId kLift{2};
  Stage stage(contact_floor({{0, 0}}, [](Level& level) {
    level.shapes.push_back(solid(50, 0, 51, 3));
    level.shapes.push_back({.points = {{60, 0}, {62, 1}}, .path = Path{{{0, 0}, {0, 9}}, 3}});
    level.markers = {{"plate", {2, 0}, {40, 0.2}}};
    level.triggers = {{.shape = kDoor, .off_while = "plate"}, {.shape = kLift, .path_while = "plate"}};
  }));
  Actor& actor = stage.settle(*link_named("awful"));
  actor.client.set_input({.x = kFullAxis});
  ASSERT_TRUE(stage.run_until([&] { return actor.self().position.x > 1.6; }, 2s));
  EXPECT_TRUE(actor.client.is_on(kDoor));
  EXPECT_EQ(actor.client.draw_offset(kLift), Point{});
  EXPECT_LE(stage.run_until([&] { return !actor.client.is_on(kDoor); }, 1s).value(), 60ms);
  EXPECT_LT(actor.client.confirmed_position()->x, 1);
  double height = actor.client.draw_offset(kLift).y;
  actor.after_frame = [&] {
    const double risen =
        actor.client.draw_offset(kLift).y - std::exchange(height, actor.client.draw_offset(kLift).y);
    ASSERT_NEAR(risen, 3.0 / 61, 0.005);
  };
  stage.run_for(1s);
  EXPECT_NEAR(height, 3, 0.15);
}

TEST(ContactRoom, EachEventIsConfirmedOrCancelledAndTheConfirmedAreTheServers) {
  Table table(World(arena_level(4), contact_settings()), {.abilities = shooting()});
  for (int i = 0; i < 4; ++i) table.settle(mobile(), {.abilities = shooting()});
  Actor& actor = table.actors().front();
  actor.events.clear();
  table.events.clear();
  std::uint64_t seed = 0;
  for (Actor& each : table.actors()) {
    each.script = [bot = Bot(++seed, BotProfile::standard)](const PlayerView& self) mutable {
      Input input = bot.next();
      input.buttons = self.tick.count % 50 == 0 ? 1 : 0;
      return input;
    };
  }
  table.run_for(15s);
  for (Actor& each : table.actors()) each.script = [](const PlayerView&) { return Input{}; };
  table.run_for(4s);

  using Kind = ClientEvent::Kind;
  using Key = std::tuple<PlayerId, EventType, PlayerId>;
  std::multiset<std::tuple<Key, Tick>> open;
  std::multiset<Key> confirmed;
  int cancelled = 0;
  for (const auto& [kind, player, event] : actor.events) {
    const Key key{player, event.type, event.other};
    if (kind == Kind::happened) {
      open.emplace(key, event.tick);
      continue;
    }
    ASSERT_FALSE(open.extract({key, event.tick}).empty());
    kind == Kind::confirmed ? static_cast<void>(confirmed.insert(key)) : static_cast<void>(++cancelled);
  }
  std::multiset<Key> real;
  for (const auto& [player, event] : table.events) real.emplace(player, event.type, event.other);
  EXPECT_TRUE(open.empty());
  EXPECT_EQ(confirmed, real);
  EXPECT_GT(cancelled, 5);
  EXPECT_TRUE(std::any_of(real.begin(), real.end(),
                          [](const Key& key) { return std::get<1>(key) == EventType::hit; }));
}

/// The ticks on which a player pressed jump, as its client took them and as the server ran them.
struct Presses {
  Presses(Table& table, Actor& actor) {
    const RoomInputs& inputs = ClientInternals::of(actor.client).room()->predictor()->inputs();
    actor.script = [this, bot = Bot(1, BotProfile::standard), held = false](const PlayerView&) mutable {
      const Input input = stopped ? Input{} : bot.next();
      made += input.jump && !held ? 1 : 0;
      held = input.jump;
      return input;
    };
    actor.after_frame = [this, &actor, &inputs, packet = InputPacket{}]() mutable {
      inputs.write_own(0, 1, packet);
      const Slot slot = actor.slot();
      for (Tick tick = std::max(last + 1, packet.newest - 3); tick <= packet.newest; ++tick) {
        if (inputs.at(tick, slot).jump && !inputs.at(tick - 1, slot).jump) taken.insert(tick);
      }
      last = packet.newest;
    };
    table.each_step = [this, id = actor.self().id, held = false](GameRoom&,
                                                                 const CharacterView& view) mutable {
      if (view.id == id && !std::exchange(held, view.input.jump) && view.input.jump) ran.insert(view.tick);
    };
  }

  bool stopped = false;
  std::size_t made = 0;
  Tick last;
  std::set<Tick> taken;
  std::set<Tick> ran;
};

TEST(ContactRoom, AnEventOnAnotherCrateOrFarOffIsAnotherEvent) {
  const auto is_confirmed_by = [](const Event& predicted, const Event& real) {
    std::vector<ClientEvent> told;
    RoomEvents events(10, told);
    events.add(PlayerId{1}, predicted);
    events.doubt_after(Tick{-1});
    events.add(PlayerId{1}, real);
    events.confirm_through(Tick{20});
    return told.size() == 2;
  };
  const Event landing{.tick = {}, .type = EventType::landed, .object = ObjectId{3}};
  EXPECT_TRUE(is_confirmed_by(landing, {.tick = {4}, .type = EventType::landed, .object = ObjectId{3}}));
  EXPECT_FALSE(is_confirmed_by(landing, {.tick = {}, .type = EventType::landed}));
  const Event hit{.tick = {}, .type = EventType::hit, .object = ObjectId{3}};
  EXPECT_TRUE(is_confirmed_by(
      hit, {.tick = {}, .type = EventType::hit, .object = ObjectId{4}, .position = at(1, 0)}));
  EXPECT_FALSE(is_confirmed_by(
      hit, {.tick = {}, .type = EventType::hit, .object = ObjectId{3}, .position = at(3, 0)}));
}

TEST(ContactRoom, AChangeOfDelayNeverDropsDoublesOrMovesAPress) {
  Table table(contact_floor({{0, 0}}));
  Actor& actor = table.settle({.rtt = 100ms});
  Presses presses(table, actor);
  for (int round = 0; round < 6; ++round) {
    actor.link.set_link({.rtt = round % 2 == 0 ? 180ms : 100ms, .loss = 0.05});
    table.run_for(4s);
    EXPECT_EQ(actor.client.stats().input_delay, round % 2 == 0 ? 4 : 2);
  }
  presses.stopped = true;
  table.run_for(1s);
  EXPECT_GT(presses.made, 20);
  EXPECT_EQ(presses.ran.size(), presses.made);
  EXPECT_EQ(presses.ran, presses.taken);
}

// It prints the figures in the manual, and takes too long for every run.
TEST(ContactRoom, DISABLED_AtMostOnePressIn100000TicksIsLostOrMoved) {
  for (const char* name : {"lan", "cable", "wifi", "mobile", "awful"}) {
    Table table(World(arena_level(), contact_settings()), {.room_size = 1, .ai_characters = 0});
    Actor& actor = table.settle(*link_named(name));
    actor.keeps_events = false;
    Presses presses(table, actor);
    table.run_for(duration_of(1'000'000, 60));
    presses.stopped = true;
    table.run_for(1s);
    const auto astray = std::count_if(presses.taken.begin(), presses.taken.end(),
                                      [&](Tick tick) { return !presses.ran.contains(tick); });
    std::printf("%s: %d of %zu presses lost or moved in 1,000,000 ticks\n", name, static_cast<int>(astray),
                presses.made);
    EXPECT_EQ(presses.taken.size(), presses.made);
    EXPECT_LE(astray, 10);
  }
}

TEST(ContactRoom, TheRoomStopsWaitingForASilentPlayerAndBeginsAgain) {
  Table table(contact_floor({{0, 0}, {5, 0}}));
  Actor& steady = table.settle({.rtt = 60ms});
  Actor& silent = table.settle({.rtt = 60ms});
  const auto lag = [&] { return table.room->tick() - 1 - table.final_tick(steady.self().id); };
  for (int round = 0; round < 2; ++round) {
    silent.tap.on_send = [](Channel, Bytes) { return false; };
    table.run_for(400ms);
    EXPECT_EQ(lag(), 9) << "the grace";
    table.run_for(600ms);
    EXPECT_EQ(lag(), 0);
    silent.tap.on_send = {};
    table.run_for(1s);
  }
  EXPECT_EQ(steady.client.stats().lost_inputs, 0);
  EXPECT_GT(silent.client.stats().lost_inputs, 60);
}

/// How wrong three bots on `cable` are about each other, beside a fourth who stands apart on this link.
double error_beside(const Link& link, bool falls_silent, Time duration) {
  Level level = arena_level();
  level.spawns[3] = {50, 0};
  level.shapes.push_back(solid(40, -1, 60, 0));
  Stage stage(World(level, contact_settings()), {.room_size = 4, .resume_time = 1h});
  for (int i = 0; i < 3; ++i) stage.settle(*link_named("cable"));
  Actor& fourth = stage.settle(link);
  stage.run_until([&] { return stage.now() >= 15s; }, 15s);
  RemoteErrors errors;
  std::uint64_t seed = 0;
  for (Actor& actor : stage.actors()) {
    if (&actor != &fourth) actor.play_as(Bot(++seed, BotProfile::standard));
    actor.keeps_events = false;
    ClientInternals::of(actor.client).remote_errors = {};
  }
  // It comes and goes, so that the room waits for it again and again.
  if (falls_silent) fourth.tap.on_send = [&](Channel, Bytes) { return stage.now() % 4s > 2s; };
  stage.run_for(duration);
  for (Actor& actor : stage.actors()) {
    if (&actor != &fourth) errors += ClientInternals::of(actor.client).remote_errors;
  }
  return errors.mean();
}

TEST(ContactRoom, OneSilentOrAwfulPlayerHardlyRaisesTheOthersError) {
  const Time duration = 30s;
  const double usual = error_beside(*link_named("cable"), false, duration);
  const double silent = error_beside(*link_named("cable"), true, duration) / usual;
  const double awful = error_beside(*link_named("awful"), false, duration) / usual;
  std::printf("the others' error: %.3f times as much when one is silent, %.3f when it is on awful\n", silent,
              awful);
  EXPECT_GT(usual, 0.03);
  EXPECT_LE(silent, 1.05);
  EXPECT_LE(awful, 1.05);
}

TEST(ContactRoom, ADesyncIsCountedOnceAndMendedByAKeyframe) {
  Stage stage(contact_floor({{0, 0}}));
  Actor& actor = stage.settle({.rtt = 100ms});
  actor.corrupt([](CharacterState& state) { state.position.x += kMetre; });
  ASSERT_TRUE(stage.run_until([&] { return actor.self().position.x > 0.9; }, 50ms));
  stage.run_for(1s);
  EXPECT_EQ(actor.client.stats().desyncs, 1);
  EXPECT_EQ(actor.self().position.x, 0);
  EXPECT_FALSE(ClientInternals::of(actor.client).room()->predictor()->is_adrift());
}

TEST(ContactRoom, AClientThatAlwaysAsksSoonGetsOneKeyframeInTwoSeconds) {
  Stage stage(contact_floor({{0, 0}}));
  Actor& actor = stage.settle();
  int keyframes = 1;
  actor.tap.on_receive = [&](Channel channel, Bytes) {
    keyframes += channel == Channel::reliable ? 1 : 0;
    return true;
  };
  actor.tap.on_send = [&](Channel, Bytes message) {
    InputPacket packet;
    EXPECT_TRUE(decode(message, actor.self().tick, packet));
    packet.requests = {static_cast<Slot>(keyframes)};
    Buffer asking;
    encode(packet, asking);
    actor.tap.inject(Channel::unreliable, asking);
    return false;
  };
  stage.run_for(10s);
  const int early = keyframes;
  EXPECT_LE(early, 9);
  stage.run_for(20s);
  EXPECT_EQ(keyframes - early, 10);
}

TEST(ContactRoom, ABlindClientOrOneWithoutPredictionStillPlays) {
  Stage stage(contact_floor({{0, 0}, {-5, 0}}));
  Actor& plain = stage.settle({.rtt = 200ms});
  Actor& blind = stage.settle({.rtt = 200ms}, {.blind = true});
  plain.client.set_prediction(false);
  stage.run_for(1s);
  for (Actor& actor : stage.actors()) actor.client.set_input({.x = kFullAxis});
  EXPECT_LT(stage.run_until([&] { return blind.self().position.x > -5; }, 1s).value(), 110ms);
  EXPECT_GT(stage.run_until([&] { return plain.self().position.x > 0; }, 1s).value(), 130ms);
  stage.run_for(1s);
  EXPECT_TRUE(plain.self().exact);
  EXPECT_EQ(plain.client.others().size(), 1);
  EXPECT_TRUE(blind.client.others().empty());
  EXPECT_GT(blind.client.confirmed_position()->x, 0);
}

TEST(ContactRoom, ItsLimitsAreRefusedByName) {
  const auto refusal = [](const auto& work) -> std::string {
    try {
      work();
    } catch (const InputError& error) {
      return error.what();
    }
    return {};
  };
  MemoryNetwork network;
  const World world = contact_floor({{0, 0}});
  EXPECT_EQ(refusal([&] { Server(world, network.server(), {.room_size = 65}); }),
            "room_size: a room with contact.enabled takes at most 64 players");
  for (const int delay : {-1, 31})
    EXPECT_EQ(refusal([&] { Client(network.client(), {.input_delay = delay}); }),
              "input_delay: it must be 0 to 30 ticks");

  Table table(flat_world(), {.room_size = 65});
  table.settle();
  table.act([&](GameRoom& room) {
    EXPECT_NE(refusal([&] { room.change_level(world); }), "");
    EXPECT_NE(refusal([&] { room.set_room_data(kRoomDataBytes, Buffer{1}); }), "");
    EXPECT_FALSE(room.set_room_data(0, Buffer{1}));
  });
}

}  // namespace
}  // namespace foothold::test
