#pragma once

#include <cstddef>

#include "foothold/network.hpp"

namespace foothold {

inline constexpr std::size_t kMaxDatagramBytes = 1'200;

/// Whether a datagram holds only the ENet commands that Foothold sends. Fragments, sequenced unreliable
/// packets and tiny packets would each make ENet keep far more memory than the sender spent.
bool is_plausible_datagram(Bytes datagram);

}  // namespace foothold
