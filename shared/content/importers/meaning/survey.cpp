#include "shared/content/importers/meaning/survey.hpp"

#include <algorithm>
#include <set>

#include "shared/content/importers/meaning/courses.hpp"
#include "shared/content/importers/meaning/layer_survey.hpp"
#include "shared/support/text.hpp"

namespace foothold::importers {
namespace {

/// The steps that need the whole map in view.
class MapSurveyor {
 public:
  MapSurveyor(const Map& map, Survey& survey) : map_(map), survey_(survey) {}

  /// What a trigger names must be a marker, though it is a tile or its layer is solid.
  void find_plates() {
    std::set<std::string> names;
    for_each([&](const Layer& /*layer*/, const Thing& thing) {
      const Meaning& meaning = thing.meaning;
      if (!meaning.has_trigger() || !is_shape(meaning.role.value_or(Role::solid))) return;
      for (const auto* name : {&meaning.off_while, &meaning.on_while, &meaning.path_while})
        names.insert(lower_case(name->value_or("")));
    });
    names.erase("");
    if (names.empty()) return;
    const auto name_of = [&](const Thing& thing) {
      const Traits& traits = thing.owner(map_);
      return lower_case(traits.name.empty() ? traits.class_name : traits.name);
    };
    std::set<std::string> ids = names;
    for_each([&](const Layer& /*layer*/, const Thing& thing) { ids.erase(name_of(thing)); });
    for_each([&](const Layer& /*layer*/, Thing& thing) {
      const bool is_wanted = names.contains(name_of(thing)) ||
                             (thing.object != nullptr && ids.contains(lower_case(thing.object->id)));
      const bool is_free = (!thing.meaning.role || thing.cause == Cause::layer) && !is_sure(thing.claim);
      if (!is_wanted || !is_free || thing.meaning.has_trigger()) return;
      thing.meaning.role = Role::marker;
      thing.cause = Cause::own_mark;
      thing.reason = "a trigger names it";
    });
  }

  /// An IntGrid is drawn for the game's logic, so what it does not name is most likely solid.
  void fill_int_grids() {
    // Beside a grid that is named for collisions, the others are for something else.
    if (std::any_of(map_.layers.begin(), map_.layers.end(), [](const Layer& layer) {
          return layer.is_int_grid && mark_of(layer).role == Role::solid;
        }))
      return;
    for (std::size_t i = 0; i < map_.layers.size(); ++i) {
      const Layer& layer = map_.layers[i];
      if (!layer.is_int_grid || is_scenery(layer) || has_explicit_solids(survey_.layers[i])) continue;
      for (Thing& thing : survey_.layers[i]) {
        if (!thing.is_picture(map_, layer) && !is_sure(thing.claim))
          assign(thing, Role::solid, Cause::fallback, "any other IntGrid value");
      }
    }
  }

  void fill_tiles_if_nothing_is_solid() {
    bool is_marked = false;
    bool has_marked_tiles = false;
    for_each([&](const Layer& /*layer*/, const Thing& thing) {
      if (thing.meaning.role != Role::solid || thing.keeps_fallbacks) return;
      (thing.cause == Cause::own_mark && thing.mark.is_indirect ? has_marked_tiles : is_marked) = true;
    });
    if (is_marked) return;
    // A joined world has the same layer once for each level.
    const Layer* first = nullptr;
    bool is_alone = !has_marked_tiles;
    for_each([&](const Layer& layer, const Thing& thing) {
      if (!is_drawn_tile(layer, thing)) return;
      if (first == nullptr) first = &layer;
      is_alone =
          is_alone && (&layer == first || (layer.cell_size == first->cell_size && layer.chunks.empty() &&
                                           layer.traits.name == first->traits.name));
    });
    for (std::size_t i = 0; i < map_.layers.size(); ++i) {
      const Layer& layer = map_.layers[i];
      const bool layer_is_scenery = is_scenery(layer);
      for (Thing& thing : survey_.layers[i]) {
        if (!is_drawn_tile(layer, thing) || is_sure(thing.claim)) continue;
        if (is_alone) assign(thing, Role::solid, Cause::fallback, "the only tile layer");
        if (!layer_is_scenery && !map_.tiles[thing.tile].parts.empty())
          assign(thing, Role::solid, Cause::fallback, "the tile's collision shapes");
        survey_.used_tile_fallback |= thing.cause == Cause::fallback;
      }
    }
  }

  void choose_spawns() {
    if (survey_.has(Role::spawn)) return;
    SpawnClaim surest = SpawnClaim::among_others;
    for_each([&](const Layer& /*layer*/, const Thing& thing) {
      if (can_spawn(thing)) surest = std::max(surest, thing.claim);
    });
    for_each([&](const Layer& /*layer*/, Thing& thing) {
      if (can_spawn(thing) && thing.claim == surest)
        assign(thing, Role::spawn, Cause::own_mark,
               surest == SpawnClaim::by_layer ? "its layer is named for the spawn"
                                              : "it is named for the spawn");
    });
  }

  void settle_the_rest() {
    for_each([&](const Layer& layer, Thing& thing) {
      const Meaning& meaning = thing.meaning;
      if (meaning.slope || (meaning.path && !meaning.path->offsets.empty()))
        assign(thing, Role::solid, Cause::own_mark, "it has a slope or a path");
      if (meaning.has_trigger()) assign(thing, Role::solid, Cause::own_mark, "it has a trigger");
      const char* const unmarked = thing.mark.denied.any() ? "a property is false" : "nothing marks it";
      assign(thing, thing.object != nullptr ? Role::marker : Role::ignore, Cause::none,
             thing.lacks_size ? "a point or a text makes no shape" : unmarked);
      if (thing.part != nullptr || !thing.is_rectangle()) thing.meaning.slope.reset();
      if (thing.part != nullptr && !is_shape(thing.role())) thing.meaning.role = Role::ignore;
      check_tile(layer, thing);
      // What became a shape instead is left to the doubts.
      if (thing.hints_at_terrain && !is_shape(thing.role()))
        survey_.warnings.add(layer.place(thing.object),
                             "terrain = true at the top of the rules would make this water or a zone; "
                             "terrain = false confirms that it is neither");
    });
  }

 private:
  template <class Visit>
  void for_each(Visit visit) {
    for (std::size_t i = 0; i < map_.layers.size(); ++i) {
      for (Thing& thing : survey_.layers[i]) visit(map_.layers[i], thing);
    }
  }

  static bool is_scenery(const Layer& layer) { return mark_of(layer).role == Role::marker; }
  // Crates, doors and water say nothing of what the floor is.
  static bool is_drawn_tile(const Layer& layer, const Thing& thing) {
    return thing.object == nullptr && !layer.stamps_are_automatic && thing.meaning.role != Role::crate &&
           !is_volume(thing.role()) && !thing.meaning.has_trigger();
  }
  static bool can_spawn(const Thing& thing) {
    return !thing.meaning.role &&
           (thing.object == nullptr ? is_sure(thing.claim) : thing.object->figure.form != Form::text);
  }

  // A tile that has left its tileset does no harm as decoration.
  void check_tile(const Layer& layer, const Thing& thing) {
    const Tile& tile = map_.tiles[thing.tile];
    if (!tile.missing) return;
    if (!is_shape(thing.role()) && thing.role() != Role::crate)
      return survey_.warnings.add(layer.place(thing.object), "a tile is not in its tileset, and is left out");
    throw layer.place(thing.object)
        .error("the tileset " + in_quotes(tile.tileset) + " has no tile " + std::to_string(tile.id) +
               "; if its image has grown, save the tileset again");
  }

  const Map& map_;
  Survey& survey_;
};

}  // namespace

bool Survey::has(Role role) const {
  return std::any_of(layers.begin(), layers.end(), [&](const std::vector<Thing>& things) {
    return std::any_of(things.begin(), things.end(),
                       [&](const Thing& thing) { return thing.meaning.role == role; });
  });
}

Survey survey(const Map& map, const Rules& rules, Budget& budget) {
  Survey result;
  for (const std::string& warning : map.warnings) result.warnings.add({}, warning);
  LayerSurveyor layers(map, rules, budget);
  for (std::size_t i = 0; i < map.layers.size(); ++i) result.layers.push_back(layers.survey(i));
  for (const Rule* rule : layers.idle_rules())
    result.warnings.add({}, rule->label + " matches nothing, or only what earlier rules decide");

  MapSurveyor whole(map, result);
  if (rules.defaults) {
    whole.find_plates();
    whole.fill_int_grids();
    whole.fill_tiles_if_nothing_is_solid();
    if (rules.spawns.empty()) whole.choose_spawns();
  }
  whole.settle_the_rest();
  resolve_courses(map, rules.reads_terrain(), result.layers, result.warnings, budget);
  return result;
}

}  // namespace foothold::importers
