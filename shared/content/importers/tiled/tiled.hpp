#pragma once

#include "shared/content/importers/model/map.hpp"
#include "shared/content/importers/model/sources.hpp"
#include "shared/content/importers/tiled/properties.hpp"

namespace foothold::importers {

/// An orthogonal map in XML or JSON, with its tilesets and templates.
Map read_tiled(const Request& request, const tiled::CustomTypes& types, Sources& sources, Budget& budget);

}  // namespace foothold::importers
