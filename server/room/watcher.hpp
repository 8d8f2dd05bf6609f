#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "server/room/common_entries.hpp"
#include "server/room/rules.hpp"
#include "shared/protocol/input_packet.hpp"
#include "shared/protocol/snapshot.hpp"

namespace foothold {

/// What one client knows of the characters in its room, and so what its next snapshot must hold.
/// Each entry decodes from what the client has acknowledged, so any snapshot may be lost,
/// and any entry left out.
class Watcher {
 public:
  Watcher(const RoomRules& rules, Slot own);

  /// Notes what the client has had. Returns the newest of those snapshots, unless that is no news.
  std::optional<Tick> acknowledge(const Acks& acks, Cast cast);
  /// The client disagrees about a character, and needs its whole state.
  void resend(Slot slot);
  /// Someone has joined or left.
  void notice_new_cast() { complete_since_.reset(); }

  void write(SnapshotHeader header, Cast cast, CommonEntries& common, SnapshotWriter& writer,
             Buffer& message);
  /// This tick's snapshot has no entries.
  void skip(Tick now);
  /// How many bytes the last snapshot's entries would have taken with no budget.
  [[nodiscard]] std::size_t appetite() const { return appetite_; }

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

  [[nodiscard]] bool is_in_step() const { return complete_since_ && acknowledged_ >= complete_since_; }
  void settle_acknowledgement(Cast cast);
  void write_tailored(const SnapshotHeader& header, Cast cast, SnapshotWriter& writer, Buffer& message);
  void take_acknowledgement(Tick tick, const SlotSet& slots, Cast cast);

  bool review(Watch& watch, const Avatar* avatar, Position eye, Tick now) const;
  void write_entry(Slot slot, Cast cast, SnapshotWriter& writer) const;
  void write_entries(const SnapshotHeader& header, Cast cast, SnapshotWriter& writer) const;
  std::size_t measure(Slot slot, const SnapshotHeader& header, Cast cast, SnapshotWriter& writer) const;
  void trim_to_budget(const SnapshotHeader& header, Cast cast, SnapshotWriter& writer);

  const RoomRules& rules_;
  Slot own_;
  int max_span_;
  std::optional<Tick> acknowledged_;
  Tick last_written_;
  // Each snapshot since this tick has held everything about the same players. Once the client has had one,
  // that tick alone says what it knows, and the watches are left as they are until they are needed again.
  std::optional<Tick> complete_since_;
  bool watches_stale_ = false;
  Tick common_from_{1};  // The last run of snapshots made of common entries, which `sent_` does not list.
  Tick common_until_;

  std::vector<Watch> watches_;
  std::vector<Slot> chosen_;
  History<SlotSet> sent_;
  std::size_t snapshots_ = 0;
  std::size_t appetite_ = kMaxMessageBytes;
};

}  // namespace foothold
