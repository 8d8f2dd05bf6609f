#pragma once

#include <vector>

#include "foothold/client.hpp"

namespace foothold {

/// Tells the game of each predicted event once, and takes back those that a replay no longer has.
class EventLedger {
 public:
  /// An event that a replay moves by up to `tolerance` ticks is still the same event.
  EventLedger(PlayerId player, int tolerance, std::vector<ClientEvent>& outbox)
      : player_(player), tolerance_(tolerance), outbox_(outbox) {}

  /// The ticks from `first` on are about to be run again.
  void begin_replay(Tick first);
  void add(const Event& event);
  void end_replay();
  /// No tick up to this one will be run again.
  void settle(Tick tick);

 private:
  struct Line {
    Event as_told;
    Tick tick;  // Where the latest replay has it.
    bool in_doubt;
  };

  PlayerId player_;
  int tolerance_;
  std::vector<ClientEvent>& outbox_;
  std::vector<Line> lines_;
};

}  // namespace foothold
