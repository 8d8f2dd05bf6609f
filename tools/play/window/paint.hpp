// The game's picture, from back to front.
#pragma once

#include "foothold/window.hpp"
#include "tools/play/view/view.hpp"
#include "tools/play/window/canvas.hpp"

namespace foothold::play {

void paint_backdrop(Canvas& canvas);
/// Returns where it has drawn water. `seconds` is a clock for what flows.
std::vector<Bounds> paint_level(Canvas& canvas, const Source& source, const World& world, Scenery& scenery,
                                double seconds);
/// Props, characters, objects, dust, gizmos and names. `waters` tint the characters in them.
void paint_actors(Canvas& canvas, const Scene& scene, const World& world, const View& view,
                  std::span<const Bounds> waters);
/// Crates and projectiles.
void paint_objects(Canvas& canvas, const Scene& scene);
/// Stomps and hits. With `undone`, also where a correction took one back, or a landing on a body.
void paint_impacts(Canvas& canvas, const Impacts& impacts, bool undone);
/// What the game itself draws.
void paint_game(Canvas& canvas, const Source& source, const GameTools& game);

}  // namespace foothold::play
