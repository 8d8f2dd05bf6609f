#pragma once

#include <numeric>
#include <string>

#include "shared/net/security/secrets.hpp"
#include "tests/support/hex.hpp"

namespace foothold::test {

inline Buffer from_text(std::string_view text) { return {text.begin(), text.end()}; }

/// `first`, `first` + 1, and so on.
inline Key counting_key(std::uint8_t first) {
  Key key{};
  std::iota(key.begin(), key.end(), first);
  return key;
}

inline Buffer with_bit_flipped(Buffer bytes, std::size_t bit) {
  bytes[bit / 8] ^= static_cast<std::uint8_t>(1U << bit % 8);
  return bytes;
}

inline std::string security_sample(const char* name) {
  return std::string(FOOTHOLD_SOURCE_DIR "/tests/security/samples/") + name;
}

}  // namespace foothold::test
