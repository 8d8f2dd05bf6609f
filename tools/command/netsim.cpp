// `foothold netsim`: how a level and its settings fare over bad networks, without a network.
#include <algorithm>
#include <array>
#include <iostream>
#include <limits>
#include <memory>
#include <sstream>

#include "cli/program.hpp"
#include "cli/record_flags.hpp"
#include "client/bots/flags.hpp"
#include "foothold/error.hpp"
#include "server/host/room_flags.hpp"
#include "shared/support/platform/process.hpp"
#include "shared/support/seconds.hpp"
#include "shared/support/text.hpp"
#include "tools/command/subcommands.hpp"
#include "tools/command/virtual_match.hpp"
#include "tools/game/game_parts.hpp"

namespace foothold::tools {
namespace {

struct Threshold {
  const char* flag;
  const char* field;
  double limit = std::numeric_limits<double>::infinity();
  const cli::Option* option = nullptr;
};

struct NetsimArguments {
  int players = 16;
  double seconds = 60;
  std::uint64_t seed = 1;
  std::string links;
  bool json = false;
  RoomFlags room;
  LinkFlags link;
  BotFlags bot;
  cli::RecordFlags record;
  std::string record_clients;
  std::array<Threshold, 5> thresholds{{{"--max-corrections", "corrections_per_10000_ticks"},
                                       {"--max-lead", "lead_ms"},
                                       {"--max-remote-delay", "remote_delay_ms"},
                                       {"--max-down", "down_bytes_per_second"},
                                       {"--max-up", "up_bytes_per_second"}}};
};

std::vector<std::string> links_named(const std::string& list) {
  if (lower_case(list) == "all") return link_names();
  std::vector<std::string> names;
  std::istringstream words(lower_case(list));
  for (std::string name; std::getline(words, name, ',');) {
    if (!link_named(name)) {
      std::string known = "all";
      for (const std::string& each : link_names()) known += ", " + each;
      throw InputError("--links", in_quotes(name) + " is not one of " + known);
    }
    if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
  }
  return names;
}

Report simulate(const NetsimArguments& arguments, const GameTools& game, World world, const Link& link) {
  BotPlan bots = arguments.bot.plan(bots_of(game));
  ServerOptions options = arguments.room.options();
  options.room_size = arguments.players * bots.local_players;
  if (options.room_size > 256) throw InputError("--local-players", "a room takes at most 256 characters");
  options.local_players = bots.local_players;
  options.room_spectators = options.max_spectators = arguments.bot.spectators();
  const RecorderOptions patient{.wait_for_disk = true, .on_stop = cli::report_stopped_recording};
  options.recorder = arguments.record.recorder(patient);
  // One recorder to a folder, or each would spend the whole cap.
  const cli::RecordFlags sides{arguments.record_clients, arguments.record.megabytes};
  bots.options.recorder =
      sides.folder == arguments.record.folder ? options.recorder : sides.recorder(patient);
  set_up_local_server(game, world, options);
  VirtualMatch match(world, options, arguments.seed);
  for (int i = 0; i < arguments.players; ++i) match.join(link, bots);
  for (int i = 0; i < arguments.bot.spectators(); ++i) match.join(link, bots.for_spectator());
  const Time end = from_seconds(arguments.seconds);
  const bool terminal = platform::standard_error_is_terminal();
  for (int percent = 1; percent <= 100; ++percent) {
    match.run_until(end * percent / 100);
    if (terminal)
      std::cerr << (percent < 100 ? "\r" + std::to_string(percent) + "%" : "\r\033[K") << std::flush;
  }
  if (const std::string trouble = match.first_trouble(); !trouble.empty())
    cli::complaint() << "a player was disconnected: " << trouble << '\n';

  Report report = match.report();
  const int snapshot_rate = std::min(options.snapshot_rate, world.settings().tick_rate);
  report.add("bytes_per_snapshot", report["down_bytes_per_second"] / snapshot_rate, 1);
  return report;
}

bool passes(const NetsimArguments& arguments, const Report& report, const std::string& title) {
  bool passed = true;
  const auto fail = [&](const std::string& why) {
    cli::complaint() << title << (title.empty() ? "" : ": ") << why << '\n';
    passed = false;
  };
  if (report["connected"] < arguments.players)
    fail("only " + number_text(report["connected"]) + " players joined and stayed");
  if (report["spectators"] < arguments.bot.spectators())
    fail("only " + number_text(report["spectators"]) + " spectators joined and stayed");
  for (const auto& [fault, players] : report.faults())
    fail(std::to_string(players) + " of the bots " + fault);
  for (const Threshold& threshold : arguments.thresholds) {
    if (!threshold.option->given()) continue;
    if (report["ticks"] == 0)
      fail(std::string(threshold.flag) + " cannot be judged: nothing was measured; run for longer");
    if (report[threshold.field] <= threshold.limit) continue;
    fail(std::string(threshold.field) + " is " + number_text(report[threshold.field]) + ", over " +
         threshold.flag + " " + number_text(threshold.limit));
  }
  return passed;
}

int run(const NetsimArguments& arguments, const GameTools& game) {
  const std::vector<std::string> titles = links_named(arguments.links);
  if (!titles.empty() && arguments.link.link())
    throw InputError("--links", "it cannot be combined with --link, --rtt, --jitter or --loss");
  const World world = arguments.room.world();
  std::vector<Report> reports;
  if (titles.empty())
    reports.push_back(simulate(arguments, game, world, arguments.link.link().value_or(Link{})));
  for (const std::string& title : titles)
    reports.push_back(simulate(arguments, game, world, *link_named(title)));

  std::cout << (arguments.json ? json_of(reports, titles) : table_of(reports, titles));

  bool passed = true;
  for (std::size_t i = 0; i < reports.size(); ++i)
    passed = passes(arguments, reports[i], titles.empty() ? "" : titles[i]) && passed;
  return passed ? cli::kExitDone : cli::kExitFailed;
}

}  // namespace

void add_netsim(cli::Command& program, const GameTools& game) {
  const auto arguments = std::make_shared<NetsimArguments>();
  arguments->room = RoomFlags(game.world);
  cli::Command& command =
      program.subcommand("netsim", "Run the server and bots on a virtual clock and a simulated network.");
  command.option("--players", arguments->players, "Bots, in one room unless the game has smaller ones")
      .range(1, 256);
  command.option("--seconds", arguments->seconds, "Virtual time to run for").range(0.1, 10'000'000);
  command.option("--seed", arguments->seed, "The same seed prints the same report");
  arguments->room.add_to(command);
  arguments->bot.add_to(command);
  arguments->link.add_to(command);
  command.option("--links", arguments->links, "Compare standard links: all, or names with commas between")
      .value_name("NAMES");
  for (Threshold& threshold : arguments->thresholds) {
    threshold.option = &command
                            .option(threshold.flag, threshold.limit,
                                    std::string("Fail when ") + threshold.field + " is over this")
                            .range(0, 1e9);
  }
  arguments->record.add_to(command, "Record the room to a file in this folder");
  command
      .option("--record-clients", arguments->record_clients, "Record each bot's own side, for replay explain")
      .value_name("DIR");
  command.flag("--json", arguments->json, "Print the report as one JSON object");
  command.action = [arguments, &game] { return run(*arguments, game); };
}

}  // namespace foothold::tools
