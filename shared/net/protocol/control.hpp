// The messages of the reliable channel. Each `decode_` gives nothing for a malformed one.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "shared/net/protocol/protocol.hpp"

namespace foothold {

inline constexpr std::size_t kWorldChunkBytes = 1'024;

/// When the version differs, the rest is empty.
struct Hello {
  std::uint32_t version = kProtocolVersion;
  std::string room{};
  std::string ticket{};
  std::uint64_t known_world = 0;
  std::string game{};
};

struct Welcome {
  PlayerId player{};
  std::string room{};
  std::string ticket{};
  Tick tick{};
  Slot slot = 0;
  int snapshot_rate = 0;
  int grace_ticks = 0;
  std::uint64_t world_digest = 0;
  std::size_t world_bytes = 0;
  Epoch epoch = 0;
  bool has_game = false;
};

struct WorldChunk {
  Buffer bytes;
};

struct Draining {};

struct GameMessage {
  Buffer bytes;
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

using ServerMessage = std::variant<Welcome, WorldChunk, Draining, GameMessage, RoomChunk, SwitchChunk>;

/// Throws `InputError` for a game's message that is empty or too long.
void check_game_message(Bytes message);
/// Throws `InputError` for one that is too long.
void check_game_version(const std::string& version);

Buffer encode(const Hello& hello);
Buffer encode(const Welcome& welcome);
Buffer encode(const WorldChunk& chunk);
Buffer encode(Draining draining);
Buffer encode(const RoomChunk& chunk);
Buffer encode(const SwitchChunk& chunk);
Buffer encode_to_game(Bytes message);
Buffer encode_from_game(Bytes message);

std::optional<Hello> decode_hello(Bytes message);
std::optional<GameMessage> decode_to_game(Bytes message);
std::optional<ServerMessage> decode_server_message(Bytes message);

}  // namespace foothold
