#include "shared/content/importers/meaning/conventions.hpp"

#include <algorithm>

#include "foothold/settings.hpp"
#include "shared/content/importers/meaning/names.hpp"
#include "shared/support/number.hpp"
#include "shared/support/text.hpp"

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

// A property's name, which is read without its prefix if that is no word of ours.
struct Key {
  explicit Key(std::string_view key) : reading(key.substr(key.rfind('.') + 1)), plain(plain_name(key)) {
    if (key.find_first_of(":/", key.rfind('.') + 1) == std::string_view::npos) return;
    if (!reading.has(Sense::unknown) || reading.has(Sense::foreign) || reading.has(Sense::scenery)) return;
    reading = NameReading(without_prefix(key));
    plain = plain_name(without_prefix(key));
    is_prefixed = true;
  }

  [[nodiscard]] bool stands_for_class() const {
    return plain == "type" || plain == "kind" || plain == "class";
  }

  NameReading reading;
  std::string plain;
  bool is_prefixed = false;
};

// Of several marks the most particular stands: a solid that is also `oneway` is one-way.
void offer(Mark& mark, Mark offered) {
  const std::optional<Role> role = offered.role;
  if (!role || mark.denies(*role)) return;
  if (role == mark.role && !offered.is_indirect && mark.is_indirect) mark.role.reset();
  if (mark.role && (*role == Role::marker || (*mark.role != Role::marker && *mark.role >= *role))) return;
  offered.denied = mark.denied;
  mark = std::move(offered);
}

void offer_name(Mark& mark, const char* what, std::string_view name, Role platform) {
  if (!name.empty()) offer(mark, {role_of(NameReading(name), platform), what + in_quotes(name)});
}

// Only words that say nothing else count: `ignoresWalls` makes no wall.
std::optional<Role> role_of_known(const NameReading& name) {
  return name.has(Sense::unknown) ? std::nullopt : role_of(name, Role::one_way);
}

// An enum of flags lists its values.
std::optional<Role> role_of_enum(std::string_view names) {
  Mark mark;
  for (std::size_t at = 0; at < names.size();) {
    const std::string_view name = names.substr(at, names.find(',', at) - at);
    offer(mark, {role_of_known(NameReading(name))});
    at += name.size() + 1;
  }
  return mark.role;
}

class PropertyMarks {
 public:
  PropertyMarks(const Traits& traits, const std::string& whose) {
    for (const auto& property : traits.properties) add(traits, property, whose);
    if (mark.role && mark.denies(*mark.role)) mark = {.denied = mark.denied};
  }

  Mark mark;
  /// What its being a "platform" makes it.
  Role platform = Role::one_way;

 private:
  void add(const Traits& traits, const Properties::value_type& property, const std::string& whose) {
    const std::string& text = property.first;
    const std::string& value = property.second;
    const Key key(text);
    const std::optional<Role> role = role_of_known(key.reading);
    const std::string& saved = traits.as_saved(property);
    const bool is_enum = &saved != &value;
    const bool is_default = traits.is_default(text);
    const bool is_indirect = is_default || key.is_prefixed;
    // This does not say which way it rises, nor what else is solid, so it is left to a warning.
    if (is_indirect && key.reading.head() == Sense::slope) return;

    const auto reason = [&](const std::string& said) {
      return whose + (is_default ? "class default " : "property ") + in_quotes(said);
    };
    const auto offer_value = [&](std::optional<Role> said) {
      const bool needs_project = is_enum && !(role && is_true(saved));
      if (said) offer(mark, {said, reason(text + "=" + value), true, {}, is_indirect || needs_project});
    };
    const bool takes_a_word = role == Role::solid || key.stands_for_class();
    if (const auto said = is_enum && takes_a_word ? role_of_enum(value) : std::nullopt) {
      offer_value(said);
    } else if (role && is_false(saved)) {
      if (is_shape(*role)) mark.denied.set(static_cast<std::size_t>(*role));
      if (role == Role::one_way && is_indirect) platform = Role::solid;
    } else if (role && is_true(saved)) {
      offer(mark, {role, reason(text), true, {}, is_indirect, text});
    } else if (key.plain == "bodytype" && plain_name(value) == "static") {
      offer_value(Role::solid);
    } else if (takes_a_word) {
      offer_value(role_of_known(NameReading(value)));
    }
  }
};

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
  PropertyMarks properties(traits, "the ");
  Mark& mark = properties.mark;
  if (!is_value) {
    for (const std::string& tag : traits.tags)
      offer(mark, {role_of(NameReading(tag), Role::one_way), "the tag " + in_quotes(tag), true});
  }
  if (mark.role > Role::solid) return mark;
  offer_name(mark, "the class ", traits.class_name, properties.platform);
  if (traits.class_name.empty())
    offer_name(mark, "the name ", traits.name, is_value ? Role::one_way : Role::solid);
  if (is_value && !mark.role) {
    for (const std::string& group : traits.tags) offer_name(mark, "the group ", group, Role::one_way);
  }
  return mark;
}

Mark mark_of(const Layer& layer) {
  Mark mark = PropertyMarks(layer.traits, "the layer's ").mark;
  if (!mark.role) offer_name(mark, "the layer's class ", layer.traits.class_name, Role::solid);
  if (!mark.role) offer_name(mark, "the layer's name ", layer.traits.name, Role::solid);
  // A layer of blocks is the level, though one block may be a crate to push.
  if (const std::string name = plain_name(layer.traits.name);
      !mark.role && (name == "block" || name == "blocks"))
    offer(mark, {Role::solid, "the layer's name " + in_quotes(layer.traits.name)});
  for (auto group = layer.groups.rbegin(); group != layer.groups.rend() && !mark.is_explicit; ++group) {
    if (NameReading(*group).has(Sense::scenery))
      return {Role::marker, "the group " + in_quotes(*group), false, mark.denied};
    if (!mark.role) offer_name(mark, "the group ", *group, Role::solid);
  }
  return mark;
}

const Properties::value_type* find_usual_property(const Traits& traits, std::string_view plain_key) {
  if (const Properties::value_type* found = find_property(traits, plain_key)) return found;
  for (const Properties::value_type& property : traits.properties) {
    if (plain_name(without_prefix(property.first)) == plain_key && Key(property.first).is_prefixed)
      return &property;
  }
  return nullptr;
}

const Properties::value_type* filled_in(const Traits& traits, std::string_view plain_key) {
  const Properties::value_type* found = find_usual_property(traits, plain_key);
  return found != nullptr && !found->second.empty() ? found : nullptr;
}

void refuse_property(const Properties::value_type& property, const std::string& wanted) {
  throw InputError("", "the property " + in_quotes(property.first) + ": expected " + wanted + ", not " +
                           in_quotes(property.second));
}

double seconds_in(const Properties::value_type& property) {
  const std::optional<double> seconds = parse_number(property.second);
  if (!(seconds >= 0.0 && seconds <= kLongestTime)) refuse_property(property, "seconds, from 0 to 3600");
  return *seconds;
}

Meaning details_of(const Traits& traits, bool is_value) {
  Meaning details;
  if (is_value) details.surface = surface_named(traits.name);
  for (const std::string& tag : traits.tags) {
    if (!details.surface) details.surface = surface_named(tag);
  }
  if (const auto* surface = find_usual_property(traits, "surface")) {
    // Another engine's word for a surface would keep the level from being served.
    const bool is_ours = surface == find_property(traits, "surface") ||
                         surface_named(surface->second) == lower_case(surface->second);
    if (is_ours && !surface->second.empty()) details.surface = surface->second;
  }
  if (const auto* slope = find_usual_property(traits, "slope")) {
    for (std::size_t i = 0; i < kSlopes.size(); ++i) {
      if (plain_name(slope->second) == plain_name(kSlopeNames[i])) details.slope = kSlopes[i];
    }
  }
  if (const auto* speed = find_usual_property(traits, "speed")) {
    if (const std::optional<double> value = parse_number(speed->second); value >= 0.0) details.speed = value;
  }
  if (const auto* droppable = find_usual_property(traits, "droppable"))
    details.droppable = !is_false(traits.as_saved(*droppable));
  return details;
}

std::string path_property_of(const Object& object) {
  for (const char* usual : {"path", "route", "waypoints", "destination"}) {
    for (const auto& [key, points] : object.point_fields) {
      if (plain_name(key) == usual) return key;
    }
    const Properties::value_type* found = find_usual_property(object.traits, usual);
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
  for (const auto& property : traits.properties) {
    const Key key(property.first);
    if (is_true(traits.as_saved(property))) add_if_sure(key.reading);
    if (key.stands_for_class()) add_if_sure(NameReading(property.second));
  }
  return claim;
}

}  // namespace foothold::importers
