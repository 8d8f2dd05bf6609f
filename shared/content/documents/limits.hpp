// What a file may ask of the readers. The limits on a level's contents are in foothold/level.hpp.
#pragma once

#include <cstddef>

namespace foothold::formats {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;
/// Of a level, a map or a scenario.
inline constexpr std::size_t kMaxJsonBytes = 512 * kMebibyte;
inline constexpr std::size_t kMaxConfigBytes = kMebibyte;
inline constexpr std::size_t kMaxNesting = 16;
/// Groups of layers and classes of properties nest further than anything in our own formats.
inline constexpr std::size_t kMaxMapNesting = 100;
/// Held at one time: a level's shapes are read one by one, so only the largest of them counts.
inline constexpr std::size_t kMaxValues = 4'000'000;
/// The newest `version` of the level, config, rules and scenario formats.
inline constexpr int kFormatVersion = 1;

}  // namespace foothold::formats
