#include "shared/content/importers/meaning/rules.hpp"

#include <algorithm>
#include <cmath>

#include "foothold/contact.hpp"
#include "shared/content/importers/meaning/names.hpp"
#include "shared/content/importers/model/sources.hpp"

namespace foothold::importers {
namespace {

bool any_fits(const Patterns& patterns, std::string_view name) {
  if (patterns.empty() || name.empty()) return false;
  const std::string plain = plain_name(name);
  return std::any_of(patterns.begin(), patterns.end(),
                     [&](const std::string& pattern) { return fits(pattern, plain); });
}

bool allows(const Patterns& patterns, std::string_view name) {
  return patterns.empty() || any_fits(patterns, name);
}

bool any_is_allowed(const Patterns& patterns, const std::vector<std::string>& names) {
  return patterns.empty() || std::any_of(names.begin(), names.end(),
                                         [&](const std::string& name) { return any_fits(patterns, name); });
}

template <class T>
bool lists(const std::vector<T>& sorted, const T& item) {
  return std::binary_search(sorted.begin(), sorted.end(), item);
}

// By the selectors that look at one set of traits, and at the tile, which may be null.
bool selects_traits(const Rule& rule, const Traits& traits, const Tile* tile) {
  const bool is_value = tile != nullptr && tile->is_value;
  const bool is_tile = tile != nullptr && !is_value;
  if (!rule.tiles.empty() && !(is_tile && lists(rule.tiles, tile->id))) return false;
  if (!rule.tilesets.empty() && !(is_tile && any_fits(rule.tilesets, tile->tileset))) return false;
  if ((!rule.values.empty() || !rule.value_names.empty()) &&
      !(is_value && (lists(rule.values, tile->id) || any_fits(rule.value_names, tile->traits.name))))
    return false;
  return allows(rule.classes, traits.class_name) && allows(rule.names, traits.name) &&
         any_is_allowed(rule.tags, traits.tags);
}

// A selector is one value or a list of them.
std::vector<Value> choices(Value table, std::string_view key) {
  const std::optional<Value> given = table.find(key);
  if (!given) return {};
  std::vector<Value> list = given->kind() == Kind::list ? given->list() : std::vector{*given};
  if (list.empty()) given->fail("an empty list selects nothing");
  return list;
}

std::string read_name(Value value, std::string_view text) {
  std::string plain = plain_name(text);
  if (plain.empty()) value.fail_expecting("a name with a letter, a digit or a *");
  return plain;
}

Patterns read_patterns(Value table, std::string_view key) {
  Patterns patterns;
  for (const Value pattern : choices(table, key)) patterns.push_back(read_name(pattern, pattern.text()));
  return patterns;
}

std::vector<std::uint32_t> read_numbers(Value table, std::string_view key, int least) {
  std::vector<std::uint32_t> numbers;
  for (const Value number : choices(table, key)) numbers.push_back(number.whole_number(least, kTileBits));
  std::sort(numbers.begin(), numbers.end());
  return numbers;
}

double number_within(Value value, double min, double max, const char* wanted) {
  if (!(value.number() >= min && value.number() <= max)) value.fail_expecting(wanted);
  return value.number();
}

std::vector<Point> read_pixels(Value list, std::size_t limit) {
  const std::vector<Value> entries = list.list();
  list.check_count(entries.size(), limit, "points");
  const bool is_one_point = entries.empty() || entries[0].kind() != Kind::list;
  std::vector<Point> points;
  for (const Value entry : is_one_point ? std::vector{list} : entries) {
    const Point point = points.emplace_back(entry.point());
    if (!(std::abs(point.x) + std::abs(point.y) <= kMaxMapNumber)) entry.fail("too far from zero");
  }
  return points;
}

Slope read_slope(Value value) {
  if (value.kind() == Kind::text) return kSlopes[value.choice(kSlopeNames)];
  if (value.kind() != Kind::list || value.list().size() != 2)
    value.fail_expecting("a direction, or [left, right]");
  const std::vector<Value> sides = value.list();
  const auto share = [](Value side) {
    return number_within(side, -1, 1, "a share of the height, from -1 to 1");
  };
  const double left = share(sides[0]);
  const double right = share(sides[1]);
  if (left * right < 0 || left + right == 0)
    value.fail("both sides rise from the floor, or both are negative and hang from the ceiling");
  return {std::abs(left), std::abs(right), left + right < 0};
}

Course read_course(Value value) {
  if (value.kind() == Kind::text) return {.property = value.text()};
  Course course{read_pixels(value, kMaxPointsPerShape)};
  if (course.offsets.size() == 1) course.offsets.insert(course.offsets.begin(), Point{});
  return course;
}

double read_seconds(Value time) { return number_within(time, 0, kLongestTime, "seconds, from 0 to 3600"); }

Crumbling read_crumbling(Value value) {
  if (value.kind() == Kind::boolean && !value.boolean()) return {};
  if (value.kind() != Kind::table) value.fail_expecting("{after = 0.5, back = 2} or the like, or false");
  value.allow_keys({"after", "back"});
  Crumbling crumbling{read_seconds(value.require("after"))};
  if (const auto back = value.find("back")) crumbling.back = read_seconds(*back);
  return crumbling;
}

void read_terrain(Value table, Meaning& meaning) {
  const std::optional<Value> wind = table.find("wind");
  const std::optional<Value> gravity = table.find("gravity");
  if ((wind || gravity) && meaning.role.value_or(Role::zone) != Role::zone)
    (wind ? *wind : *gravity).fail(R"(only kind = "zone" has this)");
  if (wind) {
    const Point speed = meaning.wind.emplace(wind->point());
    if (!(std::max(std::abs(speed.x), std::abs(speed.y)) <= kMaxMapNumber)) wind->fail("too far from zero");
  }
  if (gravity)
    meaning.gravity = number_within(*gravity, -kMaxGravityScale, kMaxGravityScale, "a scale from -10 to 10");
  if (const auto loop = table.find("loop")) meaning.loop = loop->boolean();
  if (const auto wait = table.find("wait")) meaning.wait = read_seconds(*wait);
  if (const auto phase = table.find("phase")) meaning.phase = read_seconds(*phase);
}

Meaning read_meaning(Value table) {
  Meaning meaning;
  if (const auto kind = table.find("kind")) meaning.role = static_cast<Role>(kind->choice(kRoleNames));
  if (const auto surface = table.find("surface")) meaning.surface = surface->text();
  if (const auto slope = table.find("slope")) meaning.slope = read_slope(*slope);
  if (const auto path = table.find("path")) meaning.path = read_course(*path);
  if (const auto speed = table.find("speed"))
    meaning.speed = number_within(*speed, 0, kMaxMapNumber, "pixels a second, from 0");
  if (const auto droppable = table.find("droppable")) meaning.droppable = droppable->boolean();
  if (const auto layer = table.find("collision_layer")) meaning.collision_layer = layer->whole_number(0, 15);
  if (const auto marker = table.find("off_while")) meaning.off_while = marker->as_written();
  if (const auto marker = table.find("on_while")) meaning.on_while = marker->as_written();
  if (const auto marker = table.find("while")) meaning.path_while = marker->as_written();
  if (const auto crumble = table.find("crumble")) meaning.crumble = read_crumbling(*crumble);
  if (const auto pushers = table.find("pushers"))
    meaning.pushers = pushers->whole_number(1, kMaxContactCharacters);
  read_terrain(table, meaning);
  if (!Meaning{}.complete_with(meaning))
    table.fail("the rule gives nothing; add a kind, a surface, a slope or a path");
  return meaning;
}

Rule read_rule(Value table, std::size_t number) {
  table.allow_keys({"layer",        "class",    "name",           "tag",       "tileset",
                    "property",     "tile",     "value",          "thing",     "id",
                    "layer_number", "number",   "keep_fallbacks", "kind",      "surface",
                    "slope",        "path",     "speed",          "droppable", "collision_layer",
                    "off_while",    "on_while", "while",          "crumble",   "pushers",
                    "wind",         "gravity",  "loop",           "wait",      "phase"});
  Rule rule;
  rule.label = "rule " + std::to_string(number) + " (line " + std::to_string(table.line()) + ")";
  rule.layers = read_patterns(table, "layer");
  rule.classes = read_patterns(table, "class");
  rule.names = read_patterns(table, "name");
  rule.tags = read_patterns(table, "tag");
  rule.tilesets = read_patterns(table, "tileset");
  for (const Value property : choices(table, "property")) {
    const std::string& text = property.text();
    const std::size_t sign = text.find('=');
    PropertyTest& test =
        rule.properties.emplace_back(PropertyTest{read_name(property, text.substr(0, sign)), {}});
    if (sign != std::string::npos)
      test.value = text.substr(std::min(text.find_first_not_of(' ', sign + 1), text.size()));
  }
  rule.tiles = read_numbers(table, "tile", 0);
  for (const Value value : choices(table, "value")) {
    if (value.kind() == Kind::text) {
      rule.value_names.push_back(read_name(value, value.text()));
    } else {
      rule.values.push_back(value.whole_number(1, kTileBits));
    }
  }
  std::sort(rule.values.begin(), rule.values.end());
  for (const Value sort : choices(table, "thing"))
    rule.sorts.push_back(static_cast<Sort>(sort.choice(kSortNames)));
  std::sort(rule.sorts.begin(), rule.sorts.end());
  for (const Value id : choices(table, "id")) rule.ids.push_back(id.as_written());
  std::sort(rule.ids.begin(), rule.ids.end());
  rule.layer_numbers = read_numbers(table, "layer_number", 1);
  rule.numbers = read_numbers(table, "number", 1);
  if (const auto keeps = table.find("keep_fallbacks")) rule.keeps_fallbacks = keeps->boolean();
  if (rule.layers.empty() && rule.layer_numbers.empty() && rule.selects_whole_layers())
    table.fail(R"(the rule selects nothing; for everything, write layer = "*")");
  rule.meaning = read_meaning(table);
  return rule;
}

}  // namespace

bool Rule::selects_layer(const Map& map, std::size_t layer_index) const {
  if (!layer_numbers.empty() && !lists(layer_numbers, static_cast<std::uint32_t>(layer_index + 1)))
    return false;
  const Layer& layer = map.layers[layer_index];
  // The slash lets "*" fit a layer without a name.
  return allows(layers, layer.traits.name + "/") || any_fits(layers, layer.traits.class_name) ||
         any_fits(layers, layer.path()) || any_is_allowed(layers, layer.groups);
}

bool Rule::selects_by_property(const Traits& traits) const {
  return properties.empty() ||
         std::any_of(properties.begin(), properties.end(), [&](const PropertyTest& test) {
           const Properties::value_type* found = find_property(traits, test.key);
           if (found == nullptr) return false;
           const std::string& saved = traits.as_saved(*found);
           if (!test.value) return !is_false(saved);
           return formats::same_word(found->second, *test.value) || formats::same_word(saved, *test.value);
         });
}

bool Rule::selects(const Map& map, const Layer& layer, const Thing& thing, bool layer_has_property) const {
  if (selects_whole_layers() && thing.is_picture(map, layer)) return false;
  if (!sorts.empty() && !lists(sorts, thing.sort(map))) return false;
  if (!ids.empty() && (thing.object == nullptr || !lists(ids, thing.object->id))) return false;
  if (!numbers.empty() && !lists(numbers, thing.number)) return false;
  // One of a tile's shapes is selected by its own traits, or by its owner's.
  const auto either = [&](const auto& test) {
    return test(thing.owner(map)) || (thing.part != nullptr && test(thing.part->traits));
  };
  const Tile* tile = thing.tile != 0 ? &map.tiles[thing.tile] : nullptr;
  return either([&](const Traits& traits) { return selects_traits(*this, traits, tile); }) &&
         (layer_has_property || either([&](const Traits& traits) { return selects_by_property(traits); }));
}

bool Rule::selects_whole_layers() const {
  return classes.empty() && names.empty() && tags.empty() && tilesets.empty() && properties.empty() &&
         tiles.empty() && values.empty() && value_names.empty() && sorts.empty() && ids.empty() &&
         numbers.empty();
}

Rules read_rules(Value root, const std::string& map_path) {
  root.check_version();
  root.allow_keys({"version", "pixels_per_metre", "spawn", "defaults", "terrain", "project", "rule"});
  Rules rules;
  if (const auto scale = root.find("pixels_per_metre"))
    rules.pixels_per_metre = number_within(*scale, 0.01, kMaxPixelsPerMetre, "a number from 0.01 to 1000000");
  if (const auto spawn = root.find("spawn")) {
    rules.spawns = read_pixels(*spawn, kMaxSpawns);
    rules.spawn_place = {spawn->file(), spawn->place()};
  }
  if (const auto defaults = root.find("defaults")) rules.defaults = defaults->boolean();
  if (const auto terrain = root.find("terrain")) rules.terrain = terrain->boolean();
  if (const auto project = root.find("project"); project && project->kind() == Kind::boolean) {
    rules.reads_project = project->boolean();
  } else if (project) {
    rules.project_path = Sources::resolve(*project, map_path);
    rules.project = project->text();
  }
  if (const auto list = root.find("rule")) {
    for (const Value table : list->kind() == Kind::table ? std::vector{*list} : list->list()) {
      table.check_count(rules.list.size() + 1, kMaxRules, "rules");
      rules.list.push_back(read_rule(table, rules.list.size() + 1));
    }
  }
  return rules;
}

}  // namespace foothold::importers
