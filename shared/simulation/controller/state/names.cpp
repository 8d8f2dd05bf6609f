#include <algorithm>

#include "foothold/event.hpp"
#include "foothold/state.hpp"

namespace foothold {

std::string_view name_of(Mode mode) { return detail::kModeNames.at(static_cast<std::size_t>(mode)); }

std::string_view name_of(EventType type) { return detail::kEventNames.at(static_cast<std::size_t>(type)); }

std::string_view name_of(Foot foot) { return foot == Foot::left ? "left" : "right"; }

bool Events::contains(EventType type) const {
  return std::any_of(begin(), end(), [type](const Event& event) { return event.type == type; });
}

}  // namespace foothold
