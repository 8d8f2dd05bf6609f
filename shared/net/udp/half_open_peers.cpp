#include "shared/net/udp/half_open_peers.hpp"

#include <algorithm>
#include <tuple>

namespace foothold {

std::span<HalfOpenPeer> surplus_of(std::span<HalfOpenPeer> peers, std::size_t allowed) {
  if (peers.size() <= allowed) return {};
  std::sort(peers.begin(), peers.end(), [](const HalfOpenPeer& a, const HalfOpenPeer& b) {
    return std::tie(a.host, a.age) < std::tie(b.host, b.age);
  });
  for (std::size_t i = 1; i < peers.size(); ++i) {
    const HalfOpenPeer& before = peers[i - 1];
    if (before.host == peers[i].host) peers[i].newer_from_host = before.newer_from_host + 1;
  }
  std::sort(peers.begin(), peers.end(), [](const HalfOpenPeer& a, const HalfOpenPeer& b) {
    return std::tie(a.newer_from_host, a.age) < std::tie(b.newer_from_host, b.age);
  });
  return peers.subspan(allowed);
}

}  // namespace foothold
