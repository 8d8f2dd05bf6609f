#include "shared/net/protocol/input_packet.hpp"

#include "shared/net/protocol/input_changes.hpp"

namespace foothold {
namespace {

constexpr int kCountOrder = 3;

/// The changes are counted from a neutral input just before the oldest, so each packet stands alone.
void write_inputs(const InputPacket& packet, BitWriter& writer) {
  writer.put(number_code(static_cast<std::int64_t>(packet.inputs.size()), kCountOrder));
  ChangeListWriter changes(writer, packet.newest);
  Tick tick = packet.newest;
  for (std::size_t i = packet.inputs.size(); i-- > 0; tick = tick - 1) {
    const Input before = i == 0 ? Input{} : packet.inputs[i - 1];
    if (before != packet.inputs[i]) changes.add(tick, edit_code(before, packet.inputs[i]));
  }
  changes.finish();
}

bool read_inputs(BitReader& reader, InputPacket& packet) {
  const int count = reader.number(kCountOrder);
  if (static_cast<std::size_t>(count) > kMaxInputsPerPacket) return false;
  const Tick base = packet.newest - count;
  packet.changes.clear();
  read_changes(reader, base, packet.newest, packet.changes);
  packet.inputs.clear();
  for_each_input(packet.changes, base, packet.newest, {},
                 [&](Tick, Input input) { packet.inputs.push_back(input); });
  return true;
}

Code optional_code(std::uint64_t value, int bits) {
  return value == 0 ? flag_code(false) : flag_code(true) + Code{value, bits};
}

void write_focus(const Focus& focus, BitWriter& writer) {
  writer.put_long({static_cast<std::uint64_t>(focus.player), 64});
  for (const Length part : {focus.place.x, focus.place.y})
    writer.put({static_cast<std::uint32_t>(part.raw), 32});
}

Focus read_focus(BitReader& reader) {
  const std::uint64_t low = reader.bits(32);
  const PlayerId player{low | std::uint64_t{reader.bits(32)} << 32};
  return {player,
          {{static_cast<std::int32_t>(reader.bits(32))}, {static_cast<std::int32_t>(reader.bits(32))}}};
}

}  // namespace

void encode(const InputPacket& packet, Buffer& message) {
  BitWriter writer;
  writer.put(Code{packet.sequence, 16} + Code{low_bits(packet.newest), 16});
  writer.put({packet.hash, 32});
  writer.put(optional_code(packet.epoch, 16) + optional_code(packet.seat, 8) +
             flag_code(packet.acks.has_value()));
  if (packet.acks) writer.put(Code{low_bits(packet.acks->newest), 16} + Code{packet.acks->earlier, 16});
  write_inputs(packet, writer);
  writer.put(number_code(packet.held_back) + number_code(static_cast<std::int64_t>(packet.requests.size())));
  for (const Slot slot : packet.requests) writer.put({slot, 8});
  writer.put(flag_code(packet.view.has_value()));
  if (packet.view) writer.put(Code{packet.view->aim, 16} + Code{packet.view->view_lag, 16});
  writer.put(flag_code(packet.focus.has_value()));
  if (packet.focus) write_focus(*packet.focus, writer);
  message.assign(writer.bytes().begin(), writer.bytes().end());
}

bool decode(Bytes message, Tick now, InputPacket& packet) {
  BitReader reader(message);
  const auto word = [&] { return static_cast<std::uint16_t>(reader.bits(16)); };
  packet.sequence = word();
  packet.newest = expand(word(), now);
  packet.hash = reader.bits(32);
  packet.epoch = reader.flag() ? word() : Epoch{};
  packet.seat = static_cast<SeatNumber>(reader.flag() ? reader.bits(8) : 0);
  packet.acks = reader.flag() ? std::optional(Acks{expand(word(), now), word()}) : std::nullopt;
  if (!read_inputs(reader, packet)) return false;

  packet.held_back = reader.number();
  const auto requests = static_cast<std::size_t>(reader.number());
  if (requests > kMaxRequestsPerPacket) return false;
  packet.requests.resize(requests);
  for (Slot& slot : packet.requests) slot = static_cast<Slot>(reader.bits(8));
  packet.view = reader.flag() ? std::optional(ViewInfo{word(), word()}) : std::nullopt;
  packet.focus = reader.flag() ? std::optional(read_focus(reader)) : std::nullopt;
  return !reader.failed() && reader.is_in_last_byte();
}

}  // namespace foothold
