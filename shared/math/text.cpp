#include "shared/math/text.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

namespace foothold {
namespace {

constexpr std::size_t kMaxQuotedBytes = 80;

/// The bytes of the printable UTF-8 character that starts `text`, or 0.
std::size_t printable_prefix(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return lead >= 0x20 && lead != 0x7F ? 1 : 0;
  const std::size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC0 || lead > 0xF4 || text.size() < size) return 0;
  char32_t code = lead & (0x7FU >> size);
  for (const char next : text.substr(1, size - 1)) {
    if ((next & 0xC0) != 0x80) return 0;
    code = code << 6 | (next & 0x3F);
  }
  // Below these are controls and overlong forms.
  constexpr std::array<char32_t, 5> kLowest{0, 0, 0xA0, 0x800, 0x1'0000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  return code >= kLowest[size] && code <= 0x10'FFFF && !surrogate ? size : 0;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::size_t size = printable_prefix(text);
    const auto byte = static_cast<unsigned char>(text[0]);
    if (size > 0) {
      result += text.substr(0, size);
    } else {
      result += "\\x" + hex_digits(byte, 2);
    }
    text.remove_prefix(size > 0 ? size : 1);
  }
  return result;
}

std::string in_quotes(std::string_view text) {
  return '"' + printable(text.substr(0, kMaxQuotedBytes)) + (text.size() > kMaxQuotedBytes ? "...\"" : "\"");
}

std::string json_quoted(std::string_view text) {
  std::string json = "\"";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (letter == '"' || letter == '\\') json += '\\';
    if (byte < 0x20) {
      json += "\\u" + hex_digits(byte, 4);
    } else {
      json += letter;
    }
  }
  return json + '"';
}

std::string json_printable(std::string_view text) { return json_quoted(printable(text)); }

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
