#pragma once

#include "foothold/settings.hpp"

namespace foothold {

/// Throws `InputError` for the first setting that is out of its own range.
void check_ranges(const Settings& settings);

}  // namespace foothold
