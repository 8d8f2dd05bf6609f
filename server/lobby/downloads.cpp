#include "server/lobby/downloads.hpp"

#include <algorithm>
#include <vector>

#include "shared/net/protocol/control.hpp"
#include "shared/net/protocol/world_codec.hpp"
#include "shared/net/protocol/world_packing.hpp"
#include "shared/simulation/world/compiled_world.hpp"

namespace foothold {
namespace {

// For all the downloads together, so that a crowd of newcomers cannot hold up a tick, or fill the memory.
constexpr int kMaxChunksPerTick = 256;
constexpr int kMaxBlocksPerTick = 1;
constexpr std::size_t kMaxBytesOnTheirWay = std::size_t{32} << 20;
// More at once would not fit in a client's socket.
constexpr int kMaxChunksInBurst = 64;
// One that waits for others' turns still gets a piece this often, or it would take the server for dead.
constexpr Time kLongestPause = std::chrono::milliseconds(500);

}  // namespace

std::shared_ptr<EncodedWorld> Downloads::encoded(const World& world) {
  if (std::shared_ptr<EncodedWorld> known = shelf_[&CompiledWorld::of(world)].lock()) return known;
  std::erase_if(shelf_, [](const auto& entry) { return entry.second.expired(); });
  Buffer bytes = encode_world(world);
  const std::uint64_t digest = digest_of(bytes);
  auto made = std::make_shared<EncodedWorld>(EncodedWorld{world, std::move(bytes), digest});
  shelf_[&CompiledWorld::of(world)] = made;
  return made;
}

bool Downloads::is_waiting_its_turn(PeerId peer) const {
  return running_.contains(peer) && transport_.backlog(peer) < SendWindow::kLeast;
}

bool Downloads::send_chunk(PeerId peer, Download& download, Budget& budget) {
  const std::size_t share = std::max(SendWindow::kLeast, kMaxBytesOnTheirWay / running_.size());
  if (budget.chunks == 0 || transport_.backlog(peer) >= std::min(download.window.bytes(), share))
    return false;
  EncodedWorld& world = *download.world;
  if (world.packed.size() - download.sent < kWorldChunkBytes && !world.is_all_packed() && budget.blocks > 0) {
    --budget.blocks;
    world.bytes_packed += pack_world_block(Bytes(world.bytes).subspan(world.bytes_packed), world.packed);
  }
  const Bytes rest = Bytes(world.packed).subspan(download.sent);
  const Bytes chunk = rest.first(std::min(rest.size(), kWorldChunkBytes));
  if (chunk.empty()) return false;
  transport_.send(peer, Channel::reliable, encode(WorldChunk{{chunk.begin(), chunk.end()}}));
  download.sent += chunk.size();
  --budget.chunks;
  return true;
}

void Downloads::send(Time now, FunctionRef<PeerId> progressed) {
  std::vector<std::pair<PeerId, Download*>> queue;
  for (auto& [peer, download] : running_) {
    download.window.note_delivered(transport_.backlog(peer), now);
    queue.emplace_back(peer, &download);
  }
  std::sort(queue.begin(), queue.end(),
            [](const auto& a, const auto& b) { return a.second->number < b.second->number; });

  Budget budget{kMaxChunksPerTick, kMaxBlocksPerTick};
  const auto serve = [&](PeerId peer, Download& download, int chunks) {
    for (; chunks > 0 && send_chunk(peer, download, budget); --chunks) {
      download.last_sent = now;
      progressed(peer);
    }
  };
  for (const auto& [peer, download] : queue)
    serve(peer, *download, now - download->last_sent >= kLongestPause ? 1 : 0);
  for (const auto& [peer, download] : queue) {
    serve(peer, *download, kMaxChunksInBurst);
    download->window.note_sent(transport_.backlog(peer), now);
  }
  std::erase_if(running_, [](const auto& entry) {
    const Download& download = entry.second;
    return download.world->is_all_packed() && download.sent == download.world->packed.size();
  });
}

}  // namespace foothold
