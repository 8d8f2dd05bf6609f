#include "shared/support/number.hpp"

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <locale>
#include <sstream>
#include <string>

namespace foothold {
namespace {

#ifdef __EMSCRIPTEN__
// Its C library has only the classic locale, and streams would be a large part of what a page downloads.
std::optional<double> read_decimal(const std::string& text) {
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (text.empty() || *end != '\0' || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::string write_decimal(double value, int digits) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.*g", digits, value);
  return text.data();
}
#else
// A stream, since libc++ before 20 has no from_chars for a double.
std::optional<double> read_decimal(const std::string& text) {
  std::istringstream stream{text};
  stream.imbue(std::locale::classic());
  double value = 0;
  if (!(stream >> value) || !stream.eof()) return std::nullopt;
  return value;
}

std::string write_decimal(double value, int digits) {
  std::ostringstream stream;
  stream.imbue(std::locale::classic());
  stream.precision(digits);
  stream << value;
  return stream.str();
}
#endif

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  // Standard libraries disagree about the other forms, such as hexadecimal.
  if (text.starts_with('+') || text.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
    return std::nullopt;
  return read_decimal(std::string(text));
}

std::string exact_text(double value) {
  using Limits = std::numeric_limits<double>;
  for (int digits = Limits::digits10;; ++digits) {
    std::string text = write_decimal(value + 0.0, digits);  // Adding zero turns -0 into 0.
    if (digits == Limits::max_digits10 || parse_number(text) == value) return text;
  }
}

}  // namespace foothold
