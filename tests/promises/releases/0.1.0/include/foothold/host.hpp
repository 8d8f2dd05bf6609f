#pragma once

#include <functional>

#include "foothold/server.hpp"

namespace foothold {

/// All of `foothold-server` (flags, tokens, logs, metrics, draining, Agones), for a game's own `main`.
/// `set_up` is given the world and the options that the flags ask for, to add the game to or to replace.
/// It handles SIGINT and SIGTERM, and returns the exit status. Linux only.
int run_dedicated_server(int argc, const char* const* argv,
                         const std::function<void(World&, ServerOptions&)>& set_up);

}  // namespace foothold
