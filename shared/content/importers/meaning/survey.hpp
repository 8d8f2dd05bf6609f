#pragma once

#include <vector>

#include "shared/content/importers/meaning/rules.hpp"
#include "shared/content/importers/model/budget.hpp"
#include "shared/content/importers/model/warnings.hpp"

namespace foothold::importers {

struct Survey {
  std::vector<std::vector<Thing>> layers;  ///< As in the map, which it points into.
  Warnings warnings;
  bool used_tile_fallback = false;  ///< Tiles are solid because nothing else was.

  [[nodiscard]] bool has(Role role) const;
  [[nodiscard]] bool has_footing() const { return has(Role::solid) || has(Role::one_way); }
};

/// Decides what everything is: by the rules, its own marks, its layer's, and last what is usual.
Survey survey(const Map& map, const Rules& rules, Budget& budget);

}  // namespace foothold::importers
