// Several characters in a small room with contact, in metres and seconds.
#pragma once

#include <memory>
#include <vector>

#include "shared/simulation/timeline/timeline.hpp"
#include "tests/controller/scene.hpp"

namespace foothold::test {

Settings touching(const Settings::Contact& contact = {});
LevelObject crate_at(double x0, double y0, double x1, double y1, int pushers = 1);

class RoomScene {
 public:
  RoomScene(Level level, const std::vector<Point>& feet, const Settings& settings = touching(),
            const Abilities& abilities = {});

  /// Those that have no input here hold nothing.
  RoomScene& hold(std::vector<Input> inputs, int ticks);
  RoomScene& wait(int ticks) { return hold({}, ticks); }
  /// Just before the next tick.
  void give(std::size_t pawn, Command command);

  [[nodiscard]] const CharacterState& state(std::size_t pawn) const {
    return timeline->pawn(pawn).state.character;
  }
  [[nodiscard]] const GroundReport& ground(std::size_t pawn) const {
    return timeline->pawn(pawn).result.ground;
  }
  [[nodiscard]] double x(std::size_t pawn) const { return to_metres(state(pawn).position.x); }
  [[nodiscard]] double y(std::size_t pawn) const { return to_metres(state(pawn).position.y); }
  [[nodiscard]] double vy(std::size_t pawn) const { return to_metres_per_second(state(pawn).velocity.y, 60); }
  [[nodiscard]] Point crate(std::size_t index) const {
    return to_metres(timeline->room().crates.at(index).position);
  }
  /// The speed to the right over the next `ticks`.
  double pace(std::size_t pawn, const std::vector<Input>& inputs, int ticks);
  /// Since the start. The room's own are those of `PlayerId::none`.
  [[nodiscard]] std::vector<Event> all(PlayerId player, EventType type) const;
  [[nodiscard]] int count(std::size_t pawn, EventType type) const {
    return static_cast<int>(all(PlayerId{pawn}, type).size());
  }
  [[nodiscard]] double peak(std::size_t pawn) const { return peaks_[pawn]; }

  std::shared_ptr<ShapeSwitches> switches = std::make_shared<ShapeSwitches>();
  std::unique_ptr<Timeline> timeline;

 private:
  std::vector<RoomEvent> events_;
  std::vector<double> peaks_;
};

}  // namespace foothold::test
