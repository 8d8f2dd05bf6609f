#include "server/replication/replication.hpp"

#include <utility>

#include "shared/net/protocol/control.hpp"

namespace foothold {

ClientConnection& Replication::connect(PeerId peer, std::vector<Slot> slots, Tick now) {
  for (const Slot slot : slots) close(owners_[slot], now);
  ClientConnection& connection =
      *connections_.emplace_back(std::make_unique<ClientConnection>(context_, peer, std::move(slots)));
  reset_inputs(connection, now);
  for (const Slot slot : connection.slots()) {
    owners_[slot] = &connection;
    context_.roster[slot]->is_resuming = context_.roster[slot]->avatar.has_value();
  }
  return connection;
}

void Replication::close(const ClientConnection* connection, Tick now) {
  if (connection == nullptr) return;
  reset_inputs(*connection, now);
  for (const Slot slot : connection->slots()) owners_[slot] = nullptr;
  std::erase_if(connections_, [&](const auto& each) { return each.get() == connection; });
}

void Replication::reset_inputs(const ClientConnection& connection, Tick now) {
  for (const Slot slot : connection.slots()) {
    context_.roster[slot]->inputs = InputBuffer(context_.rules, now);
    context_.roster[slot]->is_heard = false;
  }
}

void Replication::begin_level(Tick now) {
  ++context_.epoch;
  context_.switches = {};
  context_.props.clear();
  for (const std::unique_ptr<ClientConnection>& connection : connections_) {
    reset_inputs(*connection, now);
    connection->restart();
  }
}

int Replication::write_snapshots(Tick now) {
  const bool is_due = context_.is_snapshot_due(now);
  int written = 0;
  if (context_.island != nullptr)
    context_.room_entries.begin(*context_.island, context_.roster.avatars(), context_.rules.has_game);
  for (const std::unique_ptr<ClientConnection>& connection : connections_)
    written += connection->write_snapshot(now, is_due) ? 1 : 0;
  return written;
}

bool Replication::post(Slot slot, Bytes message, Tick now) {
  Player& player = *context_.roster[slot];
  if (owners_[slot] == nullptr || !player.messages.spend(duration_of(now.count, context_.rules.tick_rate)))
    return false;
  context_.outbox.post({player.id, owners_[slot]->peer(), epoch(), encode_from_game(message)});
  return true;
}

std::vector<PlayerId> Replication::send(Transport& transport) {
  for (const std::unique_ptr<ClientConnection>& connection : connections_)
    connection->send_snapshot(transport);
  return context_.outbox.send(transport);
}

}  // namespace foothold
