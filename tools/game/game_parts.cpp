#include "tools/game/game_parts.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "cli/program.hpp"
#include "shared/support/text.hpp"

namespace foothold::tools {
namespace {

constexpr int kUnnamedButtons = 4;
constexpr std::size_t kMaxButtons = std::numeric_limits<decltype(Input::buttons)>::digits;

}  // namespace

bool changes_play(const GameTools& game) {
  return game.abilities.before_move || game.abilities.after_move || game.abilities.room_tick || game.set_up;
}

BotPlan bots_of(const GameTools& game) {
  const int named = static_cast<int>(std::min(game.buttons.size(), kMaxButtons));
  return {.options = {.abilities = game.abilities},
          .make_bot = game.make_bot,
          .buttons = named == 0 && changes_play(game) ? kUnnamedButtons : named,
          .knows_game = changes_play(game)};
}

void set_up_server(const GameTools& game, World& world, ServerOptions& options) {
  options.abilities = game.abilities;
  if (game.set_up) game.set_up(world, options);
}

void set_up_local_server(const GameTools& game, World& world, ServerOptions& options) {
  set_up_server(game, world, options);
  options.transports.clear();
  options.on_notice = [told = std::move(options.on_notice)](const ServerNotice& notice) {
    if (notice.kind == ServerNotice::Kind::room_failed)
      cli::complaint() << "the room failed: " << printable(notice.detail) << '\n';
    if (told) told(notice);
  };
}

}  // namespace foothold::tools
