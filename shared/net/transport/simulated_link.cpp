#include <algorithm>
#include <map>
#include <utility>

#include "foothold/simulated_network.hpp"
#include "shared/net/transport/overhead.hpp"
#include "shared/support/buffer.hpp"
#include "shared/support/random.hpp"

namespace foothold {
namespace {

using namespace std::chrono_literals;

// A reliable message that is lost is sent again a round trip and this much later.
constexpr Time kResendMargin = 50ms;
// Enough that, when everything is lost, a client gives up first.
constexpr int kMaxResends = 200;

struct Parcel {
  TransportEvent event;
  Buffer bytes{};
};

/// One direction of the link.
struct Lane {
  std::multimap<Time, Parcel> parcels;  // By arrival; equal times keep their order.
  std::map<PeerId, Time> last_ordered;  // A lost message holds up only its own connection.
};

}  // namespace

struct SimulatedLink::Queues {
  Link link;
  Random random;
  Lane up{};
  Lane down{};
  Parcel current{};
  Time now{};
  Time stall_end = Time::min();
  std::optional<Time> next_stall{};
  std::uint64_t bytes_lost_up = 0;

  Time delay() { return link.rtt / 2 + Time{random.between(0, static_cast<int>(link.jitter.count()))}; }

  /// False if it was lost.
  bool post(Lane& lane, const TransportEvent& event, Time extra_delay = {}) {
    Parcel parcel{event, {event.data.begin(), event.data.end()}};
    if (event.channel == Channel::unreliable) {
      if (random.chance(link.loss)) return false;
      if (random.chance(link.duplication)) lane.parcels.emplace(now + delay(), parcel);
      lane.parcels.emplace(now + delay(), std::move(parcel));
      return true;
    }
    Time arrival = now + delay() + extra_delay;
    for (int i = 0; i < kMaxResends && random.chance(link.loss); ++i) arrival += link.rtt + kResendMargin;
    std::erase_if(lane.last_ordered, [&](const auto& entry) { return entry.second < now; });
    Time& last = lane.last_ordered.try_emplace(event.peer, arrival).first->second;
    last = std::max(last, arrival);
    lane.parcels.emplace(last, std::move(parcel));
    return true;
  }

  /// Moves the next parcel that has arrived into `parcel`.
  bool take(Lane& lane, Parcel& parcel) const {
    if (now < stall_end || lane.parcels.empty() || lane.parcels.begin()->first > now) return false;
    parcel = std::move(lane.parcels.extract(lane.parcels.begin()).mapped());
    parcel.event.data = parcel.bytes;
    return true;
  }

  void advance(Time time) {
    now = std::max(now, time);
    if (link.stall <= Time{} || (next_stall && now < *next_stall)) return;
    if (next_stall) stall_end = std::max(stall_end, *next_stall + link.stall);
    next_stall = now + std::chrono::milliseconds(random.between(2'000, 10'000));
  }
};

SimulatedLink::SimulatedLink(std::unique_ptr<Transport> inner, const Link& link, std::uint64_t seed)
    : inner_(std::move(inner)), queues_(std::make_unique<Queues>(Queues{{}, Random(seed)})) {
  queues_->now = Time::min();
  set_link(link);
}

/// A goodbye that is still on its way is not lost with the link.
SimulatedLink::~SimulatedLink() {
  for (const auto& [arrival, parcel] : queues_->up.parcels) {
    if (parcel.event.kind == TransportEvent::Kind::disconnected)
      inner_->close(parcel.event.peer, parcel.event.reason);
  }
  inner_->flush(queues_->now);
}

void SimulatedLink::set_link(const Link& link) {
  constexpr Time kLongest = 60s;
  queues_->link = link;
  queues_->link.rtt = std::clamp(link.rtt, Time{}, kLongest);
  queues_->link.jitter = std::clamp(link.jitter, Time{}, kLongest);
}

void SimulatedLink::stall_until(Time end) { queues_->stall_end = end; }

void SimulatedLink::pump(Time now) {
  flush(now);
  while (const std::optional<TransportEvent> event = inner_->poll(now)) {
    // The inner transport connected at once; over this link that takes a round trip.
    const bool connected = event->kind == TransportEvent::Kind::connected;
    queues_->post(queues_->down, *event, connected ? queues_->link.rtt / 2 : Time{});
  }
}

PeerId SimulatedLink::dial(Time now) {
  queues_->advance(now);
  return inner_->dial(now);
}

std::optional<TransportEvent> SimulatedLink::poll(Time now) {
  if (now > queues_->now || queues_->down.parcels.empty()) pump(now);
  if (!queues_->take(queues_->down, queues_->current)) return std::nullopt;
  return queues_->current.event;
}

void SimulatedLink::send(PeerId peer, Channel channel, Bytes message) {
  if (queues_->post(queues_->up, {TransportEvent::Kind::received, peer, channel, message})) return;
  queues_->bytes_lost_up += message.size() + kIpAndUdpBytes + kEnetBytes;
}

void SimulatedLink::close(PeerId peer, Reason reason) {
  std::erase_if(queues_->down.parcels, [&](const auto& entry) { return entry.second.event.peer == peer; });
  queues_->post(queues_->up, {.kind = TransportEvent::Kind::disconnected, .peer = peer, .reason = reason});
}

void SimulatedLink::flush(Time now) {
  queues_->advance(now);
  Parcel parcel;
  while (queues_->take(queues_->up, parcel)) {
    const TransportEvent& event = parcel.event;
    if (event.kind == TransportEvent::Kind::disconnected) {
      inner_->close(event.peer, event.reason);
    } else {
      inner_->send(event.peer, event.channel, event.data);
    }
    inner_->flush(now);  // A datagram each, as it was sent.
  }
}

std::size_t SimulatedLink::backlog(PeerId peer) const { return inner_->backlog(peer); }

bool SimulatedLink::is_answered(PeerId peer) const { return inner_->is_answered(peer); }

Traffic SimulatedLink::traffic() const {
  Traffic traffic = inner_->traffic();
  traffic.bytes_sent += queues_->bytes_lost_up;
  return traffic;
}

}  // namespace foothold
