#pragma once

#include <iosfwd>
#include <string>

#include "foothold/level.hpp"

namespace foothold::tools {

/// Writes an SVG of the shapes with their paths and triggers, the crates, the markers and the spawn points.
void draw_level(std::ostream& out, const Level& level, const std::string& title);

}  // namespace foothold::tools
