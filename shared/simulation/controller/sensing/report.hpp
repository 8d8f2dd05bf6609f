#pragma once

#include "foothold/controller.hpp"
#include "shared/simulation/controller/sensing/ground.hpp"

namespace foothold {

/// Makes a blank report that of `around.state`. `ground` is what it stands on, if it is grounded.
void fill_report(GroundReport& report, const Surroundings& around, const Ground& ground);

}  // namespace foothold
