#include "server/replication/common_entries.hpp"

#include <array>
#include <utility>

namespace foothold {

bool CommonEntries::write(const SnapshotHeader& header, std::size_t max_bytes, Avatars avatars,
                          SnapshotWriter& writer, Buffer& message) {
  if (std::exchange(tick_, header.tick) != header.tick) {
    count_ = 0;
    ++rounds_;
  }
  const Written& written = entries_for(header, avatars, writer);
  if (envelope_bytes(header) + written.size > max_bytes) return false;
  encode(header, written.entries, written.checksum, message);
  return true;
}

const CommonEntries::Written& CommonEntries::entries_for(const SnapshotHeader& header, Avatars avatars,
                                                         SnapshotWriter& writer) {
  for (const Written& written : std::span(written_).first(count_)) {
    if (written.span == header.usual_span) return written;
  }

  std::array<const Avatar*, kMaxRoomSize> listed;
  std::size_t count = 0;
  writer.start(header);
  for (std::size_t slot = 0; slot < avatars.size(); ++slot) {
    const Avatar* avatar = avatars[slot];
    if (avatar == nullptr) continue;
    const Tick base = avatar->final_tick_at(header.tick - header.usual_span);
    avatar->write_inputs(writer, static_cast<Slot>(slot), base);
    listed[count++] = avatar;
  }

  if (count_ == written_.size()) written_.emplace_back();
  Written& written = written_[count_++];
  written.span = header.usual_span;
  written.size = writer.size_in_bits() / 8;
  if (written.size > kMaxMessageBytes - envelope_bytes({})) return written;
  const std::size_t checked = count == 0 ? 0 : rounds_ % count;
  const Bytes entries = writer.finish_entries(checked);
  written.entries.assign(entries.begin(), entries.end());
  written.checksum = count == 0 ? 0 : checksum_of(listed[checked]->timeline().hash());
  return written;
}

}  // namespace foothold
