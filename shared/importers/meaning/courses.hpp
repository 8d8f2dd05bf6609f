#pragma once

#include "shared/importers/meaning/survey.hpp"

namespace foothold::importers {

/// Turns each shape's path into offsets, from the points or the object that its property gives.
void resolve_courses(const Map& map, Survey& survey, Budget& budget);

}  // namespace foothold::importers
