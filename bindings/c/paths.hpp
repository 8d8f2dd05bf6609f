#pragma once

#include <filesystem>

#include "bindings/c/arguments.hpp"
#include "shared/content/documents/text_file.hpp"

namespace foothold::c {

/// From UTF-8, whatever the system's code page is. Null is empty.
inline std::filesystem::path path_of(const char* given) { return formats::path_from(optional_text(given)); }

}  // namespace foothold::c
