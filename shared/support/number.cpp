#include "shared/support/number.hpp"

#include <limits>
#include <locale>
#include <sstream>
#include <string>

namespace foothold {

// A stream, since libc++ before 20 has no from_chars for a double.
std::optional<double> parse_number(std::string_view text) {
  // Standard libraries disagree about the other forms, such as hexadecimal.
  if (text.starts_with('+') || text.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
    return std::nullopt;
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double value = 0;
  if (!(stream >> value) || !stream.eof()) return std::nullopt;
  return value;
}

std::string exact_text(double value) {
  using Limits = std::numeric_limits<double>;
  for (int digits = Limits::digits10;; ++digits) {
    std::ostringstream stream;
    stream.imbue(std::locale::classic());
    stream.precision(digits);
    stream << value + 0.0;  // Adding zero turns -0 into 0.
    if (digits == Limits::max_digits10 || parse_number(stream.str()) == value) return stream.str();
  }
}

}  // namespace foothold
