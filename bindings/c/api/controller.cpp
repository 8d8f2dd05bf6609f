#include "bindings/c/objects.hpp"

using namespace foothold;
using namespace foothold::c;

namespace {

/// The whole of a function that changes a state, unless `change` throws or gives false.
template <class Change>
foothold_result changing(foothold_controller* controller, foothold_state* state, Change change,
                         const char* function = __builtin_FUNCTION()) {
  const auto body = [&](ControllerObject& self) {
    FullState whole = state_of(state, self.controller->world());
    if (!change(*self.controller, whole.character)) return false;
    give_whole(state, whole);
    return true;
  };
  return with(controller, body, function);
}

ShapeSwitches& own_switches(ControllerObject& self) {
  if (!self.switches) refuse("controller", "its shapes are switched by a room");
  return *self.switches;
}

}  // namespace

foothold_result foothold_controller_create(const foothold_world* world, const foothold_abilities* abilities,
                                           foothold_controller** controller) {
  return create(controller, [&] {
    const auto switches = std::make_shared<ShapeSwitches>();
    return std::make_shared<ControllerObject>(ControllerObject{
        .owned = std::make_unique<Controller>(*Use(world), abilities_of(abilities), switches),
        .switches = switches});
  });
}

foothold_result foothold_controller_destroy(foothold_controller* controller) { return destroy(controller); }

foothold_result foothold_controller_start(foothold_controller* controller, foothold_vector feet,
                                          foothold_vector velocity, foothold_tick tick,
                                          foothold_state* state) {
  return with(controller, [&](ControllerObject& self) {
    checked_size(state, kSizeStep<foothold_state>, "state");
    const std::optional<CharacterState> started = self.controller->start(
        position_of(feet, "feet"), velocity_of(velocity, self.controller->world()), tick_of(tick));
    if (started) give_whole(state, {*started});
    return started.has_value();
  });
}

foothold_result foothold_controller_spawn(foothold_controller* controller, int32_t index, foothold_tick tick,
                                          foothold_state* state) {
  return with(controller, [&](ControllerObject& self) {
    give_whole(state, {self.controller->spawn(ranged(index, 0, INT32_MAX, "index"), tick_of(tick))});
  });
}

foothold_result foothold_controller_step(foothold_controller* controller, foothold_state* state,
                                         const foothold_input* input, foothold_tick tick,
                                         foothold_ground* ground) {
  return with(controller, [&](ControllerObject& self) {
    self.events = {};
    const auto report = Answer<foothold_ground>::optional(ground, "ground");
    FullState whole = state_of(state, self.controller->world());
    const StepResult result =
        self.controller->step(whole.character, whole.game, input_of(input), tick_of(tick));
    give_whole(state, whole);
    for (const Event& event : result.events) self.events.push(event);
    report.give(to_c(result.ground));
  });
}

foothold_result foothold_controller_event(foothold_controller* controller, int32_t index,
                                          foothold_event* event) {
  return with(controller, [&](ControllerObject& self) {
    return give_listed(Answer(event, "event"), self.events, index);
  });
}

foothold_result foothold_controller_teleport(foothold_controller* controller, foothold_state* state,
                                             foothold_vector feet, foothold_tick tick) {
  return changing(controller, state, [&](Controller& self, CharacterState& character) {
    return self.teleport(character, position_of(feet, "feet"), tick_of(tick));
  });
}

foothold_result foothold_controller_set_spawn(foothold_controller* controller, foothold_state* state,
                                              foothold_vector feet, foothold_tick tick) {
  return changing(controller, state, [&](Controller& self, CharacterState& character) {
    return self.set_spawn(character, position_of(feet, "feet"), tick_of(tick));
  });
}

foothold_result foothold_controller_set_profile(foothold_controller* controller, foothold_state* state,
                                                int32_t profile, foothold_tick tick) {
  return changing(controller, state, [&](Controller& self, CharacterState& character) {
    return self.set_profile(character, profile_of(profile), tick_of(tick));
  });
}

foothold_result foothold_controller_launch(foothold_controller* controller, foothold_state* state,
                                           foothold_vector velocity) {
  return changing(controller, state, [&](Controller& self, CharacterState& character) {
    self.launch(character, velocity_of(velocity, self.world()));
    return true;
  });
}

foothold_result foothold_controller_respawn(foothold_controller* controller, foothold_state* state,
                                            foothold_tick tick) {
  return changing(controller, state, [&](Controller& self, CharacterState& character) {
    self.respawn(character, tick_of(tick));
    return true;
  });
}

foothold_result foothold_controller_report(foothold_controller* controller, const foothold_state* state,
                                           foothold_tick tick, foothold_ground* ground) {
  return with(controller, [&](ControllerObject& self) {
    const FullState whole = state_of(state, self.controller->world());
    Answer(ground, "ground").give(to_c(self.controller->report(whole.character, tick_of(tick))));
  });
}

foothold_result foothold_controller_probe(foothold_controller* controller, foothold_vector feet,
                                          foothold_tick tick, foothold_ground* ground) {
  return with(controller, [&](ControllerObject& self) {
    Answer(ground, "ground").give(to_c(self.controller->probe(position_of(feet, "feet"), tick_of(tick))));
  });
}

foothold_result foothold_controller_cast_ray(foothold_controller* controller, foothold_vector from,
                                             foothold_vector to, foothold_tick tick, foothold_ray_hit* hit) {
  return with(controller, [&](ControllerObject& self) {
    return give_found(Answer(hit, "hit"), self.controller->cast_ray(position_of(from, "from"),
                                                                    position_of(to, "to"), tick_of(tick)));
  });
}

foothold_result foothold_controller_predict_fall(foothold_controller* controller, const foothold_state* state,
                                                 const foothold_input* input, foothold_tick tick,
                                                 int32_t max_ticks, foothold_landing* landing) {
  return with(controller, [&](ControllerObject& self) {
    const Answer answer(landing, "landing");
    const std::optional<Landing> found =
        self.controller->predict_fall(state_of(state, self.controller->world()).character, input_of(input),
                                      tick_of(tick), ranged<int>(max_ticks, 0, 100'000, "max_ticks"));
    if (!found) return false;
    answer.give({.size = 0,
                 .surface = to_c(found->surface),
                 .tick = found->tick.count,
                 .position = to_c(found->position),
                 .speed = found->speed.raw,
                 .reserved = 0});
    return true;
  });
}

foothold_result foothold_controller_switch_shape(foothold_controller* controller, int32_t shape,
                                                 foothold_bool on, foothold_tick from) {
  return with(controller, [&](ControllerObject& self) {
    own_switches(self).set(shape_of(shape, self.controller->world()), on != 0, tick_of(from, "from"));
  });
}

foothold_result foothold_controller_forget_switches(foothold_controller* controller, foothold_tick before) {
  return with(controller,
              [&](ControllerObject& self) { own_switches(self).forget_before(tick_of(before, "before")); });
}
