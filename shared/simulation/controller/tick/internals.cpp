#include "shared/simulation/controller/tick/internals.hpp"

#include "shared/simulation/controller/sensing/report.hpp"

namespace foothold {

void ControllerInternals::move(CharacterState& state, Input input, Tick tick, bool frozen,
                               StepResult& result) {
  const Surroundings surroundings = around(state, tick + 1);
  Character character{state, surroundings, surroundings.tuning, input, tick, result.events, frozen};
  end_tick(character, state.mode == Mode::dead ? Fate::waiting : live(character));
  fill_report(result.ground, surroundings, character.ground);
}

}  // namespace foothold
