#include "shared/content/importers/building/findings.hpp"

#include <algorithm>
#include <array>

#include "shared/support/text.hpp"

namespace foothold::importers {
namespace {

constexpr std::size_t kMostExamples = 8;

std::string example_of(const Map& map, const Thing& thing) {
  const std::string& name = thing.label(map);
  std::string quoted = name.empty() ? "" : in_quotes(name);
  if (thing.object != nullptr || thing.part != nullptr) return quoted;
  return std::to_string(map.tiles[thing.tile].id) + (name.empty() ? "" : " " + quoted);
}

std::string outcome_text(const Thing& thing) {
  if (thing.role() == Role::ignore) return "ignored";
  std::string text(kRoleNames[static_cast<std::size_t>(thing.role())]);
  const Meaning& meaning = thing.meaning;
  if (thing.role() == Role::crate && meaning.pushers > 1)
    text += ", " + std::to_string(*meaning.pushers) + " pushers";
  if (!is_shape(thing.role())) return text;
  if (meaning.slope) text += ", sloped";
  if (thing.role() == Role::zone && meaning.wind)
    text += ", wind [" + number_text(meaning.wind->x) + ", " + number_text(meaning.wind->y) + "]";
  if (thing.role() == Role::zone && meaning.gravity) text += ", gravity " + number_text(*meaning.gravity);
  if (meaning.path) text += meaning.loop.value_or(false) ? ", moving in a loop" : ", moving";
  if (meaning.path && meaning.wait > 0.0) text += ", waiting " + number_text(*meaning.wait) + " s";
  if (meaning.path && is_named(meaning.path_while)) text += " while " + in_quotes(*meaning.path_while);
  if (is_named(meaning.off_while)) text += ", off while " + in_quotes(*meaning.off_while);
  if (is_named(meaning.on_while)) text += ", on while " + in_quotes(*meaning.on_while);
  if (meaning.crumbles()) text += ", crumbling";
  if (meaning.surface && !is_volume(thing.role())) text += ", surface " + in_quotes(*meaning.surface);
  return text;
}

}  // namespace

std::vector<Finding> findings_of(const Map& map, const Survey& survey, Budget& budget) {
  struct Lines {
    std::vector<Finding> findings;
    std::map<std::array<std::string, 3>, std::size_t> index;
  };
  std::map<std::string, Lines> layers;
  std::vector<std::string> order;
  for (std::size_t i = 0; i < map.layers.size(); ++i) {
    const std::string name = map.layers[i].path();
    if (!layers.contains(name)) order.push_back(name);
    auto& [findings, index] = layers[name];
    for (const Thing& thing : survey.layers[i]) {
      Finding blank{"", std::string(noun_for(thing.sort(map))), outcome_text(thing), thing.reason};
      const auto [known, is_new] =
          index.try_emplace({blank.thing, blank.became, blank.reason}, findings.size());
      if (is_new) {
        budget.copies.spend(name.size(), map.layers[i]);
        findings.emplace_back(std::move(blank)).layer = name;
      }
      Finding& finding = findings[known->second];
      finding.count += thing.count;
      std::vector<std::string>& examples = finding.examples;
      const std::string example = example_of(map, thing);
      if (example.empty() || examples.size() > kMostExamples ||
          std::find(examples.begin(), examples.end(), example) != examples.end())
        continue;
      examples.push_back(examples.size() < kMostExamples ? example : "...");
    }
  }
  std::vector<Finding> all;
  for (const std::string& name : order) {
    const std::vector<Finding>& findings = layers[name].findings;
    if (findings.empty()) all.push_back({name, "tile", "ignored", "it is empty, or an image"});
    all.insert(all.end(), findings.begin(), findings.end());
  }
  return all;
}

}  // namespace foothold::importers
