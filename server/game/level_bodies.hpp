#pragma once

#include <box2d/b2_body.h>

#include <cstdint>
#include <map>
#include <memory>
#include <set>

#include "foothold/switches.hpp"
#include "foothold/world.hpp"
#include "shared/simulation/world/compiled_world.hpp"

namespace foothold {

/// What a Box2D fixture belongs to: its category bits.
enum class Stuff : std::uint16_t { solid = 1, one_way = 2, prop = 4, character = 8 };

inline b2Vec2 to_box2d(Point point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }
inline b2Vec2 to_box2d(Position position) { return to_box2d(to_metres(position)); }

/// A level as Box2D bodies. Only the parts that props come near are built, so its size costs a room nothing.
class LevelBodies {
 public:
  LevelBodies(b2World& box2d, World world, std::shared_ptr<const ShapeSwitches> switches)
      : box2d_(box2d), world_(std::move(world)), switches_(std::move(switches)) {}

  /// Builds all that ever comes to `box`.
  void cover(const Box& box);
  /// Readies the shapes for `tick`. True if one has appeared or gone.
  bool prepare(Tick tick);

 private:
  void add(const Piece& piece);

  b2World& box2d_;
  World world_;
  std::shared_ptr<const ShapeSwitches> switches_;
  std::map<ShapeId, b2Body*> bodies_;
  std::set<PieceId> built_;
};

}  // namespace foothold
