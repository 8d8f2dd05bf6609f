// What lies over and beside the game's picture. Each is drawn, and acts on clicks, once a frame.
#pragma once

#include "tools/play/sources/setup.hpp"
#include "tools/play/view/view.hpp"

namespace foothold::play {

// The pages of the side panel.
void show_inspector(const Scene& scene, View& view);
void show_tuning(Workshop* workshop);
void show_network(Source& source, const NetworkHistory& history);

/// The height in pixels that `show_bottom_bar` takes.
float bottom_bar_height(const Playhead* playhead);
/// The line of help, and a recording's timeline, below a picture of this size.
void show_bottom_bar(Point picture, Playhead* playhead, const Scene& scene, const Setup& setup, bool gamepad);
/// Where the game is, and its notices, over a picture of this size.
void show_status(Point picture, const Scene& scene, const Playhead* playhead);
/// Pause, step and speed, on one line.
void show_time_controls(Playhead& playhead);

}  // namespace foothold::play
