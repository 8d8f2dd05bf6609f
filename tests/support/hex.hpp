#pragma once

#include <string>

#include "foothold/network.hpp"
#include "shared/support/text.hpp"

namespace foothold::test {

inline std::string hex(Bytes bytes) {
  std::string text;
  for (const std::uint8_t byte : bytes) text += hex_digits(byte, 2);
  return text;
}

}  // namespace foothold::test
