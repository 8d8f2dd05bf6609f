#pragma once

#include <string>
#include <vector>

#include "shared/content/importers/advice/doubts.hpp"

namespace foothold::importers {

/// A rules file that gives the same level without any convention. It takes in the rules that the survey had.
/// Throws `InputError` if it would be past the limits of such a file.
std::string rules_file(const Map& map, const Rules& rules, const Survey& survey,
                       const std::vector<Doubt>& doubts);

}  // namespace foothold::importers
