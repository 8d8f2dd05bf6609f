#pragma once

#include <vector>

#include "foothold/client.hpp"

namespace foothold {

/// Reports each predicted event to the game once, and cancels those that resimulating no longer gives.
class PredictedEvents {
 public:
  /// An event that resimulating moves by up to `tolerance` ticks is still the same event.
  PredictedEvents(PlayerId player, int tolerance, std::vector<ClientEvent>& outbox)
      : player_(player), tolerance_(tolerance), outbox_(outbox) {}

  /// The ticks from `first` on are about to be run again.
  void begin_resimulation(Tick first);
  void add(const Event& event);
  void end_resimulation();
  /// No tick up to this one will be run again.
  void settle(Tick tick);

 private:
  struct Entry {
    Event as_reported;
    Tick tick;  // Where the latest run has it.
    bool unconfirmed;
  };

  PlayerId player_;
  int tolerance_;
  std::vector<ClientEvent>& outbox_;
  std::vector<Entry> entries_;
};

}  // namespace foothold
