// What each of a server's public ports is given.
#pragma once

#include <cstddef>

namespace foothold {

/// Beyond the limit. They let a caller in far enough to be told "full", where ENet would refuse in silence.
inline constexpr std::size_t kSpareConnections = 256;
/// Asked of the system, for each direction.
inline constexpr int kPortBufferBytes = 4 << 20;

}  // namespace foothold
