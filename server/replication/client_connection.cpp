#include "server/replication/client_connection.hpp"

#include <algorithm>

namespace foothold {

void ClientConnection::begin_replicating() {
  if (context_.island != nullptr) {
    room_ =
        std::make_unique<RoomReplicator>(context_, peer_, first_ != nullptr ? first_->id : PlayerId::none);
  } else {
    characters_.emplace(context_, slots_);
  }
  if (context_.rules.has_game)
    game_ = std::make_unique<GameReplicator>(context_.rules, context_.switches, context_.props, !room_);
  for (const Slot slot : slots_) context_.roster[slot]->is_heard = true;
}

void ClientConnection::receive(const InputPacket& packet, Tick now, Tick arrival, RoomCounts& counts) {
  if (!is_heard()) begin_replicating();
  sequence_ = packet.sequence;
  arrival_ = arrival;
  // No snapshot of the tick about to run, or of a later one, can have been received.
  if (packet.acks && packet.acks->newest < now && (!acks_ || packet.acks->newest > acks_->newest)) {
    acks_ = packet.acks;
    acks_arrived_ = now;
  }
  if (room_) room_->receive(packet);
  for (const Slot requested : room_ ? std::span<const Slot>() : packet.requests) {
    const bool is_own = std::find(slots_.begin(), slots_.end(), requested) != slots_.end();
    is_own ? context_.roster[requested]->inputs.request_state() : characters_->resend(requested);
  }
  if (packet.player >= slots_.size()) return;
  Player& player = *player_at(packet.player);
  player.inputs.receive(packet, now, counts);
  if (packet.view) player.avatar->view().aim = packet.view->aim;
}

std::uint8_t ClientConnection::turn_at(Tick tick) const {
  if (slots_.size() < 2) return 0;
  return static_cast<std::uint8_t>(context_.snapshots_by(tick) % slots_.size());
}

Player* ClientConnection::reported_at(Tick tick) const { return player_at(turn_at(tick)); }

bool ClientConnection::write_snapshot(Tick now, bool is_due) {
  if (room_) {
    if (is_due) write_room_snapshot(now);
    return is_due;
  }
  Player* const player = reported_at(now);
  if (!is_heard() || !(is_due || (player != nullptr && player->inputs.is_correction_due()))) return false;
  take_acknowledgements();
  SnapshotHeader header = timing_header(now);
  header.has_game = game_ != nullptr;
  if (player != nullptr) player->inputs.report(*player->avatar, header);
  const Position viewpoint = first_ != nullptr ? first_->avatar->position() : Position{};
  if (game_) add_game_delta(header, viewpoint);
  characters_->write(header, header.overridden_after ? slots_[header.player] : Slot{}, viewpoint, snapshot_);
  return true;
}

void ClientConnection::write_room_snapshot(Tick now) {
  if (acks_) round_trip_ticks_ = static_cast<int>(acks_arrived_ - acks_->newest);
  if (acks_ && game_) game_->acknowledge(*acks_);
  SnapshotHeader header = timing_header(now);
  header.own_final = context_.island->final_tick();
  const Player* const player = reported_at(now);
  RoomSummary summary = player != nullptr ? player->inputs.summary() : RoomSummary{};

  const std::size_t budget = context_.rules.snapshot_bytes - kRoomEnvelopeBytes;
  const Bytes entries = room_->write(now, game_ ? budget / 2 : budget);
  if (game_) {
    const Position viewpoint = first_ != nullptr ? first_->avatar->position() : Position{};
    GameDeltaWriter& writer = context_.game_writer;
    game_->write_switches(now, nullptr, viewpoint, budget - entries.size(), writer);
    game_->write_props(now, viewpoint, budget - entries.size(), writer);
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
  if (Player* const player = reported_at(*received); player != nullptr)
    player->inputs.acknowledge(player->avatar->final_tick_at(*received));
}

/// It says nothing of the player but how far its character has got.
SnapshotHeader ClientConnection::timing_header(Tick now) const {
  const Player* const player = reported_at(now);
  return {.tick = now,
          .echo = *sequence_,
          .held = static_cast<int>(std::min<std::int64_t>(now - arrival_, kUnknownHold)),
          .own_final = player != nullptr ? player->avatar->final_tick() : now,
          .epoch = context_.epoch,
          .player = turn_at(now)};
}

/// What a snapshot with this header leaves for the game's delta and the characters together.
std::size_t ClientConnection::game_delta_budget(const SnapshotHeader& header) const {
  return context_.rules.snapshot_bytes - envelope_bytes(header) - kGameDeltaEnvelopeBytes;
}

void ClientConnection::add_game_delta(SnapshotHeader& header, Position viewpoint) {
  const GameState* own = header.own ? &reported_at(header.tick)->avatar->pawn().state.game : nullptr;
  const std::size_t own_bytes = own != nullptr && *own != GameState{} ? kMaxGameStateBits / 8 + 1 : 0;
  const std::size_t budget = game_delta_budget(header);
  // The characters get half of the rest, and props may have what they did not need last time. Half holds any
  // keyframe, but only when the own entry gives way, as `CharacterReplicator::trim_to_budget` sees to.
  const std::size_t half = (budget - own_bytes) / 2;
  const std::size_t needed = std::min(half, characters_->wanted_bytes() + sizeof(StateCore));

  GameDeltaWriter& writer = context_.game_writer;
  game_->write_switches(header.tick, own, viewpoint, budget - half, writer);
  game_->write_props(header.tick, viewpoint, budget - needed, writer);
  header.game_delta = writer.finish();
}

void ClientConnection::restart() {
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
