#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "client/bots/bot.hpp"
#include "shared/simulation/timeline/timeline.hpp"
#include "tools/play/sources/object_tracks.hpp"
#include "tools/play/sources/setup.hpp"
#include "tools/play/sources/source.hpp"

namespace foothold::play {

/// The players and some bots on one timeline, with no network.
class Sandbox {
 public:
  /// The first player's, and the second's.
  using Inputs = std::array<Input, 2>;

  /// The world needs a spawn point.
  Sandbox(const World& world, const Setup& setup);

  /// Everyone keeps their place, or the nearest free one towards their head. With none, they respawn. Crates
  /// and triggers start again, unless the states mean the same in the new world.
  void change_world(const World& world, bool same_level);
  /// Goes on from where these players are after `tick`.
  void resume_from(std::span<const PlayerView> players, Tick tick);

  /// Goes on by some ticks, not only whole ones. `exact` shows the last tick, rather than the way to it.
  void advance(double ticks, const Inputs& inputs, bool exact, Scene& scene);

  [[nodiscard]] Point draw_offset(ShapeId shape) const;
  [[nodiscard]] bool is_on(ShapeId shape) const { return switches_->is_on(shape, tick()); }
  /// The last that has run.
  [[nodiscard]] Tick tick() const { return timeline_->now(); }

 private:
  [[nodiscard]] bool has_contact() const { return world_.settings().contact.enabled; }
  [[nodiscard]] std::vector<FullState> states() const;
  /// Puts these characters anew into the world, just after `tick`.
  void settle(std::vector<FullState> states, Tick tick);
  /// With contact, it goes on from `room` if there is one.
  void start(const std::vector<FullState>& states, Tick tick, const RoomState* room = nullptr);
  void step(const Inputs& held, std::vector<ClientEvent>& events);
  void track_objects();

  World world_;
  std::size_t players_;
  bool autoplay_;
  std::vector<Bot> bots_;  // One for each character, though a player's is idle.
  std::shared_ptr<ShapeSwitches> switches_;
  std::unique_ptr<Timeline> timeline_;
  std::vector<Point> drawn_from_;  // For each character, during the last tick.
  ObjectTracks objects_;
  double phase_ = 0;  // Of the next tick.
  double shown_share_ = 1;
  Inputs presses_;  // Since the last tick.
};

}  // namespace foothold::play
