#pragma once

#include "shared/importers/model/map.hpp"
#include "shared/importers/model/sources.hpp"
#include "shared/importers/tiled/properties.hpp"

namespace foothold::importers {

/// An orthogonal map in XML or JSON, with its tilesets and templates.
Map read_tiled(const Request& request, const tiled::CustomTypes& types, Sources& sources, Budget& budget);

}  // namespace foothold::importers
