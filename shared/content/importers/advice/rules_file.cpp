#include "shared/content/importers/advice/rules_file.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "shared/content/documents/text_file.hpp"
#include "shared/content/importers/advice/rule_text.hpp"
#include "shared/support/number.hpp"
#include "shared/support/text.hpp"

namespace foothold::importers {
namespace {

// With more in one layer, things that became the same share a rule whatever their names.
constexpr std::size_t kMostLabels = 32;

constexpr std::string_view kGuide =
    R"(# Edit it, and load the map with --rules. The first rule that gives a key decides it, so put an
# exception above the rule that it narrows.
#   kind   solid, one_way, ladder, hazard, spawn, marker or ignore
#   slope  rising, falling, ceiling_rising or ceiling_falling
#   also   surface, path, speed, droppable and collision_layer
)";
constexpr std::string_view kContactGuide =
    R"(#   and    kind = "crate" with pushers; off_while, on_while, while and crumble
)";
constexpr std::string_view kTerrainGuide =
    R"(#   and    kind = "water"; kind = "zone" with wind and gravity; loop, wait and phase
)";
constexpr std::string_view kOpening = R"(
version = 1

# These rules say everything. With true, the conventions fill in for what is drawn later.
defaults = false
)";

/// Things that get one rule.
struct Entry {
  Meaning meaning;
  std::string reason;
  std::string doubts;
  bool is_named = false;
  Group group{};

  [[nodiscard]] const Thing& first() const { return *group.members[0].thing; }
};

void check_limit(const Map& map, std::size_t count, std::size_t limit, const char* things) {
  if (count <= limit) return;
  throw InputError("",
                   "saying all of this map takes more than a rules file's limit of " + std::to_string(limit) +
                       " " + things + "; `foothold level check` gives a rule for each doubt",
                   map.file);
}

// Only what has an effect on the level.
Meaning effective_meaning(const Thing& thing) {
  if (thing.role() == Role::crate) return {.role = Role::crate, .pushers = thing.meaning.pushers};
  if (!is_shape(thing.role())) return {thing.role()};
  Meaning meaning = thing.meaning;
  meaning.pushers.reset();
  if (thing.role() != Role::zone) {
    meaning.wind.reset();
    meaning.gravity.reset();
  }
  if (!meaning.path) {
    meaning.path_while.reset();
    meaning.speed.reset();
    meaning.loop.reset();
    meaning.wait.reset();
    meaning.phase.reset();
  }
  if (meaning.path && !meaning.path->property.empty()) meaning.path->offsets.clear();
  return meaning;
}

// Whether a tile's shape needs no rule but its owner's.
bool follows(const Thing& part, Meaning owners) {
  if (!is_shape(part.role())) return !is_shape(owners.role.value_or(Role::ignore));
  owners.slope.reset();
  return effective_meaning(part) == owners;
}

class RulesWriter {
 public:
  RulesWriter(const Map& map, const Survey& survey, const std::vector<Doubt>& doubts)
      : map_(map), survey_(survey), selector_(map, survey) {
    for (const Doubt& doubt : doubts) {
      for (const Group::Member& member : doubt.group.members)
        doubts_[member.thing] += "# DOUBT: " + doubt.cause + "\n";
    }
  }

  /// For layers of one name.
  std::string section(const std::vector<std::size_t>& layers) {
    std::vector<Entry> entries = entries_of(layers);
    std::string text = "\n# ---- layer " + in_quotes(map_.layers[layers[0]].path()) +
                       (entries.empty() ? " is empty, or an image\n" : "\n");
    // A rule for a tile also selects its shapes, so theirs come first.
    const auto owners = std::stable_partition(
        entries.begin(), entries.end(), [](const Entry& entry) { return entry.first().part != nullptr; });
    // The layer's own rule comes last, and so also takes what is drawn later.
    const auto weight = [](const Entry& entry) {
      return entry.is_named || entry.first().cause == Cause::own_mark ? 0 : entry.group.members.size();
    };
    const auto rest = std::max_element(owners, entries.end(),
                                       [&](const Entry& a, const Entry& b) { return weight(a) < weight(b); });
    if (rest != entries.end() && weight(*rest) > 0) {
      rest->group.may_take_layer = true;
      std::rotate(rest, rest + 1, entries.end());
    }
    for (const Entry& entry : entries) text += entry_text(entry);
    return text;
  }

 private:
  [[nodiscard]] std::string label_of(const Thing& thing) const {
    const Tile& tile = map_.tiles[thing.tile];
    return tile.is_value ? std::to_string(tile.id) : thing.label(map_);
  }

  std::vector<Entry> entries_of(const std::vector<std::size_t>& layers) {
    std::set<std::string> labels;
    for (const std::size_t layer : layers) {
      for (const Thing& thing : survey_.layers[layer]) labels.insert(label_of(thing));
    }
    const bool by_label = labels.size() <= kMostLabels;
    std::vector<Entry> entries;
    std::map<std::array<std::string, 6>, std::size_t> numbers;
    for (const std::size_t layer : layers) {
      std::size_t owner = 0;
      for (const Thing& thing : survey_.layers[layer]) {
        if (thing.part != nullptr && follows(thing, entries[owner].meaning)) {
          entries[owner].group.members.push_back({layer, &thing});
          continue;
        }
        const std::string label = by_label ? label_of(thing) : "";
        const auto doubts = doubts_.find(&thing);
        Entry entry{effective_meaning(thing),
                    thing.reason.starts_with("rule ") ? "by the rules given" : thing.reason,
                    doubts == doubts_.end() ? "" : doubts->second, !label.empty()};
        const bool is_unmarked = thing.cause != Cause::own_mark && thing.object == nullptr;
        const auto [known, is_new] =
            numbers.try_emplace({std::string(noun_for(thing.sort(map_))), label,
                                 is_unmarked || !label.empty() ? "" : map_.tiles[thing.tile].tileset,
                                 meaning_text(entry.meaning), entry.reason, entry.doubts},
                                entries.size());
        if (is_new) {
          if (thing.cause == Cause::own_mark) entry.group.property = thing.mark.property;
          entries.push_back(std::move(entry));
          check_limit(map_, entries.size() + rule_count_, kMaxRules, "rules");
        }
        entries[known->second].group.members.push_back({layer, &thing});
        if (thing.part == nullptr) owner = known->second;
      }
    }
    return entries;
  }

  std::string entry_text(const Entry& entry) {
    const auto is_spared = [&](const Thing& thing) {
      const bool takes_details = is_shape(thing.role()) || thing.role() == Role::crate;
      return decided_.contains(&thing) &&
             (!takes_details || !effective_meaning(thing).complete_with(entry.meaning));
    };
    const Sort sort = entry.first().sort(map_);
    std::size_t count = 0;
    for (const Group::Member& member : entry.group.members)
      count += member.thing->sort(map_) == sort ? member.thing->count : 0;
    std::string text = "\n# " + std::to_string(count) + " " + std::string(noun_for(sort)) +
                       (count == 1 ? "" : "s") + ": " + entry.reason + "\n" + entry.doubts;
    for (const Rule& rule : selector_.rules_for(entry.group, entry.meaning, is_spared)) {
      check_limit(map_, ++rule_count_, kMaxRules, "rules");
      text += rule_text(rule);
    }
    for (const Group::Member& member : entry.group.members) decided_.insert(member.thing);
    return text;
  }

  const Map& map_;
  const Survey& survey_;
  Selector selector_;
  std::unordered_map<const Thing*, std::string> doubts_;
  std::unordered_set<const Thing*> decided_;
  std::size_t rule_count_ = 0;
};

std::string heading(const Map& map, const Rules& rules) {
  std::string text =
      "# What Foothold makes of " + in_quotes(formats::file_name(formats::path_from(map.file).filename())) +
      ", " + map.source + ".\n" + std::string(kGuide) + std::string(rules.contact ? kContactGuide : "") +
      std::string(rules.terrain.value_or(false) ? kTerrainGuide : "") + std::string(kOpening);
  if (rules.terrain) text += *rules.terrain ? "terrain = true\n" : "terrain = false\n";
  // A rules file cannot state a larger tile.
  if (const double scale = rules.pixels_per_metre.value_or(map.tile_width); scale <= kMaxPixelsPerMetre)
    text += "\n# A character is a metre tall.\npixels_per_metre = " + exact_text(scale) + "\n";
  if (!rules.spawns.empty()) text += "spawn = " + points_text(rules.spawns) + "\n";
  if (!rules.reads_project) text += "project = false\n";
  if (!rules.project.empty()) text += "project = " + toml_quoted(rules.project) + "\n";
  return text;
}

}  // namespace

std::string rules_file(const Map& map, const Rules& rules, const Survey& survey,
                       const std::vector<Doubt>& doubts) {
  std::vector<std::vector<std::size_t>> sections;
  std::map<std::string, std::size_t> numbers;
  for (std::size_t i = 0; i < map.layers.size(); ++i) {
    const auto [known, is_new] = numbers.try_emplace(map.layers[i].path(), sections.size());
    if (is_new) sections.emplace_back();
    sections[known->second].push_back(i);
  }
  std::string text = heading(map, rules);
  RulesWriter writer(map, survey, doubts);
  for (const std::vector<std::size_t>& layers : sections) {
    text += writer.section(layers);
    check_limit(map, text.size(), formats::kMaxConfigBytes, "bytes");
  }
  return text;
}

}  // namespace foothold::importers
