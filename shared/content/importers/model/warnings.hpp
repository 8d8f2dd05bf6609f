#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "shared/content/importers/model/request.hpp"

namespace foothold::importers {

/// What was not read as drawn. Each cause is told once, with its first place and how many more it has.
class Warnings {
 public:
  void add(const Place& place, const std::string& cause) {
    const auto [known, is_new] = index_.emplace(cause, list_.size());
    if (is_new) list_.push_back({(place.within.empty() ? "" : place.within + ": ") + cause});
    ++list_[known->second].count;
  }

  [[nodiscard]] std::vector<std::string> lines() const {
    std::vector<std::string> lines;
    lines.reserve(list_.size());
    for (const auto& [text, count] : list_)
      lines.push_back(text + (count > 1 ? " (and " + std::to_string(count - 1) + " more)" : ""));
    return lines;
  }

 private:
  struct Entry {
    std::string text;
    std::size_t count = 0;
  };

  std::vector<Entry> list_;
  std::map<std::string, std::size_t> index_;
};

}  // namespace foothold::importers
