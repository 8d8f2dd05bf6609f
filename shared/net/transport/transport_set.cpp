#include "shared/net/transport/transport_set.hpp"

#include <utility>

namespace foothold {

TransportSet::TransportSet(std::vector<std::unique_ptr<Transport>> transports, std::size_t max_peers)
    : max_peers_(max_peers) {
  for (std::unique_ptr<Transport>& transport : transports) lanes_.push_back({std::move(transport)});
}

/// Each transport runs dry once in a round, so a busy one cannot keep another from being read.
std::optional<TransportEvent> TransportSet::poll(Time now) {
  while (polling_ < lanes_.size()) {
    std::optional<TransportEvent> event = lanes_[polling_].transport->poll(now);
    if (!event) {
      ++polling_;
    } else if (translate(*event)) {
      return event;
    }
  }
  polling_ = 0;
  return std::nullopt;
}

bool TransportSet::translate(TransportEvent& event) {
  if (event.kind == TransportEvent::Kind::turned_away) return true;
  Lane& lane = lanes_[polling_];
  const PeerId inner = event.peer;
  if (event.kind == TransportEvent::Kind::connected && lane.outer_ids.find(inner) == nullptr) {
    if (polling_ > 0 && lane.outer_ids.size() >= max_peers_) {
      lane.transport->close(inner, Reason::too_many_connections);
      event = {.kind = TransportEvent::Kind::turned_away, .reason = Reason::too_many_connections};
      return true;
    }
    const PeerId fresh{++peers_seen_ * kMaxTransports + polling_};
    lane.outer_ids.add(inner, fresh);
    inner_ids_.add(fresh, inner);
  }
  const PeerId* const outer = lane.outer_ids.find(inner);
  if (outer == nullptr) return false;
  event.peer = *outer;
  if (event.kind == TransportEvent::Kind::disconnected) {
    lane.outer_ids.erase(inner);
    inner_ids_.erase(event.peer);
  }
  return true;
}

void TransportSet::send(PeerId peer, Channel channel, Bytes message) {
  if (const PeerId* inner = inner_ids_.find(peer))
    lanes_[index_of(peer)].transport->send(*inner, channel, message);
}

void TransportSet::close(PeerId peer, Reason reason) {
  const PeerId* const inner = inner_ids_.find(peer);
  if (inner == nullptr) return;
  Lane& lane = lanes_[index_of(peer)];
  lane.transport->close(*inner, reason);
  lane.outer_ids.erase(*inner);
  inner_ids_.erase(peer);
}

void TransportSet::flush(Time now) {
  for (Lane& lane : lanes_) lane.transport->flush(now);
}

std::size_t TransportSet::backlog(PeerId peer) const {
  const PeerId* const inner = inner_ids_.find(peer);
  return inner == nullptr ? 0 : lanes_[index_of(peer)].transport->backlog(*inner);
}

Traffic TransportSet::traffic() const {
  Traffic total;
  for (const Lane& lane : lanes_) {
    const Traffic each = lane.transport->traffic();
    total.bytes_sent += each.bytes_sent;
    total.bytes_received += each.bytes_received;
  }
  return total;
}

}  // namespace foothold
