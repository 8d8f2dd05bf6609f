#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "shared/importers/meaning/conventions.hpp"
#include "shared/importers/meaning/rules.hpp"
#include "shared/importers/model/budget.hpp"
#include "shared/importers/model/warnings.hpp"

namespace foothold::importers {

/// An object, or all the cells of a layer that hold one tile. A tile's shape with traits of its own is a
/// thing apart.
struct Thing {
  const Object* object = nullptr;
  Cell tile = 0;
  const Part* part = nullptr;
  std::size_t count = 1;

  /// After the survey it has a role, and any path is a list of offsets.
  Meaning meaning{};
  std::string reason{};

  // For the survey itself.
  Mark mark{};
  SpawnClaim claim = SpawnClaim::none;
  bool takes_after_layer = false;
  bool lacks_size = false;  ///< It would be a shape, were it not a point or a text.

  [[nodiscard]] Role role() const { return meaning.role.value_or(Role::ignore); }
  [[nodiscard]] const Traits& traits(const Map& map) const {
    return part != nullptr ? part->traits : object != nullptr ? object->traits : map.tiles[tile].traits;
  }
};

struct Survey {
  std::vector<std::vector<Thing>> layers;  ///< As in the map, which it points into.
  Warnings warnings;
};

/// Decides what everything is: by the rules, its own marks, its layer's, and last what is usual. Refuses a
/// map with nothing to stand on.
Survey survey(const Map& map, const Rules& rules, Budget& budget);

}  // namespace foothold::importers
