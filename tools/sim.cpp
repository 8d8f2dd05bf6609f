#include <algorithm>
#include <iostream>
#include <memory>

#include "cli/program.hpp"
#include "foothold/controller.hpp"
#include "foothold/error.hpp"
#include "shared/documents/text_file.hpp"
#include "shared/formats/scenario.hpp"
#include "shared/math/text.hpp"
#include "tools/subcommands.hpp"
#include "tools/trace.hpp"

namespace foothold::tools {
namespace {

struct Character {
  Controller controller;
  CharacterState state;
  GameState game;
};

std::vector<Character> start_characters(const formats::Scenario& scenario, const std::string& file) {
  const auto switches = std::make_shared<ShapeSwitches>(scenario.switches);
  std::vector<Character> characters;
  for (const formats::ScenarioPlayer& player : scenario.players) {
    Controller controller(scenario.world, {}, switches);
    const std::optional<CharacterState> state =
        player.state ? player.state : controller.start(player.position, player.velocity, scenario.first_tick);
    if (!state) throw InputError(player.place, "inside a solid, with no free place within 0.25 m", file);
    characters.push_back({std::move(controller), *state, player.game});
  }
  return characters;
}

std::span<const Command> commands_at(const std::vector<Command>& commands, Tick tick) {
  const auto from = [&](Tick first) {
    return std::partition_point(commands.begin(), commands.end(),
                                [first](const Command& each) { return each.tick < first; });
  };
  return {from(tick), from(tick + 1)};
}

bool meets_expectations(const formats::Scenario& scenario, const std::vector<Character>& characters) {
  bool met = true;
  for (std::size_t player = 0; player < characters.size(); ++player) {
    const std::uint64_t hash = hash_of(characters[player].state, characters[player].game);
    const std::uint64_t expected = scenario.players[player].expect.value_or(hash);
    if (hash == expected) continue;
    std::cerr << "foothold: player " << player << " ends with the hash " << hex_digits(hash, 16)
              << ", not the expected " << hex_digits(expected, 16) << '\n';
    met = false;
  }
  return met;
}

int run_sim(const std::string& file) {
  const formats::Scenario scenario = formats::load_scenario(formats::path_from(file));
  std::vector<Character> characters = start_characters(scenario, file);
  for (Tick tick = scenario.first_tick; tick < scenario.first_tick + scenario.ticks; ++tick) {
    for (std::size_t player = 0; player < characters.size(); ++player) {
      auto& [controller, state, game] = characters[player];
      const formats::ScenarioPlayer& script = scenario.players[player];
      const StepResult result = step_with(controller, state, game, script.inputs.at(tick), tick,
                                          commands_at(script.commands, tick));
      std::cout << trace_row(scenario.world, tick, player, state, result, game);
    }
    if (!std::cout) return cli::kExitDone;  // `run_program` reports an output that has failed.
  }
  return meets_expectations(scenario, characters) ? cli::kExitDone : cli::kExitFailed;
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
