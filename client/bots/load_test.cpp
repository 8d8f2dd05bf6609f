#include "client/bots/load_test.hpp"

#include <asio/io_context.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <cmath>
#include <csignal>
#include <iostream>
#include <memory>

#include "cli/program.hpp"
#include "cli/record_flags.hpp"
#include "client/bots/flags.hpp"
#include "client/bots/swarm.hpp"
#include "shared/content/documents/text_file.hpp"
#include "shared/net/udp/address.hpp"
#include "shared/support/platform/process.hpp"
#include "shared/support/seconds.hpp"

namespace foothold {
namespace {

using namespace std::chrono_literals;

constexpr double kBusyCpuShare = 0.9;
constexpr double kBusyLateShare = 0.1;

struct Arguments {
  SwarmPlan plan{"127.0.0.1:7777", 16};
  double seconds = 10;
  std::string key_file;
  bool json = false;
  LinkFlags link;
  BotFlags bot;
  cli::RecordFlags record;
};

/// Ends `seconds` after the last bot has started, when all have been disconnected, or on a signal.
class Run {
 public:
  Run(Swarm& swarm, const Arguments& arguments) : swarm_(swarm), arguments_(arguments) {}

  void play() {
    signals_.async_wait([this](const std::error_code&, int) { events_.stop(); });
    step();
    events_.run();
    if (terminal_) std::cerr << '\n';
  }

 private:
  void step() {
    const Time next = swarm_.update();
    if (!end_ && swarm_.all_started()) end_ = next + from_seconds(arguments_.seconds);
    const bool second_passed = next >= next_progress_;
    if (second_passed) show_progress();
    if ((end_ && next >= *end_) ||
        (second_passed && swarm_.count(ClientStatus::disconnected) == arguments_.plan.connections())) {
      events_.stop();
      return;
    }
    timer_.expires_at(std::chrono::steady_clock::time_point(next));
    timer_.async_wait([this](const std::error_code&) { step(); });
  }

  void show_progress() {
    const Report report = swarm_.report();
    const auto whole = [&](const char* field) { return std::llround(report[field]); };
    std::cerr << (terminal_ ? "\r\033[K" : "") << (next_progress_ - start_) / 1s
              << " s: " << whole("connected") << '/' << arguments_.plan.count << " playing, ";
    if (whole("ticks") == 0) {
      std::cerr << "warming up";
    } else {
      std::cerr << "round trip " << whole("rtt_ms") << " ms, " << whole("ticks") << " ticks, "
                << whole("corrections") << " corrections, " << whole("desyncs") << " desyncs";
    }
    std::cerr << (terminal_ ? "" : "\n") << std::flush;
    next_progress_ += 1s;
  }

  Swarm& swarm_;
  const Arguments& arguments_;
  asio::io_context events_{1};
  asio::steady_timer timer_{events_};
  asio::signal_set signals_{events_, SIGINT, SIGTERM};
  bool terminal_ = platform::standard_error_is_terminal();
  Time start_ = steady_now();
  Time next_progress_ = start_ + 1s;
  std::optional<Time> end_;
};

int run(const Arguments& arguments) {
  SwarmPlan plan = arguments.plan;
  plan.address = resolve(plan.address).text();
  plan.bots = arguments.bot.plan(plan.bots);
  plan.spectators = arguments.bot.spectators();
  plan.link = arguments.link.link();
  if (!arguments.key_file.empty()) plan.key = load_keys(formats::path_from(arguments.key_file)).front();
  plan.bots.options.recorder = arguments.record.recorder({.on_stop = cli::report_stopped_recording});

  Swarm swarm(plan);
  const Time start = steady_now();
  Run(swarm, arguments).play();
  const double cpu_share = to_seconds(platform::cpu_time()) / to_seconds(steady_now() - start);

  Report report = swarm.report();
  report.add("bots_cpu_percent", cpu_share * 100, 1);
  report.add("bots_late_frames_percent", swarm.late_frame_share() * 100, 1);
  std::cout << (arguments.json ? json_of({report}) : table_of({report}));
  if (cpu_share > kBusyCpuShare || swarm.late_frame_share() > kBusyLateShare) {
    cli::complaint()
        << "this process could not keep up, so it is the bottleneck and the figures "
           "understate the server; try --blind, run fewer bots in each process, or give it a core of "
           "its own\n";
  }
  const std::map<std::string, int> troubles = swarm.troubles();
  for (const auto& [trouble, count] : troubles) {
    cli::complaint() << plan.address << ": " << count << " of " << plan.connections() << " bots: " << trouble
                     << '\n';
  }
  return troubles.empty() ? cli::kExitDone : cli::kExitFailed;
}

}  // namespace

void add_load_test(cli::Command& program, BotPlan game) {
  const auto arguments = std::make_shared<Arguments>();
  SwarmPlan& plan = arguments->plan;
  plan.bots = std::move(game);
  ClientOptions& options = plan.bots.options;
  program.option("--connect", plan.address, "The server").value_name("HOST:PORT");
  program.option("--count", plan.count, "Bots").range(1, 50'000);
  program.option("--seconds", arguments->seconds, "How long to play after the last has started")
      .range(0.1, 10'000'000);
  program.option("--ramp", plan.joins_per_second, "Bots to start each second").range(1, 100'000);
  program.option("--seed", plan.seed, "For the bots' play and the link's faults");
  program.option("--room", options.room, "The room to ask for").value_name("NAME");
  program
      .option("--game-version", options.abilities.version,
              "Claim to have these abilities, to load a game's own server")
      .value_name("TEXT");
  program.option("--key-file", arguments->key_file, "Issue each bot a token with this file's first key")
      .value_name("FILE");
  program.flag("--blind", options.blind,
               "Replay no other player: the same load on the server, for less CPU here");
  arguments->bot.add_to(program);
  arguments->link.add_to(program);
  arguments->record.add_to(program, "Record each bot's own side to a file in this folder");
  program.flag("--json", arguments->json, "Print the report as one JSON object");
  program.action = [arguments] { return run(*arguments); };
}

}  // namespace foothold
