#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "shared/content/documents/document.hpp"

namespace foothold::importers::tiled {

/// How a layer stores its cells. Each is as the file says it, and may be empty.
struct Storage {
  std::string encoding;
  std::string compression;
};

/// Exactly `count` tile numbers from a layer's or a chunk's data; it never inflates past that.
/// Throws an `InputError` with only a cause.
std::vector<std::uint32_t> read_cells(formats::Value data, const Storage& storage, std::size_t count);

}  // namespace foothold::importers::tiled
