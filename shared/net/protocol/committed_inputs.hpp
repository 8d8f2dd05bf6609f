#pragma once

#include <bit>
#include <cstddef>
#include <vector>

#include "foothold/input.hpp"

namespace foothold {

/// The inputs that the server of a room with contact has decided on. Each pawn's run up to a tick of its own,
/// which may be after the room's final tick. None is ever revised, so clients can be told of them early.
class CommittedInputs {
 public:
  /// Each pawn begins with a neutral input at `tick`. At least `ticks_kept` are remembered.
  CommittedInputs(std::size_t pawns, int ticks_kept, Tick tick)
      : mask_(std::bit_ceil(static_cast<std::size_t>(ticks_kept)) - 1),
        through_(pawns, tick),
        inputs_((mask_ + 1) * pawns) {}

  [[nodiscard]] std::size_t pawns() const { return through_.size(); }
  [[nodiscard]] int capacity() const { return static_cast<int>(mask_ + 1); }
  [[nodiscard]] Tick through(std::size_t pawn) const { return through_[pawn]; }
  /// For one of the last `capacity()` ticks up to `through(pawn)`.
  [[nodiscard]] Input at(Tick tick, std::size_t pawn) const { return inputs_[index(tick, pawn)]; }
  [[nodiscard]] Input last(std::size_t pawn) const { return at(through_[pawn], pawn); }

  void commit(std::size_t pawn, Input input) { skip_to(through_[pawn] + 1, pawn, input); }
  /// The ticks that it skips stay unknown.
  void skip_to(Tick tick, std::size_t pawn, Input input) {
    through_[pawn] = tick;
    inputs_[index(tick, pawn)] = input;
  }

 private:
  [[nodiscard]] std::size_t index(Tick tick, std::size_t pawn) const {
    return pawn * (mask_ + 1) + (static_cast<std::size_t>(tick.count) & mask_);
  }

  std::size_t mask_;
  std::vector<Tick> through_;
  std::vector<Input> inputs_;
};

/// Without a game nothing reads `buttons` and `aim`, and a timeline does not keep them.
constexpr Input as_simulated(Input input, bool has_game) {
  if (!has_game) input.buttons = input.aim = 0;
  return input;
}

}  // namespace foothold
