#pragma once

#include <vector>

#include "foothold/client.hpp"

namespace foothold {

/// Reports each event of a room with contact once, as soon as it is predicted, and later confirms or cancels
/// it.
class RoomEvents {
 public:
  /// An event that resimulating moves by up to `tolerance` ticks is still the same event.
  RoomEvents(int tolerance, std::vector<ClientEvent>& outbox) : tolerance_(tolerance), outbox_(outbox) {}

  /// The ticks after this one will be run again.
  void doubt_after(Tick tick);
  void add(PlayerId player, const Event& event);
  /// The timeline stands at `now`. Cancels the doubted events that can no longer turn up.
  void cancel_overdue(Tick now);
  /// The ticks up to this one have been run as the server ran them.
  void confirm_through(Tick tick);
  /// The ticks up to this one will never be confirmed.
  void cancel_through(Tick tick);

 private:
  struct Entry {
    PlayerId player;
    Event as_reported;
    Tick tick;  // Where the latest run has it.
    bool is_doubted;
  };

  template <class Test>
  void close(ClientEvent::Kind kind, Test is_closed);

  int tolerance_;
  std::vector<ClientEvent>& outbox_;
  std::vector<Entry> entries_;
};

}  // namespace foothold
