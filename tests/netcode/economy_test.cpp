// What a client sends and when, the filter for sticks, and a download's window.
#include <gtest/gtest.h>

#include <deque>

#include "client/prediction/stick_filter.hpp"
#include "server/lobby/send_window.hpp"
#include "shared/net/protocol/input_packet.hpp"
#include "tests/support/stage.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;

/// Its input packets in each second.
double packet_rate(Stage& stage, Actor& actor) {
  int packets = 0;
  actor.tap.on_send = [&](Channel channel, Bytes) {
    packets += channel == Channel::unreliable ? 1 : 0;
    return true;
  };
  stage.run_for(10s);
  actor.tap.on_send = {};
  return packets / 10.0;
}

TEST(Pacing, FollowsTheSnapshotsTheLinkAndThePlayer) {
  for (const char* room : {"even", "odd"}) {
    Stage stage(flat_world());
    stage.settle({}, {.room = "even"});
    Actor& actor = stage.settle({.rtt = 100ms}, {.room = room});
    EXPECT_NEAR(packet_rate(stage, actor), 15, 0.3) << "at rest";
    actor.client.set_input({.x = kFullAxis});
    EXPECT_NEAR(packet_rate(stage, actor), 30, 0.3);
    EXPECT_EQ(actor.client.stats().late_inputs, 0U);
    actor.link.set_link({.rtt = 100ms, .loss = 0.15});
    stage.run_for(2s);
    EXPECT_NEAR(packet_rate(stage, actor), 60, 1);
    actor.link.set_link({.rtt = 100ms});
    stage.run_for(8s);
    EXPECT_NEAR(packet_rate(stage, actor), 30, 0.3);
  }
}

TEST(Pacing, NeverUsesUpTheGrace) {
  for (const auto& [options, rate] :
       {std::pair{ServerOptions{.grace = {}}, 60}, {ServerOptions{.snapshot_rate = 1}, 20}}) {
    Stage stage(flat_world(), options);
    Actor& actor = stage.settle({.rtt = 100ms});
    actor.client.set_input({.x = kFullAxis});
    EXPECT_NEAR(packet_rate(stage, actor), rate, 1);
    EXPECT_EQ(actor.client.stats().lost_inputs, 0U);
  }
}

TEST(Pacing, APressIsSentOnItsOwnTick) {
  Stage stage(flat_world());
  Actor& actor = stage.settle({.rtt = 100ms});
  actor.script = [](const PlayerView& self) { return Input{.jump = self.tick.count % 7 == 0}; };
  int presses = 0;
  actor.tap.on_send = [&](Channel, Bytes message) {
    InputPacket packet;
    presses += decode(message, actor.self().tick, packet) && packet.inputs.back().jump ? 1 : 0;
    return true;
  };
  stage.run_for(7s);
  EXPECT_EQ(presses, 60);
  actor.tap.on_send = {};
}

TEST(StickFilter, IsNeverFarOffAndIgnoresTrembling) {
  Random random(1);
  StickFilter filter;
  for (int rest = -kFullAxis; rest <= kFullAxis; rest += 7) {
    int changes = 0;
    int last = 0;
    for (int frame = 0; frame < 200; ++frame) {
      const auto raw =
          static_cast<std::int8_t>(std::clamp<int>(rest + random.between(-2, 2), -kFullAxis, kFullAxis));
      const Input shown = filter.filtered({.x = raw, .y = raw});
      ASSERT_LE(std::abs(shown.x - raw), 4);
      ASSERT_EQ(shown.y, shown.x);
      changes += std::exchange(last, shown.x) != shown.x ? 1 : 0;
    }
    EXPECT_LE(changes, 2) << rest;
  }
  for (const auto& [from, to] : {std::pair<std::int8_t, std::int8_t>{3, 0}, {97, 100}, {-97, -100}}) {
    filter.filtered({.x = 50});
    EXPECT_EQ(filter.filtered({.x = from}).x, from);
    EXPECT_EQ(filter.filtered({.x = to}).x, to);
  }
}

/// After two seconds on a link that carries so much in each of the 6 ticks of its round trip.
std::size_t window_on(std::size_t bytes_per_tick) {
  SendWindow window;
  std::size_t backlog = 0;
  std::size_t queued = 0;
  std::deque<std::size_t> on_the_way(6);
  for (int tick = 0; tick < 120; ++tick) {
    backlog -= on_the_way.front();
    on_the_way.pop_front();
    window.note_delivered(backlog, duration_of(tick, 60));
    const std::size_t more = window.bytes() - std::min(backlog, window.bytes());
    window.note_sent(backlog += more, duration_of(tick, 60));
    queued -= on_the_way.emplace_back(std::min(queued += more, bytes_per_tick));
  }
  return window.bytes();
}

TEST(SendWindow, GrowsToWhatTheLinkCarriesAndNoFurther) {
  EXPECT_EQ(window_on(1'000'000), SendWindow::kMost);
  EXPECT_GE(window_on(10'000), 60'000U);
  EXPECT_LE(window_on(10'000), 200'000U);
}

TEST(Downloads, ShowTheirProgressAndServeTheFirstFirst) {
  Level level{{{0, 0}}, {solid(-5, -1, 5, 0)}};
  Random random(1);
  for (int i = 0; i < 40'000; ++i) {
    const Point at{random.between(0, 9'000'000) / 1'000.0, random.between(9'000, 9'000'000) / 1'000.0};
    level.shapes.push_back(solid(at.x, at.y, at.x + 1, at.y + 1));
  }
  Stage stage{World(std::move(level))};
  for (int i = 0; i < 12; ++i) EXPECT_EQ(stage.join().client.download_progress(), 0);
  const auto progress = [](const Actor& actor) { return actor.client.download_progress(); };
  const auto by_progress = [&](const Actor& a, const Actor& b) { return progress(a) < progress(b); };
  const auto spread = [&] {
    return std::minmax_element(stage.actors().begin(), stage.actors().end(), by_progress);
  };
  ASSERT_TRUE(stage.run_until([&] { return progress(*spread().second) == 1; }, 5s));
  EXPECT_GT(progress(*spread().first), 0);
  EXPECT_LT(progress(*spread().first), 0.5);
  EXPECT_TRUE(stage.run_until([&] { return progress(*spread().first) == 1; }, 5s));
}

}  // namespace
}  // namespace foothold::test
