#include "cli/replace_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <system_error>

#include "foothold/error.hpp"
#include "shared/math/text.hpp"

namespace foothold::cli {
namespace {

std::string without_links(const std::string& path) {
  const std::unique_ptr<char, void (*)(void*)> resolved(realpath(path.c_str(), nullptr), std::free);
  return resolved ? resolved.get() : path;
}

bool write_all(int file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

}  // namespace

void replace_file(const std::string& path, std::string_view bytes) {
  const auto failure = [&](int code) {
    return InputError("", "cannot be written: " + std::generic_category().message(code), path);
  };
  const std::string target = without_links(path);
  struct stat old {};
  const bool exists = stat(target.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) throw InputError("", "cannot be written: not a regular file", path);
  if (exists && access(target.c_str(), W_OK) != 0) throw failure(errno);

  // In the same folder, since only there is a rename atomic.
  const std::string draft = target + "." + std::to_string(getpid()) + ".tmp";
  const int file = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (file < 0) throw failure(errno);
  // Some file systems have no permissions to keep.
  if (exists) static_cast<void>(fchmod(file, old.st_mode & 0777));
  int error = write_all(file, bytes) && fsync(file) == 0 ? 0 : errno;
  if (close(file) != 0 && error == 0) error = errno;
  if (error == 0 && std::rename(draft.c_str(), target.c_str()) != 0) error = errno;
  if (error == 0) return;
  unlink(draft.c_str());
  throw std::system_error(error, std::generic_category(), printable(path) + ": writing failed");
}

}  // namespace foothold::cli
