// The messages of the reliable channel. Each `decode_` gives nothing for a malformed one.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "shared/protocol/protocol.hpp"

namespace foothold {

inline constexpr std::size_t kWorldChunkBytes = 1'024;

struct Handshake {
  std::uint32_t version = kProtocolVersion;
  Buffer noise{};
  Buffer token{};
};

/// When the version differs, the rest is empty.
struct Hello {
  std::uint32_t version = kProtocolVersion;
  std::string room{};
  std::string ticket{};
  std::uint64_t known_world = 0;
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
};

struct WorldChunk {
  Buffer bytes;
};

struct Draining {};

using ServerMessage = std::variant<Welcome, WorldChunk, Draining>;

Buffer encode(const Handshake& handshake);
Buffer encode(const Hello& hello);
Buffer encode(const Welcome& welcome);
Buffer encode(const WorldChunk& chunk);
Buffer encode(Draining draining);

std::optional<Handshake> decode_handshake(Bytes message);
std::optional<Hello> decode_hello(Bytes message);
std::optional<ServerMessage> decode_server_message(Bytes message);

}  // namespace foothold
