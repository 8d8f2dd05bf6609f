#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "server/room/avatar.hpp"
#include "server/room/rules.hpp"
#include "shared/protocol/input_packet.hpp"
#include "shared/protocol/snapshot.hpp"

namespace foothold {

/// A room's avatars by slot, with null for an empty one.
using Cast = std::span<const Avatar* const>;

/// What one client knows of the characters in its room, and so what its next snapshot must hold.
/// Each entry decodes from what the client has acknowledged, so any snapshot may be lost, and any entry left
/// out.
class Watcher {
 public:
  Watcher(const RoomRules& rules, Slot own);

  /// Notes what the client has had. Returns the newest of those snapshots, unless that is no news.
  std::optional<Tick> acknowledge(const Acks& acks, Cast cast);
  /// The client disagrees about a character, and needs its whole state.
  void resend(Slot slot);

  /// `own_base`: the client is to be told its own character's inputs after this tick.
  void write(SnapshotHeader header, std::optional<Tick> own_base, Cast cast, SnapshotWriter& writer,
             Buffer& message);

 private:
  enum class Phase : std::uint8_t { unseen, entering, shown, hiding, departing };

  struct Watch {
    std::uint64_t serial = 0;
    Tick base;   // Shown: the last tick known delivered. Entering: the keyframe's, kept until it is.
    Tick since;  // Snapshots before this one spoke of an earlier phase.
    Tick last_sent;
    Phase phase = Phase::unseen;
  };

  using SlotSet = std::bitset<kMaxRoomSize>;

  void take_acknowledgement(Tick tick, const SlotSet& slots, Cast cast);
  [[nodiscard]] bool is_in_view(const Watch& watch, const Avatar& avatar, Position eye) const;
  bool review(Watch& watch, const Avatar* avatar, Position eye, Tick now) const;
  void write_entry(Slot slot, Cast cast, SnapshotWriter& writer) const;
  void write_entries(const SnapshotHeader& header, Cast cast, SnapshotWriter& writer) const;
  std::size_t measure(Slot slot, const SnapshotHeader& header, Cast cast, SnapshotWriter& writer) const;
  void trim_to_budget(const SnapshotHeader& header, Cast cast, SnapshotWriter& writer);

  const RoomRules& rules_;
  Slot own_;
  int max_span_;
  std::vector<Watch> watches_;
  std::vector<Slot> chosen_;
  History<SlotSet> sent_;
  std::optional<Tick> acknowledged_;
  std::size_t snapshots_ = 0;
};

}  // namespace foothold
