#pragma once

#include <string>
#include <string_view>

namespace foothold::cli {

/// Writes a file, so that after any failure or crash it holds either all the old bytes or all the new.
/// An old file keeps its permissions, and a symbolic link is followed. Throws `InputError` for a path that
/// cannot be written to, and `std::system_error` if writing then fails.
void replace_file(const std::string& path, std::string_view bytes);

/// Writes a file that its owner alone can read, from the first byte. Throws in the same way, and also if
/// there is such a file already.
void write_new_secret(const std::string& path, std::string_view bytes);

}  // namespace foothold::cli
