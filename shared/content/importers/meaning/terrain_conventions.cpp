#include "shared/content/importers/meaning/terrain_conventions.hpp"

#include <algorithm>
#include <cmath>

#include "shared/content/importers/meaning/conventions.hpp"
#include "shared/content/importers/meaning/names.hpp"
#include "shared/content/importers/model/sources.hpp"
#include "shared/support/number.hpp"
#include "shared/support/text.hpp"

namespace foothold::importers {
namespace {

bool mentions(std::string_view name, std::string_view word) {
  return lower_case(name).find(word) != std::string::npos;
}

bool is_scenery_or_foreign(std::string_view name) {
  const NameReading reading(name);
  return reading.has(Sense::scenery) || reading.has(Sense::foreign);
}

// The last word decides: a `Waterfall` and a `WaterPump` are none. Shallow water is a surface to walk on.
bool names_water(std::string_view name) {
  if (!mentions(name, "water") || mentions(name, "shallow") || is_scenery_or_foreign(name) ||
      NameReading(name).has(Sense::hazard))
    return false;
  std::vector<std::string> words = words_of(name);
  while (!words.empty() && (words.back() == "surface" || words.back() == "volume" ||
                            NameReading(words.back()).is_only_filler()))
    words.pop_back();
  if (words.empty()) return false;
  const std::string_view last = words.back();
  const std::size_t at = last.rfind("water");
  if (at == std::string_view::npos) return false;
  const std::string_view rest = last.substr(at + std::string_view("water").size());
  return rest.empty() || rest == "s" || NameReading(rest).is_only_filler();
}

std::optional<VolumeMark> water_mark_of(const Traits& traits, const std::string& whose) {
  const auto by = [&](const char* what, const std::string& text) {
    return VolumeMark{Role::water, whose + what + in_quotes(text)};
  };
  for (const char* key : {"water", "iswater"}) {
    const auto* found = filled_in(traits, key);
    if (found != nullptr && is_false(found->second)) return VolumeMark{};
    if (found != nullptr && is_true(found->second)) return by("property ", found->first);
  }
  for (const char* key : {"type", "kind", "class"}) {
    const auto* found = filled_in(traits, key);
    if (found != nullptr && names_water(found->second))
      return by("property ", found->first + "=" + found->second);
  }
  for (const std::string& tag : traits.tags) {
    if (names_water(tag)) return by("tag ", tag);
  }
  if (names_water(traits.class_name)) return by("class ", traits.class_name);
  if (traits.class_name.empty() && names_water(traits.name)) return by("name ", traits.name);
  return std::nullopt;
}

const Properties::value_type* either_property(const Traits& traits, const char* key, const char* other) {
  const auto* found = filled_in(traits, key);
  return found != nullptr ? found : filled_in(traits, other);
}

// `wind = false` and `gravity = true` are some engine's switches, and give no amount.
const Properties::value_type* amount_in(const Traits& traits, const char* key, const char* other) {
  const auto* found = either_property(traits, key, other);
  const bool is_switch =
      found != nullptr && (is_true(found->second) || is_false(found->second)) && !parse_number(found->second);
  return is_switch ? nullptr : found;
}

// A barrel's or a slime's `gravity` is what it falls by.
bool may_scale_gravity(const Traits& traits) {
  const std::string& name = traits.class_name.empty() ? traits.name : traits.class_name;
  return name.empty() || NameReading(name).is_only_filler() || mentions(name, "gravity") ||
         mentions(name, "wind") || mentions(name, "zone");
}

const Properties::value_type* zone_property_of(const Traits& traits) {
  for (const char* key : {"windx", "windy", "wind0", "wind"}) {
    if (const auto* found = amount_in(traits, key, key)) return found;
  }
  return may_scale_gravity(traits) ? amount_in(traits, "gravity", "gravityscale") : nullptr;
}

std::optional<double> wind_speed_in(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  const std::optional<double> speed = parse_number(text.substr(0, text.find_last_not_of(' ') + 1));
  return speed && std::abs(*speed) <= kMaxMapNumber ? speed : std::nullopt;
}

std::optional<Point> wind_of(const Traits& traits) {
  const auto* across = amount_in(traits, "windx", "wind0");
  const auto* down = amount_in(traits, "windy", "wind1");
  const auto speed = [](const Properties::value_type* property) {
    const std::optional<double> given = property != nullptr ? wind_speed_in(property->second) : 0;
    if (!given) refuse_property(*property, "pixels a second");
    return *given;
  };
  if (across != nullptr || down != nullptr) return Point{speed(across), speed(down)};

  const auto* both = amount_in(traits, "wind", "wind");
  if (both == nullptr) return std::nullopt;
  const std::string_view text = both->second;
  const std::size_t comma = text.find(',');
  const std::optional<double> x = wind_speed_in(text.substr(0, comma));
  const std::optional<double> y = comma == std::string_view::npos ? 0 : wind_speed_in(text.substr(comma + 1));
  if (!x || !y) refuse_property(*both, "x,y in pixels a second");
  return Point{*x, *y};
}

bool names_a_belt(std::string_view name) {
  const std::vector<std::string> words = words_of(name);
  const bool says_belt = !words.empty() && (words.back() == "belt" || words.back() == "belts");
  return (says_belt || mentions(name, "conveyor") || mentions(name, "treadmill")) &&
         !is_scenery_or_foreign(name);
}

}  // namespace

std::optional<VolumeMark> volume_mark_of(const Traits& traits, const std::string& whose) {
  std::optional<VolumeMark> water = water_mark_of(traits, whose);
  if (water && water->role) return water;
  const auto* property = zone_property_of(traits);
  if (property == nullptr || is_scenery_or_foreign(traits.class_name) || is_scenery_or_foreign(traits.name))
    return water;
  return VolumeMark{Role::zone, whose + "property " + in_quotes(property->first)};
}

void add_zone_properties(const Traits& traits, Meaning& meaning) {
  if (!meaning.wind) meaning.wind = wind_of(traits);
  const auto* gravity = amount_in(traits, "gravity", "gravityscale");
  if (meaning.gravity || gravity == nullptr) return;
  meaning.gravity = parse_number(gravity->second);
  if (!meaning.gravity || !(std::abs(*meaning.gravity) <= kMaxGravityScale))
    refuse_property(*gravity, "a scale of gravity, from -10 to 10");
}

void add_path_properties(const Traits& traits, Meaning& meaning) {
  if (const auto* loop = either_property(traits, "pathloop", "loop"); loop != nullptr && !meaning.loop) {
    if (!is_true(loop->second) && !is_false(loop->second)) refuse_property(*loop, "true or false");
    meaning.loop = is_true(loop->second);
  }
  if (const auto* wait = either_property(traits, "pathwait", "wait"); wait != nullptr && !meaning.wait)
    meaning.wait = seconds_in(*wait);
  if (const auto* phase = either_property(traits, "pathphase", "phase"); phase != nullptr && !meaning.phase)
    meaning.phase = seconds_in(*phase);
}

bool is_named_belt(const Traits& traits) {
  return names_a_belt(traits.class_name.empty() ? traits.name : traits.class_name) ||
         std::any_of(traits.tags.begin(), traits.tags.end(), names_a_belt);
}

}  // namespace foothold::importers
