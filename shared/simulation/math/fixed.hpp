// The public arithmetic, and what only Foothold's own layers need of it.
#pragma once

#include "foothold/math.hpp"

namespace foothold {

using detail::divide_rounded;
using detail::shift_rounded;

/// The smallest distance there is: 15 micrometres.
inline constexpr Length kUnit{1};

}  // namespace foothold
