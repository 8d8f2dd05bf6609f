#include "bindings/c/hooked_game.hpp"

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

}  // namespace foothold::c
