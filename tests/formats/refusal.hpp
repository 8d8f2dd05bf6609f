#pragma once

#include <gmock/gmock.h>

#include <string>

#include "foothold/error.hpp"

namespace foothold::test {

using ::testing::HasSubstr;
using ::testing::StartsWith;

inline std::string sample(const char* name) {
  return std::string(FOOTHOLD_SOURCE_DIR "/tests/formats/samples/") + name;
}

/// The message of the `InputError` that `load` throws.
template <class Load>
std::string refusal(Load load) {
  try {
    load();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

/// Some bad text, and a part of the message that it must get.
struct BadText {
  std::string text;
  const char* message;
};

inline std::string repeated(const std::string& text, std::size_t times) {
  std::string result;
  for (std::size_t i = 0; i < times; ++i) result += text;
  return result;
}

}  // namespace foothold::test
