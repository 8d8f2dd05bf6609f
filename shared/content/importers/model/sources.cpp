#include "shared/content/importers/model/sources.hpp"

#include <algorithm>

#include "shared/content/documents/text_file.hpp"
#include "shared/support/text.hpp"

namespace foothold::importers {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxChain = 16;
constexpr std::size_t kMaxPathBytes = 4'096;
// Each file costs at least this much, which bounds their number.
constexpr std::size_t kLeastFileBytes = 4'096;

// A map saved on Windows or macOS may spell a name in another case than the disk does.
fs::path in_any_case(const fs::path& wanted) {
  std::error_code error;
  if (fs::exists(wanted, error)) return wanted;
  fs::path found;
  for (const fs::path& step : wanted) {
    fs::path next = found / step;
    for (fs::directory_iterator entry(found.empty() ? "." : found, error); entry != fs::directory_iterator();
         entry.increment(error)) {
      const fs::path name = entry->path().filename();
      if (formats::same_word(formats::file_name(name), formats::file_name(step)) && !fs::exists(next, error))
        next = found / name;
    }
    if (!fs::exists(next, error)) return wanted;
    found = next;
  }
  return found;
}

}  // namespace

Sources::Sources(const Request& request)
    : request_(request),
      bytes_(request.limits.file_bytes, "bytes in the files of one map"),
      open_{formats::file_name(formats::path_from(request.path).lexically_normal())} {}

std::string Sources::read(const std::string& path, std::size_t max_bytes) const {
  if (request_.read) return request_.read(path);
  return formats::read_file(in_any_case(formats::path_from(path)), max_bytes);
}

std::vector<std::string> Sources::names_in(const std::string& folder, std::string_view ending) const {
  std::vector<std::string> names;
  const auto offer = [&](const std::string& name) {
    // macOS leaves a "._" file beside each that it copies to a foreign disk.
    if (lower_case(name).ends_with(ending) && !name.starts_with("._")) names.push_back(name);
  };
  if (request_.list) {
    for (const std::string& name : request_.list(folder)) offer(name);
  } else if (!request_.read) {
    std::error_code error;
    for (fs::directory_iterator entry(formats::path_from(folder.empty() ? "." : folder), error);
         entry != fs::directory_iterator(); entry.increment(error))
      offer(formats::file_name(entry->path().filename()));
  }
  std::sort(names.begin(), names.end());
  return names;
}

std::string Sources::resolve(Value reference, const std::string& from) {
  std::string text = reference.text();
  if (text.empty() || text.size() > kMaxPathBytes || text.find('\0') != std::string::npos)
    reference.fail_expecting("a file's path");
  std::replace(text.begin(), text.end(), '\\', '/');
  // Windows would go to the network for a path that begins with two slashes.
  if (text.find("://") != std::string::npos || text.starts_with("//"))
    reference.fail(in_quotes(reference.text()) +
                   " is an address, and nothing is fetched; give a file's path");
  const fs::path folder = formats::path_from(from).parent_path();
  return formats::file_name((folder / formats::path_from(text)).lexically_normal());
}

std::string Sources::enter(Value reference, const std::string& path) {
  if (std::find(open_.begin(), open_.end(), path) != open_.end())
    reference.fail("a reference cycle: " + in_quotes(reference.text()) + " leads back to itself");
  reference.check_count(open_.size(), kMaxChain, "files that each refer to the next");
  std::string bytes;
  try {
    bytes = read(path);
  } catch (const InputError& error) {
    reference.fail(printable(path) + ": " + error.cause());
  }
  bytes_.spend(std::max(bytes.size(), kLeastFileBytes), reference);
  open_.push_back(path);
  return bytes;
}

}  // namespace foothold::importers
