// The simulation's own integers and bytes, as a scenario has them.
#pragma once

#include <charconv>
#include <cmath>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "foothold/units.hpp"
#include "shared/content/documents/document.hpp"

namespace foothold::formats {

inline std::int64_t read_whole(Value value, std::int64_t min, std::int64_t max) {
  const double number = value.number();
  if (number != std::floor(number) || number < static_cast<double>(min) || number > static_cast<double>(max))
    value.fail_expecting("a whole number from " + std::to_string(min) + " to " + std::to_string(max));
  return static_cast<std::int64_t>(number);
}

/// Any value of an integer, or of an enum's.
template <class T>
T read_raw(Value value) {
  if constexpr (std::is_enum_v<T>) {
    return static_cast<T>(read_raw<std::underlying_type_t<T>>(value));
  } else {
    return static_cast<T>(read_whole(value, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
  }
}

template <class Unit>
Vector<Quantity<Unit>> read_raw_pair(Value value) {
  const std::vector<Value> parts = value.list();
  if (parts.size() != 2) value.fail_expecting("two whole numbers");
  return {{read_raw<std::int32_t>(parts[0])}, {read_raw<std::int32_t>(parts[1])}};
}

template <class Number>
bool parse_hex(std::string_view digits, Number& number) {
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
  return error == std::errc{} && end == digits.data() + digits.size();
}

/// Fills the start of `bytes`, and returns how many that took.
inline std::size_t read_hex_bytes(Value value, std::span<unsigned char> bytes) {
  const std::string_view digits = value.text();
  bool good = digits.size() % 2 == 0 && digits.size() <= 2 * bytes.size();
  for (std::size_t i = 0; good && i < digits.size() / 2; ++i)
    good = parse_hex(digits.substr(2 * i, 2), bytes[i]);
  if (!good)
    value.fail_expecting("at most " + std::to_string(bytes.size()) +
                         " bytes, as pairs of hexadecimal digits");
  return digits.size() / 2;
}

}  // namespace foothold::formats
