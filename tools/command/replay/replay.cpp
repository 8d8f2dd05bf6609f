// `foothold replay`: checks, shows and explains recordings.
#include "foothold/replay.hpp"

#include <iostream>
#include <limits>
#include <memory>

#include "cli/program.hpp"
#include "foothold/error.hpp"
#include "shared/support/json.hpp"
#include "shared/support/text.hpp"
#include "tools/command/output_file.hpp"
#include "tools/command/replay/reports.hpp"
#include "tools/command/subcommands.hpp"
#include "tools/command/trace.hpp"

namespace foothold::tools {
namespace {

struct ReplayArguments {
  Abilities abilities;
  std::string file;
  bool json = false;
  std::int64_t from = 0;
  std::int64_t to = 0;
  const cli::Option* to_option = nullptr;
  std::uint64_t player = 0;
  const cli::Option* player_option = nullptr;
  std::string scenario;
  int correction = 1;
  const cli::Option* correction_option = nullptr;
};

void note(const ReplayArguments& arguments, const std::string& text) {
  cli::complaint() << printable(arguments.file) << ": " << text << '\n';
}

Replay open(const ReplayArguments& arguments) {
  Replay replay(arguments.file, arguments.abilities);
  if (replay.info().cut_short)
    note(arguments, "it was cut short, and is whole up to tick " + std::to_string(replay.info().last.count));
  return replay;
}

void note_abilities(const ReplayArguments& arguments, const Replay& replay, const std::string& consequence) {
  if (!replay.info().lacks_abilities) return;
  note(arguments, "it was made with a game's own abilities (" + in_quotes(replay.info().game_version) +
                      "), which this tool lacks: " + consequence);
}

std::string describe(const Divergence& divergence) {
  const std::string last = std::to_string(divergence.last.count);
  const std::string player = "player " + std::to_string(static_cast<std::uint64_t>(divergence.player));
  return (divergence.player == PlayerId::none ? "the room" : player) + " differs from the recording " +
         (divergence.first == divergence.last
              ? "after tick " + last
              : "within ticks " + std::to_string(divergence.first.count) + " to " + last);
}

int verify(const ReplayArguments& arguments) {
  Replay replay = open(arguments);
  const ReplayInfo& info = replay.info();
  note_abilities(arguments, replay, "a difference proves nothing, so verify it with the game's own tools");
  const std::optional<Divergence> divergence = replay.verify();
  if (arguments.json) {
    Json difference;
    if (divergence) {
      const PlayerId player = divergence->player;
      difference = {{"player", player == PlayerId::none ? Json() : Json(static_cast<std::uint64_t>(player))},
                    {"first_tick", divergence->first.count},
                    {"last_tick", divergence->last.count}};
    }
    std::cout << to_text({{"verified", !divergence},
                          {"cut_short", info.cut_short},
                          {"lacks_abilities", info.lacks_abilities},
                          {"difference", difference}})
              << '\n';
  } else if (divergence) {
    std::cout << describe(*divergence) << '\n';
  } else {
    std::cout << "ticks " << info.first.count << " to " << info.last.count << " are as recorded\n";
  }
  if (divergence && info.release != FOOTHOLD_VERSION)
    note(arguments,
         "Foothold " + printable(info.release) + " made it, whose controller may have behaved otherwise");
  return divergence ? cli::kExitFailed : cli::kExitDone;
}

int info(const ReplayArguments& arguments) {
  Replay replay = open(arguments);
  std::cout << (arguments.json ? info_json(replay) : info_text(replay));
  return cli::kExitDone;
}

int trace(const ReplayArguments& arguments) {
  Replay replay = open(arguments);
  note_abilities(arguments, replay, "the rows leave them out, and snap to the true state each second");
  replay.seek({arguments.from});
  bool any_row = false;
  // `run_program` reports an output that has failed.
  do {
    if (replay.tick().count < arguments.from) break;
    if (arguments.to_option->given() && replay.tick().count > arguments.to) break;
    for (const ReplayCharacter& each : replay.characters()) {
      const auto id = static_cast<std::uint64_t>(each.id);
      if (arguments.player_option->given() && id != arguments.player) continue;
      any_row = true;
      std::cout << trace_row(replay.world(), replay.tick(), id, each.state, {each.ground, each.events},
                             each.game);
    }
    if (arguments.player_option->given()) continue;
    for (const Crate& crate : replay.crates()) std::cout << object_row(replay.world(), replay.tick(), crate);
    for (const Projectile& shot : replay.projectiles())
      std::cout << object_row(replay.world(), replay.tick(), shot);
    any_row = any_row || !replay.crates().empty() || !replay.projectiles().empty();
  } while (std::cout && replay.step());
  if (!any_row) note(arguments, "it has no such rows; `foothold replay info` lists its ticks and players");
  if (const std::optional<Divergence> divergence = replay.divergence())
    note(arguments, describe(*divergence) + "; the rows snap back at each stored state");
  return cli::kExitDone;
}

int explain(const ReplayArguments& arguments) {
  if (arguments.correction_option->given() && arguments.scenario.empty())
    throw InputError("--correction", "it chooses what --scenario writes, so give that too");
  const Replay replay = open(arguments);
  if (!replay.info().by_client) {
    throw InputError({},
                     "a server predicts nothing: explain needs a client's recording, such as from netsim's "
                     "--record-clients",
                     arguments.file);
  }
  const std::vector<Explanation> explanations = replay.explain();
  if (!arguments.scenario.empty()) {
    if (static_cast<std::size_t>(arguments.correction) > explanations.size())
      throw InputError("--correction",
                       "the recording has " + std::to_string(explanations.size()) + " corrections");
    note_abilities(arguments, replay, "the scenario runs without them");
    write_output(arguments.scenario, arguments.file,
                 [&](std::ostream& out) { out << replay.scenario(arguments.correction - 1); });
    if (arguments.scenario == "-") return cli::kExitDone;
  }
  std::cout << (arguments.json ? explanations_json(explanations) : explanations_text(explanations));
  return cli::kExitDone;
}

}  // namespace

void add_replay(cli::Command& program, const GameTools& game) {
  const auto arguments = std::make_shared<ReplayArguments>();
  arguments->abilities = game.abilities;
  cli::Command& replay = program.subcommand("replay", "Check, show and explain recordings.");
  const auto add = [&](const char* name, const char* help,
                       int (*run)(const ReplayArguments&)) -> cli::Command& {
    cli::Command& command = replay.subcommand(name, help);
    command.positional("FILE", arguments->file, "The recording");
    if (run != trace) command.flag("--json", arguments->json, "Print one JSON object");
    command.action = [arguments, run] { return run(*arguments); };
    return command;
  };
  add("verify", "Simulate it again, and fail at the first difference.", verify);
  add("info", "Say what it holds.", info);

  cli::Command& rows = add("trace", "Print a JSON row per tick, player and object, as sim does.", trace);
  rows.option("--from", arguments->from, "The first tick").value_name("TICK");
  arguments->to_option = &rows.option("--to", arguments->to, "The last tick, if not the recording's")
                              .value_name("TICK")
                              .without_default();
  arguments->player_option =
      &rows.option("--player", arguments->player, "Only this player").value_name("ID").without_default();

  cli::Command& causes =
      add("explain", "Give the cause of each correction in a client's recording.", explain);
  causes.option("--scenario", arguments->scenario, "Write one correction as a scenario for sim")
      .value_name("FILE");
  arguments->correction_option = &causes.option("--correction", arguments->correction, "Which one")
                                      .range(1, std::numeric_limits<int>::max());
}

}  // namespace foothold::tools
