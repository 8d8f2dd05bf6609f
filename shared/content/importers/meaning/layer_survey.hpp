#pragma once

#include <vector>

#include "shared/content/importers/meaning/rules.hpp"
#include "shared/content/importers/model/budget.hpp"

namespace foothold::importers {

/// Gives a role to a thing that has none, unless it cannot have that one.
void assign(Thing& thing, Role role, Cause cause, const std::string& reason);

/// Decides as much as one layer can say of its own things.
class LayerSurveyor {
 public:
  LayerSurveyor(const Map& map, const Rules& rules, Budget& budget)
      : map_(map),
        rules_(rules),
        budget_(budget),
        cell_counts_(map.tiles.size()),
        rules_used_(rules.list.size()) {}

  std::vector<Thing> survey(std::size_t layer_index);
  /// Those that have decided nothing so far.
  [[nodiscard]] std::vector<const Rule*> idle_rules() const;

 private:
  struct Candidate {
    std::size_t rule;
    bool layer_has_property;
  };

  std::vector<Thing> things_of(const Layer& layer);
  void apply_rules(const Layer& layer, const std::vector<Candidate>& candidates, Thing& thing);
  void apply_marks(const Traits& owner, Thing& thing) const;
  void apply_layer(const Layer& layer, std::vector<Thing>& things);
  void apply_contact_details(const Layer& layer, std::vector<Thing>& things);
  void apply_terrain_details(const Layer& layer, std::vector<Thing>& things) const;

  const Map& map_;
  const Rules& rules_;
  Budget& budget_;
  std::vector<std::size_t> cell_counts_;  ///< By tile; all zero between layers.
  std::vector<bool> rules_used_;
};

/// Whether some of the things are marked solid one by one, which makes the rest decoration.
bool has_explicit_solids(const std::vector<Thing>& things);

}  // namespace foothold::importers
