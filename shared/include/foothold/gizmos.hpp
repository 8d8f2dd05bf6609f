// What the controller senses and foresees, as coloured lines and boxes that any engine can draw.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "foothold/controller.hpp"

namespace foothold {

enum class GizmoKind : std::uint8_t {
  foot_probe,  ///< A box: green when grounded, red when not.
  edge_ray,    ///< Two yellow lines, left and right. One that finds no ground is faint.
  normal,      ///< A cyan line, 1 m long, while grounded.
  fall,        ///< In the air: orange lines along the way to come, and a box where the body would land.
  trail,       ///< White lines along the last second and a half, fading with age.
  ghost,       ///< A violet box: the body where the server last had it.
  hazard_box,  ///< A pink box: the part of the body that hazards meet. Only with a `hazard.inset`.
};

enum class GizmoShape : std::uint8_t { line, box };

/// sRGB. An `alpha` of 255 is opaque.
struct GizmoColour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  friend constexpr bool operator==(const GizmoColour&, const GizmoColour&) = default;
};

struct Gizmo {
  GizmoKind kind = GizmoKind::foot_probe;
  GizmoShape shape = GizmoShape::line;
  GizmoColour colour;
  Point from;  ///< Metres: a line's start, or a box's lower left corner...
  Point to;    ///< ...and its end, or upper right corner.
};

/// A character as a frame shows it. Online, the first four are the `PlayerView`'s.
struct GizmoSubject {
  Point position;        ///< Metres: where `state.position` is drawn.
  Tick tick;             ///< The last tick that it has run...
  CharacterState state;  ///< ...and the state after it.
  GroundReport ground;
  /// What it holds, for the fall. Empty: whatever keeps it going as it is.
  std::optional<Input> input{};
  /// For the ghost, such as `Client::confirmed_position()`. Empty: no ghost.
  std::optional<Point> confirmed_position{};
  /// Whether an `EventType::warped` of its own came since the last call. The trail then has a gap.
  bool warped = false;
};

/// One character's gizmos. It remembers the trail, so keep one for each character that is watched, and use
/// it from one thread at a time.
class Gizmos {
 public:
  /// Call it once a frame, with a controller of the subject's world. It foresees up to three seconds of a
  /// fall, abilities aside. The result is in drawing order, and lasts until the next call. A dead character
  /// has only a trail. The probes, the fall and the trail of one that is upside down are at its upper edge.
  std::span<const Gizmo> update(Controller& controller, const GizmoSubject& subject);

 private:
  struct Footprint {
    Tick tick;
    Point position;
    bool upside_down;
    bool warped;
  };

  void add_trail(const GizmoSubject& subject, const Settings& settings);

  std::vector<Footprint> trail_;
  std::vector<Gizmo> gizmos_;
};

}  // namespace foothold
