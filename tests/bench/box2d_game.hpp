// The baseline: the same game as a Box2D user would write it, with a dynamic body for each character.
#pragma once

#include <box2d/box2d.h>

#include <vector>

#include "foothold/input.hpp"
#include "foothold/level.hpp"
#include "tests/bench/tally.hpp"

namespace foothold::bench {

/// Runs, jumps (variable height, coyote time, buffer) and drops with the default settings. Each tick a
/// character casts its feet at the ground and two rays for the edges.
class Box2dGame : private b2ContactListener {
 public:
  explicit Box2dGame(const Level& level);

  /// Takes one input for each spawn point.
  void tick(const Input* inputs, Tally& tally);

 private:
  struct Player {
    b2Body* body = nullptr;
    bool jump_was_held = false;
    bool rising = false;
    int coyote_ticks = 0;
    int buffer_ticks = 0;
    int drop_ticks = 0;
    float feet = 0;  ///< Their height before the step.
  };

  struct Ground {
    const b2Fixture* fixture = nullptr;
    b2Vec2 normal{0, 1};
  };

  void add_shape(const Shape& shape);
  [[nodiscard]] static bool is_solid_for(const Player& player, const b2Fixture& fixture);
  [[nodiscard]] Ground cast_feet(const Player& player) const;
  [[nodiscard]] bool ray_finds_ground(const Player& player, float offset) const;
  void control(Player& player, Input input, Tally& tally);
  static bool try_jump(Player& player, Input input, const Ground& ground, b2Vec2& velocity);
  void PreSolve(b2Contact* contact, const b2Manifold* old_manifold) override;

  b2World world_;
  b2Body* scenery_;
  b2PolygonShape foot_;
  std::vector<Player> players_;
};

}  // namespace foothold::bench
