#include "shared/simulation/controller/state/state.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <type_traits>

#include "shared/simulation/world/compiled_world.hpp"

namespace foothold {

static_assert(offsetof(CharacterState, flags) + 1 == sizeof(StateCore), "a new field goes at the end");
static_assert(std::has_unique_object_representations_v<CharacterState>,
              "fill the state's padding with a spare array");
static_assert(std::endian::native == std::endian::little, "the hash reads the state as words");

namespace {

/// Zeros leave a zero hash as it is.
template <class Plain>
std::uint64_t mixed(std::uint64_t hash, const Plain& plain) {
  std::array<std::uint64_t, sizeof plain / 8> words{};
  std::memcpy(words.data(), &plain, sizeof plain);
  for (const std::uint64_t word : words) {
    hash = (hash ^ word) * 0x9E37'79B9'7F4A'7C15;
    hash ^= hash >> 32;
  }
  return hash;
}

bool is_valid_tail(const CharacterState& state, const Tuning& tuning) {
  const bool stance =
      state.crouched <= (tuning.crouches ? 1 : 0) && state.in_water <= 1 && state.upside_down <= 1;
  const bool jumps = state.air_jumps_used <= tuning.air_jumps &&
                     state.wall_coyote_ticks <= tuning.wall_coyote_ticks && std::abs(state.wall_side) <= 1 &&
                     state.regrab_ticks <= tuning.regrab_ticks;
  return stance && jumps && state.spare == 0 && state.extra_gravity >= kOne * (-kMaxGravityScale - 1) &&
         state.extra_gravity <= kOne * (kMaxGravityScale - 1);
}

}  // namespace

bool set_core(CharacterState& state, const StateCore& core) {
  // Any other byte in a bool is undefined behaviour.
  if (core[offsetof(CharacterState, grounded)] > 1) return false;
  state = {};
  std::memcpy(static_cast<void*>(&state), core.data(), sizeof core);
  return true;
}

std::uint64_t hash_of(const CharacterState& state) {
  std::uint64_t hash = mixed(0, core_of(state));
  for (const std::uint64_t byte : tail_of(state)) hash = mixed(hash, byte);
  return hash;
}

std::uint64_t hash_of(const CharacterState& state, const GameState& game) {
  return hash_of(state) ^ mixed(mixed(mixed(0, std::uint64_t{game.held}), game.frozen_until), game.bytes);
}

bool is_valid(const CharacterState& state, const CompiledWorld& world) {
  if (!world.has(state.profile)) return false;
  const Tuning& tuning = world.tuning_of(state.profile);
  // A drop can begin, and a start be nudged, a little outside the level's range.
  const auto is_place = [](Position place) { return is_within(place, kMetre * (kMaxCoordinate + 100)); };
  const auto is_speed = [&](Speed speed) { return speed >= -tuning.max_speed && speed <= tuning.max_speed; };
  const auto is_index = [](auto id, std::size_t count) { return static_cast<std::size_t>(id) < count; };

  const bool motion = is_place(state.position) && is_place(state.spawn) && is_place(state.drop_from) &&
                      is_speed(state.velocity.x) && is_speed(state.velocity.y) &&
                      is_speed(state.carried_speed) && state.walked >= Length{} &&
                      state.walked < tuning.stride;
  const bool ids =
      (state.drop_shape == ShapeId::none || is_index(state.drop_shape, world.shapes.size())) &&
      (state.support == PieceId::none ? !state.grounded : is_index(state.support, world.pieces.size()));
  const bool timers = state.coyote_ticks <= tuning.coyote_ticks && state.drop_ticks <= tuning.drop_ticks &&
                      state.buffer_ticks <= tuning.buffer_ticks && state.lock_ticks <= tuning.lock_ticks &&
                      state.dash_ticks <= tuning.dash_ticks && state.stamina_ticks <= tuning.stamina_ticks &&
                      state.dash_cooldown_ticks <= tuning.dash_cooldown_ticks;
  const bool choices = is_index(state.mode, detail::kModeNames.size()) && std::abs(state.facing) == 1 &&
                       std::abs(state.dash_direction) <= 4 && state.held <= kAllButtons &&
                       state.flags <= kAllFlags;
  return motion && ids && timers && choices && is_valid_tail(state, tuning);
}

}  // namespace foothold
