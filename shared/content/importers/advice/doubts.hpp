#pragma once

#include <string>
#include <vector>

#include "shared/content/importers/advice/selection.hpp"

namespace foothold::importers {

/// Things of one layer that the conventions may have got wrong for one reason.
struct Doubt {
  std::string cause;
  Meaning remedy;      ///< What a rule might give them instead.
  std::string advice;  ///< A sentence that leads up to that rule.
  Group group{};
};

/// Layers of one name, as in a joined world, count as one. A kind that a rule gave is never doubted.
std::vector<Doubt> doubts_of(const Map& map, const Rules& rules, const Survey& survey);

/// Warns of each, with a rule that settles it when it is added to the end of the rules.
void warn_of_doubts(const Map& map, const std::vector<Doubt>& doubts, Survey& survey);

}  // namespace foothold::importers
