#include <iostream>
#include <memory>

#include "cli/program.hpp"
#include "foothold/controller.hpp"
#include "foothold/error.hpp"
#include "shared/formats/scenario.hpp"
#include "tools/subcommands.hpp"
#include "tools/trace.hpp"

namespace foothold::tools {
namespace {

struct Character {
  Controller controller;
  CharacterState state;
};

std::vector<Character> start_characters(const formats::Scenario& scenario, const std::string& file) {
  std::vector<Character> characters;
  for (const formats::ScenarioPlayer& player : scenario.players) {
    Controller controller(scenario.world);
    const std::optional<CharacterState> state = controller.start(player.position, player.velocity);
    if (!state) throw InputError(player.place, "inside a solid, with no free place within 0.25 m", file);
    characters.push_back({std::move(controller), *state});
  }
  return characters;
}

int run_sim(const std::string& file) {
  const formats::Scenario scenario = formats::load_scenario(file);
  std::vector<Character> characters = start_characters(scenario, file);
  // `run_program` reports an output that has failed.
  for (Tick tick; tick.count < scenario.ticks && std::cout; ++tick) {
    for (std::size_t player = 0; player < characters.size(); ++player) {
      auto& [controller, state] = characters[player];
      const StepResult result = controller.step(state, scenario.players[player].inputs.at(tick), tick);
      std::cout << trace_row(scenario.world, tick, player, state, result);
    }
  }
  return cli::kExitDone;
}

}  // namespace

void add_sim(cli::Command& program) {
  const auto file = std::make_shared<std::string>();
  cli::Command& sim =
      program.subcommand("sim", "Run a scenario without a network; print a JSON row per tick and player.");
  sim.positional("FILE", *file, "The scenario, in JSON");
  sim.action = [file] { return run_sim(*file); };
}

}  // namespace foothold::tools
