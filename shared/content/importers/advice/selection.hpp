#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "shared/content/importers/meaning/survey.hpp"

namespace foothold::importers {

/// Things of layers with one name, in the map's order.
struct Group {
  struct Member {
    std::size_t layer;
    const Thing* thing;
  };

  std::vector<Member> members{};
  std::string property{};       ///< A key that may tell them from the rest.
  bool may_take_layer = false;  ///< Its rule should also suit what is drawn on the layer later.
};

/// Finds the plainest selectors for some things, by trying each on the map.
class Selector {
 public:
  /// Whether a rule may select a thing outside its group, because it would change nothing there.
  using Spared = std::function<bool(const Thing&)>;

  Selector(const Map& map, const Survey& survey) : map_(map), survey_(survey) {}

  /// Rules that give the meaning to the group alone: one, unless only numbers tell its things apart. Their
  /// names are as the map spells them, for `rule_text`.
  std::vector<Rule> rules_for(const Group& group, const Meaning& meaning, const Spared& is_spared);

 private:
  bool is_exact(const Rule& spelt, const Group& group, const Spared& is_spared);
  const std::vector<std::size_t>& layers_of(const Rule& rule);

  const Map& map_;
  const Survey& survey_;
  std::map<std::pair<Patterns, std::vector<std::uint32_t>>, std::vector<std::size_t>> layers_;
};

}  // namespace foothold::importers
