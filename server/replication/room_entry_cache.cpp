#include "server/replication/room_entry_cache.hpp"

namespace foothold {

void RoomEntryCache::begin(const RoomIsland& island, Avatars avatars, bool with_aims) {
  island_ = &island;
  count_ = 0;
  hash_.reset();
  aims_.resize(with_aims ? island.inputs().pawns() : 0);
  for (std::size_t pawn = 0; pawn < aims_.size(); ++pawn)
    aims_[pawn] = avatars[pawn] != nullptr ? avatars[pawn]->view().aim : std::uint16_t{0};
}

std::optional<Bytes> RoomEntryCache::since(Tick base, bool relays) {
  std::size_t index = 0;
  while (index < count_ && (written_[index].base != base || written_[index].relays != relays)) ++index;
  if (index == written_.size()) written_.emplace_back();
  Written& written = written_[index];
  if (index == count_) {
    ++count_;
    const Tick last = island_->final_tick();
    BitWriter writer;
    write_room_entries(writer, island_->inputs(),
                       {base, last, relays, island_->timeline().commands_between(base, last), aims_});
    const Bytes bytes = writer.size_in_bits() <= kMaxMessageBytes * 8 ? writer.bytes() : Bytes{};
    written.base = base;
    written.relays = relays;
    written.bytes.assign(bytes.begin(), bytes.end());
  }
  return written.bytes.empty() ? std::nullopt : std::optional<Bytes>(written.bytes);
}

std::uint32_t RoomEntryCache::hash() {
  if (!hash_) hash_ = static_cast<std::uint32_t>(island_->timeline().room_hash(island_->final_tick()));
  return *hash_;
}

}  // namespace foothold
