#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "shared/content/importers/meaning/conventions.hpp"

namespace foothold::importers {

/// A cell holds an IntGrid's value.
enum class Sort : std::uint8_t { tile, cell, object, tile_shape };

inline constexpr std::array<std::string_view, 4> kSortNames{"tile", "cell", "object", "tile_shape"};

constexpr std::string_view noun_for(Sort sort) {
  return sort == Sort::tile_shape ? "tile shape" : kSortNames[static_cast<std::size_t>(sort)];
}

/// What gave a thing its role.
enum class Cause : std::uint8_t { none, rule, own_mark, layer, fallback };

/// An object, or all the cells of a layer that hold one tile. A tile's shape with traits of its own is a
/// thing apart, which follows its owner.
struct Thing {
  const Object* object = nullptr;
  Cell tile = 0;
  const Part* part = nullptr;
  std::size_t count = 1;
  std::uint32_t number = 0;  ///< Within its layer, from 1.

  /// After the survey it has a role, and any path has its offsets.
  Meaning meaning{};
  std::string reason{};
  Cause cause = Cause::none;

  // For the survey itself, and for the doubts.
  Mark mark{};
  SpawnClaim claim = SpawnClaim::none;
  bool lacks_size = false;        ///< It would be a shape, were it not a point or a text.
  bool keeps_fallbacks = false;   ///< If it is solid, that says nothing of what else is.
  bool is_path = false;           ///< Another object moves to it, or along it.
  bool hints_at_terrain = false;  ///< It would be water or a zone, with those conventions on.

  [[nodiscard]] Role role() const { return meaning.role.value_or(Role::ignore); }
  [[nodiscard]] Sort sort(const Map& map) const {
    if (part != nullptr) return Sort::tile_shape;
    return object != nullptr ? Sort::object : map.tiles[tile].is_value ? Sort::cell : Sort::tile;
  }
  /// Of the object or the tile, even where this is one of its shapes.
  [[nodiscard]] const Traits& owner(const Map& map) const {
    return object != nullptr ? object->traits : map.tiles[tile].traits;
  }
  [[nodiscard]] const Traits& traits(const Map& map) const {
    return part != nullptr ? part->traits : owner(map);
  }
  /// Its class, or else its name.
  [[nodiscard]] const std::string& label(const Map& map) const {
    const Traits& own = traits(map);
    return own.class_name.empty() ? own.name : own.class_name;
  }
  [[nodiscard]] bool is_rectangle() const {
    return object == nullptr || object->figure.form == Form::rectangle;
  }
  [[nodiscard]] bool can_be(Role other) const {
    return (!is_shape(other) && other != Role::crate) || object == nullptr || object->figure.can_be_shape();
  }
  /// Whether it is a tile that LDtk drew over an IntGrid. Only its own marks count.
  [[nodiscard]] bool is_picture(const Map& map, const Layer& layer) const {
    return layer.is_int_grid && !map.tiles[tile].is_value;
  }
};

}  // namespace foothold::importers
