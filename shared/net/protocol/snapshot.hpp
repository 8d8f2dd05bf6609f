// A snapshot sends only what a client cannot compute: a state once, and from then on the inputs.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "foothold/world.hpp"
#include "shared/net/protocol/commands.hpp"
#include "shared/net/protocol/game_delta.hpp"
#include "shared/net/protocol/input_changes.hpp"
#include "shared/net/protocol/protocol.hpp"
#include "shared/net/protocol/room_entries.hpp"
#include "shared/simulation/controller/state/state.hpp"

namespace foothold {

inline constexpr int kUnknownHold = 127;
/// What `game_delta` adds to a message besides itself.
inline constexpr std::size_t kGameDeltaEnvelopeBytes = 20;
/// A snapshot of a room with contact is at most this, its entries and its `game_delta`.
inline constexpr std::size_t kRoomEnvelopeBytes = 124;

/// The receiver's own character, at its final tick.
struct OwnState {
  CharacterState state;
  std::uint16_t late_inputs = 0;  ///< Running counts, which wrap.
  std::uint16_t lost_inputs = 0;
};

struct SnapshotHeader {
  Tick tick;
  std::uint16_t echo = 0;   ///< The newest input packet that had arrived...
  int held = kUnknownHold;  ///< ...and how many ticks before this one it did. Negative in a catch-up.
  Tick own_final;           ///< The newest tick that the receiver's character has run.
  int usual_span = 0;       ///< Entries that cover this many ticks, up to `tick`, need not say so.
  std::optional<OwnState> own{};
  /// After this tick the server has overridden the receiver's prediction, with guessed inputs or with
  /// commands, and the receiver has not acknowledged that. An entry in its own slot, if there is one, then
  /// holds them all.
  std::optional<Tick> overridden_after{};
  Input overridden_from{};  ///< The input that it applied at that tick.
  bool has_game = false;    ///< Each entry with inputs has a game part.
  Epoch epoch = 0;
  Bytes game_delta{};        ///< From a `GameDeltaWriter`, for encoding.
  SeatNumber seat = 0;       ///< Of the own character here.
  std::uint8_t seating = 0;  ///< The version of the connection's `Seating`.
};

/// What a snapshot of a room with contact has besides its entries. `own_final` is then the room's final tick.
struct RoomSummary {
  std::uint32_t hash = 0;         ///< After that tick.
  std::uint16_t late_inputs = 0;  ///< Running counts, which wrap.
  std::uint16_t lost_inputs = 0;
};

enum class EntryKind : std::uint8_t {
  inputs,    ///< The inputs after `base`, which the client has, up to `end`.
  keyframe,  ///< The state and input at `base` as well.
  hidden,    ///< It is out of view.
  departed,  ///< It has left the room.
};

struct Entry {
  Slot slot = 0;
  EntryKind kind = EntryKind::inputs;
  Tick base;
  Tick end;
  std::size_t first_change = 0;
  std::size_t change_count = 0;
  PlayerId player{};  ///< Of a keyframe, as are these two:
  Input base_input{};
  std::size_t state_index = 0;
  std::size_t first_command = 0;
  std::size_t command_count = 0;
  std::uint16_t aim = 0;
};

/// A decoded snapshot. Reuse one, and decoding soon stops allocating.
struct Snapshot {
  SnapshotHeader header;
  std::vector<Entry> entries;  ///< By rising slot.
  std::vector<InputChange> changes;
  std::vector<Command> commands;
  std::vector<FullState> states;  ///< Of the keyframes.
  GameDelta game;
  std::size_t checked_entry = 0;  ///< The entry whose state at its `end` has this checksum:
  std::uint16_t checksum = 0;
  // With contact, only the header's timing, `game` and these are set.
  RoomSummary room;
  RoomEntries room_entries;

  [[nodiscard]] std::span<const InputChange> changes_of(const Entry& entry) const {
    return std::span(changes).subspan(entry.first_change, entry.change_count);
  }
  [[nodiscard]] std::span<const Command> commands_of(const Entry& entry) const {
    return std::span(commands).subspan(entry.first_command, entry.command_count);
  }
};

constexpr std::uint16_t checksum_of(std::uint64_t hash) { return static_cast<std::uint16_t>(hash); }

/// Ticks are taken to be near `reference`. False for a message that is malformed, or out of range for
/// `world`; that leaves `snapshot` unspecified. Of one from another epoch, only `header.epoch` is read.
bool decode(Bytes message, Tick reference, const World& world, Snapshot& snapshot, Epoch epoch = 0);

/// From entries that were written for a header with the same `tick`, `usual_span`,
/// `overridden_after` and `has_game`.
void encode(const SnapshotHeader& header, Bytes entries, std::uint16_t checksum, Buffer& message,
            std::span<const CharacterState> states = {});

/// For a room with contact, from `write_room_entries`.
void encode(const SnapshotHeader& header, const RoomSummary& summary, Bytes entries, Buffer& message);

/// The size of a message without contact is at most this and its entries and states.
std::size_t envelope_bytes(const SnapshotHeader& header);

/// Writes a snapshot entry by entry, in rising order of slot. Reuse one, and it soon stops allocating.
class SnapshotWriter {
 public:
  void start(const SnapshotHeader& header);

  /// The caller adds the entry's changes to the list that these return, and finishes it.
  ChangeListWriter add_inputs(Slot slot, Tick base, Tick end) {
    const bool usual = end == header_.tick && end - base == header_.usual_span;
    bits_.put(opening(slot) + (usual ? flag_code(true) : Code{0b10, 2} + span_code(base, end)));
    return {bits_, end};
  }
  ChangeListWriter add_keyframe(Slot slot, PlayerId player, Tick base, Tick end, const CharacterState& state,
                                Input input);
  /// With `has_game`, this follows each finished list of changes. `keyframe` is null for an entry of inputs.
  void add_game_part(Tick base, std::span<const Command> commands, std::uint16_t aim,
                     const GameState* keyframe);
  void add_absence(Slot slot, EntryKind kind);

  /// What has been added so far, with the states of keyframes.
  [[nodiscard]] std::size_t size_in_bits() const {
    return bits_.size_in_bits() + states_.size() * sizeof(StateCore) * 8;
  }
  /// The finished message will be no longer.
  [[nodiscard]] std::size_t size_in_bytes() const;

  /// Only when it fits in a message. `checked_entry` is 0 when there are none.
  void finish(std::size_t checked_entry, std::uint16_t checksum, Buffer& message);
  /// The same, but it gives just the entries, for `encode`. They must include no keyframe.
  Bytes finish_entries(std::size_t checked_entry);

  static constexpr int kSpanOrder = 3;
  static constexpr std::size_t kAbsenceBits = 4;

 private:
  /// 0 stands for the next slot, 1 ends the list, and n skips n - 1 slots.
  Code opening(Slot slot) {
    const int skipped = slot - next_slot_;
    next_slot_ = slot + 1;
    return skipped == 0 ? number_code(0) : number_code(skipped + 1);
  }
  [[nodiscard]] Code span_code(Tick base, Tick end) const {
    return number_code(header_.tick - end) + number_code(end - base, kSpanOrder);
  }

  SnapshotHeader header_;
  BitWriter bits_;
  std::vector<CharacterState> states_;
  int next_slot_ = 0;
};

}  // namespace foothold
