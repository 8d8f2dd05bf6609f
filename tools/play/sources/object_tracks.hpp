#pragma once

#include <span>
#include <vector>

#include "foothold/client.hpp"

namespace foothold::play {

/// A room's crates and projectiles between its last two ticks, for a source that has no `Client`.
class ObjectTracks {
 public:
  /// Call it after each tick.
  void add_tick(std::span<const Crate> crates, std::span<const Projectile> projectiles, int tick_rate);
  /// The next tick does not follow from the last.
  void clear() { now_.clear(); }

  /// Where they are, `share` of the way through the last tick.
  [[nodiscard]] std::vector<ObjectView> at(double share) const;

 private:
  struct Track {
    ObjectView view;
    Point before;
  };

  std::vector<Track> now_;  // By id.
};

}  // namespace foothold::play
