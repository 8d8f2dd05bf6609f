// Keeping in step with the server.
#include <gtest/gtest.h>

#include "tests/support/stage.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;

/// For the next seconds no input is late, and the lead is no more than it need be.
void expect_in_step(Stage& stage, Actor& actor, Time rtt, Time duration) {
  const std::uint64_t late_before = stage.server().stats().late_inputs;
  const double one_way = static_cast<double>(rtt.count()) / 2'000;
  double most = 0;
  actor.after_frame = [&] { most = std::max(most, stage.lead_of(actor)); };
  stage.run_for(duration);
  actor.after_frame = nullptr;
  EXPECT_EQ(stage.server().stats().late_inputs, late_before);
  EXPECT_LE(most, one_way + 50);
}

/// From now on every prediction is right.
void expect_exact(Stage& stage, Actor& actor) {
  const ClientStats before = actor.client.stats();
  EXPECT_TRUE(stage.agrees(actor));
  stage.run_for(3s);
  EXPECT_EQ(actor.client.stats().corrections, before.corrections);
  EXPECT_NEAR(static_cast<double>(actor.client.stats().ticks - before.ticks), 180, 9);
  EXPECT_EQ(actor.client.stats().desyncs, 0);
  EXPECT_EQ(actor.client.status(), ClientStatus::playing);
}

TEST(Clock, ItSettlesWithinTwoSecondsOfAStepInTheRoundTrip) {
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Stage stage(playground(), {}, seed);
    Actor& actor = stage.settle({.rtt = 40ms});
    actor.play_as(Bot(seed, BotProfile::standard));
    for (const Time rtt : {140ms, 40ms}) {
      actor.link.set_link({.rtt = rtt});
      stage.run_for(2s);
      expect_in_step(stage, actor, rtt, 3s);
    }
    EXPECT_EQ(actor.client.stats().corrections, 0);
  }
}

TEST(Clock, OneThatRunsOnePercentFastOrSlowStaysInStep) {
  for (const double rate : {0.99, 1.01}) {
    SCOPED_TRACE(rate);
    Stage stage(playground());
    Actor& actor = stage.join({.rtt = 100ms});
    actor.clock_rate = rate;
    actor.play_as(Bot(1, BotProfile::standard));
    stage.run_for(3s);
    expect_in_step(stage, actor, 100ms, 120s);
    EXPECT_EQ(actor.client.stats().corrections, 0);
  }
}

enum class Stall { network, uplink, downlink, game, server };

class Stalls : public testing::TestWithParam<Stall> {};

TEST_P(Stalls, ExactPredictionIsBackWithinASecond) {
  for (const Time length : {250ms, 2'000ms, 10'000ms}) {
    SCOPED_TRACE(length.count());
    Stage stage(playground());
    Actor& actor = stage.settle({.rtt = 100ms, .jitter = 10ms});
    Actor& other = stage.settle({.rtt = 100ms});
    actor.play_as(Bot(1, BotProfile::twitchy));
    other.play_as(Bot(2, BotProfile::twitchy));
    stage.run_for(1s);

    const Time end = stage.now() + length;
    const auto after_the_stall = [&](Channel channel, Bytes) {
      return stage.now() >= end || channel == Channel::reliable;
    };
    if (GetParam() == Stall::network) actor.link.stall_until(end);
    if (GetParam() == Stall::uplink) actor.tap.on_send = after_the_stall;
    if (GetParam() == Stall::downlink) actor.tap.on_receive = after_the_stall;
    if (GetParam() == Stall::game) actor.next_frame = end;
    if (GetParam() == Stall::server) stage.pause_server(length);
    stage.run_for(length + 1s);

    ASSERT_NE(actor.other(other.self().id), nullptr);
    const PlayerView& seen = *actor.other(other.self().id);
    EXPECT_TRUE(seen.exact && stage.truth(seen.id, seen.tick) != nullptr &&
                *stage.truth(seen.id, seen.tick) == seen.state);
    expect_exact(stage, actor);
  }
}

INSTANTIATE_TEST_SUITE_P(Clock, Stalls,
                         testing::Values(Stall::network, Stall::uplink, Stall::downlink, Stall::game,
                                         Stall::server));

TEST(Clock, ItWorksAtARoundTripOfASecondAndBeyondThatSaysItIsDegraded) {
  Stage stage(playground());
  Actor& actor = stage.settle({.rtt = 1s});
  actor.play_as(Bot(1, BotProfile::twitchy));
  stage.run_for(20s);
  EXPECT_FALSE(actor.client.degraded());
  EXPECT_EQ(actor.client.stats().corrections, 0);

  actor.link.set_link({.rtt = 1'500ms});
  stage.run_for(4s);
  EXPECT_TRUE(actor.client.degraded());
  expect_exact(stage, actor);

  actor.link.set_link({.rtt = 50ms});
  stage.run_for(3s);
  EXPECT_FALSE(actor.client.degraded());
  expect_in_step(stage, actor, 50ms, 1s);
  expect_exact(stage, actor);
}

TEST(Clock, AnyTickRateSnapshotRateAndFrameRateGoTogether) {
  struct Rates {
    int ticks;
    int snapshots;
    double frames;
  };
  for (const Rates rates : {Rates{20, 30, 144}, Rates{50, 7, 60}, Rates{128, 64, 30}, Rates{240, 240, 60}}) {
    SCOPED_TRACE(rates.ticks);
    Settings settings;
    settings.tick_rate = rates.ticks;
    Stage stage(playground(settings), {.snapshot_rate = rates.snapshots});
    Actor& actor = stage.settle({.rtt = 150ms, .jitter = 20ms});
    actor.frames_per_second = rates.frames;
    actor.play_as(Bot(1, BotProfile::twitchy));
    const ServerStats before = stage.server().stats();
    stage.run_for(10s);
    EXPECT_NEAR(static_cast<double>(stage.server().stats().snapshots - before.snapshots),
                10 * std::min(rates.snapshots, rates.ticks), 1);
    EXPECT_EQ(actor.client.stats().corrections, 0);
    EXPECT_TRUE(stage.agrees(actor));
  }
}

}  // namespace
}  // namespace foothold::test
