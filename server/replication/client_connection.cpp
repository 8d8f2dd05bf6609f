#include "server/replication/client_connection.hpp"

#include <algorithm>

namespace foothold {
namespace {

/// A newer packet holds all that an older one does.
bool is_newer(const InputPacket& packet, std::optional<std::uint16_t> newest) {
  return !newest || ahead_of(packet.sequence, *newest) > 0;
}

}  // namespace

ClientConnection::ClientConnection(ReplicationContext& context, Party& party, Tick now)
    : context_(context), party_(party), peer_(party.peer), epoch_offset_(party.epoch_offset) {
  reseat(now);
  restart(now);
}

void ClientConnection::reseat(Tick now) {
  seating_version_ = party_.seating_version;
  seats_.assign(party_, context_.roster, now, history_ticks(context_.rules.tick_rate));
  if (characters_) characters_->set_owned(seats_.slots());
  for (const OwnSeats::Seat& seat : seats_.all()) seat.player->is_heard = is_heard();
}

void ClientConnection::begin_replicating() {
  if (context_.island != nullptr) {
    room_ = std::make_unique<RoomReplicator>(context_, peer_);
  } else {
    characters_.emplace(context_).set_owned(seats_.slots());
  }
  if (context_.rules.has_game)
    game_ = std::make_unique<GameReplicator>(context_.rules, context_.switches, context_.props, !room_);
  for (const OwnSeats::Seat& seat : seats_.all()) seat.player->is_heard = true;
}

void ClientConnection::receive(const InputPacket& packet, Tick now, Tick arrival, RoomCounts& counts) {
  if (!is_heard()) begin_replicating();
  if (is_newer(packet, sequence_)) take_shared_part(packet, now, arrival);
  // One player's packet may have overtaken another's.
  OwnSeats::Seat* const seat = seats_.find(packet.seat);
  if (seat == nullptr || !is_newer(packet, seat->sequence)) return;
  seat->sequence = packet.sequence;
  seat->player->inputs.receive(packet, now, counts);
  if (packet.view) seat->player->avatar->view().aim = packet.view->aim;
}

void ClientConnection::take_shared_part(const InputPacket& packet, Tick now, Tick arrival) {
  sequence_ = packet.sequence;
  arrival_ = arrival;
  // No snapshot of the tick about to run, or of a later one, can have been received.
  if (packet.acks && packet.acks->newest < now && (!acks_ || packet.acks->newest > acks_->newest)) {
    acks_ = packet.acks;
    acks_arrived_ = now;
  }
  if (packet.focus) focus_ = *packet.focus;
  if (room_) return room_->receive(packet);
  for (const Slot requested : packet.requests) {
    seats_.slots()[requested] ? context_.roster[requested]->inputs.request_state()
                              : characters_->resend(requested);
  }
}

Viewpoints ClientConnection::viewpoints() const {
  Viewpoints view;
  for (const OwnSeats::Seat& seat : seats_.all()) view.add(seat.player->avatar->position());
  if (!seats_.all().empty()) return view;
  const std::optional<Slot> followed =
      focus_.player != PlayerId::none ? context_.roster.slot_of(focus_.player) : std::nullopt;
  view.add(followed ? context_.roster.avatars()[*followed]->position() : focus_.place);
  return view;
}

bool ClientConnection::write_snapshot(Tick now, bool is_due) {
  if (room_) {
    if (is_due) write_room_snapshot(now);
    return is_due;
  }
  if (!is_heard()) return false;
  const OwnSeats::Seat* const seat = seats_.choose(now, is_due);
  if (!is_due && seat == nullptr) return false;
  take_acknowledgements();
  SnapshotHeader header = timing_header(now, seat);
  header.has_game = game_ != nullptr;
  if (seat != nullptr) seat->player->inputs.report(*seat->player->avatar, header);
  const Viewpoints view = viewpoints();
  if (game_) add_game_delta(header, header.own ? &seat->player->avatar->pawn().state.game : nullptr, view);
  characters_->write(header, seat != nullptr ? seat->slot : Slot{}, view, snapshot_);
  return true;
}

void ClientConnection::write_room_snapshot(Tick now) {
  if (acks_) round_trip_ticks_ = static_cast<int>(acks_arrived_ - acks_->newest);
  if (acks_ && game_) game_->acknowledge(*acks_);
  const OwnSeats::Seat* const seat = seats_.choose(now, true);
  SnapshotHeader header = timing_header(now, seat);
  header.own_final = context_.island->final_tick();
  RoomSummary summary = seat != nullptr ? seat->player->inputs.summary() : RoomSummary{};

  const std::size_t budget = context_.rules.snapshot_bytes - kRoomEnvelopeBytes;
  const Bytes entries = room_->write(now, game_ ? budget / 2 : budget);
  if (game_) {
    const Viewpoints view = viewpoints();
    GameDeltaWriter& writer = context_.game_writer;
    game_->write_switches(now, nullptr, view, budget - entries.size(), writer);
    game_->write_props(now, view, budget - entries.size(), writer);
    header.game_delta = writer.finish();
  }
  summary.hash = context_.room_entries.hash();
  encode(header, summary, entries, snapshot_);
}

void ClientConnection::take_acknowledgements() {
  if (!acks_) return;
  if (game_) game_->acknowledge(*acks_);
  const std::optional<Tick> received = characters_->acknowledge(*acks_);
  if (!received) return;
  round_trip_ticks_ = static_cast<int>(acks_arrived_ - *received);
  // With several seats, the newest snapshot alone might always be the same one's.
  unsigned bits = seats_.all().size() > 1 ? acks_->earlier * 2U + 1 : 1;
  for (Tick tick = *received; bits != 0; bits /= 2, tick = tick - 1) {
    if (const OwnSeats::Seat* seat = bits % 2 == 1 ? seats_.reported_at(tick) : nullptr)
      seat->player->inputs.acknowledge(seat->player->avatar->final_tick_at(tick));
  }
}

/// It says nothing of the reported character but how far that has got.
SnapshotHeader ClientConnection::timing_header(Tick now, const OwnSeats::Seat* reported) const {
  return {.tick = now,
          .echo = *sequence_,
          .held = static_cast<int>(std::min<std::int64_t>(now - arrival_, kUnknownHold)),
          .own_final = reported != nullptr ? reported->player->avatar->final_tick() : now,
          .epoch = epoch(),
          .seat = reported != nullptr ? reported->number : SeatNumber{},
          .seating = seating_version_};
}

/// What a snapshot with this header leaves for the game's delta and the characters together.
std::size_t ClientConnection::game_delta_budget(const SnapshotHeader& header) const {
  return context_.rules.snapshot_bytes - envelope_bytes(header) - kGameDeltaEnvelopeBytes;
}

void ClientConnection::add_game_delta(SnapshotHeader& header, const GameState* own, const Viewpoints& view) {
  const std::size_t own_bytes = own != nullptr && *own != GameState{} ? kMaxGameStateBits / 8 + 1 : 0;
  const std::size_t budget = game_delta_budget(header);
  // The characters get half of the rest, and props may have what they did not need last time. Half holds any
  // keyframe, but only when the own entry gives way, as `CharacterReplicator::trim_to_budget` sees to.
  const std::size_t half = (budget - own_bytes) / 2;
  const std::size_t needed = std::min(half, characters_->wanted_bytes() + sizeof(StateCore));

  GameDeltaWriter& writer = context_.game_writer;
  game_->write_switches(header.tick, own, view, budget - half, writer);
  game_->write_props(header.tick, view, budget - needed, writer);
  header.game_delta = writer.finish();
}

void ClientConnection::restart(Tick now) {
  for (OwnSeats::Seat& seat : seats_.all()) {
    seat.player->inputs = InputBuffer(context_.rules, now);
    seat.player->is_heard = false;
    seat.sequence.reset();
  }
  sequence_.reset();
  characters_.reset();
  room_.reset();
  game_.reset();
  acks_.reset();
  round_trip_ticks_.reset();
  snapshot_.clear();
}

void ClientConnection::send_snapshot(Transport& transport) {
  if (game_) game_->send_switches(transport, peer_);
  if (!snapshot_.empty()) transport.send(peer_, Channel::unreliable, snapshot_);
  snapshot_.clear();
}

}  // namespace foothold
