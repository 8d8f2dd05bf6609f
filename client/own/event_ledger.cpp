#include "client/own/event_ledger.hpp"

#include <cstdlib>

namespace foothold {

void EventLedger::begin_replay(Tick first) {
  for (Line& line : lines_) line.in_doubt = line.tick >= first;
}

void EventLedger::add(const Event& event) {
  for (Line& line : lines_) {
    if (!line.in_doubt || line.as_told.type != event.type || line.as_told.code != event.code ||
        line.as_told.value != event.value || std::abs(line.tick - event.tick) > tolerance_)
      continue;
    line = {line.as_told, event.tick, false};
    return;
  }
  lines_.push_back({event, event.tick, false});
  outbox_.push_back({ClientEvent::Kind::happened, player_, event});
}

void EventLedger::end_replay() {
  for (const Line& line : lines_) {
    if (line.in_doubt) outbox_.push_back({ClientEvent::Kind::cancelled, player_, line.as_told});
  }
  std::erase_if(lines_, [](const Line& line) { return line.in_doubt; });
}

void EventLedger::settle(Tick tick) {
  std::erase_if(lines_, [tick](const Line& line) { return line.tick <= tick; });
}

}  // namespace foothold
