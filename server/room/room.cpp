#include "server/room/room.hpp"

#include <algorithm>
#include <utility>

namespace foothold {

Room::Room(const RoomRules& rules, std::string name, std::uint64_t number)
    : rules_(rules), name_(std::move(name)), number_(number), members_(rules.size), cast_(rules.size) {}

Slot Room::add(PlayerId player) {
  const auto free = std::find(members_.begin(), members_.end(), nullptr);
  *free = std::make_unique<Member>(Member{player, Pilot(rules_)});
  ++size_;
  return static_cast<Slot>(free - members_.begin());
}

void Room::remove(Slot slot) {
  members_[slot].reset();
  set_cast(slot, nullptr);
  --size_;
}

void Room::set_cast(Slot slot, const Avatar* avatar) {
  cast_[slot] = avatar;
  for (const std::unique_ptr<Member>& member : members_) {
    if (member && member->watcher) member->watcher->notice_new_cast();
  }
}

void Room::connect(Slot slot, PeerId peer) {
  Member& member = *members_[slot];
  member.peer = peer;
  member.pilot = Pilot(rules_);
  member.watcher.reset();
  member.acks.reset();
  member.round_trip_ticks.reset();
}

void Room::receive(Slot slot, const InputPacket& packet, Tick now) {
  Member& member = *members_[slot];
  if (!member.pilot.receive(packet, now, counts_)) return;
  // A character appears only when its client has the level, and can move it.
  if (!member.avatar)
    set_cast(slot, &member.avatar.emplace(rules_.world, member.player, ++avatars_made_, slot, now - 1));
  if (!member.watcher) member.watcher.emplace(rules_, slot);

  // No snapshot of the tick about to run, or of a later one, can have been had.
  if (packet.acks && packet.acks->newest < now &&
      (!member.acks || packet.acks->newest > member.acks->newest)) {
    member.acks = packet.acks;
    member.acks_arrived = now;
  }
  for (const Slot requested : packet.requests) {
    if (requested == slot) member.pilot.ask_for_state();
    if (requested != slot) member.watcher->resend(requested);
  }
}

bool Room::is_snapshot_tick(Tick tick) const {
  const auto phase = static_cast<std::uint64_t>(tick.count) + number_;
  return phase * rules_.snapshot_rate % rules_.tick_rate < static_cast<std::uint64_t>(rules_.snapshot_rate);
}

void Room::tick(Tick now) {
  // Waiting for memory is most of a tick's cost, so everyone's is asked for at once.
  for (const std::unique_ptr<Member>& member : members_) {
    if (!member || !member->avatar) continue;
    member->pilot.prefetch(now);
    member->avatar->prefetch();
  }
  for (const std::unique_ptr<Member>& member : members_) {
    if (!member || !member->avatar) continue;
    member->pilot.drive(*member->avatar, now, counts_);
    if (member->watcher) ++counts_.player_ticks;
  }
  const bool due = is_snapshot_tick(now);
  for (const std::unique_ptr<Member>& member : members_) {
    if (member && member->watcher && (due || member->pilot.has_news())) write_snapshot(*member, now);
  }
}

void Room::write_snapshot(Member& member, Tick now) {
  if (const std::optional<Tick> had =
          member.acks ? member.watcher->acknowledge(*member.acks, cast_) : std::nullopt) {
    member.round_trip_ticks = static_cast<int>(member.acks_arrived - *had);
    member.pilot.acknowledge(member.avatar->final_tick_at(*had));
  }
  member.watcher->write(member.pilot.report(*member.avatar, now), cast_, common_, writer_, member.snapshot);
  ++counts_.snapshots;
}

void Room::send(Transport& transport) {
  for (const std::unique_ptr<Member>& member : members_) {
    if (!member || member->snapshot.empty()) continue;
    transport.send(member->peer, Channel::unreliable, member->snapshot);
    member->snapshot.clear();
  }
}

}  // namespace foothold
