#include "client/prediction/predicted_events.hpp"

#include <cstdlib>

namespace foothold {

void PredictedEvents::begin_resimulation(Tick first) {
  for (Entry& entry : entries_) entry.unconfirmed = entry.tick >= first;
}

void PredictedEvents::add(const Event& event) {
  for (Entry& entry : entries_) {
    if (!entry.unconfirmed || entry.as_reported.type != event.type || entry.as_reported.code != event.code ||
        entry.as_reported.value != event.value || std::abs(entry.tick - event.tick) > tolerance_)
      continue;
    entry = {entry.as_reported, event.tick, false};
    return;
  }
  entries_.push_back({event, event.tick, false});
  outbox_.push_back({ClientEvent::Kind::happened, player_, event});
}

void PredictedEvents::end_resimulation() {
  for (const Entry& entry : entries_) {
    if (entry.unconfirmed) outbox_.push_back({ClientEvent::Kind::cancelled, player_, entry.as_reported});
  }
  std::erase_if(entries_, [](const Entry& entry) { return entry.unconfirmed; });
}

void PredictedEvents::settle(Tick tick) {
  std::erase_if(entries_, [tick](const Entry& entry) { return entry.tick <= tick; });
}

}  // namespace foothold
