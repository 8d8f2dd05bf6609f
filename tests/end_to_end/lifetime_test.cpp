// The real server as a process: how it starts, logs, is paused and stops.
#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "tests/end_to_end/server_process.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;
using ::testing::ContainsRegex;

void expect_stop(ServerProcess& server, const std::string& cause) {
  ASSERT_TRUE(server.play_until([&] { return !server.running(); }));
  EXPECT_EQ(server.wait(), 0);
  EXPECT_EQ(server.events("stopping").at(0).at("cause"), cause);
}

TEST(Start, ByDefaultItLogsTextAndHasNoAdminPort) {
  Process server("foothold-server", {"--listen", "127.0.0.1:0"});
  ASSERT_TRUE(eventually([&] { return server.errors().ends_with('\n'); }));
  EXPECT_THAT(server.errors(),
              ContainsRegex(R"(Z info listening address="127.0.0.1:[1-9][0-9]*" admin="off")"));
  server.signal(SIGTERM);
  EXPECT_EQ(server.wait(), 0);
}

TEST(Stop, SigintTellsThePlayersAndSumsUp) {
  ServerProcess server;
  const Client& player = server.join();
  server.signal(SIGINT);
  expect_stop(server, "SIGINT");
  EXPECT_TRUE(server.play_until([&] { return player.reason() == Reason::shut_down; }));

  const json summary = server.events("summary").at(0);
  EXPECT_GT(summary.at("ticks"), 0);
  EXPECT_LE(summary.at("overruns"), summary.at("ticks"));
  EXPECT_GT(summary.at("tick_p50_us"), 0);
  EXPECT_LE(summary.at("tick_p50_us"), summary.at("tick_p99_us"));
  EXPECT_LE(summary.at("tick_p99_us"), summary.at("tick_max_us"));
}

TEST(Stop, SigtermEndsAnEmptyServerWithoutWaiting) {
  ServerProcess server({"--drain-seconds", "3600"});
  server.signal(SIGTERM);
  expect_stop(server, "drained");
}

TEST(Stop, SigtermLetsPlayersFinishAndNobodyJoin) {
  ServerProcess server({"--drain-seconds", "3600"});
  const Client& player = server.join();
  EXPECT_EQ(server.get("/readyz").status, 200);
  server.signal(SIGTERM);
  ASSERT_TRUE(server.play_until([&] { return player.draining(); }));
  EXPECT_EQ(server.join().reason(), Reason::draining);
  EXPECT_TRUE(server.keeps_serving(player));
  EXPECT_EQ(server.get("/readyz").status, 503);
  EXPECT_EQ(server.get("/healthz").status, 200);
  EXPECT_EQ(server.metric("foothold_draining"), 1);
  server.leave_all();
  expect_stop(server, "drained");
}

TEST(Stop, PlayersWhoStayAreToldWhenTheTimeRunsOut) {
  ServerProcess server({"--drain-seconds", "0"});
  const Client& player = server.join();
  server.signal(SIGTERM);
  expect_stop(server, "the time to drain ran out");
  EXPECT_TRUE(server.play_until([&] { return player.reason() == Reason::shut_down; }));
}

TEST(Stop, ASecondSigtermDoesNotWait) {
  ServerProcess server({"--drain-seconds", "3600"});
  const Client& player = server.join();
  server.signal(SIGTERM);
  ASSERT_TRUE(server.play_until([&] { return player.draining(); }));
  server.signal(SIGTERM);
  expect_stop(server, "a second SIGTERM");
}

TEST(Stop, SighupDrainsHoweverOftenItComes) {
  ServerProcess server({"--drain-seconds", "3600"});
  const Client& player = server.join();
  server.signal(SIGHUP);
  ASSERT_TRUE(server.play_until([&] { return player.draining(); }));
  server.signal(SIGHUP);
  server.signal(SIGTERM);
  EXPECT_TRUE(server.keeps_serving(player));
  server.leave_all();
  expect_stop(server, "drained");
  EXPECT_EQ(server.events("draining").at(0).at("cause"), "SIGHUP");
}

TEST(Stop, UnderNohupSighupDoesNothing) {
  ServerProcess server({}, {.nohup = true});
  server.signal(SIGHUP);
  EXPECT_TRUE(server.keeps_serving(server.join()));
  EXPECT_EQ(server.events("draining").size(), 0);
}

// The new server hands out the slots that the old one did, while the old connections still send.
TEST(Restart, PlayersAreToldThatTheirCharactersAreGoneAndNobodyIsCalledMalformed) {
  ServerProcess old;
  const std::array<const Client*, 2> players{&old.join(), &old.join()};
  old.kill();
  const ServerProcess restarted({"--listen", old.address()});
  for (const Client* player : players) {
    ASSERT_TRUE(old.play_until([&] { return player->status() == ClientStatus::disconnected; }));
    EXPECT_EQ(name_of(player->reason()), "resume_failed");
  }
  ASSERT_TRUE(eventually(
      [&] { return restarted.metric(R"(foothold_refusals_total{reason="resume_failed"})") == 2; }));
  for (const json& refusal : restarted.events("refused")) EXPECT_EQ(refusal.at("reason"), "resume_failed");
  EXPECT_EQ(restarted.metric("foothold_malformed_messages_total"), 0);
}

TEST(Pause, TheServerSkipsMostOfItAndSaysSo) {
  const Time start = steady_now();
  ServerProcess server;
  const Client& player = server.join();
  server.signal(SIGSTOP);
  std::this_thread::sleep_for(1s);
  server.signal(SIGCONT);
  EXPECT_TRUE(server.play_until([&] { return server.metric("foothold_skipped_ticks_total") > 0; }));
  EXPECT_TRUE(server.keeps_serving(player));
  server.signal(SIGINT);
  expect_stop(server, "SIGINT");

  EXPECT_GT(server.events("fell_behind").at(0).at("skipped_ms"), 0);
  // A slower machine runs fewer still.
  EXPECT_LT(server.events("summary").at(0).at("ticks"), (steady_now() - start - 500ms) * 60 / 1s);
}

TEST(Log, ARoomsNameCannotForgeALine) {
  ServerProcess server;
  server.join("\"}\n{\"event\":\"left\"}\xFF");
  ASSERT_TRUE(server.play_until([&] { return !server.events("joined").empty(); }));
  EXPECT_EQ(server.events("joined").at(0).at("room"), R"("}\x0a{"event":"left"}\xff)");
  EXPECT_EQ(server.events("left").size(), 0);
}

void expect_play_and_exit_with_errors_to(int descriptor) {
  ServerProcess server({}, {.errors = descriptor});
  EXPECT_TRUE(server.keeps_serving(server.join()));
  server.signal(SIGINT);
  EXPECT_EQ(server.wait(), 0);
}

TEST(Log, AFullPipeStallsNeitherTicksNorTheExit) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  const std::string filling(fcntl(ends[1], F_GETPIPE_SZ), '.');
  ASSERT_EQ(write(ends[1], filling.data(), filling.size()), filling.size());
  expect_play_and_exit_with_errors_to(ends[1]);
  for (const int end : ends) close(end);
}

TEST(Log, APipeWithNoReaderIsHarmless) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  close(ends[0]);
  expect_play_and_exit_with_errors_to(ends[1]);
  close(ends[1]);
}

TEST(Log, AClosedStandardErrorIsHarmless) { expect_play_and_exit_with_errors_to(Surroundings::kClosed); }

}  // namespace
}  // namespace foothold::test
