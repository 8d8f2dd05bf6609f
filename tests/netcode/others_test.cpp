// The other players: replay, views and the byte budget.
#include <gtest/gtest.h>

#include <map>

#include "shared/net/protocol/snapshot.hpp"
#include "shared/simulation/world/free_place.hpp"
#include "tests/support/stage.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;
using Kind = ClientEvent::Kind;

TEST(Others, EachTickShownIsTheServersAndNeverInsideASolid) {
  const World world = playground();
  Stage stage(world);
  for (std::uint64_t seed = 0; seed < 6; ++seed)
    stage.join(*link_named("mobile")).play_as(Bot(seed, static_cast<BotProfile>(seed % 3)));
  Actor& actor = stage.settle(*link_named("mobile"));
  int exact = 0;
  int guessed = 0;
  actor.after_frame = [&] {
    for (const PlayerView& view : actor.client.others()) {
      ++(view.exact ? exact : guessed);
      ASSERT_TRUE(!view.exact || view.state == *stage.truth(view.id, view.tick));
      ASSERT_TRUE(view.state.mode == Mode::dead ||
                  !is_blocked({CompiledWorld::of(world), CompiledWorld::of(world).tuning, view.tick + 1},
                              view.state.position));
    }
  };
  stage.run_for(60s);
  EXPECT_GT(exact, 20'000);
  EXPECT_LT(guessed, exact / 50);
}

TEST(Others, TheirEventsComeInStepWithTheirMotion) {
  Stage stage(flat_world());
  Actor& jumper = stage.settle({.rtt = 200ms});
  Actor& actor = stage.settle({.rtt = 200ms});
  actor.frames_per_second = 144;
  jumper.play_as(Bot(1, BotProfile::standard));
  int events = 0;
  actor.after_frame = [&] {
    for (const ClientEvent& event : actor.client.events()) {
      EXPECT_EQ(event.event.tick, actor.other(event.player)->tick);
      ++events;
    }
  };
  stage.run_for(10s);
  EXPECT_GT(events, 20);
}

TEST(Others, WithoutDataTheyCarryOnBrieflyAndThenHold) {
  Stage stage(flat_world());
  Actor& runner = stage.settle();
  Actor& actor = stage.settle();
  runner.client.set_input({100, 0});
  stage.run_for(1s);
  const auto seen = [&] { return *actor.other(runner.self().id); };
  const double start = seen().position.x;
  actor.link.stall_until(stage.now() + 2s);
  stage.run_for(1s);
  const double held = seen().position.x;
  EXPECT_FALSE(seen().exact);
  EXPECT_NEAR(held - start, 7 * 0.35, 0.4);
  stage.run_for(500ms);
  EXPECT_EQ(seen().position.x, held);
}

TEST(Others, OnWifiNobodyFreezesForOverATenthOfASecond) {
  Stage stage(flat_world());
  for (int i = 0; i < 5; ++i) stage.join(*link_named("wifi")).client.set_input({100, 0});
  Actor& actor = stage.settle(*link_named("wifi"));
  std::map<PlayerId, std::pair<double, Time>> last_moved;
  Time longest{};
  actor.after_frame = [&] {
    for (const PlayerView& view : actor.client.others()) {
      auto& [place, when] = last_moved[view.id];
      if (view.position.x != place) last_moved[view.id] = {view.position.x, stage.now()};
      longest = std::max(longest, stage.now() - when);
    }
  };
  stage.run_for(240s);
  EXPECT_EQ(last_moved.size(), 5);
  EXPECT_LE(longest, 100ms);
}

TEST(Others, AClientThatDisagreesAboutOneAsksForItsStateAndCountsADesync) {
  Stage stage(flat_world());
  Actor& walker = stage.settle();
  Actor& actor = stage.join({.rtt = 100ms});
  // The first keyframe arrives with its character a metre off.
  Snapshot snapshot;
  std::optional<Tick> spoiled;
  actor.tap.on_receive = [&](Channel channel, Bytes message) {
    if (channel == Channel::reliable || !decode(message, {}, flat_world(), snapshot) ||
        snapshot.states.empty())
      return true;
    if (spoiled.value_or(snapshot.entries[0].base) != snapshot.entries[0].base) return true;
    spoiled = snapshot.entries[0].base;
    const auto* state = reinterpret_cast<const std::uint8_t*>(snapshot.states.data());
    const auto found = std::find_end(message.begin(), message.end(), state, state + sizeof(StateCore));
    const_cast<std::uint8_t&>(found[2]) = 1;
    return true;
  };
  const auto seen_at = [&](double x) {
    return actor.other(walker.self().id) != nullptr && actor.other(walker.self().id)->position.x == x;
  };
  ASSERT_TRUE(stage.run_until([&] { return seen_at(1); }, 2s));
  EXPECT_TRUE(stage.run_until([&] { return seen_at(0); }, 2s));
  EXPECT_EQ(actor.client.stats().desyncs, 1);
}

TEST(View, OthersEnterAndLeaveTheRectangleAndTheRoom) {
  Stage stage(flat_world(), {.view = Point{20, 10}});
  Actor& actor = stage.settle(*link_named("mobile"));
  Actor& walker = stage.settle();
  const PlayerId id = walker.self().id;
  EXPECT_EQ(actor.count(Kind::entered, id), 1);

  walker.client.set_input({100, 0});
  double last_seen = 0;
  actor.after_frame = [&] {
    last_seen = actor.other(id) != nullptr ? actor.other(id)->position.x : last_seen;
  };
  stage.run_for(3s);
  EXPECT_EQ(actor.count(Kind::left_view, id), 1);
  EXPECT_EQ(actor.other(id), nullptr);
  EXPECT_NEAR(last_seen, 10.7, 0.7);

  walker.client.set_input({-100, 0});
  ASSERT_TRUE(stage.run_until([&] { return actor.other(id) != nullptr; }, 3s));
  EXPECT_NEAR(last_seen, 9.6, 0.5);
  stage.leave(walker);
  stage.run_for(1s);
  EXPECT_EQ(actor.count(Kind::entered, id), 2);
  EXPECT_EQ(actor.count(Kind::left_room, id), 1);
  EXPECT_TRUE(actor.client.others().empty());
}

TEST(View, ANewPlayerInAnOldSlotIsANewPlayer) {
  Stage stage(flat_world());
  Actor& actor = stage.settle({.rtt = 300ms});
  Actor& first = stage.settle();
  const PlayerId first_id = first.self().id;
  actor.tap.on_receive = [](Channel, Bytes) { return false; };
  stage.leave(first);
  const PlayerId second_id = stage.settle().self().id;
  actor.tap.on_receive = nullptr;
  stage.run_for(1s);
  EXPECT_EQ(actor.count(Kind::left_room, first_id), 1);
  ASSERT_EQ(actor.client.others().size(), 1);
  EXPECT_EQ(actor.client.others()[0].id, second_id);
}

/// Each in a pen of its own, the first one nearest to the last to join.
World row_of_pens(int count) {
  Level level{{}, {solid(-10, -1, 3.0 * count, 0)}};
  for (int i = 0; i <= count; ++i) level.shapes.push_back(solid(3 * i - 1.6, 0, 3 * i - 1.4, 50));
  for (int i = 0; i < count; ++i) level.spawns.push_back({3.0 * ((i + 1) % count), 0});
  return World(level);
}

TEST(Budget, TheNearestAreServedFirstAndNobodyStarves) {
  constexpr int kPlayers = 40;
  const World world = row_of_pens(kPlayers);
  Stage stage(world, {.room_size = kPlayers, .snapshot_bytes = 400});
  for (std::uint64_t seed = 1; seed < kPlayers; ++seed) {
    stage.join({}, {.known_world = world}).play_as(Bot(seed, BotProfile::analogue));
    stage.run_for(40ms);
  }
  Actor& actor = stage.settle({.rtt = 200ms});
  Snapshot snapshot;
  std::array<int, kPlayers> served{};
  std::array<Time, kPlayers> last_served{};
  last_served.fill(stage.now());
  Time longest_wait{};
  actor.tap.on_receive = [&](Channel, Bytes message) {
    EXPECT_LE(message.size(), 400);
    EXPECT_TRUE(decode(message, actor.self().tick, world, snapshot));
    for (const Entry& entry : snapshot.entries) {
      ++served[entry.slot];
      last_served[entry.slot] = stage.now();
    }
    longest_wait =
        std::max(longest_wait, stage.now() - *std::min_element(last_served.begin(), last_served.end() - 1));
    return true;
  };
  stage.run_for(10s);
  EXPECT_GT(served[0], 3 * served[kPlayers - 2] / 2);
  EXPECT_LT(longest_wait, 2s);
  EXPECT_EQ(actor.client.others().size(), kPlayers - 1);
  EXPECT_EQ(actor.client.stats().desyncs, 0);
}

TEST(Budget, JoiningARoomOf256NeverNeedsALongMessage) {
  const World world = playground();
  Stage stage(world, {.room_size = 256});
  for (int i = 0; i < 255; ++i) stage.join({}, {.known_world = world});
  stage.run_for(100ms);
  // The crowd has said hello, and need not run on to be seen.
  for (Actor& extra : stage.actors()) extra.next_frame = 1h;

  Actor& actor = stage.join({.rtt = 100ms});
  std::size_t longest = 0;
  actor.tap.on_receive = [&](Channel, Bytes message) {
    longest = std::max(longest, message.size());
    return true;
  };
  EXPECT_TRUE(stage.run_until([&] { return actor.client.others().size() == 255; }, 2s));
  EXPECT_GT(longest, 1'000);
  EXPECT_LE(longest, kMaxMessageBytes);
}

}  // namespace
}  // namespace foothold::test
