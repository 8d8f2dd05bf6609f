#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "shared/content/documents/document.hpp"

namespace foothold::formats {

struct ListLimit {
  std::string_view key;
  std::size_t max_entries = 0;
};

/// A list too long to hold. Each entry goes to `take` as soon as it ends, and is then dropped.
struct StreamedList {
  std::string_view key;
  std::size_t depth = 0;              ///< How many tables and lists are around the list.
  std::span<const ListLimit> limits;  ///< On it and the lists beside it, checked before anything is parsed.
  std::function<void(Value)> take;
};

/// A list of cells or the like, at any depth. `pack` turns an entry into numbers for `Value::packed`, or
/// returns false to leave it in the document.
struct PackedList {
  std::string_view key;
  bool (*pack)(Value entry, std::vector<std::uint32_t>& numbers);
};

/// Takes a file's bytes. Comments are allowed.
Document parse_json(std::string_view bytes, const std::string& name, const StreamedList& streamed);
/// The same for a map editor's file, which may nest to `kMaxMapNesting`.
Document parse_json(std::string_view bytes, const std::string& name, std::span<const PackedList> packed);

/// The first key of the outermost table that is one of `keys`, without parsing. Empty when there is none.
std::string_view first_key_among(std::string_view text, Words keys);

}  // namespace foothold::formats
