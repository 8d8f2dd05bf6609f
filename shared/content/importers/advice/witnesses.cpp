#include "shared/content/importers/advice/witnesses.hpp"

#include "shared/content/importers/meaning/names.hpp"
#include "shared/support/number.hpp"
#include "shared/support/text.hpp"

namespace foothold::importers {

bool is_set(const Traits& traits, const Properties::value_type* property) {
  return property != nullptr && !property->second.empty() && !is_false(traits.as_saved(*property)) &&
         plain_name(property->second) != "none";
}

Clues WitnessFinder::clues_in(const std::string& name) {
  // Numbers say nothing, and many names differ only by one.
  const auto [known, is_new] = known_.try_emplace(name.substr(0, name.find_last_not_of("0123456789") + 1));
  if (is_new) known->second = Clues(name);
  return known->second;
}

Witnesses WitnessFinder::of(const Layer& layer) {
  Witnesses found;
  found.names = clues_in(layer.traits.name);
  found.list.push_back({"the layer's name", found.names, {}, true});
  add_name(found, "the layer's class ", layer.traits.class_name);
  for (const std::string& group : layer.groups) found.names.add(clues_in(group));
  add_properties(found, "the layer's property ", layer.traits, true);
  return found;
}

Witnesses WitnessFinder::of(const Map& map, const Thing& thing) {
  std::vector<const Traits*> speakers{&thing.traits(map)};
  if (thing.part != nullptr) speakers.push_back(&thing.owner(map));
  Witnesses found;
  for (const Traits* traits : speakers) {
    add_name(found, "the class ", traits->class_name);
    add_name(found, "the name ", traits->name);
    for (const std::string& tag : traits->tags) add_name(found, "the tag ", tag);
  }
  if (found.list.empty() && thing.object != nullptr)
    add_name(found, "the template ", thing.object->template_name);
  // Many an enemy has a `damage`.
  const bool takes_amounts = thing.object == nullptr || !found.names.has(Clue::strange);
  for (const Traits* traits : speakers) add_properties(found, "the property ", *traits, takes_amounts);
  return found;
}

void WitnessFinder::add_name(Witnesses& to, const char* what, const std::string& name) {
  if (name.empty()) return;
  to.list.push_back({what + in_quotes(name), clues_in(name)});
  to.names.add(to.list.back().clues);
}

void WitnessFinder::add_properties(Witnesses& to, const char* what, const Traits& traits,
                                   bool takes_amounts) {
  for (const auto& property : traits.properties) {
    if (!is_set(traits, &property)) continue;
    const auto& [key, value] = property;
    const Clues clues = clues_in(std::string(without_prefix(key)));
    if (clues.has(Clue::category, Clue::collision) && !clues.is_no_shape() && !clues.has(Clue::strange))
      to.list.push_back({what + in_quotes(std::string(key).append("=").append(value)), clues_in(value)});
    const bool is_amount = takes_amounts && clues.has(Clue::danger) && parse_number(value) > 0.0;
    const bool is_setting = clues.has(Clue::collision, Clue::slope) && !clues.has(Clue::strange);
    if (is_true(value) || is_amount || is_setting) to.list.push_back({what + in_quotes(key), clues, key});
  }
}

}  // namespace foothold::importers
