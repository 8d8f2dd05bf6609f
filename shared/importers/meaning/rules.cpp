#include "shared/importers/meaning/rules.hpp"

#include <algorithm>
#include <cmath>

#include "shared/importers/meaning/names.hpp"

namespace foothold::importers {
namespace {

using formats::Kind;
using formats::Value;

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
  if (!Meaning{}.complete_with(meaning))
    table.fail("the rule gives nothing; add a kind, a surface, a slope or a path");
  return meaning;
}

Rule read_rule(Value table, std::size_t number) {
  table.allow_keys({"layer", "class", "name", "tag", "tileset", "property", "tile", "value", "kind",
                    "surface", "slope", "path", "speed", "droppable", "collision_layer"});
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
  for (const Value tile : choices(table, "tile")) rule.tiles.push_back(tile.whole_number(0, kTileBits));
  for (const Value value : choices(table, "value")) {
    if (value.kind() == Kind::text) {
      rule.value_names.push_back(read_name(value, value.text()));
    } else {
      rule.values.push_back(value.whole_number(1, kTileBits));
    }
  }
  if (rule.layers.empty() && rule.selects_whole_layers())
    table.fail(R"(the rule selects nothing; for everything, write layer = "*")");
  rule.meaning = read_meaning(table);
  return rule;
}

}  // namespace

bool Rule::selects_layer(const Layer& layer) const {
  // The slash lets "*" fit a layer without a name.
  return allows(layers, layer.traits.name + "/") || any_fits(layers, layer.traits.class_name) ||
         any_fits(layers, layer.path()) || any_is_allowed(layers, layer.groups);
}

bool Rule::selects_by_property(const Traits& traits) const {
  return properties.empty() ||
         std::any_of(properties.begin(), properties.end(), [&](const PropertyTest& test) {
           const Properties::value_type* found = find_property(traits, test.key);
           return found != nullptr &&
                  (test.value ? formats::same_word(found->second, *test.value) : !is_false(found->second));
         });
}

bool Rule::selects(const Traits& traits, const Tile* tile) const {
  const bool is_value = tile != nullptr && tile->is_value;
  const bool is_tile = tile != nullptr && !is_value;
  const auto lists_it = [&](const std::vector<std::uint32_t>& ids) {
    return std::find(ids.begin(), ids.end(), tile->id) != ids.end();
  };
  if (!tiles.empty() && !(is_tile && lists_it(tiles))) return false;
  if (!tilesets.empty() && !(is_tile && any_fits(tilesets, tile->tileset))) return false;
  if ((!values.empty() || !value_names.empty()) &&
      !(is_value && (lists_it(values) || any_fits(value_names, tile->traits.name))))
    return false;
  return allows(classes, traits.class_name) && allows(names, traits.name) &&
         any_is_allowed(tags, traits.tags);
}

bool Rule::selects_whole_layers() const {
  return classes.empty() && names.empty() && tags.empty() && tilesets.empty() && properties.empty() &&
         tiles.empty() && values.empty() && value_names.empty();
}

Rules read_rules(Value root) {
  root.check_version();
  root.allow_keys({"version", "pixels_per_metre", "spawn", "defaults", "rule"});
  Rules rules;
  if (const auto scale = root.find("pixels_per_metre"))
    rules.pixels_per_metre = number_within(*scale, 0.01, 1e6, "a number from 0.01 to 1000000");
  if (const auto spawn = root.find("spawn")) {
    rules.spawns = read_pixels(*spawn, kMaxSpawns);
    rules.spawn_place = {spawn->file(), spawn->place()};
  }
  if (const auto defaults = root.find("defaults")) rules.defaults = defaults->boolean();
  if (const auto list = root.find("rule")) {
    for (const Value table : list->kind() == Kind::table ? std::vector{*list} : list->list()) {
      table.check_count(rules.list.size() + 1, kMaxRules, "rules");
      rules.list.push_back(read_rule(table, rules.list.size() + 1));
    }
  }
  return rules;
}

}  // namespace foothold::importers
