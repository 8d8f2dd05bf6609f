#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "shared/documents/document.hpp"

namespace foothold::formats {

/// A list too long to hold. Each entry goes to `take` as soon as it ends, and is then dropped.
struct StreamedList {
  std::string_view key;
  std::size_t depth = 0;  ///< How many tables and lists are around the list.
  std::size_t max_entries = 0;
  std::function<void(Value)> take;
};

/// Takes a file's bytes. Comments are allowed.
Document parse_json(std::string_view bytes, const std::string& name, const StreamedList& streamed);

}  // namespace foothold::formats
