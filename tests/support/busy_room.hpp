// A game that uses everything that a room with contact offers.
#pragma once

#include "foothold/ability.hpp"

namespace foothold::test {

struct BusyRoom {
  std::int32_t hits;
  std::int32_t presses;
  std::int32_t crowding;
};

inline void act_for(RoomTick& room, const RoomCharacter& who) {
  const Vector<Ratio> aim = direction_of(who.input.aim);
  const Position ahead{kMetre * 2 * aim.x, kMetre * 2 * aim.y};
  const Velocity fast{room.per_second(ahead.x * 10), room.per_second(ahead.y * 10)};
  const Position hand = who.state.position + Position{{}, (who.body.max.y - who.body.min.y) / 2};
  const auto shape =
      static_cast<ShapeId>(room.random(4, static_cast<int>(room.world().level().shapes.size()) - 1));
  const PlayerId other = room.characters()[room.random(0, static_cast<int>(room.characters().size()) - 1)].id;
  const int choice = room.random(0, 3);

  if ((who.pressed & 1) != 0) {
    const Length size = kMetre * choice / 8;
    room.add(Projectile{
        hand, fast, who.id, Speed{choice * 20'000}, {size, size}, 120, static_cast<std::uint16_t>(choice)});
  }
  if ((who.pressed & 2) != 0) room.add(Crate{hand + ahead, {kMetre / 2, kMetre / 2}, fast});
  if ((who.pressed & 4) != 0 && !room.run_path(shape, choice > 0)) room.switch_shape(shape, choice > 0);
  if ((who.pressed & 8) == 0) return;
  if (choice == 0) room.launch(other, fast);
  if (choice == 1) room.teleport(other, hand + ahead);
  if (choice == 2) room.freeze(other, room.tick() + 20);
  if (choice == 3) room.respawn(other);
}

inline void run_busy_room(RoomTick& room) {
  auto& own = room.own<BusyRoom>();
  for (const ProjectileHit& hit : room.hits()) {
    room.emit(1, ++own.hits, hit.projectile.position);
    room.remove(hit.crate);
    room.launch(hit.character, hit.projectile.velocity);
  }
  own.presses += room.is_pressed("red") ? 1 : 0;
  for (const RoomCharacter& who : room.characters()) {
    own.crowding += who.game.as<std::int32_t>();
    if (who.pressed != 0) act_for(room, who);
  }
}

inline void count_neighbours(AbilityTick& tick) {
  auto& neighbours = tick.own<std::int32_t>();
  neighbours = tick.room_data().as<BusyRoom>().hits % 2;
  for (const RoomCharacter& other : tick.characters())
    neighbours += other.id != tick.id() && (other.ground.on_character == tick.id() ||
                                            abs(other.state.position.x - tick.state().position.x) < kMetre)
                      ? 1
                      : 0;
}

/// Buttons 0 to 3 shoot, make a crate, work shapes and paths, and throw or move another character.
inline Abilities busy_room_game() {
  return {"busy room 1", count_neighbours, count_neighbours, run_busy_room};
}

}  // namespace foothold::test
