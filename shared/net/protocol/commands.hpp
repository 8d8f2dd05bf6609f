// A game's state and a server's commands, as bits.
#pragma once

#include <span>
#include <vector>

#include "shared/net/wire/bits.hpp"
#include "shared/simulation/controller/game/command.hpp"

namespace foothold {

/// No `GameState` takes more.
inline constexpr std::size_t kMaxGameStateBits = 65 + 17 + 15 + 9 * kGameStateBytes;

/// A zero byte takes one bit, and trailing ones none.
void write_sparse(BitWriter& writer, std::span<const unsigned char> bytes);
void read_sparse(BitReader& reader, std::span<unsigned char> bytes);

void write_game_state(BitWriter& writer, const GameState& game);
GameState read_game_state(BitReader& reader);

/// They are in order of their ticks, which are after `base`. `pawns` is the size of a room with contact,
/// where each command names its pawn, and 0 for a character of any other room.
void write_commands(BitWriter& writer, std::span<const Command> commands, Tick base, std::size_t pawns = 0);
/// Appends them. One of an unknown kind, or that is not after `base` and up to `end`, fails the reader.
void read_commands(BitReader& reader, Tick base, Tick end, std::vector<Command>& commands,
                   std::size_t pawns = 0);

}  // namespace foothold
