// `foothold netsim`, as a studio's CI would run it.
#include <gmock/gmock.h>

#include "tests/end_to_end/process.hpp"

namespace foothold::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Process netsim(Words flags) {
  flags.insert(flags.begin(), {"netsim", "--players", "2", "--seconds", "8"});
  return {"foothold", flags};
}

TEST(Netsim, ItComparesTheLinksOnAUsersLevelAndSettings) {
  const ScratchFolder folder;
  const std::string level = folder.write(
      "level.json", R"({"spawns": [[0, 0]], "shapes": [{"kind": "solid", "box": [-99, -1, 99, 0]}]})");
  Process run = netsim({"--links", "all", "--level", level, "--config",
                        folder.write("config.toml", "tick_rate = 30"), "--max-corrections", "10"});
  EXPECT_EQ(run.wait(), 0) << run.errors();
  EXPECT_THAT(run.output(),
              testing::ContainsRegex("lan +cable +wifi +mobile +awful\nconnected( +2){5}\ncharacters( "
                                     "+2){5}\nspectators( +0){5}\nticks( +[23][0-9][0-9]){5}\n"));
}

TEST(Netsim, ItFailsOnAThresholdAndNamesTheLink) {
  Process run = netsim({"--links", "lan,mobile", "--max-lead", "80", "--json"});
  EXPECT_EQ(run.wait(), 1);
  EXPECT_THAT(run.errors(), testing::AllOf(HasSubstr("mobile: lead_ms is 1"), HasSubstr("over --max-lead 80"),
                                           Not(HasSubstr("lan"))));
  EXPECT_THAT(run.output(), testing::StartsWith(R"({"lan": {"connected": 2, )"));
}

TEST(Netsim, ItFailsWhenNobodyCanJoin) {
  Process run = netsim({"--loss", "100"});
  EXPECT_EQ(run.wait(), 1);
  EXPECT_THAT(run.errors(), testing::AllOf(HasSubstr("only 0 players joined"), HasSubstr("unreachable")));
}

TEST(Netsim, BadUsageAndALevelWithoutASpawnPointAreStatusTwo) {
  const ScratchFolder folder;
  const std::string empty = folder.write("empty.json", R"({"shapes": []})");
  for (const auto& [flags, message] :
       std::vector<std::pair<Words, std::string>>{{{"--links", "lan,dialup"}, "\"dialup\" is not"},
                                                  {{"--links", "all", "--rtt", "5"}, "cannot be combined"},
                                                  {{"--view", "40"}, "WIDTHxHEIGHT"},
                                                  {{"--level", empty}, empty + ": spawns: "}}) {
    Process run = netsim(flags);
    EXPECT_EQ(run.wait(), 2);
    EXPECT_THAT(run.errors(), HasSubstr(message));
  }
}

}  // namespace
}  // namespace foothold::test
