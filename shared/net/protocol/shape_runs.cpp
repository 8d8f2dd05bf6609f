#include "shared/net/protocol/shape_runs.hpp"

namespace foothold {
namespace {

constexpr int kRunOrderBits = 4;

/// The Exp-Golomb order beyond which these numbers get no shorter.
int best_order(const std::vector<std::uint32_t>& numbers) {
  const auto bits_at = [&](int order) {
    std::size_t bits = 0;
    for (const std::uint32_t number : numbers) bits += number_code(number, order).size;
    return bits;
  };
  int order = 0;
  for (std::size_t bits = bits_at(0); order + 1 < 1 << kRunOrderBits; ++order) {
    const std::size_t next = bits_at(order + 1);
    if (next >= bits) break;
    bits = next;
  }
  return order;
}

}  // namespace

void add_shape(ShapeRuns& runs, ShapeId shape) {
  const auto id = static_cast<std::uint32_t>(shape);
  if (runs.empty() || runs.back().first + runs.back().count != id) runs.push_back({id, 0});
  ++runs.back().count;
}

std::size_t count_shapes(const ShapeRuns& runs) {
  std::size_t count = 0;
  for (const ShapeRun& run : runs) count += run.count;
  return count;
}

void LongBitWriter::put(Code code) {
  if (spare_ > 0) bytes_.back() |= static_cast<std::uint8_t>(code.bits << (8 - spare_));
  int written = spare_;
  for (; written < code.size; written += 8) bytes_.push_back(static_cast<std::uint8_t>(code.bits >> written));
  spare_ = written - code.size;
}

void write_shapes(LongBitWriter& writer, const ShapeRuns& runs) {
  std::vector<std::uint32_t> gaps;
  std::vector<std::uint32_t> lengths;
  std::uint32_t earliest = 0;
  for (const auto& [first, count] : runs) {
    gaps.push_back(first - earliest);
    lengths.push_back(count - 1);
    earliest = first + count + 1;
  }
  const int gap_order = best_order(gaps);
  const int length_order = best_order(lengths);
  writer.put(number_code(static_cast<std::int64_t>(runs.size())));
  for (const int order : {gap_order, length_order})
    writer.put({static_cast<std::uint64_t>(order), kRunOrderBits});
  for (std::size_t run = 0; run < runs.size(); ++run) {
    writer.put(number_code(gaps[run], gap_order));
    writer.put(number_code(lengths[run], length_order));
  }
}

ShapeRuns read_shapes(BitReader& reader, std::size_t shapes) {
  int left = reader.number();
  const auto gap_order = static_cast<int>(reader.bits(kRunOrderBits));
  const auto length_order = static_cast<int>(reader.bits(kRunOrderBits));
  ShapeRuns runs;
  for (std::uint32_t earliest = 0; left > 0 && !reader.failed(); --left) {
    const std::uint32_t first = earliest + reader.number(gap_order);
    const std::uint32_t count = reader.number(length_order) + 1;
    if (first + count > shapes) reader.fail();
    runs.push_back({first, count});
    earliest = first + count + 1;
  }
  return runs;
}

}  // namespace foothold
