#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "foothold/network.hpp"

namespace foothold {

/// A peer that holds one of ENet's slots without being a connection: it is half open, or half closed.
struct HalfOpenPeer {
  std::size_t slot;
  std::uint32_t host;
  Time age;
  std::size_t newer_from_host = 0;
};

/// Reorders them, and returns those beyond the `allowed` number. Addresses with the most lose theirs first,
/// and of those the oldest go, so one address cannot push out another's.
std::span<HalfOpenPeer> surplus_of(std::span<HalfOpenPeer> peers, std::size_t allowed);

}  // namespace foothold
