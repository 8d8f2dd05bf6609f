// The figures that the docs promise.
// They are counts on a virtual clock, so they do not depend on the machine.
#include <gtest/gtest.h>

#include "tests/support/contact_arena.hpp"
#include "tests/support/stage.hpp"
#include "tools/command/virtual_match.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;

Report simulate(const Link& link, int players, Time duration, BotProfile profile = BotProfile::standard,
                std::uint64_t seed = 1) {
  tools::VirtualMatch match(playground(), {.room_size = players}, seed);
  for (int i = 0; i < players; ++i) match.join(link, {.profile = profile});
  match.run_until(duration);
  Report report = match.report();
  EXPECT_EQ(report["connected"], players);
  EXPECT_EQ(report["desyncs"], 0);
  return report;
}

TEST(Quality, NoDesyncInAMillionTicksAt250MsAndTenPercentLoss) {
  const Link link{.rtt = 250ms, .jitter = 20ms, .loss = 0.1};
  double ticks = 0;
  for (const BotProfile profile : {BotProfile::standard, BotProfile::twitchy})
    ticks += simulate(link, 3, 2'800s, profile)["ticks"];
  EXPECT_GT(ticks, 1'000'000);
}

TEST(Quality, EachStandardLinkMeetsItsTargets) {
  for (const auto& [name, corrections] :
       {std::pair{"lan", 0}, {"cable", 0}, {"wifi", 1}, {"mobile", 0}, {"awful", 0}}) {
    SCOPED_TRACE(name);
    const Link link = *link_named(name);
    const Report report = simulate(link, 6, 120s);
    const double way_ms = static_cast<double>((link.rtt / 2 + link.jitter).count()) / 1'000;
    EXPECT_LE(report["corrections"], corrections);
    EXPECT_LE(report["lead_ms"], way_ms + 50);
    EXPECT_GT(report["lead_ms"], way_ms);
    EXPECT_LE(report["remote_delay_ms"], way_ms + 100);
    EXPECT_GT(report["remote_delay_ms"], way_ms);
  }
}

// A client's corrections do not depend on the others, and two players are quicker to run than sixteen.
TEST(Quality, ALossyLinkGivesNoMoreCorrectionsThanTheWorstSeedInTheManual) {
  for (const auto& [name, corrections] : {std::pair{"wifi", 3}, {"mobile", 0}, {"awful", 0}}) {
    SCOPED_TRACE(name);
    const Report report = simulate(*link_named(name), 2, 2'380s);
    EXPECT_GT(report["ticks"], 285'000);
    EXPECT_LE(report["corrections"], corrections);
  }
}

TEST(Quality, ASnapshotStaysWithinItsBytesOnTheWire) {
  for (const auto& [players, bytes] : {std::pair{16, 125}, {64, 190}}) {
    const Report report = simulate(*link_named("cable"), players, 8s);
    EXPECT_LE(report["down_bytes_per_second"] / 30, bytes);
    EXPECT_GT(report["down_bytes_per_second"] / 30, 58 + players / 4);
    EXPECT_LE(report["up_bytes_per_second"], 2'400);
  }
}

TEST(Quality, TremblingSticksCostLittleWithTheFilter) {
  for (const auto& [filter, bytes] : {std::pair{false, 530}, {true, 300}}) {
    tools::VirtualMatch match(playground(), {.room_size = 64}, 1);
    for (int i = 0; i < 64; ++i)
      match.join(*link_named("cable"),
                 {.options = {.blind = true, .stick_filter = filter}, .profile = BotProfile::analogue});
    match.run_until(6s);
    EXPECT_LE(match.report()["down_bytes_per_second"] / 30, bytes);
  }
}

Report simulate_contact(const char* link, int players, Time duration, int crates = 0) {
  tools::VirtualMatch match(World(arena_level(crates), contact_settings()), {}, 1);
  for (int i = 0; i < players; ++i) match.join(*link_named(link));
  match.run_until(duration);
  Report report = match.report();
  EXPECT_EQ(report["connected"], players);
  EXPECT_EQ(report["desyncs"], 0);
  return report;
}

TEST(Quality, FourPlayersWhoTouchMeetTheirTargetsOnCable) {
  const Report report = simulate_contact("cable", 4, 60s);
  EXPECT_EQ(report["input_delay_ticks"], 2);
  EXPECT_EQ(report["lost_inputs"], 0);
  EXPECT_GT(report["remote_error_m"], 0.05);
  EXPECT_LE(report["remote_error_m"], 0.15);
  EXPECT_GT(report["remote_error_m_p95"], report["remote_error_m"]);
  EXPECT_GT(report["visible_corrections_per_minute"], 1);
  EXPECT_LE(report["visible_corrections_per_minute"], 20);
}

TEST(Quality, ASnapshotOfSixteenPlayersWhoTouchIsUnder200Bytes) {
  EXPECT_LE(simulate_contact("awful", 16, 5s, 2)["down_bytes_per_second"] / 30, 200);
}

TEST(Quality, TheSameSeedGivesTheSameReport) {
  const auto run = [](std::uint64_t seed) {
    return json_of({simulate(*link_named("awful"), 4, 20s, BotProfile::standard, seed)});
  };
  EXPECT_EQ(run(7), run(7));
  EXPECT_NE(run(7), run(8));
}

}  // namespace
}  // namespace foothold::test
