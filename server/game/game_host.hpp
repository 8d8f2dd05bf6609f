#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "foothold/game.hpp"
#include "server/game/physics.hpp"
#include "server/room/room.hpp"

namespace foothold {

/// Stands between a room and its game: it calls the hooks, and holds what a `GameRoom` works with.
class GameHost final : public RoomHooks {
 public:
  using MakeGame = std::function<std::unique_ptr<Game>(GameRoom&)>;

  GameHost(Room& room, const MakeGame& make_game, int max_rewind_ticks);

  void opened() override;
  std::optional<std::string> asked(const Attendee& applicant) override {
    return game_->on_join_request(applicant);
  }
  void arrived(const Attendee& person) override;
  void dropped(PlayerId person) override { game_->on_drop(person); }
  void resumed(PlayerId person) override { game_->on_resume(person); }
  void refused(PlayerId person, Reason reason, const std::string& detail) override {
    game_->on_refused(person, reason, detail);
  }
  void vanishing(Slot slot) override;
  void leaving(const Attendee& person, Reason reason) override;
  void message(PlayerId person, Bytes message) override { game_->on_message(person, message); }
  void stepped(Slot slot) override;
  void room_stepped() override;
  void ticked() override;

  [[nodiscard]] Room& room() { return room_; }
  [[nodiscard]] Controller& controller() { return controller_; }
  /// Null until the room has needed one.
  [[nodiscard]] std::unique_ptr<Physics>& physics() { return physics_; }
  [[nodiscard]] int max_rewind_ticks() const { return max_rewind_ticks_; }
  /// Empty unless that character is in the room.
  [[nodiscard]] std::optional<Slot> slot_of(PlayerId id) const { return room_.roster().slot_of(id); }
  [[nodiscard]] CharacterView view_of(Slot slot) const;

  // These two take effect at the end of the tick.
  void kick_ai(Slot slot);
  void change_level(World world) { next_world_ = std::move(world); }

 private:
  void enter_next_level(Tick first);
  void cross_markers(Slot slot);
  void move_bodies();

  Room& room_;
  int max_rewind_ticks_;
  Controller controller_;
  std::unique_ptr<Physics> physics_;
  std::vector<std::vector<MarkerId>> inside_;  // By slot, and sorted.
  std::vector<Slot> kicked_ai_;
  std::optional<World> next_world_;
  GameRoom handle_{*this};
  std::unique_ptr<Game> game_;  // Last, since it may use the rest until it is destroyed.
};

}  // namespace foothold
