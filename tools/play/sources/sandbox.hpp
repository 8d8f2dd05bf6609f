#pragma once

#include <span>
#include <vector>

#include "client/bots/bot.hpp"
#include "tools/play/sources/source.hpp"

namespace foothold::play {

/// The player and some bots on plain controllers, with no network.
class Sandbox {
 public:
  /// The bots' ids follow it.
  static constexpr PlayerId kSelf{1};

  /// The world needs a spawn point.
  Sandbox(const World& world, int bots);

  /// Everyone keeps their place, or the nearest free one above it. With none, they respawn.
  void change_world(const World& world, bool same_level);
  /// Goes on from where these players are after `tick`.
  void resume_from(std::span<const PlayerView> players, Tick tick);

  /// Goes on by some ticks, not only whole ones. `exact` shows the last tick, rather than the way to it.
  void advance(double ticks, Input input, bool exact, Scene& scene);

  [[nodiscard]] Point draw_offset(ShapeId shape) const;
  /// The last that has run.
  [[nodiscard]] Tick tick() const { return tick_; }

 private:
  struct Character {
    Controller controller;
    Bot bot;
    PlayerView view;
    Point before;
  };

  void settle(std::size_t index, Velocity velocity);
  void step(Input input, std::vector<ClientEvent>& events);

  World world_;
  std::vector<Character> characters_;
  Tick tick_{-1};
  double phase_ = 0;  // Of the next tick.
  double shown_share_ = 1;
  Input presses_;  // Since the last tick.
};

}  // namespace foothold::play
