#include "shared/net/protocol/snapshot.hpp"

#include <snapshot_generated.h>

#include <algorithm>
#include <bit>
#include <cstddef>

#include "shared/net/wire/flat.hpp"
#include "shared/simulation/world/compiled_world.hpp"

namespace foothold {
namespace {

// The root offset, the table and its vtable, the header, two vector lengths, padding, and the list's end.
constexpr std::size_t kEnvelopeBytes = 52;
// Each rare field lengthens the vtable, and may need padding.
constexpr std::size_t kEpochBytes = 12;
constexpr std::size_t kSeatBytes = 24;
constexpr std::size_t kOwnTailBytes = 20;
constexpr int kEndOfEntries = 1;
constexpr std::int64_t kMaxGuessAge = 1 << 20;

/// The schema's struct has the layout of the state's core, which a test checks field by field.
wire::CharacterState to_wire(const CharacterState& state) {
  return std::bit_cast<wire::CharacterState>(core_of(state));
}

bool from_wire(const wire::CharacterState& received, Bytes tail, CharacterState& state) {
  if (!set_core(state, std::bit_cast<StateCore>(received)) || tail.size() > kStateTailBytes) return false;
  std::copy(tail.begin(), tail.end(), whole_tail_of(state).begin());
  return true;
}

Bytes own_tail_of(const SnapshotHeader& header) { return header.own ? tail_of(header.own->state) : Bytes{}; }

void write_player(BitWriter& writer, PlayerId player) {
  const auto id = static_cast<std::uint64_t>(player);
  const bool wide = id >> 32 != 0;
  writer.put(flag_code(wide) + Code{id & 0xFFFF'FFFF, 32});
  if (wide) writer.put({id >> 32, 32});
}

PlayerId read_player(BitReader& reader) {
  const bool wide = reader.flag();
  const std::uint64_t low = reader.bits(32);
  return static_cast<PlayerId>(low | (wide ? std::uint64_t{reader.bits(32)} << 32 : 0));
}

void read_span(BitReader& reader, Tick tick, Entry& entry) {
  entry.end = tick - reader.number();
  entry.base = entry.end - reader.number(SnapshotWriter::kSpanOrder);
}

/// All of an entry but its slot and its changes.
void read_entry_kind(BitReader& reader, const SnapshotHeader& header, Entry& entry) {
  entry.base = entry.end = header.tick;
  if (reader.flag()) {
    entry.base = header.tick - header.usual_span;
  } else if (reader.flag()) {
    read_span(reader, header.tick, entry);
  } else if (reader.flag()) {
    entry.kind = EntryKind::keyframe;
    read_span(reader, header.tick, entry);
    entry.player = read_player(reader);
    entry.base_input = read_edit(reader).applied_to({});
  } else {
    entry.kind = reader.flag() ? EntryKind::departed : EntryKind::hidden;
  }
}

void read_game_part(BitReader& reader, Entry& entry, Snapshot& snapshot) {
  entry.first_command = snapshot.commands.size();
  read_commands(reader, entry.base, entry.end, snapshot.commands);
  entry.command_count = snapshot.commands.size() - entry.first_command;
  entry.aim = read_aim(reader);
  if (entry.kind == EntryKind::keyframe) snapshot.states[entry.state_index].game = read_game_state(reader);
}

bool read_entries(BitReader& reader, int history, Snapshot& snapshot) {
  snapshot.entries.clear();
  snapshot.changes.clear();
  snapshot.commands.clear();
  std::size_t keyframes = 0;
  int slot = 0;
  for (int opening = reader.number(); opening != kEndOfEntries; opening = reader.number(), ++slot) {
    slot += std::max(0, opening - 1);
    if (reader.failed() || slot >= kMaxRoomSize) return false;
    Entry& entry = snapshot.entries.emplace_back();
    entry.slot = static_cast<Slot>(slot);
    read_entry_kind(reader, snapshot.header, entry);
    if (snapshot.header.tick - entry.base >= history) return false;
    if (entry.kind == EntryKind::keyframe) entry.state_index = keyframes++;
    if (keyframes > snapshot.states.size()) return false;
    if (entry.kind == EntryKind::keyframe)
      read_sparse(reader, whole_tail_of(snapshot.states[entry.state_index].character));

    entry.first_change = snapshot.changes.size();
    if (entry.kind <= EntryKind::keyframe) read_changes(reader, entry.base, entry.end, snapshot.changes);
    entry.change_count = snapshot.changes.size() - entry.first_change;
    if (entry.kind <= EntryKind::keyframe && snapshot.header.has_game)
      read_game_part(reader, entry, snapshot);
  }
  snapshot.checked_entry = reader.bits(8);
  return !reader.failed() && keyframes == snapshot.states.size() &&
         snapshot.checked_entry < std::max<std::size_t>(snapshot.entries.size(), 1);
}

bool read_room(const wire::RoomSnapshot* room, int history, Snapshot& snapshot) {
  if (room == nullptr) return false;
  snapshot.room = {room->hash(), room->late_inputs(), room->lost_inputs()};
  return read_room_entries(bytes_of(room->inputs()), snapshot.header.own_final, history,
                           snapshot.room_entries);
}

wire::SnapshotHeader to_wire_header(const SnapshotHeader& header, std::uint16_t checksum) {
  return {low_bits(header.tick), header.echo, checksum, static_cast<std::int8_t>(header.held),
          static_cast<std::uint8_t>(header.tick - header.own_final)};
}

}  // namespace

bool decode(Bytes message, Tick reference, const World& world, Snapshot& snapshot, Epoch epoch) {
  const Verified<wire::Snapshot> received(message);
  if (!received || received->header() == nullptr) return false;
  SnapshotHeader& header = snapshot.header;
  header.epoch = received->epoch();
  if (header.epoch != epoch) return true;
  header.tick = expand(received->header()->tick(), reference);
  header.echo = received->header()->echo();
  header.held = received->header()->held();
  header.own_final = header.tick - received->header()->own_lag();
  header.seat = received->seat();
  header.seating = received->seating();
  snapshot.checksum = received->header()->checksum();
  if (!decode(bytes_of(received->game()), header.tick, world.level().shapes.size(), snapshot.game))
    return false;
  const int history = history_ticks(world.settings().tick_rate);
  if (world.settings().contact.enabled) return read_room(received->room(), history, snapshot);

  header.own.reset();
  if (const wire::OwnState* own = received->own()) {
    header.own = {{}, own->late_inputs(), own->lost_inputs()};
    if (!from_wire(own->state(), bytes_of(received->own_tail()), header.own->state)) return false;
  }
  snapshot.states.assign(size_of(received->states()), {});
  for (flatbuffers::uoffset_t i = 0; i < snapshot.states.size(); ++i) {
    if (!from_wire(*received->states()->Get(i), {}, snapshot.states[i].character)) return false;
  }

  BitReader reader(bytes_of(received->entries()));
  header.overridden_after.reset();
  if (reader.flag()) {
    header.overridden_after = header.tick - reader.number(SnapshotWriter::kSpanOrder);
    header.overridden_from = read_edit(reader).applied_to({});
  }
  header.usual_span = reader.number(SnapshotWriter::kSpanOrder);
  header.has_game = reader.flag();
  const auto is_in_range = [&](const FullState& state) {
    return is_valid(state.character, CompiledWorld::of(world));
  };
  return read_entries(reader, history, snapshot) && (!header.own || is_in_range({header.own->state})) &&
         std::all_of(snapshot.states.begin(), snapshot.states.end(), is_in_range);
}

std::size_t envelope_bytes(const SnapshotHeader& header) {
  return kEnvelopeBytes + (header.own ? sizeof(wire::OwnState) : 0) +
         (header.game_delta.empty() ? 0 : kGameDeltaEnvelopeBytes + header.game_delta.size()) +
         (header.epoch == 0 ? 0 : kEpochBytes) + (header.seat == 0 && header.seating == 0 ? 0 : kSeatBytes) +
         (own_tail_of(header).empty() ? 0 : kOwnTailBytes + own_tail_of(header).size());
}

void encode(const SnapshotHeader& header, Bytes entries, std::uint16_t checksum, Buffer& message,
            std::span<const CharacterState> states) {
  const wire::SnapshotHeader sent = to_wire_header(header, checksum);
  wire::OwnState own;
  if (header.own) own = {to_wire(header.own->state), header.own->late_inputs, header.own->lost_inputs};

  build_message(message, [&](flatbuffers::FlatBufferBuilder& builder) {
    flatbuffers::Offset<flatbuffers::Vector<const wire::CharacterState*>> keyframes;
    if (!states.empty())
      keyframes = builder.CreateVectorOfNativeStructs(states.data(), states.size(), to_wire);
    const auto bits = add_bytes(builder, entries);
    const auto game = add_bytes(builder, header.game_delta);
    const auto own_tail = add_bytes(builder, own_tail_of(header));
    return wire::CreateSnapshot(builder, &sent, bits, header.own ? &own : nullptr, keyframes, game,
                                header.epoch, own_tail, header.seat, 0, header.seating);
  });
}

void encode(const SnapshotHeader& header, const RoomSummary& summary, Bytes entries, Buffer& message) {
  const wire::SnapshotHeader sent = to_wire_header(header, 0);
  build_message(message, [&](flatbuffers::FlatBufferBuilder& builder) {
    const auto game = add_bytes(builder, header.game_delta);
    const auto bits = add_bytes(builder, entries);
    const auto room =
        wire::CreateRoomSnapshot(builder, bits, summary.hash, summary.late_inputs, summary.lost_inputs);
    return wire::CreateSnapshot(builder, &sent, 0, nullptr, 0, game, header.epoch, 0, header.seat, room,
                                header.seating);
  });
}

void SnapshotWriter::start(const SnapshotHeader& header) {
  header_ = header;
  states_.clear();
  next_slot_ = 0;
  bits_.clear();
  bits_.put(flag_code(header.overridden_after.has_value()));
  if (header.overridden_after) {
    bits_.put(number_code(std::min(header.tick - *header.overridden_after, kMaxGuessAge), kSpanOrder));
    bits_.put_long(edit_code({}, header.overridden_from));
  }
  bits_.put(number_code(header.usual_span, kSpanOrder) + flag_code(header.has_game));
}

ChangeListWriter SnapshotWriter::add_keyframe(Slot slot, PlayerId player, Tick base, Tick end,
                                              const CharacterState& state, Input input) {
  bits_.put(opening(slot) + Code{0b100, 3});
  bits_.put(span_code(base, end));
  write_player(bits_, player);
  bits_.put_long(edit_code({}, input));
  write_sparse(bits_, tail_of(state));
  states_.push_back(state);
  return {bits_, end};
}

void SnapshotWriter::add_game_part(Tick base, std::span<const Command> commands, std::uint16_t aim,
                                   const GameState* keyframe) {
  write_commands(bits_, commands, base);
  bits_.put(aim_code(aim));
  if (keyframe != nullptr) write_game_state(bits_, *keyframe);
}

void SnapshotWriter::add_absence(Slot slot, EntryKind kind) {
  bits_.put(opening(slot) + Code{0, 3} + flag_code(kind == EntryKind::departed));
}

std::size_t SnapshotWriter::size_in_bytes() const { return envelope_bytes(header_) + size_in_bits() / 8; }

Bytes SnapshotWriter::finish_entries(std::size_t checked_entry) {
  bits_.put(number_code(kEndOfEntries) + Code{checked_entry, 8});
  return bits_.bytes();
}

void SnapshotWriter::finish(std::size_t checked_entry, std::uint16_t checksum, Buffer& message) {
  encode(header_, finish_entries(checked_entry), checksum, message, states_);
}

}  // namespace foothold
