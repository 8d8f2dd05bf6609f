// The words that servers, clients and transports share.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "foothold/units.hpp"

namespace foothold {

/// A reading of any steady clock, from any origin. Foothold's logic reads no clock: it is told the time.
using Time = std::chrono::microseconds;

/// The system's steady clock, for callers that have none of their own.
inline Time steady_now() {
  return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

using Bytes = std::span<const std::uint8_t>;

/// A view of the same memory.
inline Bytes bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// The highest 2^32 ids are kept for the characters that a server drives.
constexpr bool is_ai(PlayerId id) { return static_cast<std::uint64_t>(id) >> 32 == 0xFFFF'FFFF; }

/// A game's reliable message is 1 to this many bytes long.
inline constexpr std::size_t kMaxGameMessageBytes = 1'024;
/// A player's name is UTF-8 without control characters, and at most this many bytes long.
inline constexpr std::size_t kMaxPlayerNameBytes = 64;
/// What a client, or its token, may tell the game when it joins.
inline constexpr std::size_t kMaxJoinDataBytes = 400;
/// On one connection.
inline constexpr int kMaxLocalPlayers = 8;

/// Why a connection was refused or ended. The numbers are part of the protocol, in every version.
enum class Reason : std::uint8_t {
  none,
  left,
  unreachable,
  timed_out,
  wrong_version,
  server_full,
  room_full,
  draining,
  shut_down,
  token_required,
  token_invalid,
  token_expired,
  token_used,
  resume_failed,
  replaced,
  too_many_connections,
  flooding,
  malformed,
  stalled,
  wrong_game,
  kicked,
  room_failed,
  refused,  ///< By the game, which says why.
  spectators_full,
  watch_only,
  too_many_local_players,
  // Only a game is told of these two, when someone stays connected:
  moved,
  role_changed,
};

/// One word, such as "server_full".
std::string_view name_of(Reason reason);
/// A phrase for a player to read, such as "the server is full".
std::string_view describe(Reason reason);

}  // namespace foothold
