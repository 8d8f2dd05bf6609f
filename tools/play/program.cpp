#include "tools/play/program.hpp"

#include <iomanip>
#include <iostream>

#include "cli/program.hpp"
#include "client/bots/flags.hpp"
#include "foothold/error.hpp"
#include "foothold/udp.hpp"
#include "tools/play/sources/offline.hpp"
#include "tools/play/sources/playback.hpp"
#include "tools/play/window/frame_loop.hpp"

namespace foothold::play {
namespace {

struct Arguments {
  bool offline = false;
  std::string address;
  std::string replay;
  std::string room;
  std::string token;
  int bots = 0;
  cli::WorldFlags world;
  LinkFlags link;

  LoopOptions loop;
  std::string panel = "inspector";
  double zoom = Camera::kDefaultZoom;
  std::uint64_t watch = 0;
  bool json = false;
};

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
  if (!arguments.replay.empty()) {
    refuse_with(program, "--replay",
                {"--offline", "--connect", "--room", "--token", "--bots", "--level", "--rules",
                 "--level-name", "--config", "--link", "--rtt", "--jitter", "--loss"},
                "");
    return std::make_unique<Playback>(arguments.replay);
  }
  const NetworkKnobs knobs{arguments.link.link().value_or(Link{})};
  if (arguments.address.empty()) {
    refuse_with(program, "an offline game", {"--room", "--token"}, "");
    return std::make_unique<Offline>(arguments.world, arguments.bots, knobs);
  }
  refuse_with(program, "--connect", {"--offline"}, "");
  refuse_with(program, "--connect", {"--level", "--rules", "--level-name", "--config"},
              ": the server sends its own level and settings");
  return std::make_unique<Online>(
      OnlinePlan{.server_name = arguments.address,
                 .connect_player = [&] { return connect_udp(arguments.address, arguments.token); },
                 .connect_bot = [&] { return connect_udp(arguments.address); },
                 .options = {.room = arguments.room},
                 .knobs = knobs,
                 .bots = arguments.bots});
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

int run(const cli::Command& program, const Arguments& arguments) {
  if (arguments.json && arguments.loop.frames == 0) throw InputError("--json", "it needs --frames");
  const std::unique_ptr<Source> source = open_source(program, arguments);
  View view;
  view.camera.set_zoom(arguments.zoom);
  if (arguments.watch != 0) view.watch(PlayerId{arguments.watch});
  LoopOptions loop = arguments.loop;
  loop.page = page_named(arguments.panel);

  const FrameCost cost = run_window(*source, view, loop);
  if (arguments.json) print(cost, source->scene());
  return cli::kExitDone;
}

}  // namespace

void add_window(cli::Command& program) {
  const auto arguments = std::make_shared<Arguments>();
  program.flag("--offline", arguments->offline, "Play in this process, with tuning; the default");
  program.option("--connect", arguments->address, "Play on this server").value_name("HOST:PORT");
  program.option("--replay", arguments->replay, "Watch this recording").value_name("FILE");
  program.option("--room", arguments->room, "The room to ask for").value_name("NAME");
  program.option("--token", arguments->token, "A connect token, for a server with a key").value_name("TOKEN");
  program.option("--bots", arguments->bots, "Bots to play among").range(0, 255);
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
  program.flag("--trace", loop.trace, "Print what each frame shows of the watched player, as JSON Lines");
  program.flag("--json", arguments->json, "With --frames, print the CPU time of a frame as one JSON object");
  program.action = [&program, arguments] { return run(program, *arguments); };
}

}  // namespace foothold::play
