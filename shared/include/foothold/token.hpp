// Connect tokens: how a studio's backend tells a server who may join. docs/security.md has the formats.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "foothold/network.hpp"

namespace foothold {

/// A secret that the backend and its servers share. No client may ever see it.
using TokenKey = std::array<std::uint8_t, 32>;

/// The keys of a key file. Issue with the first; a server accepts all. Throws `InputError`.
std::vector<TokenKey> load_keys(const std::filesystem::path& file);

struct TokenClaims {
  PlayerId player{};
  std::string room{};    ///< At most 64 bytes. Empty: the room that the client asks for, or any.
  std::string server{};  ///< At most 64 bytes. Empty: any server with the key, once each.
  std::chrono::system_clock::time_point expires{};
  std::string name{};  ///< The player's. It wins over the one that the client gives.
  std::vector<std::uint8_t>
      data{};  ///< For the game: up to `kMaxJoinDataBytes`, which the client cannot read.
  bool watch_only = false;
  int local_players = 1;  ///< 1 to `kMaxLocalPlayers`: the holder, and those who may share its connection.
};

/// A token for one player to join with, once. It holds a secret: hand it over only through TLS.
/// Throws `InputError` for a claim out of range. Any thread may call it.
std::string issue_token(const TokenKey& key, const TokenClaims& claims);

}  // namespace foothold
