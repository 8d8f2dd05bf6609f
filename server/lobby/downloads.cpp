#include "server/lobby/downloads.hpp"

#include <algorithm>

#include "shared/net/protocol/control.hpp"
#include "shared/net/protocol/world_codec.hpp"
#include "shared/simulation/world/compiled_world.hpp"

namespace foothold {
namespace {

// No more of the level than this is ever queued for one client.
constexpr std::size_t kMaxBacklog = std::size_t{32} << 10;
// Nor more than this for all of them in a tick, so that a crowd of newcomers cannot hold it up.
constexpr int kMaxChunksPerTick = 256;

}  // namespace

std::shared_ptr<const EncodedWorld> Downloads::encoded(const World& world) {
  if (std::shared_ptr<const EncodedWorld> known = shelf_[&CompiledWorld::of(world)].lock()) return known;
  std::erase_if(shelf_, [](const auto& entry) { return entry.second.expired(); });
  Buffer bytes = encode_world(world);
  const std::uint64_t digest = digest_of(bytes);
  auto made = std::make_shared<const EncodedWorld>(EncodedWorld{world, std::move(bytes), digest});
  shelf_[&CompiledWorld::of(world)] = made;
  return made;
}

bool Downloads::is_waiting_its_turn(PeerId peer) const {
  return running_.contains(peer) && transport_.backlog(peer) < kMaxBacklog;
}

void Downloads::send(FunctionRef<PeerId> progressed) {
  int budget = kMaxChunksPerTick;
  for (bool progress = true; progress && budget > 0;) {
    progress = false;
    for (auto next = running_.begin(); next != running_.end() && budget > 0;) {
      const auto current = next++;
      auto& [peer, download] = *current;
      if (transport_.backlog(peer) >= kMaxBacklog) continue;
      const Bytes rest = Bytes(download.world->bytes).subspan(download.sent);
      const Bytes chunk = rest.first(std::min(rest.size(), kWorldChunkBytes));
      transport_.send(peer, Channel::reliable, encode(WorldChunk{{chunk.begin(), chunk.end()}}));
      download.sent += chunk.size();
      progressed(peer);
      if (chunk.size() == rest.size()) running_.erase(current);
      progress = true;
      --budget;
    }
  }
}

}  // namespace foothold
