#pragma once

#include "tools/play/view/geometry.hpp"

namespace foothold::play {

/// Between metres, with y up, and pixels, with y down.
class Camera {
 public:
  /// Pixels to the metre.
  static constexpr double kMinZoom = 8;
  static constexpr double kDefaultZoom = 56;
  static constexpr double kMaxZoom = 400;

  /// The part of the window, from its top left corner, that no panel covers.
  void set_size(Point pixels) { size_ = pixels; }
  void set_zoom(double zoom) {
    zoom_ = chosen_zoom_ = std::clamp(zoom, kMinZoom, kMaxZoom);
    fits_levels_ = false;
  }
  void zoom_by(double factor) { set_zoom((fits_levels_ ? zoom_ : chosen_zoom_) * factor); }
  /// Until the zoom is set, it zooms out to show all of a small level.
  void fit_small_levels() { fits_levels_ = true; }
  /// Glides after `target`, never loses sight of it, and otherwise shows little beyond the level.
  /// The first call goes there at once. It zooms out as far as it must, down to `kMinZoom`, to show a
  /// rectangle of size `span` around the target.
  void follow(Point target, const Bounds& level, double seconds, Point span = {});
  /// The target has warped by this much, and the next `follow` goes along at once.
  void warp(Point offset) { warp_ = warp_ + offset; }
  /// It shows more of the side that the target's head is on.
  void set_upside_down(bool upside_down) { upside_down_ = upside_down; }

  [[nodiscard]] double zoom() const { return zoom_; }
  [[nodiscard]] Point size() const { return size_; }
  [[nodiscard]] Point centre() const { return centre_; }
  [[nodiscard]] Bounds view() const { return {to_metres({0, size_.y}), to_metres({size_.x, 0})}; }

  [[nodiscard]] Point to_pixels(Point metres) const {
    return {size_.x / 2 + (metres.x - centre_.x) * zoom_, size_.y / 2 - (metres.y - centre_.y) * zoom_};
  }
  [[nodiscard]] Point to_metres(Point pixels) const {
    return {centre_.x + (pixels.x - size_.x / 2) / zoom_, centre_.y - (pixels.y - size_.y / 2) / zoom_};
  }

 private:
  Point size_{1, 1};
  Point centre_;
  Point warp_;
  double zoom_ = kDefaultZoom;
  double chosen_zoom_ = kDefaultZoom;
  bool placed_ = false;
  bool upside_down_ = false;
  bool fits_levels_ = false;
};

}  // namespace foothold::play
