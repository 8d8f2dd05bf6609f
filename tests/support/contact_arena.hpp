// Rooms with contact, for the netcode's tests, fuzz targets and benchmarks.
#pragma once

#include <initializer_list>
#include <memory>
#include <utility>
#include <vector>

#include "foothold/contact.hpp"
#include "foothold/game.hpp"
#include "tests/support/busy_game.hpp"
#include "tests/support/meddler.hpp"

namespace foothold::test {

inline Settings contact_settings() {
  Settings settings;
  settings.contact.enabled = true;
  settings.wall.enabled = false;
  return settings;
}

/// One screen between two walls. Its crates, of 0.5 m, are dropped from a height of 10 m in rows of 32.
inline Level arena_level(int crates = 0) {
  Level level{{{3, 0},
               {21, 0},
               {9, 0},
               {15, 0},
               {5, 2},
               {19, 2},
               {10, 4},
               {14, 4},
               {4, 6},
               {20, 6},
               {10, 8},
               {14, 8},
               {6, 0},
               {18, 0},
               {1, 1.5},
               {12, 1}}};
  for (const auto& [low, high] : std::initializer_list<std::pair<Point, Point>>{{{-1, -1}, {25, 0}},
                                                                                {{-1, 0}, {0, 30}},
                                                                                {{24, 0}, {25, 30}},
                                                                                {{0, 0}, {2, 1.5}},
                                                                                {{11, 0}, {13, 1}}})
    level.shapes.push_back({.points = {low, high}});
  for (const auto& [left, right] : std::initializer_list<std::pair<Point, double>>{
           {{3, 2}, 8}, {{16, 2}, 21}, {{9, 4}, 15}, {{2, 6}, 7}, {{17, 6}, 22}, {{9, 8}, 15}})
    level.shapes.push_back({ShapeKind::one_way, Geometry::line, {left, {right, left.y}}});
  for (int crate = 0; crate < crates; ++crate) {
    const int row = crate / 32;
    const Point low{0.125 + 0.75 * (crate % 32), 10 + 0.75 * row};
    level.objects.push_back({ObjectKind::crate, low, low + Point{0.5, 0.5}});
  }
  return level;
}

/// The arena with a few crates, and every kind of trigger.
inline World busy_arena() {
  Level level = arena_level(6);
  level.markers.push_back({"plate", {2, 0}, {7, 0.2}});
  const auto add = [&](const Shape& shape, Trigger trigger) {
    trigger.shape = static_cast<ShapeId>(level.shapes.size());
    level.shapes.push_back(shape);
    level.triggers.push_back(trigger);
  };
  add({.points = {{13.5, 0}, {14, 2}}}, {.off_while = "plate"});
  add({.points = {{22, 0}, {24, 0.5}}, .path = Path{{{0, 0}, {0, 4}}, 2}}, {.path_while = "plate"});
  add({.points = {{8.5, 1.5}, {10.5, 2}}}, {.crumble = Crumble{0.3, 1}});
  return World(level, contact_settings(), busy_profiles(contact_settings()));
}

inline constexpr Position kHand{{}, kMetre / 2};

/// The first button shoots the way that the character faces, at 10 m/s.
inline void shoot_on_press(RoomTick& tick) {
  for (const RoomCharacter& character : tick.characters()) {
    if ((character.pressed & 1) == 0) continue;
    tick.add(Projectile{character.state.position + kHand,
                        {tick.per_second(kMetre * 10 * character.state.facing), {}},
                        character.id});
  }
}

/// The busy game's abilities, with a room's tick that shoots, draws random numbers, and keeps count.
inline Abilities busy_room_abilities() {
  Abilities abilities = busy_abilities();
  abilities.room_tick = [](RoomTick& tick) {
    shoot_on_press(tick);
    for (const ProjectileHit& hit : tick.hits()) {
      tick.launch(hit.character, {{}, tick.per_second(kMetre * tick.random(1, 12))});
      tick.emit(7, ++tick.own<std::int32_t>());
    }
  };
  return abilities;
}

/// Meddles, writes into the room's data, and now and then goes on to the next of some levels.
class RoomMeddler final : public Game {
 public:
  static auto maker(std::vector<World> levels, int ticks_a_level) {
    return [levels = std::move(levels), ticks_a_level](GameRoom& room) {
      return std::make_unique<RoomMeddler>(room, levels, ticks_a_level);
    };
  }

  RoomMeddler(GameRoom& room, std::vector<World> levels, int ticks_a_level)
      : room_(room), levels_(std::move(levels)), ticks_a_level_(ticks_a_level) {}

  void on_step(const CharacterView& /*character*/) override {
    if (random_.chance(0.005)) meddle(room_, random_);
  }
  void on_tick() override {
    while (random_.chance(0.1)) meddle(room_, random_);
    if (random_.chance(0.01)) {
      // Some are more than a datagram holds.
      const std::vector<std::uint8_t> bytes(random_.between(1, 1'500),
                                            static_cast<std::uint8_t>(random_.next()));
      room_.set_room_data(random_.between(4, 2'000), bytes);
    }
    if (next_level_ < levels_.size() && ++ticks_ % ticks_a_level_ == 0)
      room_.change_level(levels_[next_level_++]);
  }

 private:
  GameRoom& room_;
  std::vector<World> levels_;
  int ticks_a_level_;
  std::size_t next_level_ = 0;
  int ticks_ = 0;
  Random random_{1};
};

}  // namespace foothold::test
