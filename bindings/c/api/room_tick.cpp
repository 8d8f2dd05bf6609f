#include "bindings/c/objects.hpp"

using namespace foothold;
using namespace foothold::c;

namespace {

bool give_added(std::optional<ObjectId> added, foothold_object_id* id) {
  if (added && id != nullptr) *id = to_c(*added);
  return added.has_value();
}

}  // namespace

foothold_result foothold_room_tick_get_info(foothold_room_tick* room, foothold_room_tick_info* info) {
  return with(room, [&](RoomTick& self) {
    Answer(info, "info")
        .give({.size = 0,
               .tick_rate = self.world().settings().tick_rate,
               .tick = self.tick().count,
               .data = reinterpret_cast<foothold_room_data*>(self.data().bytes.data()),
               .world = Loans::lend<foothold_world>(self.world())});
  });
}

foothold_result foothold_room_tick_per_second(foothold_room_tick* room, int32_t distance, int32_t* speed) {
  return with(room, [&](RoomTick& self) { required(speed, "speed") = self.per_second({distance}).raw; });
}

foothold_result foothold_room_tick_character(foothold_room_tick* room, int32_t index,
                                             foothold_character* character, foothold_state* state,
                                             foothold_ground* ground, foothold_input* input) {
  return with(room, [&](RoomTick& self) {
    return give_character(self.characters(), index, self.tick(), character, state, ground, input);
  });
}

foothold_result foothold_room_tick_event(foothold_room_tick* room, foothold_player_id id, int32_t index,
                                         foothold_event* event) {
  return with(room, [&](RoomTick& self) {
    return give_listed(Answer(event, "event"), self.events(PlayerId{id}), index);
  });
}

foothold_result foothold_room_tick_crate(foothold_room_tick* room, int32_t index, foothold_crate* crate) {
  return with(room,
              [&](RoomTick& self) { return give_listed(Answer(crate, "crate"), self.crates(), index); });
}

foothold_result foothold_room_tick_projectile(foothold_room_tick* room, int32_t index,
                                              foothold_projectile* projectile) {
  return with(room, [&](RoomTick& self) {
    return give_listed(Answer(projectile, "projectile"), self.projectiles(), index);
  });
}

foothold_result foothold_room_tick_hit(foothold_room_tick* room, int32_t index,
                                       foothold_projectile* projectile, foothold_projectile_hit* hit) {
  return with(room, [&](RoomTick& self) {
    const auto projectile_answer = Answer<foothold_projectile>::optional(projectile, "projectile");
    const auto hit_answer = Answer<foothold_projectile_hit>::optional(hit, "hit");
    if (!is_listed(index, self.hits().size())) return false;
    const ProjectileHit& found = self.hits()[index];
    projectile_answer.give(to_c(found.projectile));
    hit_answer.give({.size = 0,
                     .shape = to_c(found.shape),
                     .character = to_c(found.character),
                     .crate = to_c(found.crate),
                     .normal = to_c(found.normal)});
    return true;
  });
}

foothold_result foothold_room_tick_is_pressed(foothold_room_tick* room, const char* marker) {
  return with(room, [&](RoomTick& self) { return self.is_pressed(required_text(marker, "marker")); });
}

foothold_result foothold_room_tick_cast_ray(foothold_room_tick* room, foothold_vector from,
                                            foothold_vector to, foothold_ray_hit* hit) {
  return with(room, [&](RoomTick& self) {
    return give_found(Answer(hit, "hit"), self.cast_ray(vector_of<Length>(from), vector_of<Length>(to)));
  });
}

foothold_result foothold_room_tick_launch(foothold_room_tick* room, foothold_player_id id,
                                          foothold_vector velocity) {
  return with(room, [&](RoomTick& self) { return self.launch(PlayerId{id}, vector_of<Speed>(velocity)); });
}

foothold_result foothold_room_tick_teleport(foothold_room_tick* room, foothold_player_id id,
                                            foothold_vector feet) {
  return with(room, [&](RoomTick& self) { return self.teleport(PlayerId{id}, vector_of<Length>(feet)); });
}

foothold_result foothold_room_tick_set_spawn(foothold_room_tick* room, foothold_player_id id,
                                             foothold_vector feet) {
  return with(room, [&](RoomTick& self) { return self.set_spawn(PlayerId{id}, vector_of<Length>(feet)); });
}

foothold_result foothold_room_tick_respawn(foothold_room_tick* room, foothold_player_id id) {
  return with(room, [&](RoomTick& self) { return self.respawn(PlayerId{id}); });
}

foothold_result foothold_room_tick_freeze(foothold_room_tick* room, foothold_player_id id,
                                          foothold_tick until) {
  return with(room, [&](RoomTick& self) { return self.freeze(PlayerId{id}, tick_of(until, "until")); });
}

foothold_result foothold_room_tick_set_game_state(foothold_room_tick* room, foothold_player_id id,
                                                  const foothold_game_state* game) {
  return with(room, [&](RoomTick& self) {
    return self.set_game_state(PlayerId{id}, {std::to_array(required(game, "game").bytes)});
  });
}

foothold_result foothold_room_tick_add_crate(foothold_room_tick* room, const foothold_crate* crate,
                                             foothold_object_id* id) {
  return with(room, [&](RoomTick& self) { return give_added(self.add(crate_of(crate)), id); });
}

foothold_result foothold_room_tick_add_projectile(foothold_room_tick* room,
                                                  const foothold_projectile* projectile,
                                                  foothold_object_id* id) {
  return with(room, [&](RoomTick& self) { return give_added(self.add(projectile_of(projectile)), id); });
}

foothold_result foothold_room_tick_remove(foothold_room_tick* room, foothold_object_id id) {
  return with(room, [&](RoomTick& self) { return self.remove(ObjectId{id}); });
}

foothold_result foothold_room_tick_switch_shape(foothold_room_tick* room, int32_t shape, foothold_bool on) {
  return with(room, [&](RoomTick& self) { return self.switch_shape(static_cast<ShapeId>(shape), on != 0); });
}

foothold_result foothold_room_tick_run_path(foothold_room_tick* room, int32_t shape, foothold_bool running) {
  return with(room, [&](RoomTick& self) { return self.run_path(static_cast<ShapeId>(shape), running != 0); });
}

foothold_result foothold_room_tick_random(foothold_room_tick* room, int32_t low, int32_t high,
                                          int32_t* number) {
  return with(room, [&](RoomTick& self) {
    std::int32_t& answer = required(number, "number");
    answer = self.random(low, high);
  });
}

foothold_result foothold_room_tick_emit(foothold_room_tick* room, int32_t code, int32_t value,
                                        foothold_vector position) {
  return with(room, [&](RoomTick& self) {
    self.emit(ranged<std::uint16_t>(code, 0, UINT16_MAX, "code"), value, vector_of<Length>(position));
  });
}
