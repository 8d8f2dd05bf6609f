#include "shared/importers/meaning/conventions.hpp"

#include <algorithm>

#include "foothold/settings.hpp"
#include "shared/importers/meaning/names.hpp"
#include "shared/importers/model/number.hpp"
#include "shared/math/text.hpp"

namespace foothold::importers {
namespace {

// A thing that is a "platform" is one-way, but a layer of "platforms" is the solid level itself.
std::optional<Role> role_of(const NameReading& name, Role platform) {
  if (name.has(Sense::scenery)) return Role::marker;
  if (name.has(Sense::foreign) || name.head() < Sense::solid || name.head() > Sense::hazard)
    return std::nullopt;
  if (name.has(Sense::hazard)) return Role::hazard;
  if (name.has(Sense::ladder)) return Role::ladder;
  if (name.has(Sense::one_way)) return Role::one_way;
  return name.has(Sense::solid) || name.has(Sense::slope) ? Role::solid : platform;
}

NameReading key_reading(std::string_view key) { return NameReading(key.substr(key.rfind('.') + 1)); }

// Of several marks the most particular stands: a solid that is also `oneway` is one-way.
void offer(Mark& mark, std::optional<Role> role, const char* what, std::string_view text, bool is_explicit) {
  if (!role || mark.denies(*role)) return;
  if (mark.role && (*role == Role::marker || (*mark.role != Role::marker && *mark.role >= *role))) return;
  mark = {role, what + in_quotes(text), is_explicit, mark.denied};
}

void offer_name(Mark& mark, const char* what, std::string_view name, Role platform) {
  if (!name.empty()) offer(mark, role_of(NameReading(name), platform), what, name, false);
}

std::string assignment(const std::string& key, const std::string& value) { return key + "=" + value; }

bool stands_for_class(const std::string& plain_key) {
  return plain_key == "type" || plain_key == "kind" || plain_key == "class";
}

Mark mark_by_properties(const Traits& traits, const char* what) {
  Mark mark;
  for (const auto& [key, value] : traits.properties) {
    const NameReading name = key_reading(key);
    // Only a key that says nothing else counts: `ignoresWalls` makes no wall.
    const std::optional<Role> role = name.has(Sense::unknown) ? std::nullopt : role_of(name, Role::one_way);
    const std::string plain = plain_name(key);
    if (role && is_false(value)) {
      if (is_shape(*role)) mark.denied.set(static_cast<std::size_t>(*role));
    } else if (role && is_true(value)) {
      offer(mark, role, what, key, true);
    } else if (plain == "bodytype" && plain_name(value) == "static") {
      offer(mark, Role::solid, what, assignment(key, value), true);
    } else if (role == Role::solid || stands_for_class(plain)) {
      const NameReading said(value);
      if (!said.has(Sense::unknown))
        offer(mark, role_of(said, Role::one_way), what, assignment(key, value), true);
    }
  }
  if (mark.role && mark.denies(*mark.role)) return {.denied = mark.denied};
  return mark;
}

// LDtk's values and tags have no properties, so their names stand for the built-in surfaces.
std::optional<std::string> surface_named(std::string_view name) {
  static const Settings kDefaults;
  const std::string plain = plain_name(name);
  const auto found = std::find_if(kDefaults.surfaces.begin() + 1, kDefaults.surfaces.end(),
                                  [&](const Surface& surface) { return plain_name(surface.name) == plain; });
  return found == kDefaults.surfaces.end() ? std::nullopt : std::optional(found->name);
}

SpawnClaim claim_of(const NameReading& name) {
  if (name.has(Sense::foreign) || name.has(Sense::scenery) || name.has(Sense::goal) ||
      role_of(name, Role::one_way))
    return SpawnClaim::none;
  const bool only = !name.has(Sense::unknown);
  if (name.has(Sense::player)) return only ? SpawnClaim::is_player : SpawnClaim::mentions_player;
  if (name.has(Sense::start)) return only ? SpawnClaim::is_start : SpawnClaim::mentions_start;
  return SpawnClaim::none;
}

}  // namespace

Mark mark_of(const Traits& traits, bool is_value) {
  Mark mark = mark_by_properties(traits, "the property ");
  if (!is_value) {
    for (const std::string& tag : traits.tags)
      offer(mark, role_of(NameReading(tag), Role::one_way), "the tag ", tag, true);
  }
  if (mark.role > Role::solid) return mark;
  offer_name(mark, "the class ", traits.class_name, Role::one_way);
  if (traits.class_name.empty())
    offer_name(mark, "the name ", traits.name, is_value ? Role::one_way : Role::solid);
  if (is_value && !mark.role) {
    for (const std::string& group : traits.tags) offer_name(mark, "the group ", group, Role::one_way);
  }
  return mark;
}

Mark mark_of(const Layer& layer) {
  Mark mark = mark_by_properties(layer.traits, "the layer's property ");
  if (!mark.role) offer_name(mark, "the layer's class ", layer.traits.class_name, Role::solid);
  if (!mark.role) offer_name(mark, "the layer's name ", layer.traits.name, Role::solid);
  // A layer of blocks is the level, though one block may be a crate to push.
  if (const std::string name = plain_name(layer.traits.name);
      !mark.role && (name == "block" || name == "blocks"))
    offer(mark, Role::solid, "the layer's name ", layer.traits.name, false);
  for (auto group = layer.groups.rbegin(); group != layer.groups.rend() && !mark.is_explicit; ++group) {
    if (NameReading(*group).has(Sense::scenery))
      return {Role::marker, "the group " + in_quotes(*group), false, mark.denied};
    if (!mark.role) offer_name(mark, "the group ", *group, Role::solid);
  }
  return mark;
}

Meaning details_of(const Traits& traits, bool is_value) {
  Meaning details;
  if (is_value) details.surface = surface_named(traits.name);
  for (const std::string& tag : traits.tags) {
    if (!details.surface) details.surface = surface_named(tag);
  }
  if (const auto* surface = find_property(traits, "surface"); surface != nullptr && !surface->second.empty())
    details.surface = surface->second;
  if (const auto* slope = find_property(traits, "slope")) {
    for (std::size_t i = 0; i < kSlopes.size(); ++i) {
      if (plain_name(slope->second) == plain_name(kSlopeNames[i])) details.slope = kSlopes[i];
    }
  }
  if (const auto* speed = find_property(traits, "speed")) {
    if (const std::optional<double> value = parse_number(speed->second); value >= 0.0) details.speed = value;
  }
  if (const auto* droppable = find_property(traits, "droppable"))
    details.droppable = !is_false(droppable->second);
  return details;
}

std::string path_property_of(const Object& object) {
  for (const char* usual : {"path", "route", "waypoints", "destination"}) {
    for (const auto& [key, points] : object.point_fields) {
      if (plain_name(key) == usual) return key;
    }
    const Properties::value_type* found = find_property(object.traits, usual);
    // Tiled writes 0 for a reference that is not set.
    if (found != nullptr && !found->second.empty() && found->second != "0") return found->first;
  }
  return {};
}

SpawnClaim spawn_claim_of(const Traits& traits) {
  const NameReading class_name(traits.class_name);
  // A platform may well be named "start".
  if (class_name.has(Sense::foreign) || role_of(class_name, Role::one_way)) return SpawnClaim::none;
  SpawnClaim claim = std::max(claim_of(class_name), claim_of(NameReading(traits.name)));
  const auto add_if_sure = [&](const NameReading& name) {
    if (is_sure(claim_of(name))) claim = std::max(claim, claim_of(name));
  };
  for (const std::string& tag : traits.tags) add_if_sure(NameReading(tag));
  for (const auto& [key, value] : traits.properties) {
    if (is_true(value)) add_if_sure(key_reading(key));
    if (stands_for_class(plain_name(key))) add_if_sure(NameReading(value));
  }
  return claim;
}

}  // namespace foothold::importers
