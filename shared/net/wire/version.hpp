#pragma once

#include <cstdint>

namespace foothold {

/// Raise it with any change to the wire or to what a tick computes.
inline constexpr std::uint32_t kProtocolVersion = 3;

}  // namespace foothold
