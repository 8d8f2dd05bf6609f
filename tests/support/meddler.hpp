#pragma once

#include <array>
#include <functional>

#include "foothold/game.hpp"
#include "shared/support/random.hpp"

namespace foothold::test {

/// One random thing of all that a game can do to a room.
inline void meddle(GameRoom& room, Random& random) {
  const std::vector<PlayerId> all = room.characters();
  if (all.empty()) return;
  const PlayerId id = all[random.between(0, static_cast<int>(all.size()) - 1)];
  const Position near = room.character(id)->state.position +
                        Position{kMetre * random.between(-3, 3), kMetre * random.between(0, 3)};
  const auto shape =
      static_cast<ShapeId>(random.between(0, static_cast<int>(room.world().level().shapes.size()) - 1));
  GameState game;
  game.bytes.fill(static_cast<unsigned char>(random.between(0, 3)));
  const std::array<std::function<void()>, 12> deeds{
      [&] { room.teleport(id, near); },
      [&] {
        room.launch(id, to_velocity({5, 15}, 60));
      },
      [&] {
        room.push(id, to_velocity({-8, 0}, 60));
      },
      [&] { room.freeze(id, room.tick() + random.between(0, 30)); },
      [&] { room.respawn(id); },
      [&] { room.set_spawn(id, near); },
      [&] { room.set_profile(id, static_cast<ProfileId>(random.between(0, 3))); },
      [&] { room.set_game_state(id, game); },
      [&] { room.switch_shape(shape, random.chance(0.8), room.tick() + random.between(0, 40)); },
      [&] { is_ai(id) ? room.kick(id) : room.add_ai(near).has_value(); },
      [&] { room.set_input(id, {.x = 100, .jump = random.chance(0.5), .buttons = 1}); },
      [&] { room.add_prop({.position = to_metres(near)}, PropBody{}); }};
  deeds[random.between(0, deeds.size() - 1)]();
}

/// Meddles on most ticks, and answers a message with a shot and an echo.
class Meddler final : public Game {
 public:
  static std::unique_ptr<Game> make(GameRoom& room) { return std::make_unique<Meddler>(room); }

  explicit Meddler(GameRoom& room) : room_(room) {}

  void on_tick() override {
    while (random_.chance(0.6)) meddle(room_, random_);
  }
  void on_message(PlayerId player, Bytes message) override {
    const Position feet = room_.character(player).value_or(CharacterView{}).state.position;
    if (const auto hit = room_.cast_ray(feet, feet + Position{kMetre * 30, kMetre}, player))
      room_.respawn(hit->id);
    room_.send(player, message);
  }

 private:
  GameRoom& room_;
  Random random_{1};
};

}  // namespace foothold::test
