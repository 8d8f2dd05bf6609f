// The fields of the state, listed once, and what its private bits mean.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <span>

#include "foothold/game_state.hpp"

namespace foothold {

struct CompiledWorld;

/// A character, with what its game adds to it: all that a tick starts from.
struct FullState {
  CharacterState character;
  GameState game{};

  [[nodiscard]] std::uint64_t hash() const { return hash_of(character, game); }
  friend bool operator==(const FullState&, const FullState&) = default;
};

/// A state's first 64 bytes are its core, which is the same in every release. The fields added since are its
/// tail. The tail's trailing zeros are not hashed, sent or stored, so a new field changes none of those until
/// it is used.
using StateCore = std::array<std::uint8_t, 64>;
inline constexpr std::size_t kStateTailBytes = sizeof(CharacterState) - sizeof(StateCore);

inline StateCore core_of(const CharacterState& state) {
  StateCore core;
  std::memcpy(core.data(), &state, sizeof core);
  return core;
}
/// False for bytes that are no state at all. It leaves the tail zero.
bool set_core(CharacterState& state, const StateCore& core);

inline std::span<std::uint8_t> whole_tail_of(CharacterState& state) {
  return {reinterpret_cast<std::uint8_t*>(&state) + sizeof(StateCore), kStateTailBytes};
}
/// Without its trailing zeros.
inline std::span<const std::uint8_t> tail_of(const CharacterState& state) {
  static constexpr std::array<std::uint8_t, kStateTailBytes> kUnused{};
  std::span<const std::uint8_t> tail = whole_tail_of(const_cast<CharacterState&>(state));
  if (std::memcmp(tail.data(), kUnused.data(), kUnused.size()) == 0) return {};
  while (!tail.empty() && tail.back() == 0) tail = tail.first(tail.size() - 1);
  return tail;
}

/// The bits of `CharacterState::held`.
using Button = std::uint8_t;
inline constexpr Button kJumpButton = 1;
inline constexpr Button kDashButton = 2;
inline constexpr Button kAllButtons = 3;

/// The bits of `CharacterState::flags`.
using Flag = std::uint8_t;
inline constexpr Flag kJumpHeld = 1;   ///< Letting go would still cut this rise.
inline constexpr Flag kDashSpent = 2;  ///< No dash until the next landing.
inline constexpr Flag kRightFootNext = 4;
inline constexpr Flag kLeavingLadder = 8;  ///< A jump off a ladder does not catch it again on the way up.
inline constexpr Flag kAllFlags = 15;

constexpr bool has(const CharacterState& state, Flag flag) { return (state.flags & flag) != 0; }
constexpr void set(CharacterState& state, Flag flag, bool on) {
  state.flags = static_cast<std::uint8_t>(on ? state.flags | flag : state.flags & ~flag);
}

/// Calls `visit(name, that field of each state...)` for every field.
template <class Visit, class... States>
void for_each_field(Visit visit, States&... states) {
  visit("x", states.position.x.raw...);
  visit("y", states.position.y.raw...);
  visit("vx", states.velocity.x.raw...);
  visit("vy", states.velocity.y.raw...);
  visit("spawn_x", states.spawn.x.raw...);
  visit("spawn_y", states.spawn.y.raw...);
  visit("drop_x", states.drop_from.x.raw...);
  visit("drop_y", states.drop_from.y.raw...);
  visit("drop_shape", states.drop_shape...);
  visit("support", states.support...);
  visit("carried_speed", states.carried_speed.raw...);
  visit("walked", states.walked.raw...);
  visit("stamina_ticks", states.stamina_ticks...);
  visit("dash_cooldown_ticks", states.dash_cooldown_ticks...);
  visit("mode", states.mode...);
  visit("facing", states.facing...);
  visit("grounded", states.grounded...);
  visit("coyote_ticks", states.coyote_ticks...);
  visit("drop_ticks", states.drop_ticks...);
  visit("buffer_ticks", states.buffer_ticks...);
  visit("lock_ticks", states.lock_ticks...);
  visit("dash_ticks", states.dash_ticks...);
  visit("dash_direction", states.dash_direction...);
  visit("profile", states.profile...);
  visit("held", states.held...);
  visit("flags", states.flags...);
  visit("crouched", states.crouched...);
  visit("in_water", states.in_water...);
  visit("upside_down", states.upside_down...);
  visit("air_jumps_used", states.air_jumps_used...);
  visit("wall_coyote_ticks", states.wall_coyote_ticks...);
  visit("wall_side", states.wall_side...);
  visit("regrab_ticks", states.regrab_ticks...);
  visit("extra_gravity", states.extra_gravity.raw...);
}

/// Whether every field is in range for this world, so that a tick can safely run from it.
bool is_valid(const CharacterState& state, const CompiledWorld& world);

}  // namespace foothold
