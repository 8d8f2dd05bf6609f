#include "client/contact/room_events.hpp"

#include <cmath>
#include <cstdlib>

namespace foothold {
namespace {

constexpr double kSameEventMetres = 2;

bool is_much_the_same(const Event& a, const Event& b, int tolerance) {
  // A projectile's id changes when a rollback adds an earlier one.
  const bool same_object = a.object == b.object || a.type == EventType::hit;
  const Point apart = to_metres(a.position) - to_metres(b.position);
  return a.type == b.type && a.code == b.code && a.value == b.value && a.other == b.other && same_object &&
         std::abs(a.tick - b.tick) <= tolerance && std::hypot(apart.x, apart.y) <= kSameEventMetres;
}

}  // namespace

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
    if (!entry.is_doubted || entry.player != player ||
        !is_much_the_same(entry.as_reported, event, tolerance_))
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
