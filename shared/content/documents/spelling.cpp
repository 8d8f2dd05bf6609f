#include "shared/content/documents/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "shared/support/text.hpp"

namespace foothold::formats {
namespace {

constexpr char lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (lower(letter) == lower(b[i - 1]) ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

bool same_word(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return lower(x) == lower(y); });
}

std::string_view nearest_word(std::string_view typed, Words known) {
  std::string_view nearest;
  std::size_t too_far = typed.size() < 4 ? 2 : 3;
  for (const std::string_view word : known) {
    if (typed.size() >= word.size() + too_far) continue;
    const std::size_t distance = edit_distance(typed, word);
    if (distance >= too_far || distance >= word.size()) continue;
    nearest = word;
    too_far = distance;
  }
  return nearest;
}

std::string advice_for(std::string_view typed, Words known) {
  const std::string_view nearest = nearest_word(typed, known);
  if (!nearest.empty()) return "did you mean " + in_quotes(nearest) + "?";
  std::string list;
  for (const std::string_view word : known) list.append(list.empty() ? "" : ", ").append(word);
  return "expected one of " + list;
}

}  // namespace foothold::formats
