#include "client/contact/room_events.hpp"

#include <cstdlib>

namespace foothold {

template <class Test>
void RoomEvents::close(ClientEvent::Kind kind, Test is_closed) {
  for (const Entry& entry : entries_) {
    if (is_closed(entry)) outbox_.push_back({kind, entry.player, entry.as_reported});
  }
  std::erase_if(entries_, is_closed);
}

void RoomEvents::doubt_after(Tick tick) {
  for (Entry& entry : entries_) entry.is_doubted = entry.is_doubted || entry.tick > tick;
}

void RoomEvents::add(PlayerId player, const Event& event) {
  for (Entry& entry : entries_) {
    const Event& old = entry.as_reported;
    if (!entry.is_doubted || entry.player != player || old.type != event.type || old.code != event.code ||
        old.value != event.value || old.other != event.other || std::abs(old.tick - event.tick) > tolerance_)
      continue;
    entry.tick = event.tick;
    entry.is_doubted = false;
    return;
  }
  entries_.push_back({player, event, event.tick, false});
  outbox_.push_back({ClientEvent::Kind::happened, player, event});
}

void RoomEvents::cancel_overdue(Tick now) {
  close(ClientEvent::Kind::cancelled,
        [&](const Entry& entry) { return entry.is_doubted && now - entry.as_reported.tick >= tolerance_; });
}

void RoomEvents::confirm_through(Tick tick) {
  close(ClientEvent::Kind::confirmed,
        [&](const Entry& entry) { return !entry.is_doubted && entry.tick <= tick; });
}

void RoomEvents::cancel_through(Tick tick) {
  close(ClientEvent::Kind::cancelled, [&](const Entry& entry) { return entry.tick <= tick; });
}

}  // namespace foothold
