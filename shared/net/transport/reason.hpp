#pragma once

#include "foothold/network.hpp"

namespace foothold {

inline constexpr std::size_t kReasonCount = static_cast<std::size_t>(Reason::role_changed) + 1;

}  // namespace foothold
