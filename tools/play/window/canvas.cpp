#include "tools/play/window/canvas.hpp"

#include <cmath>

#include "tools/play/window/style.hpp"

namespace foothold::play {
namespace {

constexpr double kSafeMarginPixels = 200;

ImVec2 vector_of(Point pixels) { return {static_cast<float>(pixels.x), static_cast<float>(pixels.y)}; }
ImVec2 whole(Point pixels) { return vector_of({std::floor(pixels.x + 0.5), std::floor(pixels.y + 0.5)}); }

}  // namespace

Canvas::Canvas(const Camera& camera)
    : camera_(camera),
      view_(camera.view()),
      safe_(view_.grown(kSafeMarginPixels / camera.zoom())),
      list_(*ImGui::GetBackgroundDrawList()) {}

void Canvas::trace(std::span<const Point> corners, bool on_whole_pixels) {
  std::vector<Point> cut;
  if (!std::all_of(corners.begin(), corners.end(), [&](Point corner) { return safe_.contains(corner); })) {
    cut = clipped(corners, safe_);
    corners = cut;
  }
  for (const Point corner : corners) {
    const Point pixels = camera_.to_pixels(corner);
    list_.PathLineToMergeDuplicate(on_whole_pixels ? whole(pixels) : vector_of(pixels));
  }
}

void Canvas::fill(const Bounds& box, Colour colour) {
  const Point top_left{std::max(box.min.x, safe_.min.x), std::min(box.max.y, safe_.max.y)};
  const Point bottom_right{std::min(box.max.x, safe_.max.x), std::max(box.min.y, safe_.min.y)};
  if (top_left.x > bottom_right.x || top_left.y < bottom_right.y) return;
  const ImVec2 from = whole(camera_.to_pixels(top_left));
  const ImVec2 to = whole(camera_.to_pixels(bottom_right));
  list_.AddRectFilled(from, {std::max(to.x, from.x + 1), std::max(to.y, from.y + 1)}, packed(colour));
}

void Canvas::fill(const Trapezoid& area, Colour colour) {
  area.top.is_level() && area.bottom.is_level() ? fill(area.bounds(), colour) : fill(area.corners(), colour);
}

void Canvas::fill(std::span<const Point> convex, Colour colour) {
  const ImDrawListFlags flags = list_.Flags;
  list_.Flags &= ~ImDrawListFlags_AntiAliasedFill;
  trace(convex, true);
  list_.PathFillConvex(packed(colour));
  list_.Flags = flags;
}

void Canvas::polygon(std::span<const Point> corners, Colour colour) {
  trace(corners, false);
  list_.PathFillConvex(packed(colour));
}

void Canvas::disc(Point centre, double radius, Colour colour) {
  if (!safe_.contains(centre)) return;
  const auto pixels = static_cast<float>(std::max(radius * camera_.zoom(), 0.75));
  list_.AddCircleFilled(vector_of(camera_.to_pixels(centre)), pixels, packed(colour), pixels < 5 ? 6 : 14);
}

void Canvas::line(Point from, Point to, double width, Colour colour) {
  const Point along = to - from;
  if (along == Point{}) return;
  const Point side = Point{-along.y, along.x} * (std::max(width, pixel()) / 2 / std::hypot(along.x, along.y));
  polygon({from + side, to + side, to - side, from - side}, colour);
}

void Canvas::outline(const Bounds& box, double width, Colour colour) {
  const auto& [min, max] = box;
  fill(Bounds{min, {max.x, min.y + width}}, colour);
  fill(Bounds{{min.x, max.y - width}, max}, colour);
  fill(Bounds{min, {min.x + width, max.y}}, colour);
  fill(Bounds{{max.x - width, min.y}, max}, colour);
}

void Canvas::begin_clip(const Bounds& box) {
  const auto corner = [&](double x, double y) {
    return whole(camera_.to_pixels(
        {std::clamp(x, safe_.min.x, safe_.max.x), std::clamp(y, safe_.min.y, safe_.max.y)}));
  };
  list_.PushClipRect(corner(box.min.x, box.max.y), corner(box.max.x, box.min.y), true);
}

void Canvas::end_clip() { list_.PopClipRect(); }

Bounds Canvas::label_bounds(Point bottom_centre, const std::string& text) const {
  const ImVec2 size = font(Font::small)->CalcTextSizeA(font_size(Font::small), FLT_MAX, 0, text.c_str());
  return {bottom_centre - Point{size.x / 2, 0} * pixel(),
          bottom_centre + Point{size.x / 2, size.y} * pixel()};
}

void Canvas::label(const Bounds& bounds, const std::string& text, Colour colour) {
  const ImVec2 at = whole(camera_.to_pixels({bounds.min.x, bounds.max.y}));
  const ImVec2 end = whole(camera_.to_pixels({bounds.max.x, bounds.min.y}));
  list_.AddRectFilled({at.x - 3, at.y}, {end.x + 3, end.y + 1}, packed(faded(kInk, 0.7)), 3);
  list_.AddText(font(Font::small), font_size(Font::small), at, packed(colour), text.c_str());
}

void Canvas::caption(int row, const std::string& text, Colour colour) {
  const ImVec2 size = font(Font::large)->CalcTextSizeA(font_size(Font::large), FLT_MAX, 0, text.c_str());
  const ImVec2 at = whole({(camera_.size().x - size.x) / 2, 48.0 + row * (size.y + 10.0)});
  list_.AddRectFilled({at.x - 10, at.y - 3}, {at.x + size.x + 10, at.y + size.y + 4},
                      packed(faded(kInk, 0.7)), 6);
  list_.AddText(font(Font::large), font_size(Font::large), at, packed(colour), text.c_str());
}

}  // namespace foothold::play
