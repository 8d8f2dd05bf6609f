#include <algorithm>

#include "shared/content/importers/advice/doubts.hpp"
#include "shared/content/importers/advice/rule_text.hpp"

namespace foothold::importers {
namespace {

constexpr std::size_t kMostTold = 30;
constexpr std::size_t kLongestRuleTold = 4'000;

std::string indented(std::string_view lines) {
  std::string text;
  for (; !lines.empty(); lines.remove_prefix(lines.find('\n') + 1))
    text.append("\n    ").append(lines.substr(0, lines.find('\n')));
  return text;
}

std::string remedy_text(const Doubt& doubt, const Survey& survey, Selector& selector) {
  const Meaning& remedy = doubt.remedy;
  const bool gives_only_role = remedy == Meaning{remedy.role};
  // An earlier rule's kind stands, and a tile's shapes go with their tile.
  const auto is_spared = [&](const Thing& thing) {
    return gives_only_role ? thing.cause == Cause::rule : !remedy.role && thing.part != nullptr;
  };
  const bool is_solid =
      remedy.role && (remedy.role == Role::solid || doubt.group.members[0].thing->role() == Role::solid);
  std::string text;
  for (Rule& rule : selector.rules_for(doubt.group, remedy, is_spared)) {
    rule.keeps_fallbacks = is_solid && survey.used_tile_fallback;
    text += rule_text(rule);
  }
  return text;
}

}  // namespace

void warn_of_doubts(const Map& map, const std::vector<Doubt>& doubts, Survey& survey) {
  Selector selector(map, survey);
  for (std::size_t i = 0; i < std::min(doubts.size(), kMostTold); ++i) {
    const Doubt& doubt = doubts[i];
    const auto [layer, first] = doubt.group.members[0];
    std::string text = doubt.cause;
    if (first->object == nullptr) {
      const Tile& tile = map.tiles[first->tile];
      text.insert(0, (tile.is_value ? "value " : "tile ") + std::to_string(tile.id) + ": ");
    }
    if (const std::size_t more = doubt.group.members.size() - 1; more > 0)
      text += " (and " + std::to_string(more) + " more)";
    const std::string rules = remedy_text(doubt, survey, selector);
    text += rules.size() <= kLongestRuleTold ? ". " + doubt.advice + ":" + indented(rules)
                                             : ". `foothold level rules` writes the rule to edit";
    survey.warnings.add({}, map.layers[layer].place(first->object).within + ": " + text);
  }
  if (doubts.size() > kMostTold)
    survey.warnings.add({}, std::to_string(doubts.size() - kMostTold) +
                                " more things are in doubt; `foothold level rules` marks them all");
}

}  // namespace foothold::importers
