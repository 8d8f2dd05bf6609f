// The controller alone: a character runs to a gap, and jumps when its probes find the edge.
#include <foothold/controller.hpp>
#include <iostream>

using namespace foothold;

int main() {
  const Level level{.spawns = {{0, 0}},
                    .shapes = {{.points = {{-2, -1}, {5, 0}}, .surface = "grass"},
                               {.points = {{8, -1}, {20, 0}}, .surface = "wood"}}};
  const World world(level);
  Controller controller(world);
  CharacterState state = controller.spawn(0);

  Input input{.x = kFullAxis};
  for (Tick tick; tick.count < 180; ++tick) {
    const auto [ground, events] = controller.step(state, input, tick);
    if (ground.edge == Side::right) input.jump = true;

    for (const Event& event : events) {
      std::cout << "tick " << tick.count << ", x = " << to_metres(state.position.x) << ": "
                << name_of(event.type) << '\n';
      if (event.type == EventType::landed && world.surface(event.surface).name == "wood") return 0;
    }
  }
  std::cerr << "The character did not get across.\n";
  return 1;
}
