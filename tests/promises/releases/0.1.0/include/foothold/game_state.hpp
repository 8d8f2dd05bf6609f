#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>

#include "foothold/state.hpp"

namespace foothold {

inline constexpr std::size_t kGameStateBytes = 128;

/// What a game adds to a character's state. Snapshots, rollback, hashes and recordings cover it.
struct GameState {
  /// The game's own, and all zero at first. Zeros cost next to nothing to send.
  alignas(8) std::array<unsigned char, kGameStateBytes> bytes{};
  Tick frozen_until{};     ///< Before this tick the character ignores its input, and hangs where it is.
  std::uint16_t held = 0;  ///< The `Input::buttons` of the tick before.

  /// `bytes` as the game's struct. Its default member values do not apply.
  template <class Own>
  [[nodiscard]] Own& as() {
    static_assert(sizeof(Own) <= kGameStateBytes, "the state is too large");
    static_assert(alignof(Own) <= 8, "the state is over-aligned");
    static_assert(std::has_unique_object_representations_v<Own>,
                  "the state must be plain integers, with no padding between them");
    return *std::launder(reinterpret_cast<Own*>(bytes.data()));
  }
  template <class Own>
  [[nodiscard]] const Own& as() const {
    return const_cast<GameState*>(this)->as<Own>();
  }

  friend constexpr bool operator==(const GameState&, const GameState&) = default;
};

/// With an untouched `game`, it is `hash_of(state)`.
std::uint64_t hash_of(const CharacterState& state, const GameState& game);

}  // namespace foothold
