#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "foothold/game.hpp"

namespace foothold {

/// The props that have bodies, in a Box2D world of the room's level. It works in floats, and nothing in it
/// ever acts on a character: they push, and are not pushed.
class Physics {
 public:
  struct Pusher {
    PlayerId id;
    Area body;
    Velocity velocity;
  };

  struct Outcome {
    std::vector<Prop> moved;   ///< Without their data.
    std::vector<PropId> lost;  ///< They have left the level, and are gone from here.
    std::vector<std::pair<PlayerId, PropId>> bumps;
  };

  Physics(const World& world, std::shared_ptr<const ShapeSwitches> switches);
  ~Physics();

  /// Every argument is in range: Box2D would abort.
  void add(const Prop& prop, const PropBody& body);
  // These do nothing for a prop without a body.
  void place(const Prop& prop);
  bool set_velocity(PropId id, Point velocity);
  void remove(PropId id);

  Outcome step(Tick tick, std::span<const Pusher> pushers);

 private:
  class Bodies;
  std::unique_ptr<Bodies> bodies_;
};

}  // namespace foothold
