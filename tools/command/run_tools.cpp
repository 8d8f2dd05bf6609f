#include "cli/program.hpp"
#include "client/bots/load_test.hpp"
#include "server/host/serve.hpp"
#include "tools/command/subcommands.hpp"
#include "tools/game/game_parts.hpp"

int foothold::detail::run_tools(int argc, const char* const* argv, const GameTools& game, AddWindow window) {
  cli::Command program{cli::program_name(argc, argv),
                       "Tools for a game on Foothold's controller and netcode."};
  if (window != nullptr) window(program.subcommand("play", "Play, inspect and tune in a window."), game);
  add_serve(program.subcommand("server", "Run a dedicated server."),
            {game.world,
             [&game](World& world, ServerOptions& options) { tools::set_up_server(game, world, options); }});
  add_load_test(program.subcommand("bots", "Play many real clients against a server."), tools::bots_of(game));
  tools::add_sim(program, game);
  tools::add_netsim(program, game);
  tools::add_level(program, game);
  tools::add_replay(program, game);
  tools::add_token(program);
  return cli::run_program(program, argc, argv);
}
