#pragma once

#include <string>
#include <string_view>

namespace foothold::play {

/// Writes a file, so that after any failure or crash it holds either all the old bytes or all the new.
/// An old file keeps its permissions, and a symbolic link is followed. Throws `InputError`.
void replace_file(const std::string& path, std::string_view bytes);

}  // namespace foothold::play
