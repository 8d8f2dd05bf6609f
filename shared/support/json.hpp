// JSON output. The library is slow to compile, so keep this out of other headers where you can.
#pragma once

#include <cmath>
#include <nlohmann/json.hpp>
#include <string>

namespace foothold {

/// Cast an id to its number first: the library takes every enum for signed.
/// An object keeps its members in the order that they were added.
using Json = nlohmann::ordered_json;

/// On one line. Broken UTF-8 becomes U+FFFD; `printable` keeps such bytes legible.
inline std::string to_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// The same with a space after each colon and comma, for output that people read too.
inline std::string to_spaced_text(const Json& json) {
  std::string text;
  for (const char letter : json.dump(0, ' ', false, Json::error_handler_t::replace)) {
    if (letter != '\n' || text.back() == ',') text += letter == '\n' ? ' ' : letter;
  }
  return text;
}

/// A whole number is written without ".0", so that typed readers can take it as an integer.
inline Json number_json(double value) {
  const bool is_whole = value == std::trunc(value) && std::abs(value) < 0x1p53;
  return is_whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

/// The library prints the fewest digits that read back as the same number, so this limits them.
inline double rounded_to(double value, int decimals) {
  const double scale = std::pow(10, decimals);
  return std::nearbyint(value * scale) / scale;
}

}  // namespace foothold
