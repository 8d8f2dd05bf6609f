#include <algorithm>
#include <array>

#include "foothold/event.hpp"
#include "foothold/state.hpp"

namespace foothold {

std::string_view name_of(Mode mode) {
  constexpr std::array kNames{"idle",      "run",  "jump",  "fall", "wall_slide",
                              "wall_grab", "dash", "climb", "dead"};
  return kNames.at(static_cast<std::size_t>(mode));
}

std::string_view name_of(EventType type) {
  constexpr std::array kNames{"jumped", "landed",  "left_ground", "dropped",   "footstep",   "wall_jumped",
                              "dashed", "crushed", "hazard",      "respawned", "teleported", "game"};
  return kNames.at(static_cast<std::size_t>(type));
}

std::string_view name_of(Foot foot) { return foot == Foot::left ? "left" : "right"; }

bool Events::contains(EventType type) const {
  return std::any_of(begin(), end(), [type](const Event& event) { return event.type == type; });
}

}  // namespace foothold
