#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <map>
#include <string>
#include <vector>

#include "foothold/level.hpp"
#include "foothold/world.hpp"
#include "shared/content/documents/document.hpp"
#include "shared/content/documents/json.hpp"

namespace foothold::formats {

/// In the order of `ShapeKind`.
inline constexpr std::array<std::string_view, 6> kShapeKindNames{"solid",  "one_way", "ladder",
                                                                 "hazard", "water",   "zone"};
/// In the order of `ObjectKind`.
inline constexpr std::array<std::string_view, 2> kObjectKindNames{"crate", "projectile"};

/// The 3 of the place "shapes[3].polygon", for the list "shapes".
std::optional<std::size_t> index_in(std::string_view place, std::string_view list);

/// Reads one level in two steps: its shapes while the file is parsed, and then the rest.
class LevelReader {
 public:
  /// For `parse_json`. `depth` is 1 when the level is the whole file.
  StreamedList shapes(std::size_t depth);

  Level finish(Value level);
  /// The same, and what the `World` refuses is given its place in the file.
  World finish(Value level, Settings settings);
  [[nodiscard]] InputError locate(Value level, const InputError& error) const;

 private:
  void take_shape(Value shape);
  void take_trigger(Value shape);

  std::vector<Shape> shapes_;
  std::vector<Trigger> triggers_;
  std::vector<std::uint32_t> shape_lines_;
  std::map<std::string, std::uint32_t> trigger_lines_;  ///< By place.
  std::size_t points_ = 0;
  std::exception_ptr first_error_;
};

}  // namespace foothold::formats
