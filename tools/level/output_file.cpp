#include "tools/level/output_file.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>

#include "foothold/error.hpp"
#include "shared/math/text.hpp"

namespace foothold::tools {
namespace {

namespace fs = std::filesystem;

void write_file(const fs::path& path, const std::string& name,
                const std::function<void(std::ostream&)>& write) {
  std::ofstream file(path, std::ios::binary);
  if (!file) throw InputError("", "cannot be written: " + std::generic_category().message(errno), name);
  write(file);
  file.close();
  if (!file)
    throw std::runtime_error(printable(name) + ": writing failed: " + std::generic_category().message(errno));
}

}  // namespace

void replace_file(const std::string& name, const std::string& source,
                  const std::function<void(std::ostream&)>& write) {
  if (name == "-") return write(std::cout);
  std::error_code error;
  if (fs::equivalent(name, source, error))
    throw InputError("", "the output would replace the level itself", name);
  const fs::file_status old = fs::status(name, error);
  // A device or a pipe has nothing to keep, and must not be renamed over.
  if (name.empty() || (fs::exists(old) && !fs::is_regular_file(old))) return write_file(name, name, write);

  const fs::path target = fs::exists(old) ? fs::canonical(name) : fs::path(name);
  const fs::path draft = target.parent_path() / (".foothold-" + std::to_string(std::random_device{}()));
  try {
    write_file(draft, name, write);
    if (fs::exists(old)) fs::permissions(draft, old.permissions(), error);
    fs::rename(draft, target);
  } catch (...) {
    fs::remove(draft, error);
    throw;
  }
}

}  // namespace foothold::tools
