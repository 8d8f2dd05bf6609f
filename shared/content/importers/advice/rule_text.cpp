#include "shared/content/importers/advice/rule_text.hpp"

#include <algorithm>

#include "shared/support/number.hpp"
#include "shared/support/text.hpp"

namespace foothold::importers {
namespace {

constexpr std::size_t kLineWidth = 100;

std::string line(std::string_view key, const std::string& value) {
  return std::string(key) + " = " + value + "\n";
}

template <class Item, class Write>
std::string list_text(const std::vector<Item>& items, Write write) {
  std::string text = "[";
  std::size_t line_start = 0;
  for (const Item& item : items) {
    const std::string written = write(item);
    const bool is_full = text.size() - line_start + written.size() > kLineWidth;
    if (text.size() > 1) text += is_full ? ",\n  " : ", ";
    if (is_full) line_start = text.size();
    text += written;
  }
  return text + "]";
}

template <class Item, class Write>
std::string selector(std::string_view key, const std::vector<Item>& items, Write write) {
  if (items.empty()) return {};
  return line(key, items.size() == 1 ? write(items[0]) : list_text(items, write));
}

std::string whole_text(std::uint32_t number) { return std::to_string(number); }

// Tiled's ids are numbers, and LDtk's are text.
std::string id_text(const std::string& id) {
  const bool is_number =
      id.size() < 10 && !id.starts_with('0') && id.find_first_not_of("0123456789") == std::string::npos;
  return is_number ? id : toml_quoted(id);
}

std::string slope_text(const Slope& slope) {
  for (std::size_t i = 0; i < kSlopes.size(); ++i) {
    if (slope == kSlopes[i]) return toml_quoted(kSlopeNames[i]);
  }
  const double sign = slope.ceiling ? -1 : 1;
  return list_text(std::vector{sign * slope.left, sign * slope.right}, exact_text);
}

std::string crumbling_text(const Crumbling& crumbling) {
  if (!crumbling.after) return "false";
  return "{after = " + exact_text(*crumbling.after) +
         (crumbling.back ? ", back = " + exact_text(*crumbling.back) : "") + "}";
}

}  // namespace

std::string points_text(const std::vector<Point>& points) {
  return list_text(points, [](Point point) { return list_text(std::vector{point.x, point.y}, exact_text); });
}

std::string meaning_text(const Meaning& meaning) {
  std::string text;
  if (meaning.role) text += line("kind", toml_quoted(kRoleNames[static_cast<std::size_t>(*meaning.role)]));
  if (meaning.surface) text += line("surface", toml_quoted(*meaning.surface));
  if (meaning.slope) text += line("slope", slope_text(*meaning.slope));
  if (const std::optional<Course>& path = meaning.path)
    text += line("path", path->property.empty() ? points_text(path->offsets) : toml_quoted(path->property));
  if (meaning.speed) text += line("speed", exact_text(*meaning.speed));
  if (meaning.droppable) text += line("droppable", *meaning.droppable ? "true" : "false");
  if (meaning.collision_layer) text += line("collision_layer", std::to_string(*meaning.collision_layer));
  if (meaning.off_while) text += line("off_while", toml_quoted(*meaning.off_while));
  if (meaning.on_while) text += line("on_while", toml_quoted(*meaning.on_while));
  if (meaning.path_while) text += line("while", toml_quoted(*meaning.path_while));
  if (meaning.crumble) text += line("crumble", crumbling_text(*meaning.crumble));
  if (meaning.pushers) text += line("pushers", std::to_string(*meaning.pushers));
  if (meaning.wind)
    text += line("wind", list_text(std::vector{meaning.wind->x, meaning.wind->y}, exact_text));
  if (meaning.gravity) text += line("gravity", exact_text(*meaning.gravity));
  if (meaning.loop) text += line("loop", *meaning.loop ? "true" : "false");
  if (meaning.wait) text += line("wait", exact_text(*meaning.wait));
  if (meaning.phase) text += line("phase", exact_text(*meaning.phase));
  return text;
}

std::string rule_text(const Rule& rule) {
  std::vector<std::string> ids = rule.ids;
  std::stable_sort(ids.begin(), ids.end(), [](const auto& a, const auto& b) { return a.size() < b.size(); });
  const auto sort_text = [](Sort sort) { return toml_quoted(kSortNames[static_cast<std::size_t>(sort)]); };
  const auto property_text = [](const PropertyTest& test) {
    return toml_quoted(test.value ? test.key + "=" + *test.value : test.key);
  };
  return "[[rule]]\n" + selector("layer", rule.layers, toml_quoted) +
         selector("layer_number", rule.layer_numbers, whole_text) + selector("thing", rule.sorts, sort_text) +
         selector("class", rule.classes, toml_quoted) + selector("name", rule.names, toml_quoted) +
         selector("property", rule.properties, property_text) + selector("tag", rule.tags, toml_quoted) +
         selector("tileset", rule.tilesets, toml_quoted) + selector("tile", rule.tiles, whole_text) +
         (rule.values.empty() ? selector("value", rule.value_names, toml_quoted)
                              : selector("value", rule.values, whole_text)) +
         selector("id", ids, id_text) + selector("number", rule.numbers, whole_text) +
         meaning_text(rule.meaning) + (rule.keeps_fallbacks ? line("keep_fallbacks", "true") : "");
}

}  // namespace foothold::importers
