#include "shared/net/transport/peer_map.hpp"

#include <gtest/gtest.h>

#include <map>

#include "shared/support/random.hpp"

namespace foothold::test {
namespace {

TEST(PeerMap, ItHoldsWhatAStandardMapWould) {
  Random random(1);
  PeerMap<int> ours;
  std::map<PeerId, int> model;
  for (int step = 0; step < 20'000; ++step) {
    const auto peer = static_cast<PeerId>(random.between(0, 20) << 16 | random.between(0, 10));
    if (random.chance(0.5)) {
      ours.add(peer, step);
      model.emplace(peer, step);
    } else {
      ours.erase(peer);
      model.erase(peer);
    }
    ASSERT_EQ(ours.find(peer) != nullptr, model.contains(peer)) << step;
    if (step % 100 != 0) continue;
    std::map<PeerId, int> listed;
    ours.for_each([&](PeerId each, int) { listed[each] = *ours.find(each); });
    ASSERT_EQ(listed, model) << step;
  }
}

}  // namespace
}  // namespace foothold::test
