#include <cmath>

#include "shared/support/text.hpp"
#include "tools/play/window/paint.hpp"

namespace foothold::play {
namespace {

/// Metres. NaN fails it too.
bool is_drawable(Point point) { return std::abs(point.x) < 1e9 && std::abs(point.y) < 1e9; }

class CanvasOverlay final : public Overlay {
 public:
  CanvasOverlay(Canvas& canvas, const Scene& scene) : canvas_(canvas), scene_(scene) {}

  void box(Point corner, Point opposite, GizmoColour colour) override {
    if (is_drawable(corner) && is_drawable(opposite))
      canvas_.fill(Bounds{corner, corner}.joined({opposite, opposite}), colour);
  }

  void line(Point from, Point to, double width, GizmoColour colour) override {
    if (is_drawable(from) && is_drawable(to) && is_drawable({width, 0}))
      canvas_.line(from, to, width, colour);
  }

  void text(Point bottom_centre, const std::string& words, GizmoColour colour) override {
    const std::string shown = printable(words);
    const Bounds bounds = canvas_.label_bounds(bottom_centre, shown);
    if (!shown.empty() && canvas_.view().overlaps(bounds)) canvas_.label(bounds, shown, colour);
  }

  void caption(const std::string& words, GizmoColour colour) override {
    if (!words.empty()) canvas_.caption(captions_++, printable(words), colour);
  }

  [[nodiscard]] GizmoColour colour_of(PlayerId character) const override {
    return play::colour_of(character, scene_);
  }

 private:
  Canvas& canvas_;
  const Scene& scene_;
  int captions_ = 0;
};

}  // namespace

void paint_game(Canvas& canvas, const Source& source, const GameTools& game) {
  const Client* client = source.client();
  if (!game.draw || client == nullptr || client->world() == nullptr) return;
  if (client->self() == nullptr && !source.scene().is_spectating) return;
  CanvasOverlay overlay(canvas, source.scene());
  game.draw(*client, overlay);
}

}  // namespace foothold::play
