// Reading the names that designers give to layers, classes and properties.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "shared/content/importers/model/map.hpp"

namespace foothold::importers {

/// In lower case, without spaces and punctuation but for `*`.
std::string plain_name(std::string_view name);
/// In lower case. A word ends at anything but a letter, and at a capital that follows a small letter.
std::vector<std::string> words_of(std::string_view name);
/// Both are plain names. A `*` in the pattern stands for any text.
bool fits(std::string_view pattern, std::string_view name);

/// By its plain name, or that of its last part when it is nested. Null when there is none.
const Properties::value_type* find_property(const Traits& traits, std::string_view plain_key);
/// Without the prefix that an engine or a library puts before its properties, such as `engine:`.
std::string_view without_prefix(std::string_view key);
bool is_true(std::string_view value);
bool is_false(std::string_view value);

enum class Sense : std::uint8_t {
  unknown,
  filler,  ///< Such as "layer" or "left": it changes nothing.
  solid,
  platform,
  slope,
  one_way,
  ladder,
  hazard,
  moving,
  scenery,  ///< What it names does not collide.
  foreign,  ///< It is for something else than the player.
  goal,     ///< Where a level ends, and so no start. Otherwise it counts as unknown.
  player,
  start,
};

/// What the words of a name say, however they are joined: `KillZone`, `kill_zone`, `killzone`.
class NameReading {
 public:
  explicit NameReading(std::string_view name);

  [[nodiscard]] bool has(Sense sense) const { return (senses_ >> static_cast<int>(sense) & 1) != 0; }
  /// Such as `rect` or `static`.
  [[nodiscard]] bool is_only_filler() const { return senses_ == 1U << static_cast<int>(Sense::filler); }
  /// The last word that says anything, which in English is the thing itself: a `WallTorch` is no wall.
  [[nodiscard]] Sense head() const { return head_; }

 private:
  bool add_if_known(std::string_view letters);
  void add(Sense sense);

  std::uint32_t senses_ = 0;
  Sense head_ = Sense::unknown;
};

}  // namespace foothold::importers
