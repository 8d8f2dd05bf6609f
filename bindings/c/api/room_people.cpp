#include "bindings/c/hooked_game.hpp"

using namespace foothold;
using namespace foothold::c;

foothold_result foothold_room_refuse(foothold_room* room, const char* reason) {
  return with(room, [&](HookedGame& game) { game.refuse_applicant(required_text(reason, "reason")); });
}

foothold_result foothold_room_attendees(foothold_room* room, foothold_player_id* ids, int32_t capacity,
                                        int32_t* count) {
  return in_room(room, [&](GameRoom& self) { give_ids(self.attendees(), ids, capacity, count); });
}

foothold_result foothold_room_attendee(foothold_room* room, foothold_player_id id,
                                       foothold_attendee* attendee) {
  return in_room(room, [&](GameRoom& self) {
    const Answer answer(attendee, "attendee");
    const Attendee* const found = self.attendee(PlayerId{id});
    if (found != nullptr) answer.give(to_c(*found));
    return found != nullptr;
  });
}

foothold_result foothold_room_set_name(foothold_room* room, foothold_player_id id, const char* name) {
  return in_room(room, [&](GameRoom& self) { return self.set_name(PlayerId{id}, optional_text(name)); });
}

foothold_result foothold_room_make_spectator(foothold_room* room, foothold_player_id id) {
  return in_room(room, [&](GameRoom& self) { return self.make_spectator(PlayerId{id}); });
}

foothold_result foothold_room_make_player(foothold_room* room, foothold_player_id id) {
  return in_room(room, [&](GameRoom& self) { return self.make_player(PlayerId{id}); });
}

foothold_result foothold_room_move(foothold_room* room, foothold_player_id id, const char* name,
                                   const void* data, size_t length) {
  return in_room(room, [&](GameRoom& self) {
    return self.move(PlayerId{id}, optional_text(name),
                     optional_data(data, length, kMaxGameMessageBytes, "data"));
  });
}
