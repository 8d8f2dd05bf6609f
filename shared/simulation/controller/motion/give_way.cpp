#include "shared/simulation/controller/motion/give_way.hpp"

#include <algorithm>

#include "shared/simulation/controller/motion/slide.hpp"

namespace foothold {
namespace {

/// As a solid that comes down does, it pushes through one-way platforms.
void press_down(Character& character, Length distance) {
  CharacterState& state = character.state;
  const Length free = sweep_down(character.around, character.body(), distance).distance;
  if (free == Length{}) return;
  character.move_to(state.position - Position{{}, free});
  character.take_off(std::min(state.velocity.y, Speed{}));
}

}  // namespace

void give_way(Character& character) {
  const Company& company = *character.around.company;
  for (const int side : {-1, 1}) {
    const Length beyond = company.room_across(character.body(), side, {});
    if (beyond < Length{}) slide_aside(character, beyond * side);
  }
  const Length above = company.room_above(character.body(), {});
  if (above < Length{}) press_down(character, -above);
}

}  // namespace foothold
