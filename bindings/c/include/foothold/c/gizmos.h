// What the controller senses and foresees, as coloured lines and boxes that any engine can draw.
#ifndef FOOTHOLD_C_GIZMOS_H
#define FOOTHOLD_C_GIZMOS_H

#include "foothold/c/controller.h"

/// One character's. It remembers the trail, so keep one for each character that is watched.
typedef struct foothold_gizmos foothold_gizmos;

enum {
  FOOTHOLD_GIZMO_FOOT_PROBE,
  FOOTHOLD_GIZMO_EDGE_RAY,
  FOOTHOLD_GIZMO_NORMAL,
  FOOTHOLD_GIZMO_FALL,
  FOOTHOLD_GIZMO_TRAIL,
  FOOTHOLD_GIZMO_GHOST,      ///< The body where the server last had it.
  FOOTHOLD_GIZMO_HAZARD_BOX  ///< The part of the body that hazards meet. Only with a `hazard.inset`.
};

typedef struct foothold_gizmo {
  uint32_t size;
  int32_t kind;
  foothold_bool is_box;
  uint8_t red, green, blue, alpha;  ///< sRGB. 255 is opaque.
  foothold_point from;              ///< A line's start, or a box's lower left corner...
  foothold_point to;                ///< ...and its end, or upper right corner.
} foothold_gizmo;

FOOTHOLD_API foothold_result foothold_gizmos_create(foothold_gizmos** gizmos);
FOOTHOLD_API foothold_result foothold_gizmos_destroy(foothold_gizmos* gizmos);

/// Call it once a frame, for a character that is drawn at `position` and has `state` after `last_tick`, which
/// is -1 before the first. `input`, for the fall, and `confirmed`, for the ghost, are optional.
FOOTHOLD_API foothold_result foothold_gizmos_update(foothold_gizmos* gizmos, foothold_controller* controller,
                                                    const foothold_state* state, foothold_tick last_tick,
                                                    foothold_point position, const foothold_input* input,
                                                    const foothold_point* confirmed);
/// Those of the last update, in drawing order.
FOOTHOLD_API foothold_result foothold_gizmos_get(foothold_gizmos* gizmos, int32_t index,
                                                 foothold_gizmo* gizmo);

#endif
