#include <algorithm>

#include "bindings/c/hooked_game.hpp"

using namespace foothold;
using namespace foothold::c;

namespace {

std::optional<PlayerId> viewer_of(const foothold_player_id* viewer) {
  return viewer != nullptr ? std::optional(PlayerId{*viewer}) : std::nullopt;
}

foothold_character_hit hit_of(const CharacterHit& hit) {
  return {
      .size = 0, .reserved = 0, .id = to_c(hit.id), .body = to_c(hit.body), .position = to_c(hit.position)};
}

std::optional<PropBody> body_of(const foothold_prop_body* given) {
  if (given == nullptr) return std::nullopt;
  const foothold_prop_body body = read(given, "body");
  return PropBody{.size = {body.width, body.round != 0 ? body.width : body.height},
                  .round = body.round != 0,
                  .mass = body.mass,
                  .friction = body.friction,
                  .bounce = body.bounce,
                  .gravity_scale = body.gravity_scale};
}

}  // namespace

foothold_result foothold_room_get_info(foothold_room* room, foothold_room_info* info) {
  return in_room(room, [&](GameRoom& self) {
    Answer(info, "info")
        .give({.size = 0,
               .tick_rate = self.world().settings().tick_rate,
               .tick = self.tick().count,
               .name = self.name().c_str(),
               .world = Loans::lend<foothold_world>(self.world())});
  });
}

foothold_result foothold_room_controller(foothold_room* room, foothold_controller** controller) {
  return with(room, [&](HookedGame& game) { required(controller, "controller") = game.lend_controller(); });
}

foothold_result foothold_room_characters(foothold_room* room, foothold_player_id* ids, int32_t capacity,
                                         int32_t* count) {
  return in_room(room, [&](GameRoom& self) { give_ids(self.characters(), ids, capacity, count); });
}

foothold_result foothold_room_character(foothold_room* room, foothold_player_id id,
                                        foothold_character* character, foothold_state* state,
                                        foothold_ground* ground, foothold_input* input) {
  return in_room(room, [&](GameRoom& self) {
    const auto character_answer = Answer<foothold_character>::optional(character, "character");
    const auto state_answer = Answer<foothold_state>::optional(state, "state");
    const auto ground_answer = Answer<foothold_ground>::optional(ground, "ground");
    const auto input_answer = Answer<foothold_input>::optional(input, "input");
    const std::optional<CharacterView> view = self.character(PlayerId{id});
    if (!view) return false;
    character_answer.give(
        {.size = 0, .pressed = view->pressed, .tick = view->tick.count, .body = to_c(view->body), .id = id});
    state_answer.give(to_c(view->state, view->game));
    ground_answer.give(to_c(view->ground));
    input_answer.give(to_c(view->input));
    return true;
  });
}

foothold_result foothold_room_teleport(foothold_room* room, foothold_player_id id, foothold_vector feet) {
  return in_room(room,
                 [&](GameRoom& self) { return self.teleport(PlayerId{id}, position_of(feet, "feet")); });
}

foothold_result foothold_room_launch(foothold_room* room, foothold_player_id id, foothold_vector velocity) {
  return in_room(
      room, [&](GameRoom& self) { return self.launch(PlayerId{id}, velocity_of(velocity, self.world())); });
}

foothold_result foothold_room_push(foothold_room* room, foothold_player_id id, foothold_vector change) {
  return in_room(room, [&](GameRoom& self) {
    return self.push(PlayerId{id}, velocity_of(change, self.world(), "change"));
  });
}

foothold_result foothold_room_freeze(foothold_room* room, foothold_player_id id, foothold_tick until) {
  return in_room(room, [&](GameRoom& self) { return self.freeze(PlayerId{id}, tick_of(until, "until")); });
}

foothold_result foothold_room_respawn(foothold_room* room, foothold_player_id id) {
  return in_room(room, [&](GameRoom& self) { return self.respawn(PlayerId{id}); });
}

foothold_result foothold_room_set_spawn(foothold_room* room, foothold_player_id id, foothold_vector feet) {
  return in_room(room,
                 [&](GameRoom& self) { return self.set_spawn(PlayerId{id}, position_of(feet, "feet")); });
}

foothold_result foothold_room_set_profile(foothold_room* room, foothold_player_id id, int32_t profile) {
  return in_room(room, [&](GameRoom& self) { return self.set_profile(PlayerId{id}, profile_of(profile)); });
}

foothold_result foothold_room_set_game_state(foothold_room* room, foothold_player_id id,
                                             const foothold_game_state* game) {
  return in_room(room, [&](GameRoom& self) {
    return self.set_game_state(PlayerId{id}, {std::to_array(required(game, "game").bytes)});
  });
}

foothold_result foothold_room_add_ai(foothold_room* room, foothold_vector feet, foothold_player_id* id) {
  return in_room(room, [&](GameRoom& self) {
    required(id, "id");
    const std::optional<PlayerId> added = self.add_ai(position_of(feet, "feet"));
    if (added) *id = to_c(*added);
    return added.has_value();
  });
}

foothold_result foothold_room_set_input(foothold_room* room, foothold_player_id id,
                                        const foothold_input* input) {
  return in_room(room, [&](GameRoom& self) { return self.set_input(PlayerId{id}, input_of(input)); });
}

foothold_result foothold_room_kick(foothold_room* room, foothold_player_id id) {
  return in_room(room, [&](GameRoom& self) { return self.kick(PlayerId{id}); });
}

foothold_result foothold_room_overlapping(foothold_room* room, foothold_area area,
                                          const foothold_player_id* viewer, foothold_character_hit* hits,
                                          int32_t capacity, int32_t* count) {
  return in_room(room, [&](GameRoom& self) {
    const auto answer =
        capacity > 0 ? Answer(hits, "hits") : Answer<foothold_character_hit>::optional(nullptr, "hits");
    const std::vector<CharacterHit> found = self.overlapping(area_of(area), viewer_of(viewer));
    const std::size_t given = fitting(found.size(), capacity, count);
    for (std::size_t i = 0; i < given; ++i) answer.give(hit_of(found[i]), i);
  });
}

foothold_result foothold_room_cast_ray(foothold_room* room, foothold_vector from, foothold_vector to,
                                       const foothold_player_id* viewer, foothold_character_hit* hit) {
  return in_room(room, [&](GameRoom& self) {
    const Answer answer(hit, "hit");
    const std::optional<CharacterHit> found =
        self.cast_ray(position_of(from, "from"), position_of(to, "to"), viewer_of(viewer));
    if (found) answer.give(hit_of(*found));
    return found.has_value();
  });
}

foothold_result foothold_room_switch_shape(foothold_room* room, int32_t shape, foothold_bool on,
                                           foothold_tick from) {
  return in_room(room, [&](GameRoom& self) {
    self.switch_shape(shape_of(shape, self.world()), on != 0, tick_of(from, "from"));
  });
}

foothold_result foothold_room_is_on(foothold_room* room, int32_t shape, foothold_bool* on) {
  return in_room(room,
                 [&](GameRoom& self) { required(on, "on") = self.is_on(shape_of(shape, self.world())); });
}

foothold_result foothold_room_change_level(foothold_room* room, const foothold_world* world) {
  return in_room(room, [&](GameRoom& self) { self.change_level(*Use(world)); });
}

foothold_result foothold_room_crate(foothold_room* room, int32_t index, foothold_crate* crate) {
  return in_room(room,
                 [&](GameRoom& self) { return give_listed(Answer(crate, "crate"), self.crates(), index); });
}

foothold_result foothold_room_projectile(foothold_room* room, int32_t index,
                                         foothold_projectile* projectile) {
  return in_room(room, [&](GameRoom& self) {
    return give_listed(Answer(projectile, "projectile"), self.projectiles(), index);
  });
}

foothold_result foothold_room_get_data(foothold_room* room, const foothold_room_data** room_data) {
  return in_room(room, [&](GameRoom& self) { required(room_data, "room_data") = to_c(self.room_data()); });
}

foothold_result foothold_room_set_data(foothold_room* room, size_t offset, const void* data, size_t length) {
  return in_room(room, [&](GameRoom& self) {
    if (offset > kRoomDataBytes || length > kRoomDataBytes - offset)
      refuse("length", "from this offset, it runs past the 4096 bytes of a room's data");
    return self.set_room_data(offset, {&required(static_cast<const std::uint8_t*>(data), "data"), length});
  });
}

foothold_result foothold_room_add_prop(foothold_room* room, const foothold_prop* prop,
                                       const foothold_prop_body* body, uint32_t* id) {
  return in_room(room, [&](GameRoom& self) {
    const std::optional<PropId> added = self.add_prop(prop_of(prop), body_of(body));
    if (added && id != nullptr) *id = static_cast<std::uint32_t>(*added);
    return added.has_value();
  });
}

foothold_result foothold_room_prop(foothold_room* room, uint32_t id, foothold_prop* prop) {
  return in_room(room,
                 [&](GameRoom& self) { return give_found(Answer(prop, "prop"), self.prop(PropId{id})); });
}

foothold_result foothold_room_set_prop(foothold_room* room, const foothold_prop* prop) {
  return in_room(room, [&](GameRoom& self) { return self.set_prop(prop_of(prop)); });
}

foothold_result foothold_room_set_prop_velocity(foothold_room* room, uint32_t id, foothold_point velocity) {
  return in_room(room, [&](GameRoom& self) {
    return self.set_prop_velocity(PropId{id}, point_of(velocity, "velocity"));
  });
}

foothold_result foothold_room_remove_prop(foothold_room* room, uint32_t id) {
  return in_room(room, [&](GameRoom& self) { return self.remove_prop(PropId{id}); });
}

foothold_result foothold_room_send(foothold_room* room, foothold_player_id id, const void* data,
                                   size_t length) {
  return in_room(room, [&](GameRoom& self) { return self.send(PlayerId{id}, message_of(data, length)); });
}

foothold_result foothold_room_broadcast(foothold_room* room, const void* data, size_t length) {
  return in_room(room, [&](GameRoom& self) { return self.broadcast(message_of(data, length)); });
}
