#include "shared/content/importers/meaning/layer_survey.hpp"

#include <algorithm>
#include <utility>

#include "shared/content/importers/meaning/contact_conventions.hpp"
#include "shared/content/importers/meaning/names.hpp"
#include "shared/content/importers/meaning/terrain_conventions.hpp"

namespace foothold::importers {
namespace {

void add_reason(Thing& thing, const std::string& reason) {
  thing.reason += (thing.reason.empty() ? "" : ", ") + reason;
}

bool can_be(Thing& thing, Role role) {
  const bool can = thing.can_be(role);
  thing.lacks_size |= !can;
  return can;
}

bool has_unknown_class(const Thing& thing) {
  if (thing.object == nullptr) return false;
  const std::string& name = thing.object->traits.class_name;
  return !name.empty() && !NameReading(name).is_only_filler();
}

// LDtk draws these by itself, after what the designer drew.
bool is_drawn_by_rule(const Map& map, const Layer& layer, const Thing& thing) {
  return layer.stamps_are_automatic && thing.object == nullptr && !map.tiles[thing.tile].is_value;
}

// A crate may well be marked solid too. Any other mark, or a path, makes it something else.
void find_crate(const Map& map, const Layer& layer, const std::optional<CrateMark>& of_layer, Thing& thing) {
  const Traits& owner = thing.owner(map);
  const std::optional<CrateMark> own = crate_mark_of(owner, "the ");
  const std::optional<CrateMark>& mark = own ? own : of_layer;
  if (!mark || !mark->is_crate || (!own && (has_unknown_class(thing) || is_drawn_by_rule(map, layer, thing))))
    return;
  const bool moves =
      thing.meaning.path || (thing.object != nullptr && !path_property_of(*thing.object).empty());
  if (moves || mark_of(owner, map.tiles[thing.tile].is_value).role > Role::solid ||
      is_sure(spawn_claim_of(owner)))
    return;
  assign(thing, Role::crate, own ? Cause::own_mark : Cause::layer, mark->reason);
}

// Any mark of its own makes it something else. Unless `is_asked`, it is only noted for a warning.
void find_volume(const Map& map, const Layer& layer, const std::optional<VolumeMark>& of_layer, bool is_asked,
                 Thing& thing) {
  if (thing.meaning.role) return;
  const Traits& owner = thing.owner(map);
  std::optional<VolumeMark> own = volume_mark_of(thing.traits(map), "the ");
  if (!own && thing.part != nullptr) own = volume_mark_of(owner, "the ");
  const std::optional<VolumeMark>& mark = own ? own : of_layer;
  if (!mark || !mark->role || (!own && (has_unknown_class(thing) || is_drawn_by_rule(map, layer, thing))))
    return;
  const bool is_value = map.tiles[thing.tile].is_value;
  // An IntGrid value's group says less than its name does.
  const bool is_marked = !(own && is_value) && mark_of(thing.traits(map), is_value).role;
  if (is_marked || is_sure(spawn_claim_of(owner))) return;
  if (is_asked) {
    assign(thing, *mark->role, own ? Cause::own_mark : Cause::layer, mark->reason);
  } else {
    thing.hints_at_terrain = thing.can_be(*mark->role);
  }
}

// Gives its place to an error about a thing's properties, or about the layer's when there is no thing.
[[noreturn]] void fail_at(const Map& map, const Layer& layer, const Thing* at, const InputError& error) {
  if (at == nullptr || at->object != nullptr)
    throw layer.place(at != nullptr ? at->object : nullptr).error(error.cause());
  const Tile& tile = map.tiles[at->tile];
  layer.fail((tile.is_value ? "value " : "tile ") + std::to_string(tile.id) + ": " + error.cause());
}

}  // namespace

void assign(Thing& thing, Role role, Cause cause, const std::string& reason) {
  if (thing.meaning.role || thing.mark.denies(role) || !can_be(thing, role)) return;
  thing.meaning.role = role;
  thing.cause = cause;
  add_reason(thing, reason);
}

bool has_explicit_solids(const std::vector<Thing>& things) {
  return std::any_of(things.begin(), things.end(), [](const Thing& thing) {
    const Mark& mark = thing.mark;
    return mark.is_explicit && mark.role == Role::solid && (!mark.is_indirect || thing.object == nullptr);
  });
}

std::vector<Thing> LayerSurveyor::survey(std::size_t layer_index) {
  const Layer& layer = map_.layers[layer_index];
  std::vector<Candidate> candidates;
  for (std::size_t i = 0; i < rules_.list.size(); ++i) {
    const Rule& rule = rules_.list[i];
    if (rule.selects_layer(map_, layer_index))
      candidates.push_back({i, rule.selects_by_property(layer.traits)});
  }
  std::vector<Thing> things = things_of(layer);
  const bool reads_contact = rules_.defaults && rules_.contact;
  const bool finds_crates = reads_contact && mark_of(layer).role != Role::marker;
  const std::optional<CrateMark> of_layer =
      finds_crates ? crate_mark_of(layer.traits, "the layer's ") : std::nullopt;
  const bool finds_volumes =
      rules_.defaults && rules_.terrain.value_or(true) && mark_of(layer).role != Role::marker;
  const std::optional<VolumeMark> volume_of_layer =
      finds_volumes ? volume_mark_of(layer.traits, "the layer's ") : std::nullopt;
  for (Thing& thing : things) {
    const Traits& owner = thing.owner(map_);
    apply_rules(layer, candidates, thing);
    if (finds_volumes) find_volume(map_, layer, volume_of_layer, rules_.reads_terrain(), thing);
    if (finds_crates) find_crate(map_, layer, of_layer, thing);
    if (rules_.defaults) apply_marks(owner, thing);
    budget_.copies.spend(sizeof(Thing) + owner.bytes() + thing.traits(map_).bytes() + thing.meaning.bytes(),
                         layer);
  }
  if (rules_.defaults) apply_layer(layer, things);
  if (reads_contact) apply_contact_details(layer, things);
  if (rules_.reads_terrain()) apply_terrain_details(layer, things);
  return things;
}

std::vector<const Rule*> LayerSurveyor::idle_rules() const {
  std::vector<const Rule*> idle;
  for (std::size_t i = 0; i < rules_used_.size(); ++i) {
    if (!rules_used_[i]) idle.push_back(&rules_.list[i]);
  }
  return idle;
}

std::vector<Thing> LayerSurveyor::things_of(const Layer& layer) {
  std::vector<Thing> things;
  const auto add = [&](const Object* object, Cell tile, std::size_t count) {
    budget_.copies.spend(map_.tiles[tile].bytes(), layer);
    things.push_back({object, tile, nullptr, count});
    for (const Part& part : map_.tiles[tile].parts) {
      if (!part.traits.empty()) things.push_back({object, tile, &part, count});
    }
  };
  std::vector<Cell> tiles;
  layer.for_each_cell([&](Cell cell, Point /*bottom_left*/) {
    if (cell_counts_[cell & kTileBits]++ == 0) tiles.push_back(cell & kTileBits);
  });
  std::sort(tiles.begin(), tiles.end(),
            [&](Cell a, Cell b) { return std::pair(map_.tiles[a].id, a) < std::pair(map_.tiles[b].id, b); });
  for (const Cell tile : tiles) add(nullptr, tile, std::exchange(cell_counts_[tile], 0));
  for (const Object& object : layer.objects) add(&object, object.tile, 1);
  for (std::size_t i = 0; i < things.size(); ++i) things[i].number = static_cast<std::uint32_t>(i + 1);
  return things;
}

void LayerSurveyor::apply_rules(const Layer& layer, const std::vector<Candidate>& candidates, Thing& thing) {
  for (const auto [index, layer_has_property] : candidates) {
    const Rule& rule = rules_.list[index];
    if (!rule.selects(map_, layer, thing, layer_has_property)) continue;
    // A rule for a whole layer of shapes leaves its points and texts to be something else.
    if (rule.meaning.role && !can_be(thing, *rule.meaning.role)) continue;
    if (rule.meaning.role && !thing.meaning.role) {
      thing.cause = Cause::rule;
      thing.keeps_fallbacks = rule.keeps_fallbacks;
    }
    if (!thing.meaning.complete_with(rule.meaning)) continue;
    rules_used_[index] = true;
    add_reason(thing, rule.label);
  }
  if (thing.meaning.wind || thing.meaning.gravity)
    assign(thing, Role::zone, Cause::rule, "it has wind or gravity");
}

void LayerSurveyor::apply_marks(const Traits& owner, Thing& thing) const {
  const bool is_value = map_.tiles[thing.tile].is_value;
  thing.mark = mark_of(owner, is_value);
  if (thing.part != nullptr) {
    const Mark own = mark_of(thing.part->traits, false);
    if (own.role || own.denied.any()) thing.mark = own;
    thing.meaning.complete_with(details_of(thing.part->traits, false));
  } else {
    thing.claim = spawn_claim_of(owner);
  }
  thing.meaning.complete_with(details_of(owner, is_value));
  if (thing.object != nullptr && !thing.meaning.path) {
    if (std::string key = path_property_of(*thing.object); !key.empty())
      thing.meaning.path = Course{{}, std::move(key)};
  }
  // A player's tile is often marked as colliding too.
  if (!thing.mark.role || is_sure(thing.claim)) return;
  const bool is_scenery = thing.mark.role == Role::marker;
  assign(thing, is_scenery && thing.object == nullptr ? Role::ignore : *thing.mark.role, Cause::own_mark,
         thing.mark.reason);
  if (thing.cause == Cause::own_mark)
    thing.keeps_fallbacks = thing.mark.is_indirect && thing.object != nullptr;
}

void LayerSurveyor::apply_layer(const Layer& layer, std::vector<Thing>& things) {
  const Mark mark = mark_of(layer);
  const Meaning details = details_of(layer.traits, false);
  const bool is_solid_by_name = mark.role == Role::solid && !mark.is_explicit;
  const bool rest_is_decoration = is_solid_by_name && !layer.is_int_grid && has_explicit_solids(things);
  const bool holds_spawns = is_sure(spawn_claim_of({layer.traits.name}));
  const bool is_for_others = NameReading(layer.traits.name).has(Sense::foreign);
  for (Thing& thing : things) {
    budget_.copies.spend(details.bytes(), layer);
    thing.meaning.complete_with(details);
    thing.mark.denied |= mark.denied;
    if (is_for_others && thing.claim <= SpawnClaim::is_start)
      thing.claim = std::min(thing.claim, SpawnClaim::among_others);
    if (holds_spawns && thing.object != nullptr && thing.part == nullptr)
      thing.claim = std::max(thing.claim, SpawnClaim::by_layer);

    const bool is_automatic = is_drawn_by_rule(map_, layer, thing);
    if (!mark.role || !is_shape(*mark.role) || is_automatic || is_sure(thing.claim)) continue;
    if (rest_is_decoration || (is_solid_by_name && has_unknown_class(thing))) continue;
    assign(thing, *mark.role, Cause::layer, mark.reason);
  }
}

void LayerSurveyor::apply_contact_details(const Layer& layer, std::vector<Thing>& things) {
  const Thing* at = nullptr;
  try {
    Meaning of_layer;
    add_trigger_properties(layer.traits, of_layer);
    add_pushers(layer.traits, of_layer);
    const bool layer_crumbles = is_named_crumbling(layer.traits);
    for (Thing& thing : things) {
      at = &thing;
      Meaning& meaning = thing.meaning;
      if (meaning.role == Role::crate) add_pushers(thing.owner(map_), meaning);
      if (!meaning.role || is_shape(*meaning.role)) {
        for (const Traits* traits : {&thing.traits(map_), &thing.owner(map_)}) {
          add_trigger_properties(*traits, meaning);
          if (!meaning.crumble && is_named_crumbling(*traits)) meaning.crumble = Crumbling{kUsualCrumble};
        }
      }
      if (is_drawn_by_rule(map_, layer, thing)) continue;
      meaning.complete_with(of_layer);
      if (layer_crumbles && !meaning.crumble && (meaning.role || !has_unknown_class(thing)))
        meaning.crumble = Crumbling{kUsualCrumble};
      budget_.copies.spend(of_layer.bytes(), layer);
    }
  } catch (const InputError& error) {
    fail_at(map_, layer, at, error);
  }
}

void LayerSurveyor::apply_terrain_details(const Layer& layer, std::vector<Thing>& things) const {
  for (Thing& thing : things) {
    Meaning& meaning = thing.meaning;
    const bool moves = meaning.path && is_shape(meaning.role.value_or(Role::solid));
    for (const Traits* traits : {&thing.traits(map_), &thing.owner(map_), &layer.traits}) {
      try {
        if (meaning.role == Role::zone) add_zone_properties(*traits, meaning);
        if (moves) add_path_properties(*traits, meaning);
      } catch (const InputError& error) {
        fail_at(map_, layer, traits == &layer.traits ? nullptr : &thing, error);
      }
    }
  }
}

}  // namespace foothold::importers
