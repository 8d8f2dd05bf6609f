#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "shared/support/platform/files.hpp"

namespace foothold::platform {
namespace {

std::FILE* stream_of(int descriptor) {
  if (descriptor < 0) return nullptr;
  std::FILE* const stream = fdopen(descriptor, "wb");
  if (stream == nullptr) {
    const int error = errno;
    close(descriptor);
    errno = error;
  }
  return stream;
}

}  // namespace

std::FILE* create_file(const std::filesystem::path& path, Readers readers) {
  const mode_t mode = readers == Readers::owner_only ? 0600 : 0666;
  return stream_of(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
}

std::FILE* open_existing_file(const std::filesystem::path& path) {
  return stream_of(open(path.c_str(), O_RDWR | O_CLOEXEC));
}

bool flush_to_disk(std::FILE* file) { return std::fflush(file) == 0 && fsync(fileno(file)) == 0; }

bool may_write(const std::filesystem::path& path) {
  std::error_code ignored;
  return access(path.c_str(), std::filesystem::is_directory(path, ignored) ? W_OK | X_OK : W_OK) == 0;
}

}  // namespace foothold::platform
