#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "foothold/transport.hpp"
#include "server/room/avatar.hpp"
#include "server/room/pilot.hpp"
#include "server/room/rules.hpp"
#include "server/room/watcher.hpp"

namespace foothold {

/// Players who see each other. Pure logic: packets and ticks go in, snapshots come out.
/// Rooms share nothing that changes, so each may tick on its own thread.
class Room {
 public:
  /// `number` staggers its snapshots against those of other rooms.
  Room(const RoomRules& rules, std::string name, std::uint64_t number);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::uint64_t number() const { return number_; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool has_space() const { return size_ < rules_.size; }
  [[nodiscard]] const RoomCounts& counts() const { return counts_; }
  /// Null until the slot's player has sent a packet.
  [[nodiscard]] const Avatar* avatar(Slot slot) const { return cast_[slot]; }
  /// From a snapshot to its acknowledgement.
  [[nodiscard]] std::optional<int> round_trip_ticks(Slot slot) const {
    return members_[slot]->round_trip_ticks;
  }

  /// Needs space.
  Slot add(PlayerId player);
  void remove(Slot slot);
  /// The slot's client is now at `peer`, or nowhere, and knows nothing. The character stays as it is.
  void connect(Slot slot, PeerId peer);

  /// `now` is the tick about to run.
  void receive(Slot slot, const InputPacket& packet, Tick now);
  void tick(Tick now);
  /// Hands over the snapshots of the last tick.
  void send(Transport& transport);

 private:
  struct Member {
    PlayerId player;
    Pilot pilot;
    PeerId peer = PeerId::none;
    std::optional<Avatar> avatar{};
    std::optional<Watcher> watcher{};  // From its client's first packet.
    std::optional<Acks> acks{};
    Tick acks_arrived{};
    std::optional<int> round_trip_ticks{};
    Buffer snapshot{};
  };

  [[nodiscard]] bool is_snapshot_tick(Tick tick) const;
  void set_cast(Slot slot, const Avatar* avatar);
  void write_snapshot(Member& member, Tick now);

  const RoomRules& rules_;
  std::string name_;
  std::uint64_t number_;
  std::vector<std::unique_ptr<Member>> members_;
  std::vector<const Avatar*> cast_;
  int size_ = 0;
  std::uint64_t avatars_made_ = 0;
  RoomCounts counts_;
  CommonEntries common_;
  SnapshotWriter writer_;
};

}  // namespace foothold
