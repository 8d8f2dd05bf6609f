#include "score.hpp"

#include <array>

namespace race {
namespace {

constexpr std::array<std::string_view, 4> kDeeds{"none", "checkpoint", "crate", "finish"};

// Numbers go lowest byte first.
void put(std::vector<std::uint8_t>& message, std::uint64_t number, int bytes) {
  for (int i = 0; i < bytes; ++i) message.push_back(static_cast<std::uint8_t>(number >> (8 * i)));
}

std::uint64_t get(foothold::Bytes bytes) {
  std::uint64_t number = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) number |= std::uint64_t{bytes[i]} << (8 * i);
  return number;
}

}  // namespace

std::string_view name_of(Deed deed) { return kDeeds.at(static_cast<std::size_t>(deed)); }

std::vector<std::uint8_t> encode(const Score& score) {
  std::vector<std::uint8_t> message;
  put(message, static_cast<std::uint64_t>(score.player), 8);
  put(message, score.points, 4);
  put(message, static_cast<std::uint8_t>(score.deed), 1);
  return message;
}

std::optional<Score> decode(foothold::Bytes message) {
  if (message.size() != 13 || message[12] >= kDeeds.size()) return std::nullopt;
  return Score{.player = foothold::PlayerId{get(message.first(8))},
               .points = static_cast<std::uint32_t>(get(message.subspan(8, 4))),
               .deed = Deed{message[12]}};
}

}  // namespace race
