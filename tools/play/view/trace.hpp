#pragma once

#include <string>

#include "tools/play/view/view.hpp"

namespace foothold::play {

/// What a frame shows of the watched player, and the notices, as one JSON object: for scripts and tests.
std::string trace_of(const Scene& scene, const View& view);

}  // namespace foothold::play
