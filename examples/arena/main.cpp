// The arena's own tools: `arena play` against three bots, `arena server`, `arena bots`, and the rest of
// `--help`.
#include <algorithm>
#include <foothold/tools.hpp>

#include "bot.hpp"
#include "game.hpp"

using namespace foothold;
using arena::Archer;

namespace {

constexpr GizmoColour kWhite{255, 255, 255, 255};

void draw_archer(const PlayerView& player, const arena::Match& match, Overlay& overlay) {
  const auto& archer = player.game.as<Archer>();
  if (archer.number == 0) return;
  const GizmoColour colour = overlay.colour_of(player.id);
  const std::string name = "Archer " + std::to_string(archer.number);

  // The scores are written on the floor.
  overlay.text({archer.number * 4.0 - 10, -0.8}, name + ": " + std::to_string(archer.score), colour);
  if (archer.number == match.winner) {
    overlay.caption(name + (archer.score < arena::kRoundsToWin ? " takes the round" : " wins the match"),
                    colour);
  }

  if (archer.status == arena::Status::knocked_out) {
    overlay.line(player.position + Point{-0.4, 0.1}, player.position + Point{0.4, 0.9}, 0.08, kWhite);
    overlay.line(player.position + Point{-0.4, 0.9}, player.position + Point{0.4, 0.1}, 0.08, kWhite);
  }
  // The arrows that are left are on its back.
  for (int arrow = 0; archer.status == arena::Status::fighting && arrow < archer.arrows; ++arrow) {
    const Point tip = player.position + Point{-0.24 * player.state.facing, 0.7 - 0.12 * arrow};
    overlay.line(tip, tip + Point{-0.18 * player.state.facing, 0.18}, 0.04, kWhite);
  }
}

void draw(const Client& client, Overlay& overlay) {
  const auto& match = client.room_data().as<arena::Match>();
  if (match.round == 0) {
    overlay.caption("Shoot or stomp the others", kWhite);
  } else if (match.winner == 0) {
    overlay.caption(match.pause_ticks > 0 ? "A draw" : "Round " + std::to_string(match.round), kWhite);
  }
  if (client.self() != nullptr) draw_archer(*client.self(), match, overlay);
  for (const PlayerView& other : client.others()) draw_archer(other, match, overlay);
}

void set_up(World& /*world*/, ServerOptions& options) {
  options.room_size = std::min(options.room_size, arena::kPlayers);
}

}  // namespace

int main(int argc, char** argv) {
  return run_tools(argc, argv,
                   {.abilities = arena::abilities(),
                    .world = arena::world(),
                    .set_up = set_up,
                    .make_bot = [](int index) { return arena::Bot(index); },
                    .bots = arena::kPlayers - 1,
                    .buttons = {"shoot"},
                    .draw = draw});
}
