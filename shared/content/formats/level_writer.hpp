#pragma once

#include <iosfwd>

#include "foothold/level.hpp"

namespace foothold::formats {

/// Writes a level file, a shape to a line, that reads back as the very same level.
void write_level(std::ostream& out, const Level& level);

}  // namespace foothold::formats
