#include "shared/content/formats/scenario.hpp"

#include "shared/support/random.hpp"
#include "tests/formats/message.hpp"
#include "tests/formats/refusal.hpp"

namespace foothold::test {
namespace {

using formats::InputRange;
using formats::Scenario;

Scenario parse(const std::string& text) { return formats::parse_scenario(text, sample("a.json")); }

std::string with_player(const std::string& player) {
  return R"({"level": {"shapes": []}, "ticks": 9, "players": [)" + player + "]}";
}

std::string with_input(const std::string& range) {
  return with_player(R"({"position": [0, 0], "inputs": [)" + range + "]}");
}

TEST(ScenarioFile, VersionOneIsReadWithTheLevelBesideIt) {
  const Scenario scenario = formats::load_scenario(sample("scenario_v1.json"));
  EXPECT_EQ(scenario.world.level().shapes.size(), 6U);
  EXPECT_EQ(scenario.world.settings().run.speed, 5);
  EXPECT_EQ(scenario.ticks, 90);
  ASSERT_EQ(scenario.players.size(), 2U);
  EXPECT_EQ(scenario.players[0].inputs.at(Tick{20}), (Input{.x = kFullAxis, .jump = true}));
  EXPECT_EQ(scenario.players[0].inputs.at(Tick{21}), Input{.x = kFullAxis});
  EXPECT_EQ(scenario.players[1].position, to_position({-3, 4}));
  EXPECT_EQ(scenario.players[1].velocity, to_velocity({0, -2}, 60));
}

TEST(ScenarioFile, LevelPositionAndRangeEndsHaveDefaults) {
  const Scenario scenario =
      parse(R"({"config": "config_v1.toml", "ticks": 9, "players": [{}, {"inputs": [{"y": -0.5}]}]})");
  EXPECT_EQ(scenario.world.settings().tick_rate, 120);
  EXPECT_EQ(scenario.players.at(1).position, to_position(scenario.world.level().spawns.at(1)));
  EXPECT_EQ(scenario.players[1].inputs.at(Tick{0}).y, -50);
  EXPECT_EQ(scenario.players[1].inputs.at(Tick{8}).y, -50);
}

TEST(ScenarioFile, EachControlFollowsTheLastRangeThatSetsIt) {
  Random random(1);
  std::vector<InputRange> ranges;
  for (int i = 0; i < 100; ++i) {
    const Tick from{random.between(0, 300)};
    InputRange& range = ranges.emplace_back(InputRange{from, from + random.between(0, 20)});
    if (random.chance(0.5)) range.x = static_cast<std::int8_t>(random.between(0, 2));
    if (random.chance(0.5)) range.grab = random.chance(0.5);
  }
  const formats::InputScript script(ranges);
  for (Tick tick; tick.count < 330; ++tick) {
    Input expected;
    for (const InputRange& range : ranges) {
      if (tick < range.from || tick > range.to) continue;
      expected.x = range.x.value_or(expected.x);
      expected.grab = range.grab.value_or(expected.grab);
    }
    ASSERT_EQ(script.at(tick), expected) << "tick " << tick.count;
  }
}

TEST(ScenarioFile, AMistakeIsNamedWithItsPlace) {
  const std::vector<BadText> cases{
      {R"({"version": 2})", "version 2 needs a newer Foothold"},
      {R"({"players": []})", R"(the key "ticks" is missing)"},
      {R"({"ticks": -1, "players": []})", "ticks: expected a whole number from 0 to 100000000"},
      {R"({"ticks": 1, "players": [], "level": "no.json"})", "samples/no.json: no such file"},
      {R"({"ticks": 1, "players": [], "level": ""})", "level: expected a file's path"},
      {R"({"ticks": 1, "players": [], "level": {"shapes": [{}]}})", R"(level.shapes[0]: the key "kind")"},
      {R"({"ticks": 1, "players": [], "config": {"run": {"speed": 999}}})", "line 1, config.run.speed: "},
      {R"({"ticks": 1, "players": [], "config": {"run": {}, "run": {}}})",
       "config.run: this key is given twice"},
      {R"({"ticks": 1, "players": [], "level": {"shapes": [
           {"kind": "solid", "box": [0, 0, 1, 1], "surface": "lava"}]}})",
       "line 2, level.shapes[0].surface: "},
      {with_player(repeated("{},", formats::kMaxScenarioPlayers) + "{}"), "limit of 4096 players"},
      {R"({"ticks": 1, "players": [], "config": {"run": {"speed": null}}})", "expected a number, not null"},
      {with_player("{}"), R"(players[0]: the key "position" is missing)"},
      {with_player(R"({"position": [1e9, 0]})"), "players[0].position: "},
      {with_player(R"({"position": [0, 0], "velocity": [0, 301]})"), "players[0].velocity: "},
      {with_input(R"({"x": 2})"), "players[0].inputs[0].x: expected a number from -1 to 1, not 2"},
      {with_input(R"({"from": 5, "to": 4})"), "inputs[0].to: expected a whole number from 5"},
      {with_input(R"({"jmp": true})"), R"(did you mean "jump"?)"},
  };
  for (const BadText& bad : cases) EXPECT_THAT(refusal([&] { parse(bad.text); }), HasMessage(bad.message));
}

}  // namespace
}  // namespace foothold::test
