// Bit streams, least significant bit first.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "foothold/network.hpp"
#include "foothold/transport.hpp"

namespace foothold {

/// Up to 64 bits, ready to be written.
struct Code {
  std::uint64_t bits = 0;
  int size = 0;

  friend constexpr Code operator+(Code first, Code second) {
    return {first.bits | second.bits << first.size, first.size + second.size};
  }
};

constexpr Code flag_code(bool value) { return {value ? 1U : 0U, 1}; }

/// Exp-Golomb: small numbers are short. With w = value + 2^order, as many zeros as w has bits beyond
/// order + 1, a one, and then w without its top bit. The value is under 2^24.
constexpr Code number_code(std::int64_t value, int order = 0) {
  const std::uint64_t shifted = static_cast<std::uint64_t>(value) + (1U << order);
  const int width = static_cast<int>(std::bit_width(shifted)) - 1;
  return Code{0, width - order} + flag_code(true) + Code{shifted ^ std::uint64_t{1} << width, width};
}

/// Non-negative numbers take the even codes. The value is under 2^23 in size.
constexpr Code signed_code(std::int64_t value, int order = 0) {
  return number_code(value >= 0 ? 2 * value : -2 * value - 1, order);
}

/// Past a message's worth it only counts, so that a caller can measure by writing.
class BitWriter {
 public:
  /// For up to 56 bits.
  void put(Code code) {
    const std::size_t byte = size_ / 8;
    const int used = static_cast<int>(size_ % 8);
    size_ += code.size;
    if (byte >= kMaxMessageBytes) return;
    pending_ |= code.bits << used;
    std::memcpy(&bytes_[byte], &pending_, sizeof pending_);
    pending_ >>= (used + code.size) / 8 * 8;
  }

  void put_long(Code code) {
    put({code.bits & 0xFFFF'FFFF, std::min(code.size, 32)});
    if (code.size > 32) put({code.bits >> 32, code.size - 32});
  }

  void clear() { size_ = pending_ = 0; }
  [[nodiscard]] std::size_t size_in_bits() const { return size_; }
  /// Only for a stream that fits in a message.
  [[nodiscard]] Bytes bytes() const { return {bytes_.data(), (size_ + 7) / 8}; }

 private:
  std::array<std::uint8_t, kMaxMessageBytes + 8> bytes_;
  std::uint64_t size_ = 0;
  std::uint64_t pending_ = 0;  // The bits of the byte that is not yet full.
};

/// Reading past the end, or a number that is too long, gives zeros and makes the reader fail.
class BitReader {
 public:
  explicit BitReader(Bytes bytes) : bytes_(bytes) {}

  bool flag() {
    if (position_ >= bytes_.size() * 8) return fail();
    const bool value = (bytes_[position_ / 8] >> position_ % 8 & 1) != 0;
    ++position_;
    return value;
  }

  /// Up to 32.
  std::uint32_t bits(int count) {
    const std::size_t end = position_ + count;
    if (end > bytes_.size() * 8) return fail();
    std::uint64_t window = 0;
    for (std::size_t byte = (end + 7) / 8; byte-- > position_ / 8;) window = window << 8 | bytes_[byte];
    window >>= std::exchange(position_, end) % 8;
    return static_cast<std::uint32_t>(window & ((std::uint64_t{1} << count) - 1));
  }

  int number(int order = 0) {
    int width = order;
    while (!flag()) {
      if (failed_ || ++width > 24) return static_cast<int>(fail());
    }
    return static_cast<int>((1U << width | bits(width)) - (1U << order));
  }

  int signed_number(int order = 0) {
    const int code = number(order);
    return code % 2 == 0 ? code / 2 : -(code + 1) / 2;
  }

  /// Returns false, for the caller to pass on.
  bool fail() {
    failed_ = true;
    return false;
  }
  [[nodiscard]] bool is_in_last_byte() const { return (position_ + 7) / 8 == bytes_.size(); }
  [[nodiscard]] bool failed() const { return failed_; }

 private:
  Bytes bytes_;
  std::size_t position_ = 0;
  bool failed_ = false;
};

}  // namespace foothold
