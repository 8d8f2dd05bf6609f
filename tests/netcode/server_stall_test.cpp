// A server that stands still, and then catches up or skips what it missed.
#include <gtest/gtest.h>

#include <array>

#include "client/bots/freeze_watch.hpp"
#include "shared/support/random.hpp"
#include "tests/support/seeds.hpp"
#include "tests/support/stage.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

/// The server runs for a time, and then stalls for a time.
struct ServerStall {
  Time after;
  Time length;
  bool answers_dials = true;  ///< If so, a long one ends in a resume; if not, the old connections go on.
};

Actor& join_watched(Stage& stage, Time rtt, std::uint64_t seed) {
  Actor& actor = stage.join({.rtt = rtt});
  actor.play_as(Bot(seed, BotProfile::twitchy));
  actor.after_frame = [&stage, &actor, freezes = FreezeWatch()]() mutable {
    freezes.note_frame(stage.now(), actor.client.status() == ClientStatus::playing,
                       actor.client.stats().ticks);
    ASSERT_LE(freezes.longest(), 100ms);
  };
  return actor;
}

/// Every input counts again, and is predicted exactly.
void expect_good_play(Stage& stage) {
  const std::uint64_t lost = stage.server().stats().lost_inputs;
  for (Actor& actor : stage.actors()) {
    ASSERT_EQ(actor.client.status(), ClientStatus::playing) << describe(actor.client.reason());
    EXPECT_FALSE(actor.client.degraded());
  }
  stage.run_for(2s);
  EXPECT_EQ(stage.server().stats().lost_inputs, lost);
  for (Actor& actor : stage.actors()) {
    EXPECT_TRUE(stage.agrees(actor));
    EXPECT_EQ(actor.client.stats().desyncs, 0);
  }
  EXPECT_TRUE(stage.server().stats().refusals.empty());
}

/// Play must be back a second after the last stall, and the four round trips that a resume may need.
void play_through(const std::vector<ServerStall>& stalls, Time rtt, std::uint64_t seed = 1) {
  Stage stage(playground(), {}, seed);
  for (std::uint64_t i = 0; i < 3; ++i) join_watched(stage, rtt, seed + i);
  for (const ServerStall& stall : stalls) {
    stage.run_for(stall.after);
    stage.pause_server(stall.length);
    for (Actor& actor : stage.actors())
      actor.tap.can_dial = stall.answers_dials || actor.client.ticket().empty();
    stage.run_for(stall.length);
    for (Actor& actor : stage.actors()) actor.tap.can_dial = true;
  }
  stage.run_for(1s + 4 * rtt);
  expect_good_play(stage);
}

TEST(ServerStall, AtAnyMomentOfAJoin) {
  for (Time at{}; at < 120ms && !HasFailure(); at += 7ms) {
    SCOPED_TRACE(at.count());
    play_through({{at, 240ms}}, 0ms);
  }
}

TEST(ServerStall, AtAnyMomentOfTheResumeThatAnotherCaused) {
  for (Time gap = 1ms; gap < 60ms && !HasFailure(); gap += 7ms) {
    SCOPED_TRACE(gap.count());
    play_through({{1s, 4s}, {gap, 500ms}}, 0ms);
  }
}

TEST(ServerStall, TwoInARowAreNoDesync) {
  for (Time gap = 20ms; gap < 140ms && !HasFailure(); gap += 10ms) {
    SCOPED_TRACE(gap.count());
    play_through({{2s, 450ms}, {gap, 280ms}}, 0ms);
  }
}

TEST(ServerStall, NorIsOneThatOutlastsTheClientsHistory) {
  for (std::uint64_t seed = 1; seed <= 4; ++seed) play_through({{2s, 8s, false}}, 200ms, seed);
}

TEST(ServerStall, OfAnyLengthAtAnyMoment) {
  for_each_seed(60, [](std::uint64_t seed) {
    Random random(seed);
    const auto up_to_one_of = [&](std::array<int, 4> limits) {
      return milliseconds(random.between(1, limits[random.between(0, 3)]));
    };
    std::vector<ServerStall> stalls(random.between(1, 4));
    Time unheard{};
    for (ServerStall& stall : stalls) {
      stall = {up_to_one_of({30, 100, 400, 3'000}), up_to_one_of({300, 600, 3'000, 12'000}),
               random.chance(0.5)};
      // A client rightly gives up after 15 s.
      unheard += stall.length;
      if (unheard > 13s) stall.answers_dials = true;
    }
    play_through(stalls, up_to_one_of({1, 20, 100, 400}) - 1ms, seed);
  });
}

TEST(ServerStall, ClientsThatSentAllAlongAreNotTakenForAFlood) {
  play_through(std::vector<ServerStall>(40, {100ms, 2s}), 20ms);
}

TEST(ServerStall, AHostThatUpdatesRarelyLosesNoInput) {
  Stage stage(playground(), {.grace = 0ms});
  const Actor& actor = join_watched(stage, 40ms, 1);
  const auto host_at_ten_frames_a_second = [&](int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      stage.pause_server(99ms);
      stage.run_for(100ms);
    }
  };
  host_at_ten_frames_a_second(30);
  const std::uint64_t lost = stage.server().stats().lost_inputs;
  host_at_ten_frames_a_second(50);
  EXPECT_EQ(actor.client.status(), ClientStatus::playing);
  EXPECT_EQ(stage.server().stats().lost_inputs, lost);
}

// As when a laptop sleeps: the steady clock leaves that time out, and the server's does not.
TEST(ServerStall, NorDoesAClientFreezeWhoseOwnClockStoodStill) {
  for (Time at = 100ms; at < 300ms && !HasFailure(); at += 15ms) {
    SCOPED_TRACE(at.count());
    Stage stage(playground());
    Actor& actor = join_watched(stage, 60ms, 1);
    stage.run_for(at);
    actor.next_frame = stage.now() + 2s;
    actor.clock_offset -= 2s;
    stage.run_for(3s);
    expect_good_play(stage);
  }
}

TEST(FreezeWatch, OnlyFramesThatClaimAllIsWellAndPredictNothingCount) {
  FreezeWatch watch;
  watch.note_frame(10s, false, 0);
  watch.note_frame(15s, false, 0);
  watch.note_frame(19s, true, 1);
  watch.note_frame(20s, true, 1);
  EXPECT_EQ(watch.longest(), 0s);
  watch.note_frame(21s, true, 1);
  watch.note_frame(22s, true, 1);
  watch.note_frame(23s, true, 2);
  EXPECT_EQ(watch.longest(), 2s);
}

// The frame after a pause predicts nothing when the server has stalled meanwhile, for the clock goes back.
TEST(FreezeWatch, APauseOfTheWholeProcessIsNoFreezeWhereverItFalls) {
  for (const int paused_frame : {1, 2, 3}) {
    FreezeWatch watch;
    Time now = 10s;
    watch.note_frame(now, true, 1);
    for (int frame = 1; frame <= 3; ++frame) {
      now += frame == paused_frame ? 4s : 10ms;
      watch.note_frame(now, true, 1);
    }
    EXPECT_EQ(watch.longest(), 20ms) << paused_frame;
  }
}

}  // namespace
}  // namespace foothold::test
