#pragma once

#include <array>
#include <bit>
#include <cstdint>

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

  BodySet& operator|=(const BodySet& other) {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
    return *this;
  }
  friend BodySet operator&(BodySet a, const BodySet& b) {
    for (std::size_t i = 0; i < a.words_.size(); ++i) a.words_[i] &= b.words_[i];
    return a;
  }
  friend BodySet operator-(BodySet a, const BodySet& b) {
    for (std::size_t i = 0; i < a.words_.size(); ++i) a.words_[i] &= ~b.words_[i];
    return a;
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

  std::array<std::uint64_t, 3> words_{};
};

constexpr bool is_crate(std::size_t body) { return body >= kMaxContactCharacters; }

}  // namespace foothold
