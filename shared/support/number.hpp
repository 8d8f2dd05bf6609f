#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace foothold {

/// A decimal such as `-1.5` or `2e3`, in any locale. Nothing if the text holds anything else.
std::optional<double> parse_number(std::string_view text);
/// In as few digits as read back to the same number, in any locale.
std::string exact_text(double value);

}  // namespace foothold
