#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <string>

namespace foothold::test {

inline std::string with_slashes(std::string text) {
  std::replace(text.begin(), text.end(), static_cast<char>(std::filesystem::path::preferred_separator), '/');
  return text;
}

/// As `HasSubstr`, whichever separator this system writes in a path.
MATCHER_P(HasMessage, part, "has the part " + testing::PrintToString(part)) {
  return with_slashes(arg).find(with_slashes(part)) != std::string::npos;
}

}  // namespace foothold::test
