#include "tests/support/random_room.hpp"

#include <array>

#include "foothold/controller.hpp"
#include "shared/support/random.hpp"

namespace foothold::test {
namespace {

constexpr std::size_t kRoomSpawns = 6;
constexpr std::size_t kRoomCrates = 12;

/// A free place for a body of this size, not far from the middle of the room. Sizes and places that lie on a
/// grid of 1/64 m are exact.
Point free_feet(Random& random, const Level& level, Point size) {
  Settings settings;
  settings.body = {size.x, size.y};
  Level shapes{.shapes = level.shapes};
  for (Shape& shape : shapes.shapes) shape.surface.clear();
  Controller scout{World(shapes, settings)};
  for (;;) {
    const double x = random.between(-320, 320) / 64.0;
    const Point feet{x, random.between(0, 640) / 64.0};
    const std::optional<CharacterState> state = scout.start(to_position(feet));
    if (state && state->spawn == to_position(feet)) return feet;
  }
}

void add_triggers(Random& random, Level& level) {
  const std::array<std::string, 3> names{"red", "green", "blue"};
  for (const std::string& name : names) {
    const double x = random.between(-8, 6);
    const Point corner{x, static_cast<double>(random.between(-1, 3))};
    level.markers.push_back({name, corner, corner + Point{2, 2}});
  }
  // The first four are the room itself.
  for (std::uint32_t shape = 4; shape < level.shapes.size(); ++shape) {
    Trigger trigger{ShapeId{shape}};
    const int roll = random.between(0, 11);
    const std::string& name = names[random.between(0, 2)];
    if (roll == 0) trigger.off_while = name;
    if (roll == 1) trigger.on_while = name;
    if (roll == 2 || roll == 3) trigger.crumble = Crumble{0.25, 1.0};
    if (level.shapes[shape].path && roll % 3 != 0) trigger.path_while = roll % 3 == 1 ? name : kRidden;
    level.triggers.push_back(trigger);
  }
}

}  // namespace

Settings random_contact_settings(std::uint64_t seed) {
  Settings settings = seed % 2 == 0 ? Settings{} : random_settings(seed);
  settings.contact.enabled = true;
  if (seed % 2 == 0) return settings;
  Random random(seed * 31);
  settings.contact.sides = random.chance(0.8);
  settings.contact.heads = settings.contact.sides || random.chance(0.7);
  settings.contact.push_speed = std::array{0.0, 3.0, 3.0, 40.0}[random.between(0, 3)];
  settings.contact.stomp_speed = random.chance(0.3) ? 10 : 0;
  return settings;
}

Level random_room(std::uint64_t seed, const Settings& settings, const LevelRecipe& recipe, bool triggers) {
  Level level = random_level(seed, settings, recipe);
  Random random(~seed * 7);
  level.spawns.clear();
  while (level.spawns.size() < kRoomSpawns)
    level.spawns.push_back(free_feet(random, level, {settings.body.width, settings.body.height}));
  while (level.objects.size() < kRoomCrates) {
    const double width = random.between(8, 80) / 64.0;
    const Point size{width, random.between(8, 80) / 64.0};
    const Point corner = free_feet(random, level, size) - Point{size.x / 2, 0};
    level.objects.push_back({ObjectKind::crate, corner, corner + size, random.chance(0.2) ? 2 : 1});
  }
  if (triggers) add_triggers(random, level);
  return level;
}

}  // namespace foothold::test
