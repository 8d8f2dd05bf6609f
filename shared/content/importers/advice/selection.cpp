#include "shared/content/importers/advice/selection.hpp"

#include <algorithm>
#include <set>

#include "shared/content/importers/meaning/names.hpp"

namespace foothold::importers {
namespace {

constexpr std::size_t kMostNames = 32;
constexpr std::size_t kLongestName = 256;

bool can_be_written(const std::string& name) {
  return name.size() <= kLongestName && !plain_name(name).empty();
}

// Sorted, and each once.
template <class Field>
auto all_of(const Group& group, Field field) {
  std::set<std::decay_t<decltype(field(group.members[0]))>> found;
  for (const Group::Member& member : group.members) found.insert(field(member));
  return std::vector(found.begin(), found.end());
}

// Empty unless each member has one.
template <class Field>
Patterns names_of(const Group& group, Field field) {
  Patterns names = all_of(group, field);
  return names.size() <= kMostNames && std::all_of(names.begin(), names.end(), can_be_written) ? names
                                                                                               : Patterns{};
}

// What might select the group within its layers, from the plainest.
std::vector<Rule> candidates_for(const Map& map, const Group& group) {
  using Member = Group::Member;
  const bool only_parts = std::all_of(group.members.begin(), group.members.end(),
                                      [](const Member& member) { return member.thing->part != nullptr; });
  const auto traits = [&](const Member& member) -> const Traits& {
    return only_parts ? member.thing->traits(map) : member.thing->owner(map);
  };
  const auto tile = [&](const Member& member) -> const Tile& { return map.tiles[member.thing->tile]; };
  const Patterns classes = names_of(group, [&](const Member& member) { return traits(member).class_name; });
  const Patterns names = names_of(group, [&](const Member& member) { return traits(member).name; });
  const Patterns tilesets = names_of(group, [&](const Member& member) { return tile(member).tileset; });
  const std::vector<std::uint32_t> ids = all_of(group, [&](const Member& member) { return tile(member).id; });

  std::vector<Rule> rules;
  if (group.may_take_layer) rules.emplace_back();
  if (tile(group.members[0]).is_value) {
    if (!names.empty()) rules.push_back({.value_names = names});
    rules.push_back({.values = ids});
  }
  if (can_be_written(group.property) && group.property.find('=') == std::string::npos)
    rules.push_back({.properties = {{group.property}}});
  if (!classes.empty()) rules.push_back({.classes = classes});
  if (!names.empty()) rules.push_back({.names = names});
  if (!classes.empty() && !names.empty()) rules.push_back({.classes = classes, .names = names});
  rules.push_back({.tilesets = tilesets, .tiles = ids});
  if (!classes.empty()) rules.push_back({.classes = classes, .tilesets = tilesets, .tiles = ids});
  if (!group.may_take_layer) rules.emplace_back();

  const std::vector<Sort> sorts =
      all_of(group, [&](const Member& member) { return member.thing->sort(map); });
  for (std::size_t i = 0, plain = rules.size(); i < plain; ++i)
    rules.emplace_back(Rule(rules[i])).sorts = sorts;
  return rules;
}

// As reading its text would give it.
Rule as_read(Rule rule) {
  for (Patterns* patterns : {&rule.layers, &rule.classes, &rule.names, &rule.tilesets, &rule.value_names}) {
    for (std::string& pattern : *patterns) pattern = plain_name(pattern);
  }
  for (PropertyTest& test : rule.properties) test.key = plain_name(test.key);
  return rule;
}

std::uint32_t layer_number_of(const Group::Member& member) {
  return static_cast<std::uint32_t>(member.layer + 1);
}

}  // namespace

std::vector<Rule> Selector::rules_for(const Group& group, const Meaning& meaning, const Spared& is_spared) {
  const std::string path = map_.layers[group.members[0].layer].path();
  const Patterns layers = can_be_written(path) ? Patterns{path} : Patterns{};
  const Patterns ids = all_of(group, [](const Group::Member& member) {
    return member.thing->object != nullptr ? member.thing->object->id : std::string();
  });
  std::vector<Rule> by_id;
  if (std::all_of(ids.begin(), ids.end(), can_be_written)) by_id.push_back({.ids = ids});

  for (const std::vector<Rule>& candidates : {candidates_for(map_, group), by_id}) {
    for (const bool by_number : {false, true}) {
      if (layers.empty() && !by_number) continue;
      for (Rule rule : candidates) {
        rule.layers = layers;
        if (by_number) rule.layer_numbers = all_of(group, layer_number_of);
        rule.meaning = meaning;
        if (is_exact(rule, group, is_spared)) return {rule};
      }
    }
  }
  std::vector<Rule> rules;
  for (const Group::Member& member : group.members) {
    if (rules.empty() || rules.back().layer_numbers[0] != layer_number_of(member))
      rules.push_back({.layers = layers, .layer_numbers = {layer_number_of(member)}, .meaning = meaning});
    rules.back().numbers.push_back(member.thing->number);
  }
  return rules;
}

bool Selector::is_exact(const Rule& spelt, const Group& group, const Spared& is_spared) {
  const Rule rule = as_read(spelt);
  auto next = group.members.begin();
  for (const std::size_t index : layers_of(rule)) {
    const Layer& layer = map_.layers[index];
    const bool layer_has_property = rule.selects_by_property(layer.traits);
    for (const Thing& thing : survey_.layers[index]) {
      const bool is_member = next != group.members.end() && next->thing == &thing;
      if (is_member) ++next;
      const bool is_selected = rule.selects(map_, layer, thing, layer_has_property) &&
                               (!rule.meaning.role || thing.can_be(*rule.meaning.role));
      if (is_member ? !is_selected : is_selected && !is_spared(thing)) return false;
    }
  }
  return next == group.members.end();
}

const std::vector<std::size_t>& Selector::layers_of(const Rule& rule) {
  const auto [known, is_new] = layers_.try_emplace({rule.layers, rule.layer_numbers});
  for (std::size_t i = 0; is_new && i < map_.layers.size(); ++i) {
    if (rule.selects_layer(map_, i)) known->second.push_back(i);
  }
  return known->second;
}

}  // namespace foothold::importers
