// A scenario's `room`: one moment of a room with contact, down to the bit.
#pragma once

#include "shared/content/documents/document.hpp"
#include "shared/content/formats/scenario_parts.hpp"

namespace foothold::formats {

/// `scenario` has all else already.
ScenarioRoom read_room(Value table, const Scenario& scenario);

}  // namespace foothold::formats
