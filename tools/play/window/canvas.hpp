#pragma once

#include <initializer_list>
#include <string>

#include "tools/play/view/camera.hpp"
#include "tools/play/view/colour.hpp"

struct ImDrawList;

namespace foothold::play {

/// Draws behind the panels, in metres. Any size or distance is safe.
class Canvas {
 public:
  explicit Canvas(const Camera& camera);

  /// The size of a pixel.
  [[nodiscard]] double pixel() const { return 1 / camera_.zoom(); }
  [[nodiscard]] const Bounds& view() const { return view_; }

  /// These three have hard edges on whole pixels, so that neighbours leave no seam.
  void fill(const Bounds& box, Colour colour);
  void fill(const Trapezoid& area, Colour colour);
  void fill(std::span<const Point> convex, Colour colour);
  /// Convex, and clockwise.
  void polygon(std::span<const Point> corners, Colour colour);
  void polygon(std::initializer_list<Point> corners, Colour colour) { polygon(std::span(corners), colour); }
  void disc(Point centre, double radius, Colour colour);
  /// It is never thinner than a pixel.
  void line(Point from, Point to, double width, Colour colour);
  void outline(const Bounds& box, double width, Colour colour);

  /// Until `end_clip`, nothing is drawn outside the box.
  void begin_clip(const Bounds& box);
  void end_clip();

  /// Where `label` would put this text, whose size does not change with the zoom.
  [[nodiscard]] Bounds label_bounds(Point bottom_centre, const std::string& text) const;
  void label(const Bounds& bounds, const std::string& text, Colour colour);
  /// Large, in the middle of a row at the top of the view. Rows count from 0.
  void caption(int row, const std::string& text, Colour colour);

 private:
  void trace(std::span<const Point> corners, bool on_whole_pixels);

  const Camera& camera_;
  Bounds view_;
  Bounds safe_;  // Beyond this, a float or a rasteriser loses precision.
  ImDrawList& list_;
};

}  // namespace foothold::play
