#pragma once

#include <vector>

#include "foothold/event.hpp"
#include "foothold/world.hpp"
#include "shared/support/random.hpp"
#include "tools/play/view/colour.hpp"

namespace foothold::play {

/// What feet kick up: puffs, blades, sparks or drops, in the colour of the surface. Also splashes.
class Dust {
 public:
  struct Speck {
    Point position;
    Point velocity;
    double gravity;
    double radius;
    Colour colour;
    double life = 1;  ///< It runs down to 0.
  };

  static constexpr std::size_t kMaxSpecks = 2'000;

  /// Only landings and footsteps raise any.
  void raise(const Event& event, Point feet, const World& world, bool upside_down = false);
  /// Drops, where a body enters or leaves water at `speed`, in metres a second.
  void splash(Point at, double speed);
  void advance(double seconds);
  void clear() { specks_.clear(); }

  [[nodiscard]] const std::vector<Speck>& specks() const { return specks_; }

 private:
  double between(double low, double high) { return low + (high - low) * random_.between(0, 1'000) / 1'000; }

  std::vector<Speck> specks_;
  Random random_{1};
};

}  // namespace foothold::play
