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

 private:
  template <class Hook, class... Arguments>
  void run(const char* name, Hook hook, Arguments... arguments);

  foothold_hooks hooks_;
  GameRoom& room_;
  void* game_;
  ControllerObject controller_;
};

template <>
struct Behind<foothold_room> {
  using Object = HookedGame;
  static constexpr std::string_view kName = "room";
};

}  // namespace foothold::c
