// The admin port: its figures on a made-up clock, and then the real server's.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "server/admin/routes.hpp"
#include "tests/end_to_end/server_process.hpp"
#include "tests/end_to_end/sockets.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;

TEST(TickHistogram, GivesThe99thPercentileToWithinAnEighth) {
  for (Time slow = 51us; slow <= 50ms; slow += slow / 20) {
    Histogram ticks = tick_time_histogram();
    for (int i = 0; i < 980; ++i) ticks.add(10us);
    for (int i = 0; i < 19; ++i) ticks.add(slow);
    ticks.add(3s);
    const auto expected = static_cast<double>(slow.count());
    EXPECT_NEAR(static_cast<double>(ticks.quantile(0.99).count()), expected, expected / 8);
    EXPECT_EQ(ticks.quantile(1), 3s);
  }
  EXPECT_EQ(tick_time_histogram().quantile(0.99), Time{});
}

TEST(Routes, HealthFailsWhileTheLoopIsStuck) {
  Monitor monitor(60, 100s);
  monitor.record_tick(110s, 1ms, false);
  for (const char* path : {"/healthz", "/readyz"}) {
    EXPECT_EQ(admin_page(path, monitor, 111s).status, 200);
    EXPECT_EQ(admin_page(path, monitor, 113s).status, 503);
  }
  EXPECT_EQ(admin_page("/metrics", monitor, 113s).status, 200);
  monitor.record_tick(114s, 4s, false);
  EXPECT_EQ(admin_page("/healthz", monitor, 114s).status, 200);
}

TEST(Routes, EachFigureHasItsSeries) {
  Monitor monitor(60, 0s);
  for (const Time took : {100us, 101us, 16'000us, 17'000us}) monitor.record_tick(0s, took, false);
  monitor.publish(0s, {.players = 3,
                       .rooms = {{"a", 1, 4}, {"b", 2, 1}},
                       .ticks = 10,
                       .player_ticks = 11,
                       .skipped_ticks = 12,
                       .joins = 13,
                       .resumes = 14,
                       .snapshots = 15,
                       .late_inputs = 16,
                       .lost_inputs = 17,
                       .malformed_messages = 18,
                       .refusals = {{Reason::flooding, 19}},
                       .round_trips = {20ms, 60ms},
                       .traffic = {.bytes_sent = 12'345'678'901'234, .bytes_received = 21}});
  const std::string page = admin_page("/metrics", monitor, 0s).body;
  const std::map<std::string, double> expected{{"players", 3},
                                               {"waiting_players", 5},
                                               {"rooms", 2},
                                               {"ticks_total", 10},
                                               {"player_ticks_total", 11},
                                               {"skipped_ticks_total", 12},
                                               {"joins_total", 13},
                                               {"resumes_total", 14},
                                               {"snapshots_total", 15},
                                               {"late_inputs_total", 16},
                                               {"lost_inputs_total", 17},
                                               {"malformed_messages_total", 18},
                                               {R"(refusals_total{reason="flooding"})", 19},
                                               {R"(refusals_total{reason="stalled"})", 0},
                                               {"sent_bytes_total", 12'345'678'901'234},
                                               {"received_bytes_total", 21},
                                               {"tick_overruns_total", 1},
                                               {R"(tick_seconds_bucket{le="0.0001"})", 1},
                                               {R"(tick_seconds_bucket{le="0.016"})", 3},
                                               {R"(tick_seconds_bucket{le="+Inf"})", 4},
                                               {"tick_seconds_sum", 0.033201},
                                               {R"(round_trip_seconds_bucket{le="0.05"})", 1},
                                               {"round_trip_seconds_count", 2}};
  for (const auto& [name, value] : expected) EXPECT_EQ(series(page, "foothold_" + name), value) << name;
}

TEST(HealthCheck, SaysWhyAServerIsUnhealthy) {
  const Monitor stuck(60, 0s);
  const HttpServer admin(resolve("127.0.0.1:0"),
                         [&](std::string_view path) { return admin_page(path, stuck, 9s); });
  Process probe("foothold-server", {"--check-health", "--admin", admin.address().text()});
  EXPECT_EQ(probe.wait(), 1);
  EXPECT_THAT(probe.errors(), HasSubstr("the tick loop is stuck"));
}

TEST(HealthCheck, PassesOnlyWhenAServerAnswers) {
  const ServerProcess server;
  EXPECT_EQ(Process("foothold-server", {"--check-health"}, {{"FOOTHOLD_ADMIN=" + server.admin()}}).wait(), 0);
  const Socket nobody(SOCK_STREAM);
  EXPECT_EQ(Process("foothold-server", {"--check-health", "--admin", nobody.address().text()}).wait(), 1);
  EXPECT_EQ(Process("foothold-server", {"--check-health"}).wait(), 2);
}

TEST(AdminPort, MetricsFollowTheGame) {
  ServerProcess server;
  server.join("one");
  server.join("two");
  for (const char* name : {"foothold_players", "foothold_rooms", "foothold_joins_total"}) {
    EXPECT_TRUE(server.play_until([&] { return server.metric(name) == 2; })) << name;
  }
  for (const char* name : {"foothold_tick_seconds_count", "foothold_ticks_total", "foothold_sent_bytes_total",
                           "foothold_received_bytes_total", "foothold_round_trip_seconds_count",
                           "process_cpu_seconds_total", "process_resident_memory_bytes"}) {
    EXPECT_TRUE(server.play_until([&] { return server.metric(name) > 0; })) << name;
  }
}

TEST(AdminPort, ARoomsNameStaysText) {
  ServerProcess server;
  server.join("<b>\"caf\u00E9\"\\\n\xC3");
  ASSERT_TRUE(server.play_until([&] { return server.metric("foothold_players") == 1; }));
  const HttpReply reply = server.get("/rooms");
  EXPECT_EQ(reply.content_type, "application/json");
  const json room{
      {"name", "<b>\"caf\u00E9\"\\\\x0a\\xc3"}, {"players", 1}, {"waiting", 0}, {"spectators", 0}};
  EXPECT_EQ(json::parse(reply.body), (json{{"players", 1}, {"rooms", json::array({room})}}));
}

TEST(AdminPort, OddRequestsGetShortAnswers) {
  const ServerProcess server;
  const auto answer_to = [&](const std::string& request) {
    const Socket caller(SOCK_STREAM);
    caller.connect(server.admin());
    caller.send(request);
    return caller.receive_all();
  };
  EXPECT_THAT(answer_to("GET /other HTTP/1.1\r\n\r\n"), StartsWith("HTTP/1.1 404"));
  EXPECT_THAT(answer_to("HEAD /healthz?probe=1 HTTP/1.0\r\n\r\n"), StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(answer_to("POST /rooms HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n"),
              StartsWith("HTTP/1.1 405"));
  EXPECT_THAT(answer_to("\xFF\x01 nonsense\r\n\r\n"), StartsWith("HTTP/1.1 400"));
  EXPECT_THAT(answer_to("\r\n\r\n"), StartsWith("HTTP/1.1 400"));
  EXPECT_THAT(answer_to("GET /" + std::string(8'000, '%') + " HTTP/1.1\r\n\r\n"), StartsWith("HTTP/1.1 404"));
  EXPECT_THAT(answer_to("GET /" + std::string(8'187, 'a')), StartsWith("HTTP/1.1 431"));
  EXPECT_THAT(answer_to("GET /healthz HTTP/1.1\r\nRange: bytes=0-,0-,0-\r\n\r\n"), EndsWith("\r\n\r\nok\n"));
}

TEST(AdminPort, IdleConnectionsKeepNobodyOut) {
  const ServerProcess server;
  std::list<Socket> idle;
  for (int i = 0; i < 100; ++i) idle.emplace_back(SOCK_STREAM).connect(server.admin());
  EXPECT_EQ(server.get("/healthz").status, 200);
  EXPECT_EQ(idle.front().receive_all(), "");
}

}  // namespace
}  // namespace foothold::test
