#pragma once

#include <optional>
#include <string>

#include "tools/play/window/screen.hpp"

namespace foothold::play {

struct LoopOptions {
  int width = 1'280;
  int height = 720;
  std::optional<Page> page;
  int frames = 0;  ///< 0: until the player quits.
  std::string screenshot;
  int screenshots = 0;  ///< How many of the last `frames` to save, each with its number. 0: only the last.
  bool trace = false;
};

/// Milliseconds of CPU time, on all threads, in the median frame.
struct FrameCost {
  std::int64_t frames = 0;
  std::string renderer;
  double update_ms = 0;  ///< The source and the view.
  double draw_ms = 0;    ///< From them to triangles.
  double render_ms = 0;  ///< SDL and the driver.
};

/// Opens the window and runs it. The cost is measured only when `frames` is set. A source with a playhead
/// then goes on by exactly a sixtieth of a second a frame, so that the same command draws the same picture.
FrameCost run_frames(Source& source, View& view, const Setup& setup, const LoopOptions& options);

}  // namespace foothold::play
