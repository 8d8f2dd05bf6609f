#pragma once

#include <string>
#include <string_view>

#include "shared/content/documents/document.hpp"

namespace foothold::formats {

/// Takes a file's bytes.
Document parse_toml(std::string_view bytes, const std::string& name);

}  // namespace foothold::formats
