// What a name sounds like. These words only ever raise a doubt, so adding one changes no level.
#pragma once

#include <cstdint>
#include <string_view>

namespace foothold::importers {

enum class Clue : std::uint8_t {
  danger,
  collision,  ///< Such as "collider" or "solid", which leave no room for art.
  solid,
  structure,  ///< Such as "crate": often solid, and often not.
  platform,
  one_way,
  floating,
  ladder,
  slope,
  moving,
  backdrop,  ///< Behind the play.
  overlay,   ///< Art too, but often the level itself.
  passable,  ///< Characters go through it, as through water or a coin.
  aside,     ///< It is about something, and not that thing: a lava sound, a wall torch.
  creature,
  category,  ///< A property so named says what the thing is.
  strange,   ///< A word that is none of these, nor a usual one for a player's spawn.
};

class Clues {
 public:
  Clues() = default;
  explicit Clues(std::string_view name);

  template <class... More>
  [[nodiscard]] bool has(Clue clue, More... more) const {
    return (bits_ >> static_cast<int>(clue) & 1) != 0 || (... || has(more));
  }
  /// Whether it names something that nobody expects to collide.
  [[nodiscard]] bool is_no_shape() const {
    return has(Clue::backdrop, Clue::passable, Clue::aside, Clue::creature);
  }
  void add(Clue clue) { bits_ |= 1U << static_cast<int>(clue); }
  void add(Clues other) { bits_ |= other.bits_; }

 private:
  std::uint32_t bits_ = 0;
};

}  // namespace foothold::importers
