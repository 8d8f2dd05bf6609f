// Rules as TOML. Every line ends in a line break.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "shared/content/importers/meaning/rules.hpp"

namespace foothold::importers {

/// Such as `[[0, 0], [16, -8]]`.
std::string points_text(const std::vector<Point>& points);
/// The lines for what a rule gives.
std::string meaning_text(const Meaning& meaning);
/// From `[[rule]]` on.
std::string rule_text(const Rule& rule);

}  // namespace foothold::importers
