#include "bindings/c/hooked_game.hpp"

#include <utility>

namespace foothold::c {

template <class Hook, class... Arguments>
void HookedGame::run(const char* name, Hook hook, Arguments... arguments) {
  if (hook == nullptr) return;
  Loans loans;
  call(name, hook, game_, Loans::lend<foothold_room>(*this), arguments...);
}

HookedGame::HookedGame(const foothold_hooks& hooks, GameRoom& room)
    : hooks_(hooks), room_(room), game_(hooks.user) {
  run("on_open", hooks_.on_open, &game_);
}

HookedGame::~HookedGame() {
  Loans none;
  if (hooks_.on_close != nullptr) deferring_errors([&] { hooks_.on_close(game_); });
}

foothold_controller* HookedGame::lend_controller() {
  controller_.controller = &room_.controller();
  return Loans::lend<foothold_controller>(controller_);
}

void HookedGame::on_level() { run("on_level", hooks_.on_level); }

void HookedGame::on_join(PlayerId player) { run("on_join", hooks_.on_join, to_c(player)); }

void HookedGame::on_resume(PlayerId player) { run("on_resume", hooks_.on_resume, to_c(player)); }

void HookedGame::on_leave(PlayerId player, Reason reason) {
  run("on_leave", hooks_.on_leave, to_c(player), to_c(reason));
}

void HookedGame::on_message(PlayerId player, Bytes message) {
  run("on_message", hooks_.on_message, to_c(player), message.data(), message.size());
}

void HookedGame::on_event(PlayerId character, const Event& event) {
  const foothold_event given = to_c(event);
  run("on_event", hooks_.on_event, to_c(character), &given);
}

void HookedGame::on_exit(PlayerId character, MarkerId marker) {
  run("on_exit", hooks_.on_exit, to_c(character), to_c(marker));
}

void HookedGame::on_enter(PlayerId character, MarkerId marker) {
  run("on_enter", hooks_.on_enter, to_c(character), to_c(marker));
}

void HookedGame::on_step(const CharacterView& character) {
  run("on_step", hooks_.on_step, to_c(character.id));
}

void HookedGame::on_bump(PlayerId character, PropId prop) {
  run("on_bump", hooks_.on_bump, to_c(character), static_cast<std::uint32_t>(prop));
}

void HookedGame::on_tick() { run("on_tick", hooks_.on_tick); }

std::optional<std::string> HookedGame::on_join_request(const Attendee& applicant) {
  const foothold_attendee given = to_c(applicant);
  has_applicant_ = true;
  run("on_join_request", hooks_.on_join_request, &given);
  has_applicant_ = false;
  return std::exchange(refusal_, std::nullopt);
}

void HookedGame::refuse_applicant(std::string_view reason) {
  if (!has_applicant_) refuse("room", "nobody asks to come in: this is only for on_join_request");
  refusal_ = reason;
}

void HookedGame::on_spectator_join(PlayerId spectator) {
  run("on_spectator_join", hooks_.on_spectator_join, to_c(spectator));
}

void HookedGame::on_spectator_leave(PlayerId spectator, Reason reason) {
  run("on_spectator_leave", hooks_.on_spectator_leave, to_c(spectator), to_c(reason));
}

void HookedGame::on_drop(PlayerId person) { run("on_drop", hooks_.on_drop, to_c(person)); }

void HookedGame::on_refused(PlayerId person, Reason reason, const std::string& detail) {
  run("on_refused", hooks_.on_refused, to_c(person), to_c(reason), detail.c_str());
}

foothold_attendee to_c(const Attendee& attendee) {
  return {.size = sizeof(foothold_attendee),
          .is_spectator = attendee.is_spectator,
          .id = to_c(attendee.id),
          .party = to_c(attendee.party),
          .name = attendee.name.c_str(),
          .transport = attendee.transport.c_str(),
          .previous_room = attendee.previous_room.c_str(),
          .join_data = attendee.join_data.data(),
          .token_data = attendee.token_data.data(),
          .handover = attendee.handover.data(),
          .join_data_length = static_cast<std::uint32_t>(attendee.join_data.size()),
          .token_data_length = static_cast<std::uint32_t>(attendee.token_data.size()),
          .handover_length = static_cast<std::uint32_t>(attendee.handover.size()),
          .is_connected = attendee.is_connected};
}

}  // namespace foothold::c
