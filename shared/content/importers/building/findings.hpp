#pragma once

#include <vector>

#include "shared/content/importers/meaning/survey.hpp"

namespace foothold::importers {

/// The survey in few lines, layer by layer. Layers of one name, as in a joined world, count as one.
std::vector<Finding> findings_of(const Map& map, const Survey& survey, Budget& budget);

}  // namespace foothold::importers
