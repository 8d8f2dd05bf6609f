// Sets of shapes, as runs of neighbouring ids.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "foothold/units.hpp"
#include "shared/net/wire/bits.hpp"
#include "shared/support/buffer.hpp"

namespace foothold {

struct ShapeRun {
  std::uint32_t first = 0;
  std::uint32_t count = 0;

  friend bool operator==(const ShapeRun&, const ShapeRun&) = default;
};

/// In rising order. No run is empty, and no two touch.
using ShapeRuns = std::vector<ShapeRun>;

/// The shape must be higher than all so far.
void add_shape(ShapeRuns& runs, ShapeId shape);
std::size_t count_shapes(const ShapeRuns& runs);

template <class Visit>
void for_each_shape(const ShapeRuns& runs, const Visit& visit) {
  for (const auto& [first, count] : runs) {
    for (std::uint32_t shape = first; shape < first + count; ++shape) visit(ShapeId{shape});
  }
}

/// A bit stream of any length.
class LongBitWriter {
 public:
  /// For up to 56 bits.
  void put(Code code);
  [[nodiscard]] const Buffer& bytes() const { return bytes_; }

 private:
  Buffer bytes_;
  int spare_ = 0;  // Bits of the last byte.
};

/// It takes at most 1.5 bits for each id up to the highest, and a few bytes.
void write_shapes(LongBitWriter& writer, const ShapeRuns& runs);
/// The reader fails if one is not under `shapes`.
ShapeRuns read_shapes(BitReader& reader, std::size_t shapes);

}  // namespace foothold
