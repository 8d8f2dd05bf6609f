#include "shared/net/protocol/switch_batch.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace foothold {
namespace {

// As far as a welcome's tick may go, and as much again.
constexpr int kBatchTickBits = 43;

}  // namespace

std::vector<SwitchGroup> grouped(std::vector<ShapeSwitch> switches) {
  const auto is_before = [](const ShapeSwitch& a, const ShapeSwitch& b) {
    return std::tuple(a.from.count, a.shape) < std::tuple(b.from.count, b.shape);
  };
  if (!std::is_sorted(switches.begin(), switches.end(), is_before))
    std::stable_sort(switches.begin(), switches.end(), is_before);

  std::vector<SwitchGroup> groups;
  ShapeRuns off;
  ShapeRuns on;
  for (std::size_t i = 0; i < switches.size(); ++i) {
    const ShapeSwitch& each = switches[i];
    const bool ends_tick = i + 1 == switches.size() || switches[i + 1].from != each.from;
    if (ends_tick || switches[i + 1].shape != each.shape) add_shape(each.on ? on : off, each.shape);
    if (ends_tick && !off.empty()) groups.push_back({each.from, false, std::exchange(off, {})});
    if (ends_tick && !on.empty()) groups.push_back({each.from, true, std::exchange(on, {})});
  }
  return groups;
}

Buffer encode(const SwitchBatch& batch) {
  LongBitWriter writer;
  writer.put(Code{static_cast<std::uint64_t>(batch.tick.count), kBatchTickBits} +
             flag_code(batch.base.has_value()));
  if (batch.base) {
    writer.put(number_code(batch.tick - batch.base->tick));
    write_shapes(writer, batch.base->off);
  }
  Tick last = batch.tick;
  for (const auto& [from, on, shapes] : batch.groups) {
    writer.put(flag_code(true) + signed_code(from - std::exchange(last, from)) + flag_code(on));
    write_shapes(writer, shapes);
  }
  writer.put(flag_code(false));
  return writer.bytes();
}

std::optional<SwitchBatch> decode_switch_batch(Bytes bytes, std::size_t shapes) {
  BitReader reader(bytes);
  const std::int64_t low = reader.bits(32);
  SwitchBatch batch{{low | std::int64_t{reader.bits(kBatchTickBits - 32)} << 32}};
  if (reader.flag()) batch.base = SwitchBase{batch.tick - reader.number(), read_shapes(reader, shapes)};
  std::size_t switches = 0;
  for (Tick from = batch.tick; !reader.failed() && reader.flag();) {
    from = from + reader.signed_number();
    batch.groups.push_back({from, reader.flag(), read_shapes(reader, shapes)});
    switches += count_shapes(batch.groups.back().shapes);
    if (batch.groups.back().shapes.empty() || switches > max_recent_switches(shapes)) return std::nullopt;
  }
  if (reader.failed()) return std::nullopt;
  return batch;
}

}  // namespace foothold
