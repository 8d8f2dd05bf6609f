#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "server/replication/context.hpp"
#include "server/replication/view.hpp"

namespace foothold {

/// What one client knows of the characters in its room, and so what its next snapshot must hold.
/// Each entry is a delta from what the client has acknowledged, so any snapshot may be lost, and any entry
/// left out.
class CharacterReplicator {
 public:
  explicit CharacterReplicator(ReplicationContext& context);

  /// The client predicts these characters, and so gets no ordinary entry for them. It forgets what it had in
  /// each slot that this changes.
  void set_owned(const SlotSet& owned);

  /// Returns the newest acknowledged tick, or nothing if it was already known.
  std::optional<Tick> acknowledge(const Acks& acks);
  /// The client's copy of a character has gone wrong, and it needs a keyframe.
  void resend(Slot slot);

  /// `own` is the slot that the header's `overridden_after` is about, if it has that.
  void write(SnapshotHeader header, Slot own, const Viewpoints& view, Buffer& message);
  /// How many bytes the last snapshot's entries would have taken with no budget.
  [[nodiscard]] std::size_t wanted_bytes() const { return wanted_bytes_; }

 private:
  /// In `entering`, `hiding` and `departing`, the entry is repeated until it is acknowledged.
  enum class Phase : std::uint8_t { unseen, entering, shown, hiding, departing };

  /// What the client has of one slot.
  struct ClientCopy {
    std::uint64_t serial = 0;
    Tick base;   // Shown: the last tick known delivered. Entering: the keyframe's, kept until it is.
    Tick since;  // Snapshots before this one were about an earlier phase.
    Tick last_sent;
    Phase phase = Phase::unseen;
  };

  [[nodiscard]] bool is_up_to_date() const { return complete_since_ && acknowledged_ >= complete_since_; }
  void notice_roster_changes();
  void refresh_copies();
  void take_acknowledgement(Tick tick, const SlotSet& slots);

  void write_tailored(const SnapshotHeader& header, Slot own, const Viewpoints& view, Buffer& message);
  bool review(ClientCopy& copy, const Avatar* avatar, const Viewpoints& view, Tick now) const;
  void write_entry(Slot slot) const;
  void write_entries(const SnapshotHeader& header) const;
  [[nodiscard]] std::size_t measure(Slot slot, const SnapshotHeader& header) const;
  void trim_to_budget(const SnapshotHeader& header, const Viewpoints& view);

  ReplicationContext& context_;
  const RoomRules& rules_;
  Avatars avatars_;
  int max_span_;
  std::uint64_t roster_version_ = 0;
  std::optional<Tick> acknowledged_;
  Tick last_written_;
  // Each snapshot since this tick has held everything about the same players. Once the client has had one,
  // that tick alone says what it knows, and `copies_` is left stale until it is needed again.
  std::optional<Tick> complete_since_;
  bool copies_stale_ = false;
  Tick common_from_{1};  // The last run of snapshots made of common entries, which `sent_` does not list.
  Tick common_until_;
  std::size_t wanted_bytes_ = kMaxMessageBytes;

  SlotSet owned_;
  std::vector<ClientCopy> copies_;
  std::vector<Slot> chosen_;
  TickRing<SlotSet> sent_;
  std::size_t snapshots_ = 0;
};

}  // namespace foothold
