// What each datagram costs beyond its message.
#pragma once

#include <cstddef>

namespace foothold {

inline constexpr std::size_t kIpAndUdpBytes = 28;
/// ENet's header, and one unsequenced or reliable command.
inline constexpr std::size_t kEnetBytes = 10;

}  // namespace foothold
