#pragma once

#include <optional>
#include <string_view>

namespace foothold::importers {

/// A decimal such as `-1.5` or `2e3`, in any locale. Nothing if the text holds anything else.
std::optional<double> parse_number(std::string_view text);

}  // namespace foothold::importers
