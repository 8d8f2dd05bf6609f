#pragma once

#include "bindings/c/objects.hpp"
#include "foothold/game.hpp"

namespace foothold::c {

/// One room's rules, where they are C hooks. It is also what is behind the room's handle.
class HookedGame final : public Game {
 public:
  HookedGame(const foothold_hooks& hooks, GameRoom& room);
  ~HookedGame() override;
  HookedGame(const HookedGame&) = delete;
  HookedGame& operator=(const HookedGame&) = delete;

  [[nodiscard]] GameRoom& room() { return room_; }
  [[nodiscard]] foothold_controller* lend_controller();
  void refuse_applicant(std::string_view reason);

  void on_level() override;
  void on_join(PlayerId player) override;
  void on_resume(PlayerId player) override;
  void on_leave(PlayerId player, Reason reason) override;
  void on_message(PlayerId player, Bytes message) override;
  void on_event(PlayerId character, const Event& event) override;
  void on_exit(PlayerId character, MarkerId marker) override;
  void on_enter(PlayerId character, MarkerId marker) override;
  void on_step(const CharacterView& character) override;
  void on_bump(PlayerId character, PropId prop) override;
  void on_tick() override;
  std::optional<std::string> on_join_request(const Attendee& applicant) override;
  void on_spectator_join(PlayerId spectator) override;
  void on_spectator_leave(PlayerId spectator, Reason reason) override;
  void on_drop(PlayerId person) override;
  void on_refused(PlayerId person, Reason reason, const std::string& detail) override;

 private:
  template <class Hook, class... Arguments>
  void run(const char* name, Hook hook, Arguments... arguments);

  foothold_hooks hooks_;
  GameRoom& room_;
  void* game_;
  ControllerObject controller_;
  bool has_applicant_ = false;
  std::optional<std::string> refusal_;
};

/// It points into `attendee`.
foothold_attendee to_c(const Attendee& attendee);

template <>
struct Behind<foothold_room> {
  using Object = HookedGame;
  static constexpr std::string_view kName = "room";
};

/// The whole of an exported function that works on a room.
template <class Body>
foothold_result in_room(foothold_room* room, Body body, const char* function = __builtin_FUNCTION()) {
  return with(
      room, [&](HookedGame& game) { return body(game.room()); }, function);
}

}  // namespace foothold::c
