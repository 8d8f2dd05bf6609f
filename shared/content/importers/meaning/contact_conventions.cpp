#include "shared/content/importers/meaning/contact_conventions.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "foothold/contact.hpp"
#include "shared/content/importers/meaning/conventions.hpp"
#include "shared/content/importers/meaning/names.hpp"
#include "shared/support/number.hpp"
#include "shared/support/text.hpp"

namespace foothold::importers {
namespace {

using Property = Properties::value_type;

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

// The last word decides: a `CrateZone` and a `CrateSpawner` are no crates.
bool names_a_crate(std::string_view name) {
  const NameReading reading(name);
  if (reading.has(Sense::scenery) || reading.has(Sense::foreign)) return false;
  std::string letters;
  std::vector<std::string> words = words_of(name);
  while (!words.empty() &&
         is_among(words.back(), {"small", "big", "large", "light", "heavy", "wood", "wooden", "metal",
                                 "stone", "tile", "tiles", "layer", "object", "objects"}))
    words.pop_back();
  for (const std::string& word : words) letters += word;
  if (letters.ends_with('s')) letters.resize(letters.size() - (letters.ends_with("xes") ? 2 : 1));
  const auto endings = {"crate", "pushable", "pushblock", "pushbox", "pushableblock", "pushablebox"};
  return std::any_of(endings.begin(), endings.end(),
                     [&](const char* ending) { return letters.ends_with(ending); });
}

bool names_crumbling(std::string_view name) {
  const NameReading reading(name);
  if (reading.has(Sense::scenery) || reading.has(Sense::foreign)) return false;
  bool crumbles = false;
  // What follows must be a known word: a `CrumbleSound` is nothing to stand on.
  for (const std::string& word : words_of(name)) {
    crumbles = is_among(word, {"crumble", "crumbles", "crumbling", "crumbly"}) ||
               (crumbles && !NameReading(word).has(Sense::unknown));
  }
  return crumbles;
}

void add_marker_name(const Traits& traits, const std::string& plain_key, std::optional<std::string>& name) {
  if (name) return;
  if (const Property* second = filled_in(traits, plain_key + "1"))
    throw InputError("", "the property " + in_quotes(second->first) +
                             ": a trigger takes one name, not a list; give that name to several markers");
  const Property* found = filled_in(traits, plain_key);
  if (found == nullptr) found = filled_in(traits, plain_key + "0");
  // Tiled writes 0 for a reference that is not set.
  if (found != nullptr && found->second != "0") name = is_false(found->second) ? "" : found->second;
}

std::optional<Crumbling> crumbling_of(const Traits& traits) {
  const Property* crumble = filled_in(traits, "crumble");
  if (crumble != nullptr && is_false(crumble->second)) return Crumbling{};
  Crumbling crumbling;
  if (const Property* after = filled_in(traits, "crumbleafter")) {
    crumbling.after = seconds_in(*after);
  } else if (crumble != nullptr) {
    const bool is_switch = is_true(crumble->second) && crumble->second != "1";
    crumbling.after = is_switch ? kUsualCrumble : seconds_in(*crumble);
  }
  const Property* back = filled_in(traits, "crumbleback");
  if (back != nullptr && !crumbling.after && is_named_crumbling(traits)) crumbling.after = kUsualCrumble;
  if (!crumbling.after) return std::nullopt;
  if (back != nullptr) crumbling.back = seconds_in(*back);
  return crumbling;
}

}  // namespace

std::optional<CrateMark> crate_mark_of(const Traits& traits, const std::string& whose) {
  const auto by = [&](const char* what, const std::string& text) {
    return CrateMark{true, whose + what + in_quotes(text)};
  };
  for (const char* key : {"crate", "iscrate", "pushable", "ispushable"}) {
    const Property* found = filled_in(traits, key);
    if (found != nullptr && is_false(found->second)) return CrateMark{};
    if (found != nullptr && is_true(found->second)) return by("property ", found->first);
  }
  const Property* body = filled_in(traits, "bodytype");
  if (body != nullptr && plain_name(body->second) == "static") return CrateMark{};
  for (const char* key : {"type", "kind", "class"}) {
    const Property* found = filled_in(traits, key);
    if (found != nullptr && names_a_crate(found->second))
      return by("property ", found->first + "=" + found->second);
  }
  for (const std::string& tag : traits.tags) {
    if (names_a_crate(tag)) return by("tag ", tag);
  }
  if (names_a_crate(traits.class_name)) return by("class ", traits.class_name);
  if (traits.class_name.empty() && names_a_crate(traits.name)) return by("name ", traits.name);
  return std::nullopt;
}

void add_trigger_properties(const Traits& traits, Meaning& meaning) {
  if (traits.properties.empty()) return;
  add_marker_name(traits, "offwhile", meaning.off_while);
  add_marker_name(traits, "onwhile", meaning.on_while);
  add_marker_name(traits, "pathwhile", meaning.path_while);
  add_marker_name(traits, "while", meaning.path_while);
  if (!meaning.crumble) meaning.crumble = crumbling_of(traits);
}

void add_pushers(const Traits& traits, Meaning& meaning) {
  const Property* found = filled_in(traits, "pushers");
  if (meaning.pushers || found == nullptr) return;
  const double pushers = parse_number(found->second).value_or(0);
  if (!(pushers >= 1 && pushers <= kMaxContactCharacters) || pushers != std::floor(pushers))
    refuse_property(*found, "a whole number from 1 to 64");
  meaning.pushers = static_cast<int>(pushers);
}

bool is_named_crumbling(const Traits& traits) {
  return names_crumbling(traits.class_name.empty() ? traits.name : traits.class_name) ||
         std::any_of(traits.tags.begin(), traits.tags.end(), names_crumbling);
}

}  // namespace foothold::importers
