#pragma once

#include <vector>

#include "shared/content/importers/meaning/thing.hpp"
#include "shared/content/importers/model/budget.hpp"
#include "shared/content/importers/model/warnings.hpp"

namespace foothold::importers {

/// Turns each shape's path into offsets, from the points or the object that its property gives. With
/// `polygons_loop`, a path along a polygon loops unless it is said not to, or has a `while`.
void resolve_courses(const Map& map, bool polygons_loop, std::vector<std::vector<Thing>>& layers,
                     Warnings& warnings, Budget& budget);

}  // namespace foothold::importers
