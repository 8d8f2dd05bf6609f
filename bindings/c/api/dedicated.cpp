#include "bindings/c/objects.hpp"
#include "bindings/c/server_options.hpp"
#include "foothold/host.hpp"

using namespace foothold;
using namespace foothold::c;

foothold_result foothold_run_dedicated_server(int32_t argc, const char* const* argv,
                                              const foothold_world* world,
                                              const foothold_server_options* options, int32_t* exit_status) {
  return guard([&] {
    std::int32_t& status = required(exit_status, "exit_status");
    for (const char* argument : std::span(&required(argv, "argv"), ranged(argc, 1, INT32_MAX, "argc")))
      required(argument, "argv");
    const foothold_server_options given = read_optional(options, "options");
    const std::optional<World> own_world = world != nullptr ? std::optional(*Use(world)) : std::nullopt;
    status = run_dedicated_server(argc, argv, [&](World& served, ServerOptions& chosen) {
      served = own_world.value_or(served);
      override_options(chosen, given);
    });
  });
}
