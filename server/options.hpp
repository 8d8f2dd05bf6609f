#pragma once

#include "foothold/server.hpp"
#include "server/players/rules.hpp"

namespace foothold {

/// Checks the options, and turns them into ticks and lengths. They must outlive the result.
/// Throws `InputError`.
RoomRules make_rules(World world, const ServerOptions& options);

}  // namespace foothold
