// The tools of own_game.cpp.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/end_to_end/server_process.hpp"

namespace foothold::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

json report_of(Words arguments) {
  arguments.insert(arguments.end(), {"--join-data", "sesame", "--json"});
  Process run("own-game", arguments);
  EXPECT_EQ(run.wait(), 0) << run.errors();
  return json::parse(run.output());
}

/// The stock tool fails on it, which shows that the bots pressed the game's buttons.
void expect_only_own_tool_verifies(const ScratchFolder& folder) {
  const std::string file = std::filesystem::directory_iterator(folder.path())->path().string();
  Process own("own-game", {"replay", "verify", file});
  EXPECT_EQ(own.wait(), 0) << own.output();
  EXPECT_EQ(own.errors(), "");
  EXPECT_EQ(Process("foothold", {"replay", "verify", file}).wait(), 1);
}

TEST(OwnGame, ItsBotsPlayItsServerWithSofasAndSpectators) {
  const ScratchFolder folder;
  {
    const ServerProcess server({"--record", folder.path().string()}, {.game = "own-game"});
    const json report = report_of({"bots", "--connect", server.address(), "--count", "2", "--local-players",
                                   "3", "--spectators", "1", "--seconds", "3"});
    EXPECT_EQ(report["connected"], 2);
    EXPECT_EQ(report["characters"], 6);
    EXPECT_EQ(report["spectators"], 1);
    EXPECT_EQ(report["desyncs"], 0);
    EXPECT_EQ(server.events("spectating").size(), 1U);

    Process refused("own-game", {"bots", "--connect", server.address(), "--count", "1"});
    EXPECT_EQ(refused.wait(), 1);
    EXPECT_THAT(refused.errors(), testing::ContainsRegex("own-game: .* 1 of 1 bots: .*: Say the word"));
  }
  expect_only_own_tool_verifies(folder);
}

TEST(OwnGame, NetsimPredictsItExactly) {
  const ScratchFolder folder;
  const json report = report_of({"netsim", "--players", "3", "--local-players", "2", "--spectators", "2",
                                 "--seconds", "10", "--link", "mobile", "--record", folder.path().string()});
  EXPECT_EQ(report["characters"], 6);
  EXPECT_EQ(report["spectators"], 2);
  EXPECT_EQ(report["corrections"], 0);
  expect_only_own_tool_verifies(folder);
}

TEST(OwnGame, SimHasItsLevelAbilitiesAndProfiles) {
  const ScratchFolder folder;
  const std::string scenario =
      R"({"ticks": 90, "players": [{"position": [400, 0], "inputs": [{"from": 0, "to": 90, "x": 1, "buttons": 2}]}]})";
  Process run("own-game", {"sim", folder.write("run.json", scenario)});
  ASSERT_EQ(run.wait(), 0) << run.errors();
  const std::string rows = run.output();
  const json last = json::parse(rows.substr(rows.rfind('\n', rows.size() - 2)));
  EXPECT_NEAR(last["vx"].get<double>(), 14, 0.001) << last;
}

}  // namespace
}  // namespace foothold::test
