#pragma once

#include <string>
#include <string_view>

#include "shared/math/text.hpp"

namespace foothold {

/// Anyone's bytes as a quoted JSON string. A control character or broken UTF-8 reads as `\xNN`.
inline std::string json_string(std::string_view text) {
  std::string result = "\"";
  for (const char letter : printable(text)) {
    if (letter == '"' || letter == '\\') result += '\\';
    result += letter;
  }
  return result + '"';
}

}  // namespace foothold
