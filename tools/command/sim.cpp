#include <algorithm>
#include <iostream>
#include <memory>

#include "cli/program.hpp"
#include "foothold/error.hpp"
#include "shared/content/documents/text_file.hpp"
#include "shared/content/formats/crowding.hpp"
#include "shared/content/formats/scenario.hpp"
#include "shared/simulation/timeline/timeline.hpp"
#include "shared/support/text.hpp"
#include "tools/command/subcommands.hpp"
#include "tools/command/trace.hpp"

namespace foothold::tools {
namespace {

/// All the players are one island.
Timeline start_timeline(const formats::Scenario& scenario, const std::string& file,
                        const Abilities& abilities) {
  const Environment environment{scenario.world, abilities,
                                std::make_shared<ShapeSwitches>(scenario.switches)};
  Controller controller = environment.controller();
  std::vector<FullState> states;
  std::vector<Command> commands = scenario.room ? scenario.room->commands : std::vector<Command>{};
  for (std::size_t pawn = 0; pawn < scenario.players.size(); ++pawn) {
    const formats::ScenarioPlayer& player = scenario.players[pawn];
    for (const Command& command : player.commands) commands.emplace_back(command).pawn = pawn;
    if (scenario.room) continue;
    const std::optional<CharacterState> state =
        player.state ? player.state : controller.start(player.position, player.velocity, scenario.first_tick);
    if (!state) throw InputError(player.place, "inside a solid, with no free place within 0.25 m", file);
    states.push_back({*state, player.game});
  }
  std::stable_sort(commands.begin(), commands.end(),
                   [](const Command& a, const Command& b) { return a.tick < b.tick; });
  Timeline timeline = scenario.room ? Timeline(environment, scenario.room->start, 1)
                                    : Timeline(environment, scenario.first_tick - 1, states, 1);
  for (const Command& command : commands) timeline.schedule(command);
  return timeline;
}

bool meets_expectations(const formats::Scenario& scenario, const Timeline& timeline) {
  bool met = true;
  const auto check = [&](const std::string& who, std::uint64_t hash, std::optional<std::uint64_t> expected) {
    if (hash == expected.value_or(hash)) return;
    cli::complaint() << who << " ends with the hash " << hex_digits(hash, 16) << ", not the expected "
                     << hex_digits(*expected, 16) << '\n';
    met = false;
  };
  for (std::size_t player = 0; player < scenario.players.size(); ++player)
    check("player " + std::to_string(player), timeline.hash(player), scenario.players[player].expect);
  if (scenario.room) check("the room", timeline.room_hash(timeline.now()), scenario.room->expect);
  return met;
}

int run_sim(const std::string& file, const GameTools& game) {
  const formats::Scenario scenario = formats::load_scenario(formats::path_from(file), game.world);
  if (const auto crowding = formats::crowding_warning(scenario.world))
    std::cerr << printable(file) << ": warning: " << *crowding << '\n';
  Timeline timeline = start_timeline(scenario, file, game.abilities);
  std::vector<Input> inputs(scenario.players.size());
  for (Tick tick = scenario.first_tick; tick < scenario.first_tick + scenario.ticks; ++tick) {
    for (std::size_t player = 0; player < inputs.size(); ++player)
      inputs[player] = scenario.players[player].inputs.at(tick);
    timeline.advance(inputs);
    for (std::size_t player = 0; player < inputs.size(); ++player) {
      const Pawn& pawn = timeline.pawn(player);
      if (scenario.room && !timeline.room().is_present(player)) continue;
      const std::uint64_t id =
          scenario.room ? static_cast<std::uint64_t>(timeline.room().players[player]) : player;
      std::cout << trace_row(scenario.world, tick, id, pawn.state.character, pawn.result, pawn.state.game);
    }
    if (scenario.world.settings().contact.enabled) {
      for (const Crate& crate : timeline.room().crates) std::cout << object_row(scenario.world, tick, crate);
      for (const Projectile& shot : timeline.room().projectiles)
        std::cout << object_row(scenario.world, tick, shot);
    }
    if (!std::cout) return cli::kExitDone;  // `run_program` reports an output that has failed.
  }
  return meets_expectations(scenario, timeline) ? cli::kExitDone : cli::kExitFailed;
}

}  // namespace

void add_sim(cli::Command& program, const GameTools& game) {
  const auto file = std::make_shared<std::string>();
  cli::Command& sim = program.subcommand(
      "sim", "Run a scenario without a network; print a JSON row per tick, player and crate.");
  sim.positional("FILE", *file, "The scenario, in JSON");
  sim.action = [file, &game] { return run_sim(*file, game); };
}

}  // namespace foothold::tools
