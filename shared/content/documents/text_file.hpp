// From a file's bytes to UTF-8 text, however an editor saved it.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace foothold::formats {

/// The path in UTF-8, for messages.
std::string file_name(const std::filesystem::path& path);

/// The path that UTF-8 text names.
std::filesystem::path path_from(std::string_view text);

/// Such as "line 3".
std::string line_at(std::string_view text, std::size_t offset);

/// Refuses all but a regular file of at most `max_bytes`, before opening it: a pipe could block for ever.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// The text as UTF-8 without a byte-order mark: a view of `bytes`, or of `converted` when they are UTF-16.
std::string_view decode_text(std::string_view bytes, std::size_t max_bytes, const std::string& name,
                             std::string& converted);

}  // namespace foothold::formats
