// Runs the real `foothold sim`.
#include <gmock/gmock.h>
#include <sys/wait.h>

#include <nlohmann/json.hpp>

#include "tests/support/scratch_folder.hpp"

namespace foothold::test {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;

class Sim : public ::testing::Test {
 protected:
  int run(const std::string& scenario, const std::string& output_file = "out") {
    const std::string command = "cd '" + folder_.path().string() +
                                "' && '" FOOTHOLD_BIN_DIR "/foothold' sim '" + scenario + "' 2>errors >" +
                                output_file;
    const int status = std::system(command.c_str());
    output_ = file_contents(folder_.path() / "out");
    errors_ = file_contents(folder_.path() / "errors");
    std::istringstream lines(output_);
    for (std::string line; std::getline(lines, line);) rows_.push_back(json::parse(line));
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  [[nodiscard]] json first_event(int player, const std::string& type) const {
    for (const json& row : rows_) {
      for (const json& event : row.at("events")) {
        if (row.at("player") == player && event.at("type") == type) return event;
      }
    }
    return {};
  }

  static constexpr const char* kSample = FOOTHOLD_SOURCE_DIR "/tests/formats/samples/scenario_v1.json";
  ScratchFolder folder_;
  std::string output_;
  std::string errors_;
  std::vector<json> rows_;
};

TEST_F(Sim, PrintsARowForEachTickAndPlayer) {
  ASSERT_EQ(run(kSample), 0) << errors_;
  ASSERT_EQ(rows_.size(), 180U);
  json resting = rows_.back();
  EXPECT_THAT(resting.at("hash").get<std::string>(), ::testing::MatchesRegex("[0-9a-f]{16}"));
  resting.erase("hash");
  EXPECT_EQ(resting,
            json::parse(R"({"tick": 89, "player": 1, "x": -3, "y": 2, "vx": 0, "vy": 0, "mode": "idle",
      "facing": "right", "grounded": true, "normal": [0, 1], "slope_angle": 0, "on_slope": false, "ground": 2,
      "surface": "stone", "near_edge": false, "edge": null, "over_void": false, "wall": null, "can_drop": false,
      "passing_through": false, "can_coyote_jump": false, "drop_ticks": 0, "events": []})"));
  EXPECT_THAT(output_, HasSubstr(R"("x":-3.000000,"y":2.000000)"));
  EXPECT_TRUE(rows_[1].at("ground").is_null() && rows_[1].at("surface").is_null());
}

TEST_F(Sim, AVersionOneMomentStillEndsAsItDid) {
  ASSERT_EQ(run(FOOTHOLD_SOURCE_DIR "/tests/formats/samples/moment_v1.json"), 0) << errors_;
  EXPECT_EQ(rows_.at(3).at("x"), 3) << "it respawns at its new spawn point";
  EXPECT_EQ(rows_.at(4).at("x"), 5) << "it is teleported into a shape that is off";
  EXPECT_EQ(rows_.at(8).at("y"), rows_.at(7).at("y")) << "it is frozen";
}

TEST_F(Sim, EventsCarryTheirDetails) {
  ASSERT_EQ(run(kSample), 0) << errors_;
  EXPECT_EQ(first_event(0, "jumped").size(), 1U);
  EXPECT_EQ(first_event(0, "footstep").at("surface"), "grass");
  EXPECT_TRUE(first_event(0, "footstep").at("foot").is_string());
  // A fall of 2 m from 2 m/s.
  EXPECT_NEAR(first_event(1, "landed").at("speed").get<double>(), 12.8, 0.7);
}

TEST_F(Sim, ASurfacesNameStaysText) {
  const std::string name = "a\"\\\n\x1b雪";
  json scenario = json::parse(R"({"ticks": 1, "players": [{"position": [0, 0]}],
      "level": {"shapes": [{"kind": "solid", "box": [-1, -1, 1, 0]}]}})");
  scenario["config"]["surfaces"][name] = json::object();
  scenario["level"]["shapes"][0]["surface"] = name;
  ASSERT_EQ(run(folder_.write("a.json", scenario.dump())), 0) << errors_;
  EXPECT_EQ(rows_.at(0).at("surface"), name);
}

TEST_F(Sim, WithContactARowSaysWhatItStandsOnAndEachCrateHasOne) {
  folder_.write("a.json", R"({"ticks": 2, "config": {"contact": {"enabled": true}},
      "level": {"shapes": [{"kind": "solid", "box": [-9, -1, 9, 0]}],
                "objects": [{"kind": "crate", "box": [1, 0, 2, 1]}]},
      "players": [{"position": [1.5, 1]}, {"position": [1.5, 2]}, {"position": [-3, 0]}]})");
  ASSERT_EQ(run("a.json"), 0) << errors_;
  ASSERT_EQ(rows_.size(), 8U);
  EXPECT_EQ(rows_[4].at("on"), json::parse(R"({"object": 0})"));
  EXPECT_EQ(rows_[5].at("on"), json::parse(R"({"player": 0})"));
  EXPECT_TRUE(rows_[5].at("ground").is_null());
  EXPECT_TRUE(rows_[6].at("on").is_null());
  EXPECT_EQ(rows_[7],
            json::parse(R"({"tick": 1, "object": 0, "kind": "crate", "x": 1.5, "y": 0, "vx": 0, "vy": 0})"));
}

TEST_F(Sim, AStompNamesThePlayerBelow) {
  folder_.write("a.json", R"({"ticks": 30, "config": {"contact": {"enabled": true, "stomp_speed": 10}},
      "level": {"shapes": [{"kind": "solid", "box": [-9, -1, 9, 0]}]},
      "players": [{"position": [0, 2]}, {"position": [0, 0]}]})");
  ASSERT_EQ(run("a.json"), 0) << errors_;
  EXPECT_EQ(first_event(0, "stomped"), json::parse(R"({"type": "stomped", "player": 1})"));
}

TEST_F(Sim, ABlockedStartIsStatusTwoBeforeAnyOutput) {
  folder_.write("a.json", R"({"ticks": 1, "level": {"shapes": [{"kind": "solid", "box": [-5, -5, 5, 0]}]},
      "players": [{"position": [0, 0]}, {"position": [0, -3]}]})");
  EXPECT_EQ(run("a.json"), 2);
  EXPECT_THAT(errors_, HasSubstr("foothold: a.json: line 2, players[1].position: inside a solid"));
  EXPECT_EQ(output_, "");
}

TEST_F(Sim, AFullDiskIsStatusOne) {
  EXPECT_EQ(run(kSample, "/dev/full"), 1);
  EXPECT_EQ(errors_, "foothold: cannot write to standard output\n");
}

}  // namespace
}  // namespace foothold::test
