#include "shared/net/protocol/input_packet.hpp"

#include <input_generated.h>

#include "shared/net/protocol/input_changes.hpp"
#include "shared/net/wire/flat.hpp"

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

}  // namespace

void encode(const InputPacket& packet, Buffer& message) {
  BitWriter writer;
  writer.put(flag_code(packet.acks.has_value()));
  write_inputs(packet, writer);
  writer.put(number_code(static_cast<std::int64_t>(packet.requests.size())));
  for (const Slot slot : packet.requests) writer.put({slot, 8});
  writer.put(flag_code(packet.view.has_value()));
  if (packet.view) writer.put(Code{packet.view->aim, 16} + Code{packet.view->view_lag, 16});

  const Acks acks = packet.acks.value_or(Acks{});
  const wire::InputHeader header(packet.hash, packet.sequence, low_bits(packet.newest), low_bits(acks.newest),
                                 acks.earlier);
  const Focus looks = packet.focus.value_or(Focus{});
  const wire::Focus focus(static_cast<std::uint64_t>(looks.player), looks.place.x.raw, looks.place.y.raw);
  build_message(message, [&](flatbuffers::FlatBufferBuilder& builder) {
    return wire::CreateInputPacket(builder, &header, add_bytes(builder, writer.bytes()), packet.epoch,
                                   packet.seat, packet.focus ? &focus : nullptr);
  });
}

bool decode(Bytes message, Tick now, InputPacket& packet) {
  const Verified<wire::InputPacket> received(message);
  if (!received || received->header() == nullptr) return false;
  const wire::InputHeader& header = *received->header();
  packet.sequence = header.sequence();
  packet.newest = expand(header.tick(), now);
  packet.hash = header.hash();
  packet.epoch = received->epoch();
  packet.seat = received->seat();
  packet.focus.reset();
  if (const wire::Focus* sent = received->focus()) {
    const auto focus = copy_of_struct(sent);
    packet.focus = Focus{PlayerId{focus.player()}, {{focus.x()}, {focus.y()}}};
  }

  BitReader reader(bytes_of(received->inputs()));
  packet.acks.reset();
  if (reader.flag()) packet.acks = Acks{expand(header.ack(), now), header.earlier_acks()};
  if (!read_inputs(reader, packet)) return false;

  const auto requests = static_cast<std::size_t>(reader.number());
  if (requests > kMaxRequestsPerPacket) return false;
  packet.requests.resize(requests);
  for (Slot& slot : packet.requests) slot = static_cast<Slot>(reader.bits(8));
  packet.view.reset();
  if (reader.flag())
    packet.view =
        ViewInfo{static_cast<std::uint16_t>(reader.bits(16)), static_cast<std::uint16_t>(reader.bits(16))};
  return !reader.failed();
}

}  // namespace foothold
