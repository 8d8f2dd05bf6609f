#include <iomanip>
#include <iostream>

#include "cli/program.hpp"
#include "client/bots/flags.hpp"
#include "foothold/error.hpp"
#include "foothold/udp.hpp"
#include "foothold/window.hpp"
#include "tools/play/sources/hosted.hpp"
#include "tools/play/sources/offline.hpp"
#include "tools/play/sources/playback.hpp"
#include "tools/play/window/frame_loop.hpp"

namespace foothold::play {
namespace {

struct Arguments {
  bool offline = false;
  std::string address;
  std::string replay;
  std::string join_data;
  std::string token;
  Setup setup;
  int input_delay = -1;
  cli::WorldFlags world;
  LinkFlags link;

  LoopOptions loop;
  std::string panel = "inspector";
  double zoom = Camera::kDefaultZoom;
  std::uint64_t watch = 0;
  bool json = false;
};

bool is_given(const cli::Command& program, std::string_view flag) {
  return std::ranges::any_of(
      program.options, [&](const cli::Option& option) { return option.given() && option.name() == flag; });
}

/// A flag that would be ignored is refused instead.
void refuse_with(const cli::Command& program, const std::string& mode,
                 std::initializer_list<std::string_view> flags, const std::string& why) {
  const std::string cause = "it cannot be used with " + mode + why;
  for (const cli::Option& option : program.options) {
    if (option.given() && std::find(flags.begin(), flags.end(), option.name()) != flags.end()) {
      throw InputError(option.name(), cause);
    }
  }
}

std::unique_ptr<Source> open_source(const cli::Command& program, const Arguments& arguments) {
  const Setup& setup = arguments.setup;
  if (!arguments.replay.empty()) {
    refuse_with(
        program, "--replay",
        {"--offline",    "--connect",  "--room",        "--token",    "--bots", "--level",    "--rules",
         "--level-name", "--config",   "--builtin",     "--link",     "--rtt",  "--jitter",   "--loss",
         "--players",    "--autoplay", "--input-delay", "--spectate", "--name", "--join-data"},
        "");
    return std::make_unique<Playback>(arguments.replay, setup.game.abilities);
  }
  const NetworkKnobs knobs{arguments.link.link().value_or(Link{})};
  if (setup.joining.spectate) refuse_with(program, "--spectate", {"--players", "--autoplay"}, "");
  if (arguments.address.empty()) {
    refuse_with(program, "an offline game", {"--room", "--token"}, "");
    if (setup.has_own_code() || setup.joining.spectate || !setup.joining.name.empty())
      return std::make_unique<Hosted>(arguments.world, setup, knobs);
    auto offline = std::make_unique<Offline>(arguments.world, setup, knobs);
    if (!offline->workshop()->world().settings().contact.enabled)
      refuse_with(program, "a room without contact", {"--input-delay"}, "");
    return offline;
  }
  refuse_with(program, "--connect", {"--offline"}, "");
  refuse_with(program, "--connect", {"--level", "--rules", "--level-name", "--config", "--builtin"},
              ": the server sends its own level and settings");
  return std::make_unique<Online>(
      OnlinePlan{.server_name = arguments.address,
                 .connect_player = [&] { return connect_udp(arguments.address, arguments.token); },
                 .connect_bot = [&] { return connect_udp(arguments.address); },
                 .knobs = knobs,
                 .setup = setup});
}

std::optional<Page> page_named(const std::string& name) {
  if (name == "none") return std::nullopt;
  return name == "tuning" ? Page::tuning : name == "network" ? Page::network : Page::inspector;
}

void print(const FrameCost& cost, const Scene& scene) {
  std::cout << std::fixed << std::setprecision(3) << R"({"frames":)" << cost.frames << R"(,"players":)"
            << scene.players.size() << R"(,"shapes":)"
            << (scene.world ? scene.world->level().shapes.size() : 0) << R"(,"renderer":")" << cost.renderer
            << R"(","update_ms":)" << cost.update_ms << R"(,"draw_ms":)" << cost.draw_ms << R"(,"render_ms":)"
            << cost.render_ms << "}\n";
}

int run(const cli::Command& program, Arguments& arguments) {
  Setup& setup = arguments.setup;
  if (arguments.input_delay >= 0) setup.input_delay = arguments.input_delay;
  setup.joining.join_data.assign(arguments.join_data.begin(), arguments.join_data.end());
  // A game's default is for a match of its own, where bots fill the places that people leave.
  if (!is_given(program, "--bots"))
    setup.bots = arguments.address.empty()
                     ? std::max(setup.bots + 1 - (setup.joining.spectate ? 0 : setup.players), 0)
                     : 0;
  if (setup.characters() > 256) throw InputError("--bots", "a room takes at most 256 characters");
  if (arguments.loop.screenshots > 0 && (arguments.loop.frames == 0 || arguments.loop.screenshot.empty())) {
    throw InputError("--screenshots", "it needs --frames and --screenshot");
  }
  if (arguments.json && arguments.loop.frames == 0) throw InputError("--json", "it needs --frames");
  const std::unique_ptr<Source> source = open_source(program, arguments);
  View view;
  view.shows_gizmos = !setup.has_own_code();
  view.camera.set_zoom(arguments.zoom);
  if (setup.game.world && !is_given(program, "--zoom")) view.camera.fit_small_levels();
  if (arguments.watch != 0) view.watch(PlayerId{arguments.watch});
  LoopOptions loop = arguments.loop;
  loop.page = page_named(arguments.panel);

  const FrameCost cost = run_frames(*source, view, setup, loop);
  if (arguments.json) print(cost, source->scene());
  return cli::kExitDone;
}

void add_flags(cli::Command& program, GameTools game) {
  const auto arguments = std::make_shared<Arguments>();
  Setup& setup = arguments->setup;
  setup.bots = game.bots;
  setup.joining.stick_filter = true;
  setup.game = std::move(game);
  if (setup.has_own_code()) arguments->panel = "none";
  program.flag("--offline", arguments->offline, "Play in this process, with tuning; the default");
  program.option("--connect", arguments->address, "Play on this server").value_name("HOST:PORT");
  program.option("--replay", arguments->replay, "Watch this recording").value_name("FILE");
  program.option("--room", setup.joining.room, "The room to ask for").value_name("NAME");
  program.option("--token", arguments->token, "A connect token, for a server with a key").value_name("TOKEN");
  program.option("--name", setup.joining.name, "What the others see you as").value_name("TEXT");
  add_join_data_flag(program, arguments->join_data);
  program.flag("--spectate", setup.joining.spectate, "Watch, with no character");
  program.option("--bots", setup.bots, "Bots to play among").range(0, 255);
  program.option("--players", setup.players, "Players at this keyboard").range(1, 2);
  program.flag("--autoplay", setup.autoplay, "Let a bot play your character");
  program
      .option("--input-delay", arguments->input_delay,
              "In a room with contact; by the round trip unless given")
      .range(0, 30)
      .value_name("TICKS")
      .without_default();
  arguments->world.add_to(program);
  arguments->link.add_to(program);

  LoopOptions& loop = arguments->loop;
  program.option("--width", loop.width, "Of the window").range(640, 8'192).value_name("PIXELS");
  program.option("--height", loop.height, "Of the window").range(360, 8'192).value_name("PIXELS");
  program.option("--zoom", arguments->zoom, "Pixels to the metre").range(Camera::kMinZoom, Camera::kMaxZoom);
  program.option("--panel", arguments->panel, "The page to show at the side")
      .choices({"inspector", "tuning", "network", "none"})
      .value_name("PAGE");
  program.option("--watch", arguments->watch, "The player to follow and inspect; 0 is you").value_name("ID");
  program.option("--frames", loop.frames, "Exit after this many; 0 is never").range(0, 1'000'000);
  program.option("--screenshot", loop.screenshot, "Save the last frame").value_name("FILE.png");
  program.option("--screenshots", loop.screenshots, "Save this many last frames instead, as FILE-FRAME.png")
      .range(1, 10'000)
      .without_default();
  program.flag("--trace", loop.trace, "Print what each frame shows of the watched player, as JSON Lines");
  program.flag("--json", arguments->json, "With --frames, print the CPU time of a frame as one JSON object");
  program.action = [&program, arguments] { return run(program, *arguments); };
}

}  // namespace
}  // namespace foothold::play

void foothold::detail::add_window(cli::Command& command, GameTools game) {
  play::add_flags(command, std::move(game));
}

int foothold::run_window(int argc, const char* const* argv, GameTools game) {
  cli::Command program{cli::program_name(argc, argv),
                       "Play, inspect and tune Foothold's movement in a window."};
  detail::add_window(program, std::move(game));
  return cli::run_program(program, argc, argv);
}
