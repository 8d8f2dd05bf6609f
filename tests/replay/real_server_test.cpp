// The recordings of a real server, whose disk fills or which is killed.
#include "tests/end_to_end/server_process.hpp"
#include "tests/replay/shelf.hpp"

namespace foothold::test {
namespace {

namespace fs = std::filesystem;

TEST(RealServer, AFullDiskStopsTheRecordingAndNotTheGame) {
  const Shelf shelf;
  ServerProcess server({"--record", shelf.path()});
  const Client& player = server.join("hall");
  ASSERT_TRUE(server.play_until([&] { return server.metric("foothold_recorded_bytes_total") > 0; }));
  EXPECT_EQ(server.metric("foothold_stopped_recordings_total"), 0);
  fs::create_symlink("/dev/full", shelf.path() / "full");
  fs::rename(shelf.path() / "full", shelf.file());
  ASSERT_TRUE(server.play_until([&] { return server.metric("foothold_stopped_recordings_total") == 1; }));
  EXPECT_TRUE(server.play_until([&] {
    return server.errors().find(R"("recording_stopped","room":"hall","cause":"No space left on device")") !=
           std::string::npos;
  }));
  EXPECT_TRUE(server.keeps_serving(player));
}

TEST(RealServer, AfterAKillAllButTheLastTwoSecondsOpen) {
  const Shelf shelf;
  ServerProcess server({"--record", shelf.path()});
  const Client& player = server.join();
  ASSERT_TRUE(server.play_until([&] { return server.metric("foothold_player_ticks_total") > 200; }));
  const double reached = server.metric("foothold_ticks_total");
  server.kill();
  Replay replay(shelf.file());
  EXPECT_TRUE(replay.info().cut_short);
  EXPECT_GE(replay.info().last.count, reached - 120);
  EXPECT_FALSE(replay.verify());
  ASSERT_EQ(replay.characters().size(), 1U);
  EXPECT_EQ(replay.characters()[0].id, player.self()->id);
}

}  // namespace
}  // namespace foothold::test
