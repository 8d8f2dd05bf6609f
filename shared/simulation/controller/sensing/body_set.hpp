#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>

#include "shared/simulation/world/compiled_world.hpp"

namespace foothold {

/// Some of a room's bodies, by index. Unlike `std::bitset`, it can list its members quickly.
class BodySet {
 public:
  void add(std::size_t body) { words_[body / 64] |= std::uint64_t{1} << body % 64; }
  void remove(std::size_t body) { words_[body / 64] &= ~(std::uint64_t{1} << body % 64); }

  [[nodiscard]] bool has(std::size_t body) const { return (words_[body / 64] >> body % 64 & 1) != 0; }
  [[nodiscard]] bool any() const { return (words_[0] | words_[1] | words_[2]) != 0; }
  /// Bit n stands for pawn n.
  [[nodiscard]] std::uint64_t characters() const { return words_[0]; }

  BodySet& operator|=(const BodySet& other) { return *this = *this | other; }
  friend BodySet operator|(const BodySet& a, const BodySet& b) { return combined(a, b, std::bit_or<>()); }
  friend BodySet operator&(const BodySet& a, const BodySet& b) { return combined(a, b, std::bit_and<>()); }
  friend BodySet operator-(const BodySet& a, const BodySet& b) {
    return combined(a, b, [](std::uint64_t kept, std::uint64_t dropped) { return kept & ~dropped; });
  }

  /// In rising order.
  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      for (std::uint64_t bits = words_[i]; bits != 0; bits &= bits - 1)
        visit(i * 64 + std::countr_zero(bits));
    }
  }

 private:
  static_assert(kMaxContactCharacters == 64 && kMaxBodies == 3 * 64);

  /// A loop would be vectorised, and its loads would stall on the words just stored.
  template <class Combine>
  static BodySet combined(const BodySet& a, const BodySet& b, Combine combine) {
    BodySet result;
    result.words_ = {combine(a.words_[0], b.words_[0]), combine(a.words_[1], b.words_[1]),
                     combine(a.words_[2], b.words_[2])};
    return result;
  }

  std::array<std::uint64_t, 3> words_{};
};

constexpr bool is_crate(std::size_t body) { return body >= kMaxContactCharacters; }

}  // namespace foothold
