#pragma once

#include "foothold/network.hpp"

namespace foothold {

inline constexpr std::size_t kReasonCount = static_cast<std::size_t>(Reason::room_failed) + 1;

}  // namespace foothold
