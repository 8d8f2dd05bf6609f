// What goes into a character's tick, and what comes out.
#ifndef FOOTHOLD_C_CHARACTER_H
#define FOOTHOLD_C_CHARACTER_H

#include "foothold/c/units.h"

#define FOOTHOLD_FULL_AXIS 100

/// What a player holds during one tick. A press is a button held now and not on the tick before.
typedef struct foothold_input {
  uint32_t size;
  int32_t x;  ///< -100 (left) to 100 (right).
  int32_t y;  ///< -100 (down) to 100 (up). Half or more counts as down or up.
  foothold_bool jump, dash, grab;
  int32_t buttons;  ///< Bit n, up to 15: the game's own button n.
  /// 0 to 65,535 for the turn, anticlockwise from the right. Online, a tick gets the present aim while one of
  /// `buttons` is held or let go, and otherwise the one before.
  int32_t aim;
} foothold_input;

/// The game's own part of a character, all zero at first. Snapshots, rollback and hashes cover it. Keep only
/// integers in it, and no padding.
typedef union foothold_game_state {
  uint8_t bytes[128];
  int32_t ints[32];
  int64_t longs[16];
} foothold_game_state;

/// What an animator needs to know. Later releases append to it.
enum {
  FOOTHOLD_MODE_IDLE,
  FOOTHOLD_MODE_RUN,
  FOOTHOLD_MODE_JUMP,
  FOOTHOLD_MODE_FALL,
  FOOTHOLD_MODE_WALL_SLIDE,
  FOOTHOLD_MODE_WALL_GRAB,
  FOOTHOLD_MODE_DASH,
  FOOTHOLD_MODE_CLIMB,
  FOOTHOLD_MODE_DEAD,
  FOOTHOLD_MODE_CROUCH,
  FOOTHOLD_MODE_SWIM
};

/// All that a character remembers from one tick to the next. Copy it to save it. Only `frozen_until` and
/// `game` are yours to change; a state with any other field out of range for its world is refused.
typedef struct foothold_state {
  uint32_t size;
  int32_t held_buttons;      ///< The `buttons` of the tick before.
  foothold_vector position;  ///< The centre of the body's lower edge: the feet, unless it is upside down.
  foothold_vector velocity;  ///< The character's own, without that of a platform.
  foothold_vector spawn;
  uint8_t private_motion[28];
  uint8_t mode;
  int8_t facing;  ///< -1 left, 1 right.
  uint8_t grounded;
  uint8_t private_timers[6];
  uint8_t profile;
  uint8_t private_bits[2];
  foothold_tick frozen_until;  ///< Before this tick the character ignores its input, and hangs where it is.
  foothold_game_state game;
  uint8_t crouched;     ///< It has the lower body, which may be in the air too.
  uint8_t in_water;     ///< Its centre is.
  uint8_t upside_down;  ///< It falls upward. `position` is then the top of its head.
  uint8_t private_moves[5];
  int32_t extra_gravity;  ///< Its own gravity scale, less `FOOTHOLD_ONE`.
  uint8_t private_tail[20];
} foothold_state;

/// The same on every platform, and as `foothold sim` prints. It detects accidents, not attacks.
FOOTHOLD_API foothold_result foothold_state_hash(const foothold_state* state, uint64_t* hash);

/// What a character's probes find. In the air the normal points against gravity, with no shape and no
/// surface.
typedef struct foothold_ground {
  uint32_t size;
  foothold_bool grounded;
  foothold_vector normal;
  int32_t slope_angle;
  foothold_bool on_slope;  ///< On ground steeper than one degree.
  int32_t shape, surface;
  foothold_bool near_edge;        ///< Exactly one edge ray finds no ground...
  int32_t edge;                   ///< ...this one: -1 left, 1 right, or 0.
  foothold_bool over_void;        ///< Neither finds any.
  foothold_bool can_drop;         ///< Every support is a droppable one-way platform.
  foothold_bool passing_through;  ///< A one-way platform runs through the body.
  foothold_bool can_coyote_jump;  ///< A press on the next tick would jump, though the ground is gone.
  int32_t wall;                   ///< As `edge`. With walls on both sides, the one that it faces.
  int32_t reserved;
  // In a room with contact it may stand on a body. Then it has no `shape`, and one of these says which.
  foothold_player_id on_character;  ///< Or `FOOTHOLD_NO_PLAYER`.
  foothold_object_id on_object;     ///< Or `FOOTHOLD_NO_OBJECT`.
} foothold_ground;

/// A character after its last tick, and after what the game has done to it since.
typedef struct foothold_character {
  uint32_t size;
  int32_t pressed;     ///< The input's `buttons` that the tick before did not have.
  foothold_tick tick;  ///< The room's, or up to the grace time earlier while the player's input is late.
  foothold_area body;
  foothold_player_id id;
} foothold_character;

/// Where a ray first touches a solid.
typedef struct foothold_ray_hit {
  uint32_t size;
  foothold_vector position;
  foothold_vector normal;  ///< It faces the ray's start.
  int32_t shape, surface;
} foothold_ray_hit;

/// Later releases append to it.
enum {
  FOOTHOLD_EVENT_JUMPED,
  FOOTHOLD_EVENT_LANDED,
  FOOTHOLD_EVENT_LEFT_GROUND,  ///< For any reason, a jump too.
  FOOTHOLD_EVENT_DROPPED,
  FOOTHOLD_EVENT_FOOTSTEP,
  FOOTHOLD_EVENT_WALL_JUMPED,
  FOOTHOLD_EVENT_DASHED,
  FOOTHOLD_EVENT_CRUSHED,
  FOOTHOLD_EVENT_HAZARD,
  FOOTHOLD_EVENT_RESPAWNED,
  FOOTHOLD_EVENT_TELEPORTED,
  FOOTHOLD_EVENT_GAME,  ///< From `foothold_ability_emit` or `foothold_room_tick_emit`.
  FOOTHOLD_EVENT_STOMPED,
  FOOTHOLD_EVENT_HIT,  ///< A projectile has struck something. It is an event of the projectile's owner.
  FOOTHOLD_EVENT_ENTERED_WATER,
  FOOTHOLD_EVENT_LEFT_WATER,
  FOOTHOLD_EVENT_WARPED  ///< By `foothold_ability_warp_by`.
};
enum { FOOTHOLD_FOOT_LEFT, FOOTHOLD_FOOT_RIGHT };

typedef struct foothold_event {
  uint32_t size;
  int32_t type;
  foothold_tick tick;
  int32_t foot;         ///< Of a footstep.
  int32_t surface;      ///< Of a footstep or a landing.
  int32_t speed;        ///< Of a landing: downward, relative to the ground.
  int32_t code, value;  ///< Of the game's own, and of a hit, which has the projectile's.
  int32_t reserved;
  // Only in a room with contact:
  foothold_player_id other;  ///< Whom it has landed on, stomped or hit, or `FOOTHOLD_NO_PLAYER`.
  foothold_object_id
      object;  ///< The crate that it has landed on, a hit's projectile, or `FOOTHOLD_NO_OBJECT`.
  /// Of a hit, and of an event from `foothold_room_tick_emit`. Of a warp, in any room, it is the offset.
  foothold_vector position;
} foothold_event;

#endif
