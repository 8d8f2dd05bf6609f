// A room with contact that uses every part of a keyframe.
#pragma once

#include <vector>

#include "shared/simulation/timeline/timeline.hpp"
#include "shared/support/random.hpp"
#include "tests/game/table.hpp"

namespace foothold::test {

inline Settings with_contact() {
  Settings settings;
  settings.contact.enabled = true;
  return settings;
}

/// Walled in, with two crates, a plate that opens a door and drives a lift, and a ledge that crumbles.
inline World machine_world() {
  Shape lift = platform(-5, -3, 1);
  lift.path = Path{{{0, 0}, {0, 2}}, 2};
  return World(
      {.spawns = {{-2, 0}, {0, 0}, {2, 0}},
       .shapes = {solid(-7, -1, 7, 0), solid(-8, -1, -7, 20), solid(7, -1, 8, 20), solid(5, 0, 5.5, 2), lift,
                  platform(-1, 1, 1.5), platform(2, 4, 2)},
       .markers = {{"plate", {-1, 0}, {1, 0.2}}},
       .objects = {{.min = {3, 0}, .max = {4, 1}}, {.min = {-6.5, 0}, .max = {-5.5, 0.5}, .pushers = 2}},
       .triggers = {{.shape = ShapeId{3}, .off_while = "plate"},
                    {.shape = ShapeId{4}, .path_while = "plate"},
                    {.shape = ShapeId{5}, .crumble = Crumble{0.2, 1}}}},
      with_contact());
}

/// Button 0 shoots, a hit launches and is counted, and a ledge comes and goes.
inline Abilities shooting_abilities() {
  return {.version = "shots", .room_tick = [](RoomTick& room) {
            for (const RoomCharacter& each : room.characters()) {
              if ((each.pressed & 1) == 0) continue;
              const Speed pace = room.per_second(kMetre * room.random(4, 9));
              room.add(Projectile{.position = each.state.position + Position{{}, kMetre / 2},
                                  .velocity = {pace * each.state.facing, {}},
                                  .owner = each.id,
                                  .gravity = pace / 500,
                                  .size = {kMetre / 8, kMetre / 16},
                                  .code = 3,
                                  .value = -7});
            }
            for (const ProjectileHit& hit : room.hits()) {
              ++room.own<std::int32_t>();
              room.launch(hit.character, {{}, room.per_second(kMetre * 5)});
            }
            room.switch_shape(ShapeId{6}, room.tick().count % 90 < 45);
          }};
}

inline Input random_input(Random& random) {
  return {.x = static_cast<std::int8_t>(random.between(-2, 2) * 50),
          .y = static_cast<std::int8_t>(random.chance(0.1) ? -100 : 0),
          .jump = random.chance(0.4),
          .dash = random.chance(0.1),
          .grab = random.chance(0.1),
          .buttons = static_cast<std::uint16_t>(random.between(0, 1)),
          .aim = static_cast<std::uint16_t>(random.chance(0.5) ? random.between(0, 0xFFFF) : 0)};
}

/// Players come and go in six slots, press buttons, and are given commands.
class MachineRoom {
 public:
  static constexpr std::size_t kPawns = 6;

  MachineRoom(Abilities chosen, Tick before_first)
      : abilities(std::move(chosen)),
        environment{machine_world(), abilities, std::make_shared<ShapeSwitches>()},
        timeline(environment, opening_keyframe(environment, before_first, kPawns, 77), 2) {}

  void step() {
    const auto pawn = static_cast<std::size_t>(random_.between(0, kPawns - 1));
    if (random_.chance(0.2)) timeline.schedule(next_command(pawn));
    if (random_.chance(0.5)) inputs_[pawn] = random_input(random_);
    timeline.advance(inputs_);
  }

  Abilities abilities;
  Environment environment;
  Timeline timeline;

 private:
  Command next_command(std::size_t pawn) {
    using Kind = Command::Kind;
    Command command{.tick = timeline.now() + 1, .kind = Kind::leave, .pawn = pawn};
    const int choice = random_.between(0, 19);
    if (!timeline.room().is_present(pawn)) {
      command.kind = Kind::join;
      command.player = PlayerId{0xFFFF'FFF0'0000'0000 + ++joins_};
      command.position = at(random_.between(-2, 2), 0);
    } else if (choice > 14) {
      command.kind = Kind::launch;
      command.velocity = speed(random_.between(-5, 5), 9);
    } else if (choice > 12) {
      command.kind = Kind::freeze;
      command.until = command.tick + 10;
    } else if (choice > 0) {
      command.kind = choice > 6 ? Kind::set_game_state : Kind::set_room_data;
      command.first_byte = random_.between(8, choice > 6 ? 126 : 4'094);
      command.byte_count = 2;
      command.bytes[choice > 6 ? command.first_byte : 0] = static_cast<unsigned char>(choice);
    }
    return command;
  }

  Random random_{3};
  std::vector<Input> inputs_ = std::vector<Input>(kPawns);
  std::uint64_t joins_ = 0;
};

}  // namespace foothold::test
