#include "bindings/c/errors.hpp"
#include "bindings/c/values.hpp"

using namespace foothold;
using namespace foothold::c;

foothold_time foothold_now() { return steady_now().count(); }

foothold_result foothold_to_position(foothold_point metres, foothold_vector* position) {
  return guard([&] { required(position, "position") = to_c(to_position(point_of(metres, "metres"))); });
}

foothold_result foothold_to_velocity(foothold_point metres_per_second, int32_t tick_rate,
                                     foothold_vector* velocity) {
  return guard([&] {
    required(velocity, "velocity") =
        to_c(to_velocity(point_of(metres_per_second, "metres_per_second"), tick_rate));
  });
}

foothold_result foothold_to_axis(double tilt, int32_t* axis) {
  return guard([&] { required(axis, "axis") = to_axis(finite_number(tilt, "tilt")); });
}

foothold_result foothold_to_aim(foothold_point direction, int32_t* aim) {
  return guard([&] { required(aim, "aim") = to_aim(point_of(direction, "direction")); });
}

foothold_result foothold_direction_of(int32_t aim, foothold_vector* direction) {
  return guard([&] {
    required(direction, "direction") = to_c(direction_of(ranged<std::uint16_t>(aim, 0, UINT16_MAX, "aim")));
  });
}

foothold_result foothold_length_of(foothold_vector vector, int32_t* length) {
  return guard([&] {
    constexpr Length kLongest = kMetre * 23'000;
    for (const std::int32_t part : {vector.x, vector.y}) ranged(part, -kLongest.raw, kLongest.raw, "vector");
    required(length, "length") = length_of(vector_of<Length>(vector)).raw;
  });
}

foothold_result foothold_state_hash(const foothold_state* state, uint64_t* hash) {
  return guard([&] {
    const FullState whole = state_of(state);
    required(hash, "hash") = hash_of(whole.character, whole.game);
  });
}
