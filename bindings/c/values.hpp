// Plain values between C and C++. Whatever comes from C is checked.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "bindings/c/arguments.hpp"
#include "foothold/contact.hpp"
#include "foothold/controller.hpp"
#include "foothold/foothold.h"
#include "foothold/network.hpp"
#include "foothold/prop.hpp"
#include "shared/simulation/controller/state/state.hpp"

namespace foothold::c {

inline constexpr foothold_tick kLastTick = foothold_tick{1} << 41;

/// Unchecked.
template <class T>
Vector<T> vector_of(foothold_vector vector) {
  return {{vector.x}, {vector.y}};
}

Position position_of(foothold_vector position, std::string_view name);
Velocity velocity_of(foothold_vector velocity, const World& world, std::string_view name = "velocity");
Point point_of(foothold_point point, std::string_view name);
Area area_of(foothold_area area);
Tick tick_of(foothold_tick tick, std::string_view name = "tick");
Time moment_of(foothold_time now);
ProfileId profile_of(std::int32_t profile);
ShapeId shape_of(std::int32_t shape, const World& world);
Bytes message_of(const void* data, std::size_t length);
/// Empty for no length.
std::vector<std::uint8_t> optional_data(const void* data, std::size_t length, std::size_t most,
                                        std::string_view name);
Input input_of(const foothold_input* given);
Prop prop_of(const foothold_prop* given);
/// Whether the place and the size of these two can be used is for the room to say.
Crate crate_of(const foothold_crate* given);
Projectile projectile_of(const foothold_projectile* given);
/// Without a world, it is only fit to be hashed.
FullState state_of(const foothold_state* given);
FullState state_of(const foothold_state* given, const World& world);

template <class Unit>
foothold_vector to_c(Vector<Quantity<Unit>> vector) {
  return {vector.x.raw, vector.y.raw};
}

inline foothold_point to_c(Point point) { return {point.x, point.y}; }
inline foothold_area to_c(Area area) { return {to_c(area.min), to_c(area.max)}; }
inline foothold_player_id to_c(PlayerId id) { return static_cast<foothold_player_id>(id); }
inline foothold_object_id to_c(ObjectId id) { return static_cast<foothold_object_id>(id); }
inline const foothold_room_data* to_c(const RoomData& data) {
  return reinterpret_cast<const foothold_room_data*>(data.bytes.data());
}
inline std::int32_t to_c(ShapeId id) { return static_cast<std::int32_t>(id); }
inline std::int32_t to_c(MarkerId id) { return static_cast<std::int32_t>(id); }
inline std::int32_t to_c(SurfaceId id) {
  return id == SurfaceId::none ? FOOTHOLD_NO_ID : static_cast<std::int32_t>(id);
}
inline std::int32_t to_c(Reason reason) { return static_cast<std::int32_t>(reason); }

foothold_input to_c(const Input& input);
foothold_state to_c(const CharacterState& character, const GameState& game);
foothold_ground to_c(const GroundReport& ground);
foothold_ray_hit to_c(const RayHit& hit);
foothold_event to_c(const Event& event);
foothold_prop to_c(const Prop& prop);
foothold_crate to_c(const Crate& crate);
foothold_projectile to_c(const Projectile& projectile);

/// Gives a state that the caller will step on from. It refuses an older struct that would lose part of it.
void give_whole(foothold_state* given, const FullState& state);

/// Gives an element of a room's characters after `tick`, if it has that one. Each answer is optional.
bool give_character(std::span<const RoomCharacter> characters, std::int32_t index, Tick tick,
                    foothold_character* character, foothold_state* state, foothold_ground* ground,
                    foothold_input* input);

/// Gives what was found, if anything was.
template <class T, class Found>
bool give_found(const Answer<T>& answer, const std::optional<Found>& found) {
  if (found) answer.give(to_c(*found));
  return found.has_value();
}

/// Tells the caller how many there are, and gives how many of them fit.
inline std::size_t fitting(std::size_t found, std::int32_t capacity, std::int32_t* count) {
  required(count, "count") = static_cast<std::int32_t>(found);
  return std::min(found, ranged<std::size_t>(capacity, 0, INT32_MAX, "capacity"));
}

template <class Id, class Number>
void give_ids(const std::vector<Id>& found, Number* ids, std::int32_t capacity, std::int32_t* count) {
  if (capacity > 0) required(ids, "ids");
  const std::size_t given = fitting(found.size(), capacity, count);
  for (std::size_t i = 0; i < given; ++i) ids[i] = to_c(found[i]);
}

/// Gives an element of a list, if it has that one.
template <class T, class List>
bool give_listed(const Answer<T>& answer, const List& list, std::int32_t index) {
  if (!is_listed(index, list.size())) return false;
  answer.give(to_c(list.begin()[index]));
  return true;
}

}  // namespace foothold::c
