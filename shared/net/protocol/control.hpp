// The messages of the reliable channel. Each `decode_` gives nothing for a malformed one.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "shared/net/protocol/protocol.hpp"

namespace foothold {

inline constexpr std::size_t kWorldChunkBytes = 1'024;

/// A message holds this many, with the longest names.
inline constexpr std::size_t kRosterEntriesPerMessage = 9;

/// Someone who asks to come in.
struct Introduction {
  LocalNumber local = 0;
  std::string name{};
  Buffer data{};
};

/// Someone who leaves while others on its connection may stay.
struct Farewell {
  LocalNumber local = 0;
};

/// When the version differs, the rest is empty.
struct Hello {
  std::uint32_t version = kProtocolVersion;
  std::string room{};
  std::string ticket{};
  std::uint64_t known_world = 0;
  std::string game{};
  Introduction first{};
  bool spectate = false;
  int companions = 0;  ///< Introductions that follow.
};

/// Everyone on a connection.
struct Seating {
  struct Member {
    PlayerId player{};
    LocalNumber local = 0;
    std::optional<Slot> slot{};  ///< Empty for a spectator.
    SeatNumber seat = 0;
  };

  std::uint8_t version = 0;
  std::vector<Member> members{};
};

struct Welcome {
  Seating seating{};
  std::string room{};
  std::string ticket{};
  Tick tick{};
  int snapshot_rate = 0;
  int grace_ticks = 0;
  std::uint64_t world_digest = 0;
  std::size_t world_bytes = 0;
  Epoch epoch = 0;
  bool has_game = false;
  int snapshot_phase = 0;
};

struct WorldChunk {
  Buffer bytes;
};

struct Draining {};

struct GameMessage {
  Buffer bytes;
  std::optional<LocalNumber> local{};  ///< Who it is from, or for. Empty: it is for all.
};

struct Dismissal {
  LocalNumber local = 0;
  Reason reason = Reason::none;
  std::string detail{};
};

struct RosterChanges {
  struct Entry {
    bool operator==(const Entry&) const = default;

    Slot slot = 0;
    std::optional<PlayerId> player{};
    std::string name{};
  };

  bool is_fresh = false;  ///< The client first forgets all that it had.
  std::vector<Entry> entries{};
};

/// A part of an encoded `Keyframe` or `RoomTicks`.
struct RoomChunk {
  Buffer bytes;
  bool is_keyframe = false;
  bool is_last = false;
};

/// A part of an encoded `SwitchBatch`.
struct SwitchChunk {
  Buffer bytes;
  bool is_last = false;
};

using ClientMessage = std::variant<Hello, GameMessage, Introduction, Farewell>;
using ServerMessage = std::variant<Welcome, WorldChunk, Draining, GameMessage, RoomChunk, SwitchChunk,
                                   Seating, Dismissal, RosterChanges>;

/// Throws `InputError` for a game's message that is empty or too long.
void check_game_message(Bytes message);
// These throw `InputError` for one that is too long.
void check_game_version(const std::string& version);
void check_room_name(const std::string& name);

Buffer encode(const Hello& hello);
Buffer encode(const Introduction& introduction);
Buffer encode(Farewell farewell);
Buffer encode_to_game(Bytes message, LocalNumber from = 0);
std::optional<ClientMessage> decode_client_message(Bytes message);

Buffer encode(const Welcome& welcome);
Buffer encode(const WorldChunk& chunk);
Buffer encode(Draining draining);
Buffer encode(const RoomChunk& chunk);
Buffer encode(const SwitchChunk& chunk);
Buffer encode(const Seating& seating);
/// The detail is made printable, and cut to `kMaxRefusalBytes`.
Buffer encode(const Dismissal& dismissal);
Buffer encode(const RosterChanges& changes);
Buffer encode_from_game(Bytes message, std::optional<LocalNumber> to = std::nullopt);
std::optional<ServerMessage> decode_server_message(Bytes message);

}  // namespace foothold
