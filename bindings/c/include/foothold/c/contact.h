// Rooms that are one simulation: what is in them, and a game's own code for the whole room.
#ifndef FOOTHOLD_C_CONTACT_H
#define FOOTHOLD_C_CONTACT_H

#include "foothold/c/character.h"
#include "foothold/c/world.h"

// The most that such a room has at one time.
#define FOOTHOLD_MAX_CONTACT_CHARACTERS 64
#define FOOTHOLD_MAX_CRATES 128
#define FOOTHOLD_MAX_PROJECTILES 256

/// The game's own part of a room, all zero when a level begins. Rollback, hashes and recordings cover it.
/// Keep only integers in it, and no padding.
typedef union foothold_room_data {
  uint8_t bytes[4096];
  int32_t ints[1024];
  int64_t longs[512];
} foothold_room_data;

/// An upright box that falls, stacks, and is shoved and stood on.
typedef struct foothold_crate {
  uint32_t size;
  int32_t pushers;           ///< 1 to 64: how many must shove it together. 0 for 1.
  foothold_vector position;  ///< The centre of its underside.
  foothold_vector extent;    ///< Its width and height, each 0.05 to 20 m. 0 for 1 m.
  foothold_vector velocity;  ///< Its own, without that of what it rides.
  int32_t code;              ///< The game's own.

  // The room sets the rest.
  foothold_bool waiting;  ///< It is out of the world, while a solid covers its start.
  foothold_object_id id;
  foothold_vector start;      ///< Where it starts again, once crushed or out of the level.
  foothold_bool upside_down;  ///< A zone makes it fall upward. `position` is still its underside.
  int32_t reserved;
} foothold_crate;

/// A point or a box that flies until it strikes a solid, a crate, or any character but its owner.
typedef struct foothold_projectile {
  uint32_t size;
  int32_t gravity;           ///< What each tick takes off its upward speed.
  foothold_vector position;  ///< Its centre.
  foothold_vector velocity;
  foothold_vector extent;    ///< Its width and height, each 0 to 20 m.
  foothold_player_id owner;  ///< For nobody, set it to `FOOTHOLD_NO_PLAYER`.
  int32_t ticks;             ///< 1 to 65,535: for how many more it flies. 0 for 600.
  int32_t code;              ///< 0 to 65,535, and the game's own, as is `value`.
  int32_t value;
  int32_t reserved;
  foothold_object_id id;  ///< The room sets it.
} foothold_projectile;

/// What a projectile has struck: a shape, a character or a crate.
typedef struct foothold_projectile_hit {
  uint32_t size;
  int32_t shape;                 ///< Or -1.
  foothold_player_id character;  ///< Or `FOOTHOLD_NO_PLAYER`.
  foothold_object_id crate;      ///< Or `FOOTHOLD_NO_OBJECT`.
  foothold_vector normal;
} foothold_projectile_hit;

/// A whole room at the end of one tick, after everything has moved. It is lent to the `room_tick` of
/// `foothold_abilities`, and nothing here allocates. So that an odd tick cannot end a room, a call about
/// something that is not there, or with a place or a size that cannot be used, gives `FOOTHOLD_NONE`.
typedef struct foothold_room_tick foothold_room_tick;

typedef struct foothold_room_tick_info {
  uint32_t size;
  int32_t tick_rate;
  foothold_tick tick;
  foothold_room_data* data;     ///< To read and change until the callback returns.
  const foothold_world* world;  ///< Lent.
} foothold_room_tick_info;

FOOTHOLD_API foothold_result foothold_room_tick_get_info(foothold_room_tick* room,
                                                         foothold_room_tick_info* info);
/// The speed that covers `distance`, cut to 300 m, in a second.
FOOTHOLD_API foothold_result foothold_room_tick_per_second(foothold_room_tick* room, int32_t distance,
                                                           int32_t* speed);

/// Players and AI, in the order of their slots. Each answer is optional.
FOOTHOLD_API foothold_result foothold_room_tick_character(foothold_room_tick* room, int32_t index,
                                                          foothold_character* character,
                                                          foothold_state* state, foothold_ground* ground,
                                                          foothold_input* input);
/// That character's in this tick, so far.
FOOTHOLD_API foothold_result foothold_room_tick_event(foothold_room_tick* room, foothold_player_id id,
                                                      int32_t index, foothold_event* event);
FOOTHOLD_API foothold_result foothold_room_tick_crate(foothold_room_tick* room, int32_t index,
                                                      foothold_crate* crate);
FOOTHOLD_API foothold_result foothold_room_tick_projectile(foothold_room_tick* room, int32_t index,
                                                           foothold_projectile* projectile);
/// This tick's. The projectile is where it struck, and is gone from the room. Each answer is optional.
FOOTHOLD_API foothold_result foothold_room_tick_hit(foothold_room_tick* room, int32_t index,
                                                    foothold_projectile* projectile,
                                                    foothold_projectile_hit* hit);
/// `FOOTHOLD_OK` if a living character or a crate now touches a marker of this name.
FOOTHOLD_API foothold_result foothold_room_tick_is_pressed(foothold_room_tick* room, const char* marker);
/// The first solid on the body's layers between two points.
FOOTHOLD_API foothold_result foothold_room_tick_cast_ray(foothold_room_tick* room, foothold_vector from,
                                                         foothold_vector to, foothold_ray_hit* hit);

// These do what the `foothold_room` functions of their names do, but every client predicts them.

FOOTHOLD_API foothold_result foothold_room_tick_launch(foothold_room_tick* room, foothold_player_id id,
                                                       foothold_vector velocity);
FOOTHOLD_API foothold_result foothold_room_tick_teleport(foothold_room_tick* room, foothold_player_id id,
                                                         foothold_vector feet);
FOOTHOLD_API foothold_result foothold_room_tick_set_spawn(foothold_room_tick* room, foothold_player_id id,
                                                          foothold_vector feet);
FOOTHOLD_API foothold_result foothold_room_tick_respawn(foothold_room_tick* room, foothold_player_id id);
FOOTHOLD_API foothold_result foothold_room_tick_freeze(foothold_room_tick* room, foothold_player_id id,
                                                       foothold_tick until);
FOOTHOLD_API foothold_result foothold_room_tick_set_game_state(foothold_room_tick* room,
                                                               foothold_player_id id,
                                                               const foothold_game_state* game);

/// There, or up to 0.25 m straight up, down or aside. `FOOTHOLD_NONE` when it does not fit, or the room has
/// all its crates. `id` is optional.
FOOTHOLD_API foothold_result foothold_room_tick_add_crate(foothold_room_tick* room,
                                                          const foothold_crate* crate,
                                                          foothold_object_id* id);
/// It first moves on the next tick. `FOOTHOLD_NONE` when the room has all its projectiles. `id` is optional.
FOOTHOLD_API foothold_result foothold_room_tick_add_projectile(foothold_room_tick* room,
                                                               const foothold_projectile* projectile,
                                                               foothold_object_id* id);
/// The crate or the projectile goes when the callback returns.
FOOTHOLD_API foothold_result foothold_room_tick_remove(foothold_room_tick* room, foothold_object_id id);

/// From the next tick. `FOOTHOLD_NONE` when this has 1,024 shapes off already.
FOOTHOLD_API foothold_result foothold_room_tick_switch_shape(foothold_room_tick* room, int32_t shape,
                                                             foothold_bool on);
/// Stops a shape where it is on its path, or lets it go on, from the next tick. `FOOTHOLD_NONE` beyond 256
/// paths.
FOOTHOLD_API foothold_result foothold_room_tick_run_path(foothold_room_tick* room, int32_t shape,
                                                         foothold_bool running);

/// From `low` to `high`, both included. The server seeds it, and every client draws the same.
FOOTHOLD_API foothold_result foothold_room_tick_random(foothold_room_tick* room, int32_t low, int32_t high,
                                                       int32_t* number);
/// Adds one of a tick's 64 game events of `FOOTHOLD_NO_PLAYER`, which reaches the server's hook and every
/// client. `code` is 0 to 65,535.
FOOTHOLD_API foothold_result foothold_room_tick_emit(foothold_room_tick* room, int32_t code, int32_t value,
                                                     foothold_vector position);

#endif
