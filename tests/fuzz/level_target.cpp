// Level and scenario files, and the first ticks in them.
#include "foothold/error.hpp"
#include "foothold/files.hpp"
#include "shared/content/formats/scenario.hpp"
#include "tests/fuzz/script.hpp"

namespace foothold::fuzz {
namespace {

enum class Form : std::uint8_t { level, scenario, count };

bool run_scenario(std::string_view text) {
  // A scenario names files. Without these it cannot leave the folder of samples.
  if (text.find_first_of("/\\") != std::string_view::npos) return false;
  const formats::Scenario scenario = formats::parse_scenario(text, source_path("tests/formats/samples/fuzz"));
  Controller controller(scenario.world);
  const std::size_t players = std::min<std::size_t>(scenario.players.size(), 3);
  for (const formats::ScenarioPlayer& player : std::span(scenario.players).first(players)) {
    std::optional<CharacterState> state = controller.start(player.position, player.velocity);
    if (!state) return false;
    for (Tick tick; tick.count < std::min(scenario.ticks, 12); ++tick)
      controller.step(*state, player.inputs.at(tick), tick);
    play_briefly(controller, *state);
  }
  return true;
}

bool run(Bytes input) {
  Step step(input);
  try {
    if (step.choose<Form>() == Form::scenario) return run_scenario(as_text(step.rest()));
    play_briefly(World(parse_level(as_text(step.rest()), "level")));
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::vector<Buffer> seeds() {
  const Buffer level = source_file("tests/formats/samples/level_v1.json");
  const std::string with_own_level =
      R"({"ticks": 9, "config": "config_v1.toml", "players": [{"position": [0, 1]}], "level": )" +
      std::string(as_text(level)) + "}";
  return {single_step(Form::level, level),
          single_step(Form::level, source_file("tests/formats/samples/terrain_v1.json")),
          single_step(Form::level, source_file("levels/playground.json")),
          single_step(Form::level, source_file("tests/determinism/worlds/far_quarry.json")),
          single_step(Form::scenario, source_file("tests/formats/samples/scenario_v1.json")),
          single_step(Form::scenario, source_file("tests/formats/samples/moment_v1.json")),
          single_step(Form::scenario, as_buffer(with_own_level))};
}

}  // namespace

Target level_target() { return {"level", run, seeds}; }

}  // namespace foothold::fuzz
