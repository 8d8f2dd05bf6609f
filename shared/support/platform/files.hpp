// Making files in ways that std::ofstream cannot. As in the C library, a failure's cause is in `errno`.
#pragma once

#include <cstdio>
#include <filesystem>

namespace foothold::platform {

enum class Readers { usual, owner_only };

/// Opens a new binary file to write, or returns null. It neither replaces a file nor follows a link.
std::FILE* create_file(const std::filesystem::path& path, Readers readers = Readers::usual);

/// Opens a binary file to change it, or returns null. It makes none.
std::FILE* open_existing_file(const std::filesystem::path& path);

/// Waits until what was written is on the disk.
bool flush_to_disk(std::FILE* file);

/// Whether this process may write to a file, or make files in a folder.
/// Windows checks only a file's read-only flag, so there the writing itself may still be refused.
bool may_write(const std::filesystem::path& path);

}  // namespace foothold::platform
