#pragma once

#include <memory>

#include "tools/play/sources/online.hpp"

namespace foothold {
class Server;
}

namespace foothold::play {

/// A new world needs a new server, which waits this long for a slider that may still be dragged.
inline constexpr Time kSettleTime = std::chrono::milliseconds(500);

/// A real server and its clients in this thread, on a clock that moves only when it is told to.
class LocalMatch {
 public:
  /// Everyone has joined when this returns. Unless the game has rules of its own, those in `places` are
  /// where they were.
  LocalMatch(World world, const Setup& setup, NetworkKnobs knobs, const std::vector<PlayerView>& places = {},
             Tick first_tick = {});
  ~LocalMatch();

  void advance(Time time, Input input, Input second_input, NetworkKnobs knobs);
  /// The tick that the first player is shown at.
  [[nodiscard]] Tick tick() const;

  [[nodiscard]] const Source& source() const { return online_; }
  void look(const Outlook& outlook) { online_.look(outlook); }

 private:
  MemoryNetwork network_;
  std::unique_ptr<Server> server_;
  Online online_;
  Time now_{};
  Time next_tick_{};
};

}  // namespace foothold::play
