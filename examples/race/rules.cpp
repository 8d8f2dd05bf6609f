#include "rules.hpp"

#include <map>

#include "course.hpp"
#include "score.hpp"

namespace race {
namespace {

using namespace foothold;

constexpr std::int8_t kGuardPace = 30;

class Rules final : public Game {
 public:
  explicit Rules(GameRoom& room) : room_(room), second_(room.world().settings().tick_rate) {}

  void on_level() override {
    for (const Marker& marker : room_.world().level().markers) {
      if (marker.name == "crate") crates_.push_back(new_crate(marker.min));
      if (marker.name != "guard") continue;
      if (const auto guard = room_.add_ai(to_position(marker.min)))
        room_.set_input(*guard, {.x = kGuardPace});
    }
    next_opening_ = room_.tick() + 2 * second_;
  }

  void on_join(PlayerId player) override {
    if (const auto racer = room_.character(player)) racers_[player].start = racer->state.spawn;
    send_scores(player);
  }
  void on_resume(PlayerId player) override { send_scores(player); }
  void on_leave(PlayerId player, Reason /*reason*/) override { racers_.erase(player); }

  // Checkpoints and the finish count only in their order.
  void on_enter(PlayerId player, MarkerId id) override {
    const Marker& marker = room_.world().marker(id);
    if (is_ai(player) || !marker.properties.contains("order")) return;
    Racer& racer = racers_.at(player);
    if (std::stoi(marker.properties.at("order")) != racer.checkpoints + 1) return;

    if (marker.name == "finish") return finish(player, racer);
    ++racer.checkpoints;
    room_.set_spawn(player, to_position(marker.min));
    award(player, Deed::checkpoint, 10);
  }

  void on_step(const CharacterView& character) override {
    if (is_ai(character.id)) {
      patrol(character);
    } else {
      meet_guards(character);
    }
  }

  void on_bump(PlayerId player, PropId prop) override {
    for (Crate& crate : crates_) {
      if (crate.id == prop) crate.pusher = player;
    }
  }

  void on_tick() override {
    time_door();
    for (Crate& crate : crates_) replace_if_fallen(crate);
  }

 private:
  struct Racer {
    Position start;
    int checkpoints = 0;
    int laps = 0;
    std::uint32_t points = 0;
  };

  struct Crate {
    PropId id;
    Point home;
    std::optional<PlayerId> pusher{};
  };

  // Open for one second in three. With a second's notice, every client predicts it.
  void time_door() {
    if (room_.tick() + second_ < next_opening_) return;
    room_.switch_shape(kDoor, false, next_opening_);
    room_.switch_shape(kDoor, true, next_opening_ + second_);
    next_opening_ = next_opening_ + 3 * second_;
  }

  void patrol(const CharacterView& guard) {
    if (guard.ground.edge == Side::left) room_.set_input(guard.id, {.x = kGuardPace});
    if (guard.ground.edge == Side::right) room_.set_input(guard.id, {.x = -kGuardPace});
  }

  // Judged by where the racer's own screen showed the guard, so a jump that looked clear is clear.
  void meet_guards(const CharacterView& racer) {
    for (const CharacterHit& seen : room_.overlapping(racer.body, racer.id)) {
      if (is_ai(seen.id)) room_.respawn(racer.id);
    }
  }

  Crate new_crate(Point home) {
    return {room_.add_prop({.position = home}, PropBody{.size = {0.8, 0.8}}).value_or(PropId::none), home};
  }

  void replace_if_fallen(Crate& crate) {
    if (const auto prop = room_.prop(crate.id); prop && prop->position.y > -2) return;
    if (crate.pusher) award(*crate.pusher, Deed::crate, 25);
    room_.remove_prop(crate.id);
    crate = new_crate(crate.home);
  }

  // Whoever is first to end a lap earns the most. The next one begins after a rest.
  void finish(PlayerId player, Racer& racer) {
    const bool first = ++racer.laps > most_laps_;
    if (first) most_laps_ = racer.laps;
    award(player, Deed::finish, first ? 300 : 100);

    racer.checkpoints = 0;
    room_.set_spawn(player, racer.start);
    room_.respawn(player);
    room_.freeze(player, room_.tick() + 2 * second_);
  }

  void award(PlayerId player, Deed deed, std::uint32_t points) {
    const auto racer = racers_.find(player);
    if (racer != racers_.end()) room_.broadcast(encode({player, racer->second.points += points, deed}));
  }

  void send_scores(PlayerId to) {
    for (const auto& [player, racer] : racers_) room_.send(to, encode({player, racer.points}));
  }

  GameRoom& room_;
  int second_;  // In ticks.
  Tick next_opening_;
  int most_laps_ = 0;
  std::map<PlayerId, Racer> racers_;
  std::vector<Crate> crates_;
};

}  // namespace

std::unique_ptr<Game> make_rules(GameRoom& room) { return std::make_unique<Rules>(room); }

}  // namespace race
