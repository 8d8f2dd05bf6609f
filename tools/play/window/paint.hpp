// The game's picture, from back to front.
#pragma once

#include "tools/play/view/view.hpp"
#include "tools/play/window/canvas.hpp"

namespace foothold::play {

void paint_backdrop(Canvas& canvas);
void paint_level(Canvas& canvas, const Source& source, const World& world, Scenery& scenery);
/// Props, characters, dust, gizmos and names.
void paint_actors(Canvas& canvas, const Scene& scene, const World& world, const View& view);

}  // namespace foothold::play
