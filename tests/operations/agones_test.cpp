// The server beside a stand-in for the Agones sidecar.
#include "server/agones/agones.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "server/agones/game_server.hpp"
#include "tests/end_to_end/server_process.hpp"
#include "tests/end_to_end/sockets.hpp"
#include "tests/operations/sidecar.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;

ServerProcess server_beside(Address sidecar) {
  return ServerProcess({"--drain-seconds", "3600"},
                       {{"AGONES_SDK_HTTP_PORT=" + std::to_string(sidecar.port)}});
}

class WithAgones : public ::testing::Test {
 protected:
  Address address_ = free_address(SOCK_STREAM);
};

TEST_F(WithAgones, AServerIsReadyCountsPlayersAndDrainsWhenDeleted) {
  Sidecar sidecar(address_);
  ServerProcess server = server_beside(address_);
  ASSERT_TRUE(eventually([&] { return sidecar.now().state == "Ready"; }));
  EXPECT_GT(sidecar.now().healths, 0);

  sidecar.allocate();
  const Client& player = server.join();
  server.join();
  EXPECT_TRUE(server.play_until([&] { return sidecar.now().players == 2; }));
  EXPECT_FALSE(player.draining());

  sidecar.delete_game_server();
  ASSERT_TRUE(server.play_until([&] { return player.draining(); }));
  EXPECT_TRUE(server.keeps_serving(player));
  EXPECT_EQ(sidecar.now().shutdowns, 0);
  server.leave_all();
  EXPECT_EQ(server.wait(), 0);
  EXPECT_TRUE(eventually([&] { return sidecar.now().shutdowns == 1; }));
}

TEST_F(WithAgones, AnEvictedServerOffersNoSeatsWhileItDrains) {
  Sidecar sidecar(address_, {.state = "Allocated"});
  ServerProcess server = server_beside(address_);
  const Client& player = server.join();
  ASSERT_TRUE(server.play_until([&] { return sidecar.now().players == 1; }));
  EXPECT_EQ(sidecar.now().capacity, 512);
  server.signal(SIGTERM);
  EXPECT_TRUE(server.play_until([&] { return sidecar.now().capacity == 0; }));
  EXPECT_TRUE(server.keeps_serving(player));
  EXPECT_EQ(server.events("agones_refused").size(), 0);
}

// Health comes every 2 s, so this is over ten seconds of a watch with no news, or none that fits.
TEST_F(WithAgones, OneWatchAndAReservationOutlastALongQuiet) {
  Sidecar sidecar(address_);
  ServerProcess server = server_beside(address_);
  ASSERT_TRUE(eventually([&] { return sidecar.now().state == "Ready"; }));
  sidecar.allocate(3);
  ASSERT_TRUE(eventually([&] { return sidecar.now().healths >= 2; }));
  server.join();
  sidecar.set_padding(3 << 20);
  ASSERT_TRUE(server.play_until([&] { return sidecar.now().healths >= 8; }));
  EXPECT_EQ(sidecar.now().watches, 1);
  EXPECT_EQ(sidecar.now().players, 3);

  sidecar.set_padding(0);
  server.leave_all();
  EXPECT_TRUE(eventually([&] { return sidecar.now().players == 2; }));
}

TEST_F(WithAgones, AReservationThatNobodyTakesUpEnds) {
  Sidecar sidecar(address_, {.state = "Ready"});
  const ServerProcess server({"--reserve-seconds", "1"},
                             {{"AGONES_SDK_HTTP_PORT=" + std::to_string(address_.port)}});
  sidecar.allocate(3);
  EXPECT_TRUE(eventually([&] { return sidecar.now().players == 0; }));
}

TEST_F(WithAgones, ReadyAndHealthAreRepeated) {
  const Sidecar sidecar(address_, {.readies_to_lose = 1});
  const ServerProcess server = server_beside(address_);
  EXPECT_TRUE(eventually([&] { return sidecar.now().state == "Ready" && sidecar.now().healths >= 2; }));
}

TEST_F(WithAgones, ASidecarMayStartLateAndRestart) {
  ServerProcess server = server_beside(address_);
  const Client& player = server.join();
  ASSERT_TRUE(server.play_until([&] { return !server.events("agones_unreachable").empty(); }));
  {
    const Sidecar first(address_);
    ASSERT_TRUE(server.play_until([&] { return first.now().state == "Ready" && first.now().players == 1; }));
  }
  Sidecar second(address_, {.state = "Allocated"});
  EXPECT_TRUE(server.play_until([&] { return second.now().players == 1; }));
  second.delete_game_server();
  EXPECT_TRUE(server.play_until([&] { return player.draining(); }));
}

TEST_F(WithAgones, AnAllocatedServerIsNotOfferedAgainNorAMistakeRepeated) {
  const Sidecar sidecar(address_, {.state = "Allocated", .has_counter = false});
  ServerProcess server = server_beside(address_);
  ASSERT_TRUE(eventually([&] { return sidecar.now().healths >= 2; }));
  EXPECT_EQ(sidecar.now().readies, 0);
  EXPECT_EQ(sidecar.now().counts, 1);
  EXPECT_THAT(server.events("agones_refused").at(0).at("answer").get<std::string>(),
              ::testing::HasSubstr("counter not found"));
}

TEST_F(WithAgones, AHungSidecarStopsNeitherPlayNorTheExit) {
  const Socket hung(SOCK_STREAM);
  hung.listen();
  ServerProcess server = server_beside(hung.address());
  EXPECT_TRUE(server.keeps_serving(server.join()));
  server.leave_all();
  server.signal(SIGTERM);
  EXPECT_EQ(server.wait(), 0);
}

TEST_F(WithAgones, AStuckLoopSendsNoHealth) {
  const Sidecar sidecar(address_, {.deleted = true});
  Monitor monitor(60, steady_now() - 1min);
  Log log(Log::Format::text);
  std::atomic<bool> told_to_drain = false;
  const Agones agones(address_, 1min, monitor, log, [&] { told_to_drain = true; });
  ASSERT_TRUE(eventually([&] { return told_to_drain.load(); }));
  EXPECT_EQ(sidecar.now().healths, 0);
  EXPECT_TRUE(eventually([&] {
    monitor.record_tick(steady_now(), 1ms, false);
    return sidecar.now().healths > 0;
  }));
}

TEST(GameServerRecord, AnythingElseOnTheWatchIsIgnored) {
  for (const std::string& line :
       Words{"", "null", "[1]", "{\"result\":", R"({"error": {"code": 14}})",
             R"({"result": {"status": {"state": 3}}})", std::string(100'000, '[')}) {
    EXPECT_FALSE(parse_game_server(line)) << line.substr(0, 40);
  }
}

}  // namespace
}  // namespace foothold::test
