#pragma once

#include <memory>

#include "tools/play/sources/online.hpp"

namespace foothold {
class Server;
}

namespace foothold::play {

/// A real server and its clients in this thread, on a clock that moves only when it is told to.
class LocalMatch {
 public:
  /// Everyone has joined when this returns, at their places in `players`, whose ids count from 1.
  /// The first is the player, and the others are bots.
  LocalMatch(const World& world, const std::vector<PlayerView>& players, Tick first_tick, NetworkKnobs knobs);
  ~LocalMatch();

  void advance(Time time, Input input, NetworkKnobs knobs);

  [[nodiscard]] const Source& client() const { return online_; }

 private:
  MemoryNetwork network_;
  std::unique_ptr<Server> server_;
  Online online_;
  Time now_{};
  Time next_tick_{};
};

}  // namespace foothold::play
