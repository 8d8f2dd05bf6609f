// What a server does to a character, as data: clients and recordings repeat it, and get the same bits.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "foothold/controller.hpp"

namespace foothold {

struct Command {
  /// The numbers are sent and stored, so a new kind goes at the end. Each has a row in `kCommandTypes`.
  enum class Kind : std::uint8_t {
    teleport,
    launch,
    push,
    freeze,
    respawn,
    set_spawn,
    set_profile,
    set_game_state,
    // Only in a room with contact:
    join,
    leave,
    set_room_data,
  };

  Tick tick;  ///< It acts just before this tick.
  Kind kind = Kind::respawn;
  // Its argument is one of these:
  Position position{};
  Velocity velocity{};
  Tick until{};
  ProfileId profile = ProfileId::standard;
  decltype(GameState::bytes) bytes{};
  /// The part of `bytes` that is set, within it. The rest is known to be as it was, so it need not travel.
  std::size_t first_byte = 0;
  std::size_t byte_count = kGameStateBytes;

  std::size_t pawn = 0;  ///< Which character of its island it is for.
  PlayerId player{};     ///< Who joins.

  friend bool operator==(const Command&, const Command&) = default;
};

struct CommandTarget;

/// All that snapshots, recordings and scenarios need to know about a kind of command.
struct CommandType {
  enum class Argument : std::uint8_t {
    none,
    position,
    velocity,
    until,
    profile,
    bytes,
    arrival,     ///< `player`, and its spawn point as `position`.
    room_bytes,  ///< The first `byte_count` of `bytes`, which go to `first_byte` of the room's data.
  };

  std::string_view name;  ///< In a scenario.
  Argument argument;
  bool (*apply)(CommandTarget& target, const Command& command);
};

/// By `Command::Kind`.
std::span<const CommandType> command_types();

inline const CommandType& type_of(const Command& command) {
  return command_types()[static_cast<std::size_t>(command.kind)];
}

/// Whether it acts on a room with contact, and not only on a character. Elsewhere it is never given.
inline bool is_for_room(const Command& command) {
  return command.kind >= Command::Kind::join && command.kind <= Command::Kind::set_room_data;
}

/// Takes any position, velocity, tick or profile at all. False, with nothing changed, when it cannot be done.
bool apply(const Command& command, Controller& controller, CharacterState& state, GameState& game,
           Events& events);

}  // namespace foothold
