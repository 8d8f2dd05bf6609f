// A game's own movement: code that runs inside every character's tick, on the server and in every client.
#ifndef FOOTHOLD_C_ABILITY_H
#define FOOTHOLD_C_ABILITY_H

#include "foothold/c/character.h"
#include "foothold/c/contact.h"
#include "foothold/c/world.h"

/// One character during one tick. It is lent to the callbacks, and nothing here allocates.
typedef struct foothold_ability foothold_ability;

/// Each callback is optional, and must be pure: it reads nothing but its handle and constants, keeps
/// nothing outside the game state and the room's data, and computes in integers. It is run again for ticks
/// that are predicted anew, and on several threads at once. If it fails, so does the step or the client's
/// update; on a server, its room. They run while the character is frozen too, with a neutral input.
typedef struct foothold_abilities {
  uint32_t size;
  uint32_t reserved;
  /// Optional, and at most 64 bytes. A server refuses a client whose version differs.
  const char* version;
  void* user;
  foothold_result (*before_move)(void* user, foothold_ability* ability);
  foothold_result (*after_move)(void* user, foothold_ability* ability);
  /// Only in a room with contact: once a tick, after all the characters.
  foothold_result (*room_tick)(void* user, foothold_room_tick* room);
} foothold_abilities;

typedef struct foothold_ability_info {
  uint32_t size;
  int32_t tick_rate;
  foothold_tick tick;
  int32_t pressed;  ///< The input's `buttons` that the tick before did not have.
  foothold_bool pressed_jump;
  foothold_game_state* game;    ///< To read and change until the callback returns.
  const foothold_world* world;  ///< Lent.
  foothold_player_id id;        ///< In a room with contact, this character's own.
  foothold_bool frozen;         ///< The state's `frozen_until` holds it during this tick.
  int32_t gravity_scale;        ///< Its own, of `FOOTHOLD_ONE`, which multiplies a zone's.
} foothold_ability_info;

FOOTHOLD_API foothold_result foothold_ability_get_info(foothold_ability* ability,
                                                       foothold_ability_info* info);
FOOTHOLD_API foothold_result foothold_ability_input(foothold_ability* ability, foothold_input* input);
/// In `before_move`, the controller then gets this one.
FOOTHOLD_API foothold_result foothold_ability_set_input(foothold_ability* ability,
                                                        const foothold_input* input);
FOOTHOLD_API foothold_result foothold_ability_state(foothold_ability* ability, foothold_state* state);
/// As the character stands now.
FOOTHOLD_API foothold_result foothold_ability_ground(foothold_ability* ability, foothold_ground* ground);
/// This tick's so far.
FOOTHOLD_API foothold_result foothold_ability_event(foothold_ability* ability, int32_t index,
                                                    foothold_event* event);

/// The speed that covers `distance`, cut to 300 m, in a second.
FOOTHOLD_API foothold_result foothold_ability_per_second(foothold_ability* ability, int32_t distance,
                                                         int32_t* speed);
/// The first marker of this name that the body touches. `id` is optional.
FOOTHOLD_API foothold_result foothold_ability_touching(foothold_ability* ability, const char* marker,
                                                       int32_t* id);

// In a room with contact, these three give it as it was when the tick began. Elsewhere it is empty.

/// Players and AI, this one too. Each answer is optional.
FOOTHOLD_API foothold_result foothold_ability_character(foothold_ability* ability, int32_t index,
                                                        foothold_character* character, foothold_state* state,
                                                        foothold_ground* ground, foothold_input* input);
FOOTHOLD_API foothold_result foothold_ability_crate(foothold_ability* ability, int32_t index,
                                                    foothold_crate* crate);
/// It lasts until the callback returns.
FOOTHOLD_API foothold_result foothold_ability_room_data(foothold_ability* ability,
                                                        const foothold_room_data** room_data);

// From here on, no position or velocity is an error, so that an odd tick cannot end a room: rays and speeds
// are cut to the limits, and nothing fits beyond them.

/// The first solid on the body's layers between two points.
FOOTHOLD_API foothold_result foothold_ability_cast_ray(foothold_ability* ability, foothold_vector from,
                                                       foothold_vector to, foothold_ray_hit* hit);
/// `FOOTHOLD_OK` if the body would be clear of solids with its feet there.
FOOTHOLD_API foothold_result foothold_ability_fits(foothold_ability* ability, foothold_vector feet);

/// An ordinary jump, with its event and variable height, from wherever the character is.
FOOTHOLD_API foothold_result foothold_ability_jump(foothold_ability* ability);
/// Throws the character into the air.
FOOTHOLD_API foothold_result foothold_ability_launch(foothold_ability* ability, foothold_vector velocity);
/// A character on the ground stays there unless the velocity is upward.
FOOTHOLD_API foothold_result foothold_ability_set_velocity(foothold_ability* ability,
                                                           foothold_vector velocity);
/// To `feet`, or up to 0.25 m from there. It arrives at rest, with its jump ended and its dash and stamina
/// refilled. `FOOTHOLD_NONE` when the body does not fit, as for the next two.
FOOTHOLD_API foothold_result foothold_ability_teleport(foothold_ability* ability, foothold_vector feet);
FOOTHOLD_API foothold_result foothold_ability_set_spawn(foothold_ability* ability, foothold_vector feet);
FOOTHOLD_API foothold_result foothold_ability_set_profile(foothold_ability* ability, int32_t profile);
FOOTHOLD_API foothold_result foothold_ability_respawn(foothold_ability* ability);

// These four leave its speed, jumps, dashes, stamina and footsteps as they are.

/// Moves it as far as solids allow, by at most 15 m each way. On the ground it follows slopes and steps,
/// unless the offset is upward. A hazard on the way counts. `moved` is optional, and says how far it went.
FOOTHOLD_API foothold_result foothold_ability_move_by(foothold_ability* ability, foothold_vector offset,
                                                      foothold_vector* moved);
/// Puts it there, or up to 0.25 m from there, whatever lies between. It is drawn without a streak.
/// `FOOTHOLD_NONE` when the body does not fit.
FOOTHOLD_API foothold_result foothold_ability_warp_by(foothold_ability* ability, foothold_vector offset);
/// Adds a velocity to this tick's move, as a zone's wind does. In `after_move` it does nothing.
FOOTHOLD_API foothold_result foothold_ability_add_wind(foothold_ability* ability, foothold_vector wind);
/// Of `FOOTHOLD_ONE`, and cut to 10 times that. It lasts until it is set again, through respawns too. Under a
/// negative one the character is upside down from its next move.
FOOTHOLD_API foothold_result foothold_ability_set_gravity_scale(foothold_ability* ability, int32_t scale);

/// Adds one of a tick's 8 game events, which reaches the server's hook and every client that sees the
/// character. `code` is 0 to 65,535.
FOOTHOLD_API foothold_result foothold_ability_emit(foothold_ability* ability, int32_t code, int32_t value);

#endif
