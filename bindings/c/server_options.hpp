#pragma once

#include "foothold/foothold.h"
#include "foothold/server.hpp"

namespace foothold::c {

/// Each field of `given` that is not zero replaces its option. The server checks their ranges.
void override_options(ServerOptions& options, const foothold_server_options& given);

}  // namespace foothold::c
