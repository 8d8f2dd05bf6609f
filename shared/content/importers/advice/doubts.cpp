#include "shared/content/importers/advice/doubts.hpp"

#include <algorithm>
#include <map>

#include "shared/content/importers/advice/rule_text.hpp"
#include "shared/content/importers/advice/witnesses.hpp"
#include "shared/content/importers/meaning/contact_conventions.hpp"
#include "shared/content/importers/meaning/layer_survey.hpp"
#include "shared/content/importers/meaning/names.hpp"
#include "shared/content/importers/meaning/terrain_conventions.hpp"
#include "shared/support/text.hpp"

namespace foothold::importers {
namespace {

constexpr std::array<std::string_view, 10> kOutcomes{
    "became solid",    "became one-way", "became a ladder", "became a hazard", "became a spawn point",
    "became a marker", "was left out",   "became a crate",  "became water",    "became a zone"};

std::string outcome_of(const Thing& thing) {
  return std::string(kOutcomes[static_cast<std::size_t>(thing.role())]);
}

std::string kind_line(Role role) {
  return "kind = \"" + std::string(kRoleNames[static_cast<std::size_t>(role)]) + "\"";
}

Doubt doubt_of_role(const Thing& thing, std::string cause, Role instead, std::string property = {}) {
  return {std::move(cause),
          {instead},
          instead == thing.role() ? "If that is right, this rule says so"
                                  : "This rule changes that, or confirms it with " + kind_line(thing.role()),
          {.property = std::move(property)}};
}

Doubt sounds(const Thing& thing, const Witness& witness, const char* like, Role instead) {
  Doubt doubt = doubt_of_role(thing, witness.what + " sounds " + like + ", but it " + outcome_of(thing),
                              instead, witness.property);
  doubt.group.may_take_layer = witness.is_layer_name;
  return doubt;
}

Role no_shape_for(const Thing& thing) { return thing.object != nullptr ? Role::marker : Role::ignore; }

bool is_footing(const Thing& thing) { return thing.role() <= Role::one_way; }

class Doubter {
 public:
  Doubter(const Map& map, const Rules& rules, const Survey& survey)
      : map_(map), rules_(rules), survey_(survey) {
    for (std::size_t i = 0; i < map.layers.size(); ++i) {
      enter(i);
      for (const Thing& thing : survey.layers[i]) {
        if (!is_footing(thing)) continue;
        Clues clues = finder_.clues_in(thing.label(map));
        clues.add(layer_name().clues);
        has_named_one_ways_ |=
            thing.role() == Role::one_way && finder_.clues_in(thing.reason).has(Clue::one_way);
        if (thing.role() != Role::solid) continue;
        has_collision_layer_ |= layer_name().clues.has(Clue::collision);
        has_ground_ |= !clues.has(Clue::platform);
        has_solids_in_front_ |= !around_.names.has(Clue::backdrop);
      }
    }
  }

  void enter(std::size_t layer_index) {
    layer_ = &map_.layers[layer_index];
    layer_mark_ = mark_of(*layer_);
    around_ = finder_.of(*layer_);
    std::size_t kept = 0;
    std::size_t dropped = 0;
    for (const Thing& thing : survey_.layers[layer_index]) {
      if (thing.part == nullptr && thing.object == nullptr && !is_automatic(thing) &&
          thing.role() != Role::crate)
        (is_shape(thing.role()) ? kept : dropped) += thing.count;
    }
    is_mostly_dropped_ = dropped > kept;
    has_explicit_solids_ = has_explicit_solids(survey_.layers[layer_index]);
  }

  /// For a thing of the layer that was entered.
  std::vector<Doubt> doubts_of(const Thing& thing) {
    std::vector<Doubt> doubts;
    // A tile's shapes come straight after their owner.
    if (thing.part == nullptr) is_in_crate_ = thing.role() == Role::crate;
    if (rules_.defaults && thing.cause != Cause::rule && !is_in_crate_) {
      own_ = finder_.of(map_, thing);
      std::optional<Doubt> doubt = thing.role() == Role::spawn ? of_spawn(thing)
                                   : is_shape(thing.role())    ? of_shape(thing)
                                                               : of_dropped(thing);
      if (doubt && sounds_like_a_crate(thing)) doubt->cause += "; with contact.enabled it would be a crate";
      if (doubt && thing.hints_at_terrain && is_shape(thing.role()))
        doubt->cause += "; with terrain = true in the rules it would be water or a zone";
      if (doubt) doubts.push_back(std::move(*doubt));
    }
    if (thing.part == nullptr && rules_.defaults && !rules_.contact) add_unread_triggers(thing, doubts);
    if (thing.part == nullptr && is_shape(thing.role())) add_missing_details(thing, doubts);
    return doubts;
  }

 private:
  [[nodiscard]] const Witness& layer_name() const { return around_.list[0]; }

  [[nodiscard]] bool is_box(const Thing& thing) const {
    return thing.is_rectangle() && map_.tiles[thing.tile].parts.empty();
  }

  [[nodiscard]] bool is_automatic(const Thing& thing) const {
    return layer_->stamps_are_automatic && thing.object == nullptr && !map_.tiles[thing.tile].is_value;
  }

  [[nodiscard]] std::optional<Doubt> of_spawn(const Thing& thing) {
    const bool says_player = thing.claim >= SpawnClaim::mentions_player;
    bool is_doubtful = own_.names.has(Clue::creature) || (!says_player && around_.names.has(Clue::creature));
    if (!says_player) {
      is_doubtful |= thing.claim == SpawnClaim::among_others || own_.names.has(Clue::strange, Clue::passable);
      for (const auto& [key, value] : thing.traits(map_).properties)
        is_doubtful |= !is_false(value) && (finder_.clues_in(key).has(Clue::creature) ||
                                            finder_.clues_in(value).has(Clue::creature));
    }
    if (!is_doubtful) return std::nullopt;
    const std::string& label = thing.label(map_);
    return doubt_of_role(thing,
                         (label.empty() ? "it" : in_quotes(label)) +
                             " became a spawn point for players, but it may be an enemy's or an item's",
                         no_shape_for(thing));
  }

  [[nodiscard]] std::optional<Doubt> of_shape(const Thing& thing) const {
    if (!is_footing(thing)) return std::nullopt;
    if (thing.role() == Role::solid && around_.names.has(Clue::backdrop) && !layer_mark_.is_explicit &&
        !around_.names.has(Clue::collision))
      return doubt_of_role(
          thing, "the layer sounds like scenery, but this " + outcome_of(thing) + ", by " + thing.reason,
          has_solids_in_front_ ? no_shape_for(thing) : thing.role());
    const bool is_unmarked = thing.cause != Cause::own_mark;
    const auto either = [&](Clue clue) {
      const Witness* own = own_.first(clue);
      return own == nullptr && thing.cause == Cause::fallback ? around_.first(clue) : own;
    };
    if (const Witness* witness = either(Clue::danger); witness != nullptr && !thing.mark.denies(Role::hazard))
      return sounds(thing, *witness, "dangerous", Role::hazard);
    if (thing.role() == Role::solid) {
      if (const Witness* witness = either(Clue::one_way);
          witness != nullptr && !thing.mark.denies(Role::one_way))
        return sounds(thing, *witness, "one-way", Role::one_way);
      if (const Witness* witness = either(Clue::ladder);
          witness != nullptr && is_unmarked && !thing.mark.denies(Role::ladder))
        return sounds(thing, *witness, "like a ladder", Role::ladder);
    }
    const auto is_passable = [](const Witness& witness) {
      return witness.clues.has(Clue::passable, Clue::creature) &&
             !witness.clues.has(Clue::solid, Clue::structure);
    };
    if (const auto own = std::find_if(own_.list.begin(), own_.list.end(), is_passable);
        is_unmarked && own != own_.list.end())
      return sounds(thing, *own, "like nothing to stand on", no_shape_for(thing));
    if (thing.cause == Cause::fallback && has_ground_ && is_passable(layer_name()))
      return sounds(thing, layer_name(), "like nothing to stand on", no_shape_for(thing));
    return of_platform(thing);
  }

  // Games use "platform" and "floating" for either.
  [[nodiscard]] std::optional<Doubt> of_platform(const Thing& thing) const {
    const bool is_own = thing.cause == Cause::own_mark;
    if (const Witness* witness = own_.first(Clue::platform);
        witness != nullptr && !is_own && thing.role() == Role::solid && thing.mark.denied.none())
      return doubt_of_role(thing, witness->what + " could mean solid or one-way, and it became solid",
                           Role::one_way);
    if (is_own ? thing.mark.is_explicit : layer_mark_.is_explicit) return std::nullopt;
    const Clues clues = is_own ? own_.names : layer_name().clues;
    if (!clues.has(Clue::platform, Clue::floating) || clues.has(Clue::one_way, Clue::collision) ||
        thing.mark.denied.any())
      return std::nullopt;
    // With no other ground, platforms are the level. Beside named one-way shapes, solid ones are meant so.
    // A lift is ridden either way.
    const bool is_solid = thing.role() == Role::solid;
    const bool is_plain = is_solid ? !has_ground_ || has_named_one_ways_ : is_thin(thing);
    if (is_plain || thing.meaning.path || clues.has(Clue::moving)) return std::nullopt;
    Doubt doubt =
        doubt_of_role(thing, thing.reason + " could mean solid or one-way, and it " + outcome_of(thing),
                      is_solid ? Role::one_way : Role::solid);
    doubt.group.may_take_layer = !is_own;
    return doubt;
  }

  [[nodiscard]] bool is_thin(const Thing& thing) const {
    if (thing.object != nullptr && thing.object->figure.form == Form::polyline) return true;
    const std::vector<Part>& parts = map_.tiles[thing.tile].parts;
    const auto height = [](const Figure& figure) {
      return bounds_of(figure).max.y - bounds_of(figure).min.y;
    };
    if (thing.part != nullptr) return height(thing.part->figure) <= 0.5;
    if (!parts.empty())
      return std::all_of(parts.begin(), parts.end(),
                         [&](const Part& part) { return height(part.figure) <= 0.5; });
    return thing.object != nullptr && height(thing.object->figure) <= map_.tile_width / 2;
  }

  [[nodiscard]] std::optional<Doubt> of_dropped(const Thing& thing) {
    const bool is_text = thing.object != nullptr && thing.object->figure.form == Form::text;
    if (is_text || thing.is_path || thing.claim > SpawnClaim::by_layer || own_.names.is_no_shape() ||
        around_.names.is_no_shape())
      return std::nullopt;
    const bool asks_layer = !is_automatic(thing);
    const Witness* danger = own_.first(Clue::danger);
    if (danger == nullptr && asks_layer) danger = around_.first(Clue::danger);
    const std::string& tileset_name = map_.tiles[thing.tile].tileset;
    const Witness tileset{"the tileset " + in_quotes(tileset_name), finder_.clues_in(tileset_name)};
    if (danger == nullptr && thing.object != nullptr && tileset.clues.has(Clue::danger) &&
        !tileset.clues.has(Clue::strange) && thing.label(map_).empty())
      danger = &tileset;
    if (danger != nullptr && !thing.mark.denies(Role::hazard)) {
      if (thing.can_be(Role::hazard)) return sounds(thing, *danger, "dangerous", Role::hazard);
      return doubt_of_role(
          thing, danger->what + " sounds dangerous, but a point stays a marker until it is given a size",
          Role::marker, danger->property);
    }
    const bool is_ruled_out = thing.mark.denies(Role::solid) ||
                              find_usual_property(thing.owner(map_), "bodytype") != nullptr ||
                              (map_.tiles[thing.tile].is_value && has_explicit_solids_);
    if (is_ruled_out || !thing.can_be(Role::solid)) return std::nullopt;
    if (std::optional<Doubt> doubt = of_lost_footing(thing, own_, true)) return doubt;
    return asks_layer ? of_layers_leftover(thing) : std::nullopt;
  }

  [[nodiscard]] std::optional<Doubt> of_lost_footing(const Thing& thing, const Witnesses& witnesses,
                                                     bool is_own) const {
    if (const Witness* witness = witnesses.first(Clue::ladder);
        witness != nullptr && !thing.mark.denies(Role::ladder))
      return sounds(thing, *witness, "like a ladder", Role::ladder);
    if (const Witness* witness = witnesses.first(Clue::slope)) {
      Doubt doubt = sounds(thing, *witness, "like a slope", Role::solid);
      if (is_box(thing)) doubt.remedy.slope = kSlopes[0];
      return doubt;
    }
    const Witness* witness =
        witnesses.first(Clue::collision, Clue::solid, Clue::structure, Clue::platform, Clue::one_way);
    if (witness == nullptr) return std::nullopt;
    const bool is_one_way =
        witness->clues.has(Clue::one_way) || (is_own && witness->clues.has(Clue::platform));
    return sounds(thing, *witness, "solid",
                  is_one_way && !thing.mark.denies(Role::one_way) ? Role::one_way : Role::solid);
  }

  [[nodiscard]] std::optional<Doubt> of_layers_leftover(const Thing& thing) const {
    const bool is_for_collision = layer_name().clues.has(Clue::collision);
    const bool is_classed = thing.object != nullptr && !thing.object->traits.class_name.empty();
    if (layer_mark_.role == Role::solid) {
      // It was spared for its class, or because others are marked solid one by one.
      if (!is_for_collision && !is_classed && !is_mostly_dropped_) return std::nullopt;
      const std::string who = is_classed ? in_quotes(thing.object->traits.class_name) : "what is not marked";
      return doubt_of_role(thing, "the layer sounds solid, but " + who + " " + outcome_of(thing),
                           Role::solid);
    }
    // Beside a layer for collisions, the other tiles are art.
    if ((has_collision_layer_ && thing.object == nullptr && !is_for_collision) ||
        around_.names.has(Clue::overlay))
      return std::nullopt;
    if (std::optional<Doubt> doubt = is_classed ? std::nullopt : of_lost_footing(thing, around_, false))
      return doubt;
    if (thing.object != nullptr || map_.tiles[thing.tile].parts.empty()) return std::nullopt;
    return doubt_of_role(thing, "a tile has collision shapes, but it was left out", Role::solid);
  }

  [[nodiscard]] bool sounds_like_a_crate(const Thing& thing) const {
    return !rules_.contact && crate_mark_of(thing.traits(map_), "").value_or(CrateMark{}).is_crate;
  }

  void add_unread_triggers(const Thing& thing, std::vector<Doubt>& doubts) const {
    const Traits& traits = thing.traits(map_);
    const auto doubt_unless_ruled = [&](const char* key, auto member) {
      const auto* property = find_usual_property(traits, key);
      if (thing.meaning.*member || !is_set(traits, property)) return;
      Doubt& doubt = doubts.emplace_back();
      doubt.cause = "the property " + in_quotes(property->first) + " means nothing without contact.enabled";
      doubt.advice = "If that is right, this rule says so";
      (doubt.remedy.*member).emplace();
    };
    doubt_unless_ruled("offwhile", &Meaning::off_while);
    doubt_unless_ruled("onwhile", &Meaning::on_while);
    doubt_unless_ruled("while", &Meaning::path_while);
    doubt_unless_ruled("crumble", &Meaning::crumble);
  }

  void add_missing_details(const Thing& thing, std::vector<Doubt>& doubts) {
    const Traits& traits = thing.traits(map_);
    const Meaning& meaning = thing.meaning;
    Clues clues = finder_.clues_in(thing.label(map_));
    clues.add(layer_name().clues);
    const auto says = [&](const char* key) { return is_set(traits, find_usual_property(traits, key)); };
    const auto remedy_for = [&](std::string cause, const char* advice) -> Meaning& {
      Doubt& doubt = doubts.emplace_back();
      doubt.cause = std::move(cause);
      doubt.advice = advice;
      return doubt.remedy;
    };
    if (is_box(thing) && !meaning.slope && (clues.has(Clue::slope) || says("slope") || says("isslope"))) {
      remedy_for("named as a slope, but it stays a box until a rule gives its `slope`",
                 R"(It may also be "falling", "ceiling_rising", "ceiling_falling", or [1, 1] for a box)")
          .slope = kSlopes[0];
    }
    if (meaning.path && !meaning.speed && says("speed")) {
      remedy_for("its `speed` is not a number of pixels a second, so it moves at 2 m/s",
                 "This rule gives that speed")
          .speed = kUsualSpeed * rules_.pixels_per_metre.value_or(map_.tile_width);
    }
    if (clues.has(Clue::moving) && !meaning.path) {
      remedy_for("named as moving, but it stands still until a rule gives its `path`",
                 "This one goes four tiles to the right and back")
          .path = Course{{Point{}, Point{4 * map_.tile_width, 0}}};
    }
    if (rules_.reads_terrain() && is_footing(thing) && !meaning.surface &&
        (is_named_belt(traits) || is_named_belt(layer_->traits))) {
      remedy_for("named as a belt, but it carries nothing until it has a surface with a `belt` in the config",
                 "This rule gives it [surfaces.belt]")
          .surface = "belt";
    }
    if (rules_.defaults && !meaning.surface && says("surface")) {
      const auto& [key, value] = *find_usual_property(traits, "surface");
      remedy_for(
          "the property " + in_quotes(key) + " has a prefix and names no built-in surface, so it is not used",
          R"(This rule uses it, or confirms that with surface = "")")
          .surface = value;
    }
  }

  const Map& map_;
  const Rules& rules_;
  const Survey& survey_;
  WitnessFinder finder_;

  // Of the whole map.
  bool has_collision_layer_ = false;
  bool has_ground_ = false;  ///< A solid that is not called a platform.
  bool has_solids_in_front_ = false;
  bool has_named_one_ways_ = false;

  // Of the layer.
  const Layer* layer_ = nullptr;
  Mark layer_mark_;
  Witnesses around_;
  bool is_mostly_dropped_ = false;  ///< Of its tiles.
  bool has_explicit_solids_ = false;

  // Of the thing.
  Witnesses own_;
  bool is_in_crate_ = false;
};

}  // namespace

std::vector<Doubt> doubts_of(const Map& map, const Rules& rules, const Survey& survey) {
  Doubter doubter(map, rules, survey);
  std::vector<Doubt> doubts;
  std::map<std::string, std::map<std::string, std::size_t>> numbers_by_layer;
  for (std::size_t i = 0; i < map.layers.size(); ++i) {
    doubter.enter(i);
    std::map<std::string, std::size_t>& numbers = numbers_by_layer[map.layers[i].path()];
    for (const Thing& thing : survey.layers[i]) {
      for (Doubt& doubt : doubter.doubts_of(thing)) {
        std::string key = doubt.cause + doubt.advice + meaning_text(doubt.remedy);
        // Each tile has a slope of its own.
        if (doubt.remedy.slope) key += std::to_string(thing.tile);
        const auto [known, is_new] = numbers.try_emplace(key, doubts.size());
        if (is_new) doubts.push_back(std::move(doubt));
        doubts[known->second].group.members.push_back({i, &thing});
      }
    }
  }
  return doubts;
}

}  // namespace foothold::importers
