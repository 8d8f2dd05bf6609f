// Moves characters, with no network. Every result is a pure function of the world and the arguments.
#ifndef FOOTHOLD_C_CONTROLLER_H
#define FOOTHOLD_C_CONTROLLER_H

#include "foothold/c/ability.h"

/// It caches the shapes around its last call, so one for each character is fastest. Each `tick` argument
/// names the tick that comes next: it says where moving platforms are.
/// A call that fails leaves `state` as it was. So does one that would have to leave out part of it: the
/// `foothold_state` of release 0.1.0 has no room for crouching, water, zones and the like.
typedef struct foothold_controller foothold_controller;

/// `abilities` is optional.
FOOTHOLD_API foothold_result foothold_controller_create(const foothold_world* world,
                                                        const foothold_abilities* abilities,
                                                        foothold_controller** controller);
FOOTHOLD_API foothold_result foothold_controller_destroy(foothold_controller* controller);

/// A new character whose spawn point is `feet`, or the nearest free place within 0.25 m, if there is one.
FOOTHOLD_API foothold_result foothold_controller_start(foothold_controller* controller, foothold_vector feet,
                                                       foothold_vector velocity, foothold_tick tick,
                                                       foothold_state* state);
/// A new character at one of the level's spawn points, counted round and round.
FOOTHOLD_API foothold_result foothold_controller_spawn(foothold_controller* controller, int32_t index,
                                                       foothold_tick tick, foothold_state* state);

/// Runs one tick, with the abilities. It allocates nothing. `ground` is optional.
FOOTHOLD_API foothold_result foothold_controller_step(foothold_controller* controller, foothold_state* state,
                                                      const foothold_input* input, foothold_tick tick,
                                                      foothold_ground* ground);
/// Those of the last step.
FOOTHOLD_API foothold_result foothold_controller_event(foothold_controller* controller, int32_t index,
                                                       foothold_event* event);

/// To `feet`, or the nearest free place within 0.25 m, at rest. `FOOTHOLD_NONE` when the body does not fit.
/// So for the next two.
FOOTHOLD_API foothold_result foothold_controller_teleport(foothold_controller* controller,
                                                          foothold_state* state, foothold_vector feet,
                                                          foothold_tick tick);
FOOTHOLD_API foothold_result foothold_controller_set_spawn(foothold_controller* controller,
                                                           foothold_state* state, foothold_vector feet,
                                                           foothold_tick tick);
FOOTHOLD_API foothold_result foothold_controller_set_profile(foothold_controller* controller,
                                                             foothold_state* state, int32_t profile,
                                                             foothold_tick tick);
/// Throws a character into the air. This opens no coyote window.
FOOTHOLD_API foothold_result foothold_controller_launch(foothold_controller* controller,
                                                        foothold_state* state, foothold_vector velocity);
FOOTHOLD_API foothold_result foothold_controller_respawn(foothold_controller* controller,
                                                         foothold_state* state, foothold_tick tick);

/// The report that the step which made `state` gave.
FOOTHOLD_API foothold_result foothold_controller_report(foothold_controller* controller,
                                                        const foothold_state* state, foothold_tick tick,
                                                        foothold_ground* ground);
/// The report for a character whose feet were there, or on the ground just below.
FOOTHOLD_API foothold_result foothold_controller_probe(foothold_controller* controller, foothold_vector feet,
                                                       foothold_tick tick, foothold_ground* ground);
/// The first solid on the body's layers between two points.
FOOTHOLD_API foothold_result foothold_controller_cast_ray(foothold_controller* controller,
                                                          foothold_vector from, foothold_vector to,
                                                          foothold_tick tick, foothold_ray_hit* hit);

typedef struct foothold_landing {
  uint32_t size;
  int32_t surface;
  foothold_tick tick;
  foothold_vector position;
  int32_t speed;  ///< Downward, relative to the ground.
  int32_t reserved;
} foothold_landing;

/// The next landing of a character that holds `input`, abilities aside. `FOOTHOLD_NONE` when it dies first,
/// or does not land within `max_ticks`, which is 0 to 100,000.
FOOTHOLD_API foothold_result foothold_controller_predict_fall(foothold_controller* controller,
                                                              const foothold_state* state,
                                                              const foothold_input* input, foothold_tick tick,
                                                              int32_t max_ticks, foothold_landing* landing);

/// The shape is there, or not, during `from` and until its next switch: a door, a crumbling floor. This and
/// the next are errors for a room's or a client's controller, which follows `foothold_room_switch_shape`.
FOOTHOLD_API foothold_result foothold_controller_switch_shape(foothold_controller* controller, int32_t shape,
                                                              foothold_bool on, foothold_tick from);
/// Frees the switches that only ticks before this one need.
FOOTHOLD_API foothold_result foothold_controller_forget_switches(foothold_controller* controller,
                                                                 foothold_tick before);

#endif
