#include "shared/support/text.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <utility>

#include "shared/support/json.hpp"

namespace foothold {
namespace {

constexpr std::size_t kMaxQuotedBytes = 80;

bool is_control(std::uint32_t code) { return code < 0x20 || (code >= 0x7F && code < 0xA0); }

}  // namespace

bool is_utf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

std::string printable(std::string_view text) {
  std::string result;
  for (auto at = text.begin(); at != text.end();) {
    const auto valid_end = utf8::find_invalid(at, at + std::min<std::ptrdiff_t>(text.end() - at, 4));
    auto next = at;
    if (valid_end != at && !is_control(utf8::next(next, valid_end))) {
      result.append(std::exchange(at, next), next);
    } else {
      result += "\\x" + hex_digits(static_cast<unsigned char>(*at++), 2);
    }
  }
  return result;
}

std::string in_quotes(std::string_view text) {
  return '"' + printable(text.substr(0, kMaxQuotedBytes)) + (text.size() > kMaxQuotedBytes ? "...\"" : "\"");
}

std::string json_quoted(std::string_view text) { return to_text(text); }

std::string json_printable(std::string_view text) { return json_quoted(printable(text)); }

std::string toml_quoted(std::string_view text) {
  // JSON's escapes are TOML's too, but JSON leaves U+007F to U+009F bare.
  std::string quoted;
  for (const char letter : json_quoted(text)) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool is_two_bytes = byte >= 0x80 && byte < 0xA0 && quoted.ends_with('\xC2');
    if (is_two_bytes) quoted.pop_back();
    quoted += byte == 0x7F || is_two_bytes ? "\\u" + hex_digits(byte, 4) : std::string(1, letter);
  }
  return quoted;
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

std::string number_text(double value) {
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), "%.10g", value);
  return digits.data();
}

std::string decimals(double value, int places) {
  std::array<char, 336> digits{};  // The largest double has 309 before its point.
  // Not to_chars, which Emscripten's library lacks for a double.
  std::snprintf(digits.data(), digits.size(), "%.*f", places, value);
  std::string text = digits.data();
  // A game may have set a locale with a decimal comma.
  std::replace(text.begin(), text.end(), ',', '.');
  return text;
}

std::string hex_digits(std::uint64_t value, int count) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text;
  for (int shift = 4 * (count - 1); shift >= 0; shift -= 4) text += kDigits[(value >> shift) & 0xFU];
  return text;
}

}  // namespace foothold
