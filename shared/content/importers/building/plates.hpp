#pragma once

#include <span>

#include "shared/content/importers/model/map.hpp"

namespace foothold::importers {

/// Where a trigger gives an object's id, puts the name of that object's marker. If other markers have that
/// name too, a marker of its own is added, as `Plate#12`. `sources` has each marker's object, or null.
void name_plates(const Map& map, std::span<const Object* const> sources, Imported& imported);

}  // namespace foothold::importers
