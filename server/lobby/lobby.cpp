#include "server/lobby/lobby.hpp"

#include <algorithm>
#include <utility>

#include "shared/protocol/world_codec.hpp"

namespace foothold {
namespace {

using namespace std::chrono_literals;
using Kind = ServerNotice::Kind;

constexpr Time kHelloTime = 5s;
constexpr Time kSweepInterval = 250ms;
// A client sends a packet a tick. A stalled network may deliver a whole timeout's worth at once.
constexpr int kPacketsPerTick = 2;
constexpr int kBurstSeconds = 30;
// Damage on the way is rare, since UDP has a checksum.
constexpr Time kJunkInterval = 1s;
constexpr int kJunkBurst = 16;
// No more of the level than this is ever queued for one client.
constexpr std::size_t kMaxBacklog = std::size_t{32} << 10;
// Nor more than this for all of them in a tick, so that a crowd of newcomers cannot hold it up.
constexpr int kMaxChunksPerTick = 256;

}  // namespace

Lobby::Lobby(const RoomRules& rules, const ServerOptions& options, Transport& transport)
    : rules_(rules),
      options_(options),
      transport_(transport),
      world_(encode_world(rules.world)),
      world_digest_(digest_of(world_)),
      seats_(rules, options.max_players) {}

void Lobby::receive(Time now, Tick tick) {
  now_ = now;
  tick_ = tick;
  while (const std::optional<TransportEvent> event = transport_.poll(now)) {
    switch (event->kind) {
      case TransportEvent::Kind::connected:
        open(*event);
        break;
      case TransportEvent::Kind::received:
        if (Session* session = sessions_.find(event->peer)) take_message(*session, *event);
        break;
      case TransportEvent::Kind::disconnected:
        end(event->peer, event->reason == Reason::timed_out ? Reason::timed_out : Reason::left);
        break;
      case TransportEvent::Kind::turned_away:
        count_refusal(event->reason);
        notify(Kind::refused, nullptr, event->reason);
        break;
    }
  }
  send_worlds();
  if (now >= next_sweep_) sweep();
}

void Lobby::open(const TransportEvent& event) {
  const Allowance packets(duration_of(1, rules_.tick_rate) / kPacketsPerTick,
                          kBurstSeconds * rules_.tick_rate);
  Session session{.heard = now_, .packets = packets, .junk = Allowance(kJunkInterval, kJunkBurst)};
  if (event.identity != nullptr) session.identity = std::make_unique<Identity>(*event.identity);
  sessions_.add(event.peer, std::move(session));
}

void Lobby::take_message(Session& session, const TransportEvent& event) {
  if (!session.packets.spend(now_)) {
    expel(event.peer, Reason::flooding);
    return;
  }
  if (session.seat != nullptr && event.channel == Channel::unreliable && take_input(session, event.data))
    return;
  if (session.seat == nullptr && event.channel == Channel::reliable) {
    if (const std::optional<Hello> hello = decode_hello(event.data)) {
      take_hello(event.peer, session.identity ? std::optional(*session.identity) : std::nullopt, *hello);
      return;
    }
  }
  ++counts_.malformed_messages;
  if (!session.junk.spend(now_)) expel(event.peer, Reason::malformed);
}

bool Lobby::take_input(Session& session, Bytes message) {
  if (!decode(message, tick_, packet_)) return false;
  session.heard = now_;
  session.room->receive(session.slot, packet_, tick_);
  return true;
}

void Lobby::take_hello(PeerId peer, const std::optional<Identity>& identity, const Hello& hello) {
  if (hello.version != kProtocolVersion) {
    expel(peer, Reason::wrong_version);
    return;
  }
  if (!hello.ticket.empty()) {
    Seat* kept = seats_.find_by_ticket(hello.ticket, identity);
    if (kept == nullptr) {
      expel(peer, Reason::resume_failed);
      return;
    }
    seat(peer, *kept, hello);
    ++counts_.resumes;
    notify(Kind::resumed, kept);
    return;
  }

  const Reason obstacle = draining_ ? Reason::draining : seats_.obstacle(hello, identity);
  if (obstacle != Reason::none) {
    expel(peer, obstacle);
    return;
  }
  if (Seat* older = identity ? seats_.find(identity->player) : nullptr) {
    older->peer == PeerId::none ? vacate(*older, Reason::replaced) : expel(older->peer, Reason::replaced);
  }
  Seat& fresh = seats_.add(hello, identity, now_);
  seat(peer, fresh, hello);
  ++counts_.joins;
  notify(Kind::joined, &fresh);
}

void Lobby::seat(PeerId peer, Seat& seat, const Hello& hello) {
  if (seat.peer == PeerId::none) {
    ++players_;
  } else {  // Its client has moved to a new address before the old connection was missed.
    transport_.close(seat.peer, Reason::replaced);
    sessions_.erase(seat.peer);
    downloading_.erase(seat.peer);
  }
  seat.peer = peer;
  seat.vacate_at.reset();
  seat.room.connect(seat.slot, peer);
  Session& session = *sessions_.find(peer);
  session.seat = &seat;
  session.room = &seat.room;
  session.slot = seat.slot;
  session.heard = now_;

  transport_.send(peer, Channel::reliable,
                  encode(Welcome{seat.player, seat.room.name(), seat.ticket, tick_, seat.slot,
                                 rules_.snapshot_rate, rules_.grace_ticks, world_digest_, world_.size()}));
  if (draining_) transport_.send(peer, Channel::reliable, encode(Draining{}));
  if (hello.known_world != world_digest_) downloading_.insert(peer);
}

/// A chunk for each in turn, while they keep up.
void Lobby::send_worlds() {
  int budget = kMaxChunksPerTick;
  for (bool progress = true; progress && budget > 0;) {
    progress = false;
    for (auto next = downloading_.begin(); next != downloading_.end() && budget > 0;) {
      const PeerId peer = *next++;
      if (transport_.backlog(peer) >= kMaxBacklog) continue;
      Session& session = *sessions_.find(peer);
      const Bytes rest = Bytes(world_).subspan(session.world_sent);
      const Bytes chunk = rest.first(std::min(rest.size(), kWorldChunkBytes));
      transport_.send(peer, Channel::reliable, encode(WorldChunk{{chunk.begin(), chunk.end()}}));
      session.world_sent += chunk.size();
      session.heard = now_;  // Taking the level is its sign of life.
      if (session.world_sent == world_.size()) downloading_.erase(peer);
      progress = true;
      --budget;
    }
  }
}

void Lobby::sweep() {
  next_sweep_ = now_ + kSweepInterval;
  std::vector<std::pair<PeerId, Reason>> silent;
  sessions_.for_each([&](PeerId peer, const Session& session) {
    const bool waiting_its_turn = downloading_.contains(peer) && transport_.backlog(peer) < kMaxBacklog;
    if (waiting_its_turn || now_ - session.heard < (session.seat == nullptr ? kHelloTime : options_.timeout))
      return;
    const bool was_playing =
        session.seat != nullptr && session.seat->room.avatar(session.seat->slot) != nullptr;
    silent.emplace_back(peer, was_playing ? Reason::timed_out : Reason::stalled);
  });
  std::sort(silent.begin(), silent.end());
  for (const auto& [peer, reason] : silent) expel(peer, reason);
  for (Seat* seat : seats_.expire(now_)) vacate(*seat, Reason::timed_out);
}

void Lobby::expel(PeerId peer, Reason reason) {
  transport_.close(peer, reason);
  count_refusal(reason);
  if (sessions_.find(peer)->seat == nullptr) notify(Kind::refused, nullptr, reason);
  end(peer, reason);
}

void Lobby::end(PeerId peer, Reason reason) {
  const Session* session = sessions_.find(peer);
  if (session == nullptr) return;
  Seat* seat = session->seat;
  sessions_.erase(peer);
  downloading_.erase(peer);
  if (seat == nullptr) return;

  --players_;
  if (reason != Reason::timed_out || options_.resume_time == Time{}) {
    vacate(*seat, reason);
    return;
  }
  seat->peer = PeerId::none;
  seat->vacate_at = now_ + options_.resume_time;
  seat->room.connect(seat->slot, PeerId::none);
  notify(Kind::dropped, seat, reason);
}

void Lobby::vacate(Seat& seat, Reason reason) {
  notify(Kind::left, &seat, reason);
  seats_.remove(seat);
}

void Lobby::drain() {
  if (std::exchange(draining_, true)) return;
  for (const auto& [player, seat] : seats_.all())
    transport_.send(seat.peer, Channel::reliable, encode(Draining{}));
}

void Lobby::shut_down() {
  sessions_.for_each([&](PeerId peer, const Session&) { transport_.close(peer, Reason::shut_down); });
  transport_.flush(now_);
}

void Lobby::count_refusal(Reason reason) { ++counts_.refusals[reason]; }

void Lobby::notify(Kind kind, const Seat* seat, Reason reason) const {
  if (!options_.on_notice) return;
  options_.on_notice(seat == nullptr ? ServerNotice{.kind = kind, .reason = reason}
                                     : ServerNotice{kind, seat->player, seat->room.name(), reason});
}

void Lobby::report(ServerStats& stats) const {
  stats = counts_;
  stats.players = players_;
  const RoomCounts counts = seats_.counts();
  stats.player_ticks = counts.player_ticks;
  stats.snapshots = counts.snapshots;
  stats.late_inputs = counts.late_inputs;
  stats.lost_inputs = counts.lost_inputs;

  std::map<const Room*, int> connected;
  for (const auto& [player, seat] : seats_.all()) {
    if (seat.peer == PeerId::none) continue;
    ++connected[&seat.room];
    if (const std::optional<int> ticks = seat.room.round_trip_ticks(seat.slot)) {
      stats.round_trips.push_back(duration_of(*ticks, rules_.tick_rate));
    }
  }
  for (const auto& [name, room] : seats_.rooms())
    stats.rooms.push_back({name, connected[&room], room.size() - connected[&room]});
}

}  // namespace foothold
