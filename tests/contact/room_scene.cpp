#include "tests/contact/room_scene.hpp"

#include <algorithm>

namespace foothold::test {

Settings touching(const Settings::Contact& contact) {
  Settings settings{.contact = contact};
  settings.contact.enabled = true;
  return settings;
}

LevelObject crate_at(double x0, double y0, double x1, double y1, int pushers) {
  return {ObjectKind::crate, {x0, y0}, {x1, y1}, pushers};
}

RoomScene::RoomScene(Level level, const std::vector<Point>& feet, const Settings& settings,
                     const Abilities& abilities)
    : peaks_(feet.size(), -1e9) {
  const Environment environment{World(std::move(level), settings), abilities, switches};
  std::vector<FullState> states;
  states.reserve(feet.size());
  for (const Point place : feet)
    states.push_back({environment.controller().start(to_position(place)).value()});
  timeline = std::make_unique<Timeline>(environment, Tick{-1}, states, 64);
}

RoomScene& RoomScene::hold(std::vector<Input> inputs, int ticks) {
  inputs.resize(timeline->pawns());
  for (; ticks > 0; --ticks) {
    timeline->advance(inputs);
    for (std::size_t pawn = 0; pawn < inputs.size(); ++pawn) {
      for (const Event& event : timeline->pawn(pawn).result.events)
        events_.push_back({PlayerId{pawn}, event});
      peaks_[pawn] = std::max(peaks_[pawn], y(pawn));
    }
    events_.insert(events_.end(), timeline->room_events().begin(), timeline->room_events().end());
  }
  return *this;
}

void RoomScene::give(std::size_t pawn, Command command) {
  command.tick = timeline->now() + 1;
  command.pawn = pawn;
  timeline->schedule(command);
}

double RoomScene::pace(std::size_t pawn, const std::vector<Input>& inputs, int ticks) {
  const double start = x(pawn);
  return (hold(inputs, ticks).x(pawn) - start) * 60 / ticks;
}

std::vector<Event> RoomScene::all(PlayerId player, EventType type) const {
  std::vector<Event> found;
  for (const RoomEvent& each : events_) {
    if (each.player == player && each.event.type == type) found.push_back(each.event);
  }
  return found;
}

}  // namespace foothold::test
