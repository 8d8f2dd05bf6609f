#include "bindings/c/client_object.hpp"
#include "bindings/c/server_options.hpp"
#include "bindings/c/tools/overlay.hpp"
#include "foothold/host.hpp"
#include "foothold/tools.hpp"

using namespace foothold;
using namespace foothold::c;

namespace {

void check_arguments(std::int32_t argc, const char* const* argv) {
  for (const char* argument : std::span(&required(argv, "argv"), ranged(argc, 1, INT32_MAX, "argc")))
    required(argument, "argv");
}

std::optional<World> own_world(const foothold_world* world) {
  return world != nullptr ? std::optional(*Use(world)) : std::nullopt;
}

BotBehaviour bot_of(const foothold_game_tools& game, int index) {
  return [game, index, held = to_c(Input{})](Client& client) mutable {
    ClientObject lent(client, ClientObject::Right::sending);
    Loans loans;
    held.size = sizeof held;
    call("play_bot", game.play_bot, game.user, index, Loans::lend<foothold_client>(lent), &held);
    return input_of(&held);
  };
}

GameTools tools_of(const foothold_game_tools& given) {
  const foothold_server_options server = read_optional(given.server, "game.server");
  GameTools game{.abilities = abilities_of(server.abilities),
                 .world = own_world(given.world),
                 .bots = ranged<int>(given.bots, 0, 255, "game.bots")};
  if (given.server != nullptr)
    game.set_up = [server](World& /*world*/, ServerOptions& options) { override_options(options, server); };
  for (int i = 0; i < ranged(given.button_count, 0, 16, "game.button_count"); ++i)
    game.buttons.emplace_back(required_text((&required(given.buttons, "game.buttons"))[i], "game.buttons"));
  if (given.play_bot != nullptr) game.make_bot = [given](int index) { return bot_of(given, index); };
  if (given.draw != nullptr) {
    game.draw = [given](const Client& client, Overlay& overlay) {
      // The right lets no call change it.
      ClientObject lent(const_cast<Client&>(client), ClientObject::Right::looking);
      Loans loans;
      call("draw", given.draw, given.user, Loans::lend<foothold_client>(lent),
           Loans::lend<foothold_overlay>(overlay));
    };
  }
  return game;
}

}  // namespace

foothold_result foothold_run_dedicated_server(int32_t argc, const char* const* argv,
                                              const foothold_world* world,
                                              const foothold_server_options* options, int32_t* exit_status) {
  return guard([&] {
    std::int32_t& status = required(exit_status, "exit_status");
    check_arguments(argc, argv);
    const foothold_server_options given = read_optional(options, "options");
    const std::optional<World> own = own_world(world);
    status = run_dedicated_server(argc, argv, [&](World& served, ServerOptions& chosen) {
      served = own.value_or(served);
      override_options(chosen, given);
    });
  });
}

foothold_result foothold_run_tools(int32_t argc, const char* const* argv, const foothold_game_tools* game,
                                   int32_t* exit_status) {
  return guard([&] {
    std::int32_t& status = required(exit_status, "exit_status");
    check_arguments(argc, argv);
    status = run_tools(argc, argv, tools_of(read_optional(game, "game")));
  });
}
