// What the names and properties in most people's maps mean, without any rules.
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>

#include "shared/content/importers/meaning/meaning.hpp"

namespace foothold::importers {

/// What a thing's or a layer's own traits say that it is.
struct Mark {
  /// `marker` when they say that it is scenery.
  std::optional<Role> role{};
  std::string reason{};
  /// By a property or a tag, which a designer sets on some things to tell them from the rest.
  bool is_explicit = false;
  /// The kinds of shape that a property says it is not.
  std::bitset<4> denied{};
  /// By a class's default, a numbered enum or a prefixed property. On an object, such a mark says nothing of
  /// the map's other things.
  bool is_indirect = false;
  std::string property{};  ///< The key, if a property that is true made the mark.

  [[nodiscard]] bool denies(Role other) const {
    return other <= Role::hazard && denied[static_cast<std::size_t>(other)];
  }
};

/// Of an object, a tile, one of a tile's shapes or an IntGrid value.
Mark mark_of(const Traits& traits, bool is_value);
Mark mark_of(const Layer& layer);

/// By its plain name, with or without a prefix. Null when there is none.
const Properties::value_type* find_usual_property(const Traits& traits, std::string_view plain_key);

/// The same, and null too for one that is empty, as an editor leaves a field that is not filled in.
const Properties::value_type* filled_in(const Traits& traits, std::string_view plain_key);
// These throw an `InputError` with only a cause.
[[noreturn]] void refuse_property(const Properties::value_type& property, const std::string& wanted);
double seconds_in(const Properties::value_type& property);

/// All but the role: the properties `surface`, `slope`, `speed` and `droppable`.
Meaning details_of(const Traits& traits, bool is_value);
/// The property by which an object's path is usually given; empty when it has none.
std::string path_property_of(const Object& object);

/// How surely a thing is where players start. Only those with the surest claim in a map are.
enum class SpawnClaim : std::uint8_t {
  none,
  among_others,  ///< A `spawn` on a layer of enemies or items.
  by_layer,
  mentions_start,
  is_start,
  mentions_player,
  is_player
};

constexpr bool is_sure(SpawnClaim claim) {
  return claim == SpawnClaim::is_start || claim == SpawnClaim::is_player;
}

SpawnClaim spawn_claim_of(const Traits& traits);

}  // namespace foothold::importers
