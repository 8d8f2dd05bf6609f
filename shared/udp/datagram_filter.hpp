#pragma once

#include <cstddef>
#include <cstdint>

#include "foothold/network.hpp"

namespace foothold {

inline constexpr std::size_t kMaxDatagramBytes = 1'200;

/// Whether a datagram holds only the ENet commands that Foothold sends. Fragments, sequenced unreliable
/// packets and tiny packets would each make ENet keep far more memory than the sender spent.
bool is_plausible_datagram(Bytes datagram);

/// Each empty or oversized datagram costs ENet a pass over all its peers, before any filter of ours sees it.
/// This has Linux drop them first. Elsewhere, or if the system refuses, it does nothing.
void drop_wrong_sizes_in_kernel(std::intptr_t socket);

}  // namespace foothold
