#include "shared/net/protocol/game_delta.hpp"

#include <algorithm>
#include <cstdlib>

#include "shared/net/protocol/commands.hpp"

namespace foothold {
namespace {

constexpr int kSlotBits = 10;
constexpr int kAngleBits = 10;
constexpr int kOriginBits = 23;
constexpr int kOriginBias = 1 << (kOriginBits - 1);
constexpr int kPlaceOrder = 10;
constexpr int kMaxPlace = kMaxCoordinate * kPropStepsPerMetre;
// Nothing is replayed from so long ago, so any earlier tick would do as well.
constexpr std::int64_t kLongAgo = 1 << 22;
// In the place of the first switch's shape.
constexpr int kBatchesMark = -1;
constexpr std::size_t kClosingBits = 2;
static_assert(kMaxProps == 1 << kSlotBits && kPropStepsPerTurn == 1 << kAngleBits && kMaxPlace < kOriginBias);

void write_prop(BitWriter& writer, const PropEntry& prop, Vector<std::int32_t> origin) {
  writer.put(Code{prop.slot, kSlotBits} + flag_code(prop.gone) + number_code(prop.age));
  if (prop.gone) return;
  writer.put(signed_code(prop.pose.place.x - origin.x, kPlaceOrder));
  writer.put(signed_code(prop.pose.place.y - origin.y, kPlaceOrder));
  writer.put(flag_code(prop.pose.angle != 0));
  if (prop.pose.angle != 0) writer.put({static_cast<std::uint64_t>(prop.pose.angle), kAngleBits});
  writer.put(flag_code(prop.id != PropId::none));
  if (prop.id != PropId::none) writer.put({static_cast<std::uint64_t>(prop.id), 32});
  writer.put(prop.moving_for ? flag_code(true) + number_code(*prop.moving_for) : flag_code(false));
  writer.put(flag_code(prop.data.has_value()));
  if (prop.data) write_sparse(writer, *prop.data);
}

PropEntry read_prop(BitReader& reader, Vector<std::int32_t> origin) {
  PropEntry prop{static_cast<std::uint16_t>(reader.bits(kSlotBits)), reader.flag(), reader.number()};
  if (prop.age > kMaxPropAge) reader.fail();
  if (prop.gone) return prop;
  prop.pose.place = {origin.x + reader.signed_number(kPlaceOrder),
                     origin.y + reader.signed_number(kPlaceOrder)};
  if (std::abs(prop.pose.place.x) > kMaxPlace || std::abs(prop.pose.place.y) > kMaxPlace) reader.fail();
  if (reader.flag()) prop.pose.angle = static_cast<int>(reader.bits(kAngleBits));
  if (reader.flag()) prop.id = static_cast<PropId>(reader.bits(32));
  if (reader.flag()) prop.moving_for = reader.number();
  if (reader.flag()) read_sparse(reader, prop.data.emplace());
  return prop;
}

}  // namespace

bool decode(Bytes bytes, Tick tick, std::size_t shapes, GameDelta& delta) {
  delta.own = {};
  delta.switches.clear();
  delta.props.clear();
  delta.batches = 0;
  if (bytes.empty()) return true;

  BitReader reader(bytes);
  if (reader.flag()) delta.own = read_game_state(reader);
  for (std::int64_t shape = 0; !reader.failed() && reader.flag();) {
    const int step = reader.signed_number();
    if (step == kBatchesMark && delta.switches.empty() && delta.batches == 0) {
      delta.batches = reader.bits(32);
      continue;
    }
    shape += step;
    tick = tick + reader.signed_number();
    if (shape < 0 || static_cast<std::size_t>(shape) >= shapes) return false;
    delta.switches.push_back({static_cast<ShapeId>(shape), tick, reader.flag()});
  }
  if (!reader.flag()) return !reader.failed();

  const auto coordinate = [&] { return static_cast<int>(reader.bits(kOriginBits)) - kOriginBias; };
  const Vector<std::int32_t> origin{coordinate(), coordinate()};
  do {
    delta.props.push_back(read_prop(reader, origin));
  } while (!reader.failed() && reader.flag());
  return !reader.failed();
}

void GameDeltaWriter::start(Tick tick, const GameState* own, Vector<std::int32_t> origin) {
  tick_ = tick;
  origin_ = origin;
  last_switch_ = {ShapeId{0}, tick};
  has_props_ = false;
  has_content_ = own != nullptr && *own != GameState{};
  bits_.clear();
  bits_.put(flag_code(has_content_));
  if (has_content_) write_game_state(bits_, *own);
}

void GameDeltaWriter::require_batches(std::uint32_t batches) {
  bits_.put(flag_code(true) + signed_code(kBatchesMark) + Code{batches, 32});
  has_content_ = true;
}

bool GameDeltaWriter::add(const ShapeSwitch& change, std::size_t max_bytes) {
  const Tick from = std::max(change.from, tick_ - kLongAgo);
  BitWriter entry;
  entry.put(flag_code(true) + signed_code(static_cast<std::int64_t>(change.shape) -
                                          static_cast<std::int64_t>(last_switch_.shape)));
  entry.put(signed_code(from - last_switch_.from) + flag_code(change.on));
  if (!take(entry, max_bytes)) return false;
  last_switch_ = {change.shape, from};
  return true;
}

bool GameDeltaWriter::add(const PropEntry& prop, std::size_t max_bytes) {
  BitWriter entry;
  if (!has_props_) entry.put(flag_code(false));
  entry.put(flag_code(true));
  for (const std::int32_t coordinate : {origin_.x, origin_.y}) {
    if (!has_props_) entry.put({static_cast<std::uint32_t>(coordinate + kOriginBias), kOriginBits});
  }
  write_prop(entry, prop, origin_);
  if (!take(entry, max_bytes)) return false;
  return has_props_ = true;
}

bool GameDeltaWriter::take(const BitWriter& entry, std::size_t max_bytes) {
  std::size_t left = entry.size_in_bits();
  if (bits_.size_in_bits() + left + kClosingBits > max_bytes * 8) return false;
  for (const std::uint8_t byte : entry.bytes()) {
    const std::size_t size = std::min<std::size_t>(left, 8);
    bits_.put({byte, static_cast<int>(size)});
    left -= size;
  }
  return has_content_ = true;
}

Bytes GameDeltaWriter::finish() {
  bits_.put({0, has_props_ ? 1 : 2});
  return has_content_ ? bits_.bytes() : Bytes{};
}

}  // namespace foothold
