#include "shared/net/protocol/room_entries.hpp"

#include <algorithm>

#include "foothold/contact.hpp"

namespace foothold {
namespace {

constexpr int kRoomSpanOrder = 3;
constexpr int kPawnCountOrder = 4;

}  // namespace

void write_room_entries(BitWriter& writer, const CommittedInputs& inputs, const RoomSpan& span) {
  writer.put(number_code(span.final_tick - span.base, kRoomSpanOrder) +
             number_code(static_cast<std::int64_t>(inputs.pawns()), kPawnCountOrder) +
             flag_code(!span.aims.empty()));
  for (std::size_t pawn = 0; pawn < inputs.pawns(); ++pawn) {
    const Tick end = std::min(inputs.through(pawn), span.final_tick + (span.relays ? kMaxRelayedTicks : 0));
    writer.put(number_code(end - span.final_tick));
    ChangeListWriter changes(writer, end);
    for (Tick tick = end; tick > span.base; tick = tick - 1) {
      const Input before = inputs.at(tick - 1, pawn);
      const Input after = inputs.at(tick, pawn);
      if (before != after) changes.add(tick, edit_code(before, after));
    }
    changes.finish();
    if (!span.aims.empty()) writer.put(aim_code(span.aims[pawn]));
  }
  write_commands(writer, span.commands, span.base, inputs.pawns());
}

bool read_room_entries(Bytes bytes, Tick final_tick, int history, RoomEntries& entries) {
  BitReader reader(bytes);
  entries.base = final_tick - reader.number(kRoomSpanOrder);
  const auto pawns = static_cast<std::size_t>(reader.number(kPawnCountOrder));
  const bool has_aims = reader.flag();
  if (final_tick - entries.base >= history || pawns == 0 || pawns > kMaxContactCharacters) return false;
  entries.pawns.resize(pawns);
  entries.changes.clear();
  entries.commands.clear();
  for (RoomEntries::Pawn& pawn : entries.pawns) {
    pawn.through = final_tick + reader.number();
    if (pawn.through - final_tick > kMaxRelayedTicks) return false;
    pawn.first_change = entries.changes.size();
    read_changes(reader, entries.base, pawn.through, entries.changes);
    pawn.change_count = entries.changes.size() - pawn.first_change;
    pawn.aim = has_aims ? read_aim(reader) : std::uint16_t{0};
  }
  read_commands(reader, entries.base, final_tick, entries.commands, pawns);
  return !reader.failed();
}

}  // namespace foothold
