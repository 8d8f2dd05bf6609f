#pragma once

#include <filesystem>

#include "bindings/c/arguments.hpp"

namespace foothold::c {

/// From UTF-8, whatever the system's code page is. Null is empty.
inline std::filesystem::path path_of(const char* given) {
  const std::string text = optional_text(given);
  return std::u8string(text.begin(), text.end());
}

}  // namespace foothold::c
