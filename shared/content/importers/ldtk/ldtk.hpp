#pragma once

#include "shared/content/importers/model/map.hpp"
#include "shared/content/importers/model/sources.hpp"

namespace foothold::importers {

/// The level of a project that the request names, or a whole world's levels side by side.
Map read_ldtk(const Request& request, Sources& sources, Budget& budget);

}  // namespace foothold::importers
