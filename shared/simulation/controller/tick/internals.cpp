#include "shared/simulation/controller/tick/internals.hpp"

#include <algorithm>

#include "shared/simulation/controller/sensing/report.hpp"

namespace foothold {

void ControllerInternals::move(CharacterState& state, Input input, Tick tick, bool frozen,
                               StepResult& result) {
  const Surroundings surroundings = around(state, tick + 1);
  Character character{state, surroundings, surroundings.tuning, input, tick, result.events, frozen};
  character.input.x = std::clamp<std::int8_t>(input.x, -kFullAxis, kFullAxis);
  character.input.y = std::clamp<std::int8_t>(input.y, -kFullAxis, kFullAxis);
  run_tick(character);
  fill_report(result.ground, surroundings, character.ground);
}

}  // namespace foothold
