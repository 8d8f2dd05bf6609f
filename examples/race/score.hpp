// The game's one message, which the server sends to every player.
#pragma once

#include <cstdint>
#include <foothold/network.hpp>
#include <optional>
#include <string_view>
#include <vector>

namespace race {

enum class Deed : std::uint8_t { none, checkpoint, crate, finish };

std::string_view name_of(Deed deed);

struct Score {
  foothold::PlayerId player{};
  std::uint32_t points = 0;  ///< In all.
  Deed deed = Deed::none;    ///< What has just earned some; `none` when a newcomer is brought up to date.
};

std::vector<std::uint8_t> encode(const Score& score);
std::optional<Score> decode(foothold::Bytes message);

}  // namespace race
