#include "shared/simulation/controller/tick/move.hpp"

#include "shared/simulation/controller/sensing/report.hpp"
#include "shared/simulation/controller/tick/stance.hpp"

namespace foothold {

void move_alone(ControllerInternals& controller, CharacterState& state, const Orders& orders, Tick tick,
                StepResult& result) {
  Fate fate = Fate::waiting;
  if (state.mode != Mode::dead) {
    if (may_change_stance(controller.world, state))
      take_stance(controller, state, orders.input, tick, result.events);
    controller.with(state, tick + 1, tick, result.events, [&](Character& character) {
      give(orders, character);
      fate = live(character);
      if (fate == Fate::alive) fill_report(result.ground, character.around, character.ground);
    });
  }
  end_tick(controller, state, orders.input, fate, tick, result.events);
  if (fate != Fate::alive) result.ground = report_of(controller, state, tick + 1);
}

void end_tick(ControllerInternals& controller, CharacterState& state, Input input, Fate fate, Tick tick,
              Events& events) {
  state.held = static_cast<std::uint8_t>((input.jump ? kJumpButton : 0) | (input.dash ? kDashButton : 0));
  if (fate == Fate::alive) return;
  if (fate == Fate::crushed) events.push({tick, EventType::crushed});
  if (fate == Fate::hurt) events.push({tick, EventType::hazard});
  if (respawn(controller, state, tick + 1)) events.push({tick, EventType::respawned});
}

GroundReport report_of(ControllerInternals& controller, CharacterState state, Tick moment) {
  GroundReport report;
  Events none;
  controller.with(state, moment, moment, none, [&](const Character& character) {
    fill_report(report, character.around, find_ground(character.around, character.body(), {}));
  });
  return report;
}

}  // namespace foothold
