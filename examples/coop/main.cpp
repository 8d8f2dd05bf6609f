// The puzzle's own tools: `coop play` with a bot for a friend, `coop server`, and the rest of `--help`.
#include <algorithm>
#include <foothold/tools.hpp>

#include "bot.hpp"
#include "game.hpp"

using namespace foothold;

namespace {

constexpr GizmoColour kWhite{255, 255, 255, 255};
constexpr GizmoColour kGlow{120, 255, 160, 50};
constexpr std::array kHints{"Jump from your friend's head, then stand on the plate",
                            "Push the crate together", "Hold a plate for your friend, and meet at the exit",
                            "Solved!"};

void draw(const Client& client, Overlay& overlay) {
  for (const MarkerId id : client.world()->markers_named("exit")) {
    const Marker& exit = client.world()->marker(id);
    overlay.box(exit.min, exit.max, kGlow);
    overlay.text({(exit.min.x + exit.max.x) / 2, exit.max.y}, "exit", kWhite);
  }
  const auto stage = static_cast<std::size_t>(client.room_data().as<coop::Progress>().stage);
  overlay.caption(client.others().empty() ? "Waiting for a friend" : kHints.at(stage), kWhite);
}

void set_up(World& /*world*/, ServerOptions& options) {
  options.room_size = std::min(options.room_size, coop::kPlayers);
}

}  // namespace

int main(int argc, char** argv) {
  return run_tools(argc, argv,
                   {.abilities = coop::abilities(),
                    .world = coop::world(),
                    .set_up = set_up,
                    .make_bot = [](int /*index*/) { return coop::Bot(); },
                    .bots = coop::kPlayers - 1,
                    .draw = draw});
}
