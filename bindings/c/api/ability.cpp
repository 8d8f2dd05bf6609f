#include "bindings/c/objects.hpp"
#include "shared/simulation/math/box.hpp"

namespace foothold::c {

template <>
struct Behind<foothold_ability> {
  using Object = AbilityTick;
  static constexpr std::string_view kName = "ability";
};

namespace {

/// A function that lends its argument to `callback`. It is empty if that is null.
template <class Handle>
std::function<void(typename Behind<Handle>::Object&)> lending(const char* name,
                                                              foothold_result (*callback)(void*, Handle*),
                                                              void* user) {
  if (callback == nullptr) return {};
  return [=](typename Behind<Handle>::Object& tick) {
    Loans loans;
    call(name, callback, user, Loans::lend<Handle>(tick));
  };
}

}  // namespace

Abilities abilities_of(const foothold_abilities* given) {
  const foothold_abilities abilities = read_optional(given, "abilities");
  const std::string version = optional_text(abilities.version);
  if (version.size() > 64) refuse("abilities.version", "it is over 64 bytes long");
  return {version, lending("before_move", abilities.before_move, abilities.user),
          lending("after_move", abilities.after_move, abilities.user),
          lending("room_tick", abilities.room_tick, abilities.user)};
}

}  // namespace foothold::c

using namespace foothold;
using namespace foothold::c;

namespace {

bool is_place(foothold_vector feet) { return is_within(vector_of<Length>(feet), kMetre * kMaxCoordinate); }

}  // namespace

foothold_result foothold_ability_get_info(foothold_ability* ability, foothold_ability_info* info) {
  return with(ability, [&](AbilityTick& self) {
    Answer(info, "info")
        .give({.size = 0,
               .tick_rate = self.world().settings().tick_rate,
               .tick = self.tick().count,
               .pressed = self.input().buttons & ~self.game().held,
               .pressed_jump = self.pressed_jump(),
               .game = reinterpret_cast<foothold_game_state*>(self.game().bytes.data()),
               .world = Loans::lend<foothold_world>(self.world()),
               .id = to_c(self.id()),
               .frozen = self.is_frozen(),
               .gravity_scale = self.gravity_scale().raw});
  });
}

foothold_result foothold_ability_input(foothold_ability* ability, foothold_input* input) {
  return with(ability, [&](AbilityTick& self) { Answer(input, "input").give(to_c(self.input())); });
}

foothold_result foothold_ability_set_input(foothold_ability* ability, const foothold_input* input) {
  return with(ability, [&](AbilityTick& self) { self.input() = input_of(input); });
}

foothold_result foothold_ability_state(foothold_ability* ability, foothold_state* state) {
  return with(ability,
              [&](AbilityTick& self) { Answer(state, "state").give(to_c(self.state(), self.game())); });
}

foothold_result foothold_ability_ground(foothold_ability* ability, foothold_ground* ground) {
  return with(ability, [&](AbilityTick& self) { Answer(ground, "ground").give(to_c(self.ground())); });
}

foothold_result foothold_ability_event(foothold_ability* ability, int32_t index, foothold_event* event) {
  return with(ability,
              [&](AbilityTick& self) { return give_listed(Answer(event, "event"), self.events(), index); });
}

foothold_result foothold_ability_per_second(foothold_ability* ability, int32_t distance, int32_t* speed) {
  return with(ability,
              [&](AbilityTick& self) { required(speed, "speed") = self.per_second({distance}).raw; });
}

foothold_result foothold_ability_touching(foothold_ability* ability, const char* marker, int32_t* id) {
  return with(ability, [&](AbilityTick& self) {
    const MarkerId found = self.touching(required_text(marker, "marker"));
    if (id != nullptr) *id = to_c(found);
    return found != MarkerId::none;
  });
}

foothold_result foothold_ability_character(foothold_ability* ability, int32_t index,
                                           foothold_character* character, foothold_state* state,
                                           foothold_ground* ground, foothold_input* input) {
  return with(ability, [&](AbilityTick& self) {
    return give_character(self.characters(), index, self.tick() - 1, character, state, ground, input);
  });
}

foothold_result foothold_ability_crate(foothold_ability* ability, int32_t index, foothold_crate* crate) {
  return with(ability,
              [&](AbilityTick& self) { return give_listed(Answer(crate, "crate"), self.crates(), index); });
}

foothold_result foothold_ability_room_data(foothold_ability* ability, const foothold_room_data** room_data) {
  return with(ability, [&](AbilityTick& self) { required(room_data, "room_data") = to_c(self.room_data()); });
}

foothold_result foothold_ability_cast_ray(foothold_ability* ability, foothold_vector from, foothold_vector to,
                                          foothold_ray_hit* hit) {
  return with(ability, [&](AbilityTick& self) {
    return give_found(Answer(hit, "hit"), self.cast_ray(vector_of<Length>(from), vector_of<Length>(to)));
  });
}

foothold_result foothold_ability_fits(foothold_ability* ability, foothold_vector feet) {
  return with(ability, [&](AbilityTick& self) { return self.fits(vector_of<Length>(feet)); });
}

foothold_result foothold_ability_jump(foothold_ability* ability) {
  return with(ability, [](AbilityTick& self) { self.jump(); });
}

foothold_result foothold_ability_launch(foothold_ability* ability, foothold_vector velocity) {
  return with(ability, [&](AbilityTick& self) { self.launch(vector_of<Speed>(velocity)); });
}

foothold_result foothold_ability_set_velocity(foothold_ability* ability, foothold_vector velocity) {
  return with(ability, [&](AbilityTick& self) { self.set_velocity(vector_of<Speed>(velocity)); });
}

foothold_result foothold_ability_teleport(foothold_ability* ability, foothold_vector feet) {
  return with(ability,
              [&](AbilityTick& self) { return is_place(feet) && self.teleport(vector_of<Length>(feet)); });
}

foothold_result foothold_ability_set_spawn(foothold_ability* ability, foothold_vector feet) {
  return with(ability,
              [&](AbilityTick& self) { return is_place(feet) && self.set_spawn(vector_of<Length>(feet)); });
}

foothold_result foothold_ability_set_profile(foothold_ability* ability, int32_t profile) {
  return with(ability, [&](AbilityTick& self) { return self.set_profile(profile_of(profile)); });
}

foothold_result foothold_ability_respawn(foothold_ability* ability) {
  return with(ability, [](AbilityTick& self) { self.respawn(); });
}

foothold_result foothold_ability_move_by(foothold_ability* ability, foothold_vector offset,
                                         foothold_vector* moved) {
  return with(ability, [&](AbilityTick& self) {
    const Position went = self.move_by(vector_of<Length>(offset));
    if (moved != nullptr) *moved = to_c(went);
  });
}

foothold_result foothold_ability_warp_by(foothold_ability* ability, foothold_vector offset) {
  return with(ability, [&](AbilityTick& self) { return self.warp_by(vector_of<Length>(offset)); });
}

foothold_result foothold_ability_add_wind(foothold_ability* ability, foothold_vector wind) {
  return with(ability, [&](AbilityTick& self) { self.add_wind(vector_of<Speed>(wind)); });
}

foothold_result foothold_ability_set_gravity_scale(foothold_ability* ability, int32_t scale) {
  return with(ability, [&](AbilityTick& self) { self.set_gravity_scale({scale}); });
}

foothold_result foothold_ability_emit(foothold_ability* ability, int32_t code, int32_t value) {
  return with(ability, [&](AbilityTick& self) {
    self.emit(ranged<std::uint16_t>(code, 0, UINT16_MAX, "code"), value);
  });
}
