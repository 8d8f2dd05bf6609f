// A level and its settings. A world never changes, and the pointers that it gives last as long as its handle.
#ifndef FOOTHOLD_C_WORLD_H
#define FOOTHOLD_C_WORLD_H

#include "foothold/c/character.h"
#include "foothold/c/units.h"

typedef struct foothold_world foothold_world;

/// Every string is optional.
typedef struct foothold_world_source {
  uint32_t size;
  uint32_t profile_count;  ///< 0 to 63.
  const char* level;       ///< A level file, a Tiled map or an LDtk project. Default: the built-in level.
  const char* config;      ///< A config file. Default: the default settings.
  /// More config files, for profiles 1 and up: settings that single characters can be switched to.
  const char* const* profiles;
  const char* rules;       ///< For a map or a project: the file that says what is solid, and so on.
  const char* level_name;  ///< Of an LDtk project. Default: its first level.
} foothold_world_source;

/// From paths. An error names the file, the place and the cause. A map's classes and properties make crates
/// and triggers if the config has `contact.enabled`.
FOOTHOLD_API foothold_result foothold_world_load(const foothold_world_source* paths, foothold_world** world);
/// From the contents of a level file and of config files. Maps and projects can only be loaded.
FOOTHOLD_API foothold_result foothold_world_parse(const foothold_world_source* texts, foothold_world** world);
/// One more handle to the same world, which is the way to keep a lent one.
FOOTHOLD_API foothold_result foothold_world_share(const foothold_world* world, foothold_world** shared);
FOOTHOLD_API foothold_result foothold_world_destroy(foothold_world* world);

typedef struct foothold_world_info {
  uint32_t size;
  int32_t tick_rate;  ///< Ticks a second.
  int32_t shapes, surfaces, markers, spawns;
  int32_t profiles;       ///< Besides the standard one, which is 0.
  foothold_bool contact;  ///< Its rooms are each one simulation: the config has `contact.enabled`.
  int32_t objects;
} foothold_world_info;

FOOTHOLD_API foothold_result foothold_world_get_info(const foothold_world* world, foothold_world_info* info);
/// The body of a character that stands with these feet.
FOOTHOLD_API foothold_result foothold_world_body(const foothold_world* world, foothold_vector feet,
                                                 int32_t profile, foothold_area* body);
/// The body that a character has now, which is lower while it crouches.
FOOTHOLD_API foothold_result foothold_world_body_of(const foothold_world* world, const foothold_state* state,
                                                    foothold_area* body);

/// Water and zones stop nothing, and act on a character whose centre is inside.
enum {
  FOOTHOLD_SHAPE_SOLID,
  FOOTHOLD_SHAPE_ONE_WAY,
  FOOTHOLD_SHAPE_LADDER,
  FOOTHOLD_SHAPE_HAZARD,
  FOOTHOLD_SHAPE_WATER,
  FOOTHOLD_SHAPE_ZONE
};
/// A box is its lower left corner and its upper right.
enum { FOOTHOLD_GEOMETRY_BOX, FOOTHOLD_GEOMETRY_POLYGON, FOOTHOLD_GEOMETRY_LINE };

typedef struct foothold_shape {
  uint32_t size;
  int32_t kind, geometry;
  int32_t layer;  ///< 0 to 15.
  foothold_bool moves;
  uint32_t point_count;
  const foothold_point* points;
  const char* surface;  ///< Empty: the first.
  // Of one that moves:
  double wait;          ///< Seconds at each offset of its path.
  double phase;         ///< Seconds: it starts this far into its cycle.
  foothold_bool loops;  ///< From the last offset it goes straight on to the first.
  // Of a zone:
  foothold_bool has_gravity;
  double gravity;       ///< What it multiplies gravity by, which is 1 unless it `has_gravity`.
  foothold_point wind;  ///< Metres a second.
} foothold_shape;

FOOTHOLD_API foothold_result foothold_world_shape(const foothold_world* world, int32_t id,
                                                  foothold_shape* shape);
/// How far its path has moved a shape after `tick`. For a path that a room with contact drives, ask
/// `foothold_client_shape` or `foothold_replay_shape_offset`.
FOOTHOLD_API foothold_result foothold_world_shape_offset(const foothold_world* world, int32_t id,
                                                         foothold_tick tick, foothold_vector* offset);

enum { FOOTHOLD_OBJECT_CRATE, FOOTHOLD_OBJECT_PROJECTILE };

/// One of a level's objects, where it starts.
typedef struct foothold_level_object {
  uint32_t size;
  int32_t kind;             ///< A level has only crates.
  foothold_point min, max;  ///< The corners of its box.
  int32_t pushers;          ///< How many must shove it together.
  int32_t reserved;
} foothold_level_object;

/// `index` is also its `foothold_object_id` in a room.
FOOTHOLD_API foothold_result foothold_world_object(const foothold_world* world, int32_t index,
                                                   foothold_level_object* object);

/// What a shape is made of. The names are for the game to look up and play.
typedef struct foothold_surface {
  uint32_t size;
  int32_t id;
  double friction, bounce, footstep_volume;
  const char* name;
  const char* footstep;
  const char* landing_effect;
  const char* footstep_effect;
  double belt;  ///< Metres a second along the surface, positive to the right.
} foothold_surface;

FOOTHOLD_API foothold_result foothold_world_surface(const foothold_world* world, int32_t id,
                                                    foothold_surface* surface);

/// A named point or area for the game.
typedef struct foothold_marker {
  uint32_t size;
  int32_t id;
  foothold_area area;
  const char* name;
} foothold_marker;

FOOTHOLD_API foothold_result foothold_world_marker(const foothold_world* world, int32_t id,
                                                   foothold_marker* marker);
FOOTHOLD_API foothold_result foothold_world_marker_property(const foothold_world* world, int32_t id,
                                                            const char* key, const char** value);
/// The first marker of this name that touches `area`.
FOOTHOLD_API foothold_result foothold_world_marker_touching(const foothold_world* world, foothold_area area,
                                                            const char* name, int32_t* id);

/// The markers of this name, in the level's order. It gives as many as fit in `capacity`, and `count` says
/// how many there are. With no capacity, `ids` is optional. So for the next.
FOOTHOLD_API foothold_result foothold_world_markers_named(const foothold_world* world, const char* name,
                                                          int32_t* ids, int32_t capacity, int32_t* count);
/// The shapes that lie wholly in `area` before any path moves them. To find a door, draw a marker around it.
/// It looks at every shape, so ask once.
FOOTHOLD_API foothold_result foothold_world_shapes_within(const foothold_world* world, foothold_area area,
                                                          int32_t* ids, int32_t capacity, int32_t* count);

#endif
