#pragma once

#include <string>

#include "foothold/gizmos.hpp"

namespace foothold {

/// Draws over the level and the characters, in metres, for one frame. Text is never taken for a format.
class Overlay {
 public:
  /// Filled, between two opposite corners.
  virtual void box(Point corner, Point opposite, GizmoColour colour) = 0;
  /// It is never thinner than a pixel.
  virtual void line(Point from, Point to, double width, GizmoColour colour) = 0;
  /// Small, and the same size at any zoom.
  virtual void text(Point bottom_centre, const std::string& words, GizmoColour colour) = 0;
  /// Large, at the top of the window, each below the one before: a score, or what to do next.
  virtual void caption(const std::string& words, GizmoColour colour) = 0;
  /// The colour in which the window draws this character.
  [[nodiscard]] virtual GizmoColour colour_of(PlayerId character) const = 0;

 protected:
  ~Overlay() = default;
};

}  // namespace foothold
