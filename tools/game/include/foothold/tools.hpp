// Every tool of Foothold, around a game's own code. Link `Foothold::tools`, and `Foothold::window` too for
// `play`.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "foothold/bot.hpp"
#include "foothold/overlay.hpp"
#include "foothold/server.hpp"

namespace foothold {

/// What the tools must know of a game. Every member may be left out.
struct GameTools {
  /// For the server, every client, scenarios and recordings.
  Abilities abilities{};
  /// In place of the built-in one. `--level` and `--config` each replace their half of it; its profiles stay.
  std::optional<World> world{};
  /// Called each time that a tool starts a server, with the world and the options that the flags ask for, to
  /// add the game's rules to. The options have `abilities`. Only `server` opens their further transports.
  std::function<void(World&, ServerOptions&)> set_up{};
  /// Called once for each bot, with the order in which it joins. In the window the players come first, so 0
  /// is the bot of `--autoplay`. Without it, bots wander and press the game's buttons.
  std::function<BotBehaviour(int index)> make_bot{};
  int bots = 0;  ///< The window's default of `--bots`.
  /// What `Input::buttons` 0 to 15 do, such as "shoot". The window has keys for the first four. If a game
  /// with abilities or rules names none, its bots press four.
  std::vector<std::string> buttons{};
  /// Called once a frame with the window's client, whose `world()` is not null; `self()` is, for a spectator.
  /// The level, the characters, crates and projectiles are drawn already. A recording has no client, and so
  /// no call.
  std::function<void(const Client&, Overlay&)> draw{};
};

namespace cli {
struct Command;
}

namespace detail {
using AddWindow = void (*)(cli::Command&, GameTools);
void add_window(cli::Command& command, GameTools game);
int run_tools(int argc, const char* const* argv, const GameTools& game, AddWindow window);
}  // namespace detail

/// A game's whole `main`, with the subcommands `server`, `bots`, `netsim`, `sim`, `replay`, `level`, `token`
/// and, where the window is linked, `play`. Returns the exit status. An exception from `set_up`, `draw` or a
/// bot ends it with a message.
static inline int run_tools(int argc, const char* const* argv, const GameTools& game) {
#ifdef FOOTHOLD_LINKS_WINDOW
  return detail::run_tools(argc, argv, game, detail::add_window);
#else
  return detail::run_tools(argc, argv, game, nullptr);
#endif
}

}  // namespace foothold
