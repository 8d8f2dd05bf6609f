// Keeps from toml++ the text that it cannot take safely.
#pragma once

#include <string>
#include <string_view>

namespace foothold::formats {

/// Returns text that means the same, on the same lines, or throws `InputError` for the file `name`.
std::string guard_toml(std::string_view text, const std::string& name);

}  // namespace foothold::formats
