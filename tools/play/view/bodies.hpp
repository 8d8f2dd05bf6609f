// Where a scene's characters and crates are drawn, and what follows from that.
#pragma once

#include <vector>

#include "foothold/gizmos.hpp"
#include "tools/play/sources/source.hpp"
#include "tools/play/view/geometry.hpp"

namespace foothold::play {

/// Between two levels, a state may name a profile of the old one.
bool has_profile(const World& world, const CharacterState& state);
/// Width and height, in metres. A crouch lowers it.
Point body_size(const World& world, const CharacterState& state);
/// The centre of the edge that it stands on, after its last tick.
Point soles_of(const World& world, const CharacterState& state);

Bounds bounds_of(const PlayerView& player, const World& world);
Bounds bounds_of(const ObjectView& object);

/// Whether a living character or a crate touches `plate`.
bool is_pressed(const Bounds& plate, const Scene& scene, const World& world);

/// Whether it runs against a crate or another character.
bool is_pushing(const PlayerView& player, const Scene& scene, const World& world);

/// A controller foresees a fall through the level alone. This ends it on the first head or crate in its way.
void end_fall_on_bodies(std::vector<Gizmo>& gizmos, const PlayerView& faller, const Scene& scene,
                        const World& world);

}  // namespace foothold::play
