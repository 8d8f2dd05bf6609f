#pragma once

#include <functional>

#include "cli/command.hpp"
#include "foothold/server.hpp"

namespace foothold {

using SetUp = std::function<void(World&, ServerOptions&)>;

/// Gives a dedicated server its flags and its action. `set_up` may be empty.
void add_serve(cli::Command& program, const SetUp& set_up = {});

}  // namespace foothold
