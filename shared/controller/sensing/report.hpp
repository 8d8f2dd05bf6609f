#pragma once

#include "foothold/controller.hpp"
#include "shared/controller/sensing/ground.hpp"

namespace foothold {

/// The report on `around.state`. `ground` is what it stands on, if it is grounded.
GroundReport make_report(const Surroundings& around, const Ground& ground);

}  // namespace foothold
