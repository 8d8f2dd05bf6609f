#include "shared/simulation/controller/tick/move.hpp"

#include "shared/simulation/controller/sensing/report.hpp"
#include "shared/simulation/controller/tick/stance.hpp"

namespace foothold {
namespace {

Fate live_and_report(Character& character, GroundReport& report) {
  const Fate fate = live(character);
  if (fate == Fate::alive) fill_report(report, character.around, character.ground);
  return fate;
}

Fate move_in_any_stance(ControllerInternals& controller, CharacterState& state, const Orders& orders,
                        Tick tick, StepResult& result) {
  take_stance(controller, state, orders.input, tick, result.events);
  Fate fate{};
  controller.with(state, tick + 1, tick, result.events, [&](Character& character) {
    give(orders, character);
    fate = live_and_report(character, result.ground);
  });
  return fate;
}

/// The usual case, which is spared all questions of stance.
Fate move_standing(ControllerInternals& controller, CharacterState& state, const Orders& orders, Tick tick,
                   StepResult& result) {
  const CompiledWorld& world = controller.world;
  Fate fate{};
  controller.in(world, world.tuning_of(state.profile), controller.company, state, tick + 1, tick,
                result.events, [&](Character& character) {
                  character.input = orders.input;
                  character.frozen = orders.frozen;
                  character.wind = orders.wind;
                  fate = live_and_report(character, result.ground);
                });
  return fate;
}

}  // namespace

void move_alone(ControllerInternals& controller, CharacterState& state, const Orders& orders, Tick tick,
                StepResult& result) {
  const Fate fate = state.mode == Mode::dead ? Fate::waiting
                    : may_change_stance(controller.world, state)
                        ? move_in_any_stance(controller, state, orders, tick, result)
                        : move_standing(controller, state, orders, tick, result);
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
