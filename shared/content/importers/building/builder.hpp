#pragma once

#include "shared/content/importers/meaning/survey.hpp"

namespace foothold::importers {

/// Makes the shapes, spawn points, markers, crates and triggers that the survey decided on, in metres.
Imported build_level(const Map& map, const Rules& rules, Survey& survey, Budget& budget);

}  // namespace foothold::importers
