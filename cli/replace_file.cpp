#include "cli/replace_file.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "foothold/error.hpp"
#include "shared/content/documents/text_file.hpp"
#include "shared/support/platform/files.hpp"
#include "shared/support/platform/process.hpp"
#include "shared/support/text.hpp"

namespace foothold::cli {
namespace {

namespace fs = std::filesystem;

fs::path without_links(const fs::path& path) {
  std::error_code error;
  const fs::path resolved = fs::canonical(path, error);
  return error ? path : resolved;
}

/// Closes the file, whatever happens.
std::error_code write_to_disk(std::FILE* file, std::string_view bytes) {
  const bool written =
      std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && platform::flush_to_disk(file);
  int error = written ? 0 : errno;
  if (std::fclose(file) != 0 && written) error = errno;
  return {error, std::generic_category()};
}

[[noreturn]] void discard(const fs::path& file, std::error_code cause, const std::string& message) {
  std::error_code ignored;
  fs::remove(file, ignored);
  throw std::system_error(cause, message);
}

}  // namespace

void replace_file(const std::string& path, std::string_view bytes) {
  const auto failure = [&](int code) {
    return InputError("", "cannot be written: " + std::generic_category().message(code), path);
  };
  const fs::path target = without_links(formats::path_from(path));
  std::error_code error;
  const fs::file_status old = fs::status(target, error);
  if (fs::exists(old) && !fs::is_regular_file(old))
    throw InputError("", "cannot be written: not a regular file", path);
  if (fs::exists(old) && !platform::may_write(target)) throw failure(errno);

  // In the same folder, since only there is a rename atomic.
  fs::path draft = target;
  draft += "." + std::to_string(platform::process_id()) + ".tmp";
  std::FILE* const file = platform::create_file(draft);
  if (file == nullptr) throw failure(errno);
  // A failure is ignored, since some file systems have no permissions to keep.
  if (fs::exists(old)) fs::permissions(draft, old.permissions() & fs::perms::all, error);
  error = write_to_disk(file, bytes);
  if (!error) fs::rename(draft, target, error);
  if (error) discard(draft, error, printable(path) + ": writing failed");
}

void write_new_secret(const std::string& path, std::string_view bytes) {
  const fs::path target = formats::path_from(path);
  std::FILE* const file = platform::create_file(target, platform::Readers::owner_only);
  if (file == nullptr) {
    throw InputError({},
                     errno == EEXIST ? "it exists already, and a key is never overwritten"
                                     : std::generic_category().message(errno),
                     path);
  }
  if (const std::error_code error = write_to_disk(file, bytes))
    discard(target, error, "cannot write " + path);
}

}  // namespace foothold::cli
