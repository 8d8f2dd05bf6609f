// The integer units of the simulation, and conversions for people. x is right and y is up.
#ifndef FOOTHOLD_C_UNITS_H
#define FOOTHOLD_C_UNITS_H

#include "foothold/c/base.h"

#define FOOTHOLD_METRE 65536              ///< In a position or a length.
#define FOOTHOLD_METRE_PER_TICK 16777216  ///< In a velocity or a speed.
#define FOOTHOLD_ONE 65536                ///< In a normal or a direction.
#define FOOTHOLD_DEGREE 100               ///< In a slope's angle.

/// For a shape, a surface or a marker, whose ids are otherwise their indices.
#define FOOTHOLD_NO_ID (-1)

/// From the player's connect token; on an open server, counted up from 1.
typedef uint64_t foothold_player_id;
#define FOOTHOLD_NO_PLAYER 0xFFFFFFFF00000000ULL

/// A crate or a projectile. Those of the level have their index in it.
typedef uint64_t foothold_object_id;
#define FOOTHOLD_NO_OBJECT 0xFFFFFFFFFFFFFFFFULL

/// The number of a simulation step: 0 to 2^41.
typedef int64_t foothold_tick;

/// Microseconds. A moment is a reading of any steady clock, within 2^60 of its origin.
typedef int64_t foothold_time;

/// A position within 16,000 m of the origin, a velocity of up to 300 m/s along each axis, or a direction.
typedef struct foothold_vector {
  int32_t x, y;
} foothold_vector;

/// An upright rectangle, with its borders.
typedef struct foothold_area {
  foothold_vector min, max;
} foothold_area;

/// Metres, or metres a second, as people write and draw them.
typedef struct foothold_point {
  double x, y;
} foothold_point;

/// The system's steady clock, for callers that have none of their own.
FOOTHOLD_API foothold_time foothold_now(void);

FOOTHOLD_API foothold_result foothold_to_position(foothold_point metres, foothold_vector* position);
/// `tick_rate` is 20 to 240.
FOOTHOLD_API foothold_result foothold_to_velocity(foothold_point metres_per_second, int32_t tick_rate,
                                                  foothold_vector* velocity);
/// Quantises a stick's -1 to 1 for `foothold_input`. More is clamped.
FOOTHOLD_API foothold_result foothold_to_axis(double tilt, int32_t* axis);
/// Quantises a direction of any length for `foothold_input`. With no length it is 0.
FOOTHOLD_API foothold_result foothold_to_aim(foothold_point direction, int32_t* aim);

// These two compute in integers, so an ability may use them.

/// The unit vector of an aim.
FOOTHOLD_API foothold_result foothold_direction_of(int32_t aim, foothold_vector* direction);
/// Rounded down. Each part is at most 23,000 m.
FOOTHOLD_API foothold_result foothold_length_of(foothold_vector vector, int32_t* length);

#endif
