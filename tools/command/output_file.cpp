#include "tools/command/output_file.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "cli/replace_file.hpp"
#include "foothold/error.hpp"
#include "shared/content/documents/text_file.hpp"
#include "shared/support/text.hpp"

namespace foothold::tools {

void write_output(const std::string& name, const std::string& source,
                  const std::function<void(std::ostream&)>& write) {
  namespace fs = std::filesystem;
  if (name == "-") return write(std::cout);
  const fs::path path = formats::path_from(name);
  std::error_code error;
  if (fs::equivalent(path, formats::path_from(source), error))
    throw InputError("", "the output would replace the input itself", name);

  // A device or a pipe has nothing to keep, and must not be renamed over.
  if (name.empty() || fs::is_other(path, error)) {
    std::ofstream stream(path, std::ios::binary);
    if (!stream) throw InputError("", "cannot be written: " + std::generic_category().message(errno), name);
    write(stream);
    if (!stream.flush())
      throw std::system_error(errno, std::generic_category(), printable(name) + ": writing failed");
    return;
  }
  std::ostringstream text;
  write(text);
  cli::replace_file(name, text.view());
}

}  // namespace foothold::tools
