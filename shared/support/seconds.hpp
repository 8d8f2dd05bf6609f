#pragma once

#include <chrono>

#include "foothold/network.hpp"

namespace foothold {

constexpr double to_seconds(Time time) { return std::chrono::duration<double>(time).count(); }

/// Rounded towards zero. The result must fit.
constexpr Time from_seconds(double seconds) {
  return std::chrono::duration_cast<Time>(std::chrono::duration<double>(seconds));
}

}  // namespace foothold
