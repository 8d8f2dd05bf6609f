#include "shared/importers/model/number.hpp"

#include <locale>
#include <sstream>
#include <string>

namespace foothold::importers {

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

}  // namespace foothold::importers
