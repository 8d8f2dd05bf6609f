#pragma once

#include <string>
#include <vector>

#include "shared/content/documents/document.hpp"
#include "shared/content/importers/model/budget.hpp"

namespace foothold::importers {

using formats::Document;
using formats::Kind;
using formats::Value;

/// The files that a map refers to. Paths are in UTF-8.
class Sources {
 public:
  explicit Sources(const Request& request);

  [[nodiscard]] std::string read(const std::string& path,
                                 std::size_t max_bytes = formats::kMaxJsonBytes) const;
  /// The names in a folder that have this ending, in any letter case, sorted. None if it cannot be listed.
  [[nodiscard]] std::vector<std::string> names_in(const std::string& folder, std::string_view ending) const;
  /// The path that a value names, from the folder of the file that holds it.
  [[nodiscard]] static std::string resolve(Value reference) { return resolve(reference, reference.file()); }
  /// The same, from the folder of another file.
  [[nodiscard]] static std::string resolve(Value reference, const std::string& from);

  /// Calls `use(bytes, path)` for the file that a value names. Refuses a file that leads back to itself.
  template <class Use>
  void follow(Value reference, Use use) {
    const std::string path = resolve(reference);
    use(enter(reference, path), path);
    open_.pop_back();
  }

 private:
  std::string enter(Value reference, const std::string& path);

  const Request& request_;
  TokenBucket bytes_;
  std::vector<std::string> open_;
};

}  // namespace foothold::importers
