#include "server/replication/replication.hpp"

#include <algorithm>
#include <utility>

#include "shared/net/protocol/control.hpp"

namespace foothold {

ClientConnection* Replication::connection_of(const Party& party) const {
  const auto found = std::find_if(connections_.begin(), connections_.end(),
                                  [&](const auto& each) { return &each->party() == &party; });
  return found == connections_.end() ? nullptr : found->get();
}

ClientConnection& Replication::connect(Party& party, Tick now) {
  disconnect(party, now);
  for (Buffer& message : roster_.whole()) context_.outbox.post({party.peer, epoch(), std::move(message)});
  return *connections_.emplace_back(std::make_unique<ClientConnection>(context_, party, now));
}

void Replication::disconnect(const Party& party, Tick now) {
  ClientConnection* const connection = connection_of(party);
  if (connection == nullptr) return;
  connection->restart(now);
  context_.outbox.cancel(connection->peer());
  std::erase_if(connections_, [&](const auto& each) { return each.get() == connection; });
}

void Replication::begin_level(Tick now) {
  ++context_.epoch;
  context_.switches = {};
  context_.props.clear();
  for (const std::unique_ptr<ClientConnection>& connection : connections_) connection->restart(now);
}

int Replication::write_snapshots(Tick now) {
  for (const Buffer& message : roster_.changes(context_.roster)) {
    for (const std::unique_ptr<ClientConnection>& connection : connections_)
      context_.outbox.post({connection->peer(), epoch(), message});
  }
  const bool is_due = context_.schedule.is_due(now);
  int written = 0;
  if (context_.island != nullptr)
    context_.room_entries.begin(*context_.island, context_.roster.avatars(), context_.rules.has_game);
  for (const std::unique_ptr<ClientConnection>& connection : connections_)
    written += connection->write_snapshot(now, is_due) ? 1 : 0;
  return written;
}

bool Replication::post_within_limit(Member& member, Buffer message, Tick now) {
  if (!member.messages.spend(duration_of(now.count, context_.rules.tick_rate))) return false;
  context_.outbox.post({member.party.peer, epoch(), std::move(message)});
  return true;
}

bool Replication::post(Member& member, Bytes message, Tick now) {
  return connection_of(member.party) != nullptr &&
         post_within_limit(member, encode_from_game(message, member.local), now);
}

bool Replication::broadcast(Bytes message, Tick now) {
  const Buffer encoded = encode_from_game(message);
  bool sent_all = true;
  for (const std::unique_ptr<ClientConnection>& connection : connections_) {
    std::list<Member>& members = connection->party().members;
    const auto first =
        std::find_if(members.begin(), members.end(), [](const Member& each) { return each.has_arrived; });
    if (first != members.end()) sent_all = post_within_limit(*first, encoded, now) && sent_all;
  }
  return sent_all;
}

std::vector<PeerId> Replication::send(Transport& transport) {
  for (const std::unique_ptr<ClientConnection>& connection : connections_)
    connection->send_snapshot(transport);
  return context_.outbox.send(transport);
}

}  // namespace foothold
