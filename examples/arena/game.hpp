// Archers with three arrows each. An arrow or a stomp knocks one out, the last one standing takes the round,
// and three rounds win the match.
#pragma once

#include <cstdint>
#include <foothold/ability.hpp>

namespace arena {

inline constexpr int kPlayers = 4;
inline constexpr int kRoundsToWin = 3;
/// In `Input::buttons`. The arrow goes the way of `Input::aim`.
inline constexpr std::uint16_t kShoot = 1;

enum class Status : std::uint16_t { watching, fighting, knocked_out };

/// The game's part of each character's state. A newcomer's is all zero, so it watches until the next round.
struct Archer {
  Status status;
  std::uint16_t number;  ///< From 1, once it has been in a round.
  std::uint16_t arrows;
  std::uint16_t score;
};

/// The game's part of the room's state.
struct Match {
  std::int32_t round;
  std::int32_t pause_ticks;  ///< Until the next round; 0 during one.
  std::int32_t winner;       ///< The number of who took the last round, or 0.
};

/// The `code` of the room's events. The `value` is the round for the first, and otherwise an archer's number.
enum class News : std::uint16_t { round_begins, shot, stomped, round_won, match_won };

foothold::World world();
/// For the server and every client.
foothold::Abilities abilities();

}  // namespace arena
