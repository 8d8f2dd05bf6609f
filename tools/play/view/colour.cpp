#include "tools/play/view/colour.hpp"

#include <array>
#include <utility>

#include "shared/support/text.hpp"

namespace foothold::play {
namespace {

constexpr std::array<std::pair<std::string_view, Colour>, 6> kSurfaces{{{"stone", rgb(0x9AA0BE)},
                                                                        {"wood", rgb(0xD9A066)},
                                                                        {"metal", rgb(0xC9B8E8)},
                                                                        {"grass", rgb(0x7BD067)},
                                                                        {"shallow_water", rgb(0x3F9BFF)},
                                                                        {"ice", rgb(0xB4F2FF)}}};

constexpr std::array kWheel{rgb(0x5FD4C4), rgb(0xF78FC6), rgb(0xF2D16B), rgb(0x7FB2FF),
                            rgb(0xA8DE6E), rgb(0xBE9BFF), rgb(0xD5DAEE), rgb(0x6FD9F2)};

}  // namespace

Colour surface_colour(std::string_view name) {
  const std::string word = lower_case(name);
  for (const auto& [known, colour] : kSurfaces) {
    if (known == word) return colour;
  }
  std::size_t hash = 0;
  for (const char letter : word) hash = hash * 31 + static_cast<unsigned char>(letter);
  return kWheel[hash % kWheel.size()];
}

Colour player_colour(PlayerId player) { return kWheel[static_cast<std::uint64_t>(player) % kWheel.size()]; }

}  // namespace foothold::play
