#include "server/room/member.hpp"

#include <algorithm>

namespace foothold {
namespace {

/// Adds the game's news to a header. False if the switches need the whole snapshot.
bool add_game_news(Member& member, SnapshotHeader& header, Newsroom& newsroom) {
  const Avatar& avatar = *member.avatar;
  const GameState* own = header.own ? &avatar.game()->states[avatar.final_tick()] : nullptr;
  const std::size_t own_bytes = own != nullptr && *own != GameState{} ? kMaxGameStateBits / 8 + 1 : 0;
  const std::size_t room = newsroom.rules.snapshot_bytes - envelope_bytes(header) - kGameNewsEnvelopeBytes;
  // The characters keep half of what is left, which is enough for any keyframe, unless they have needed less.
  const std::size_t half = (room - own_bytes) / 2;
  const std::size_t kept = std::min(half, member.watcher->appetite() + sizeof(CharacterState));

  GameNewsWriter& writer = newsroom.game_writer;
  if (!member.feed->write_switches(header.tick, own, avatar.position(), room - half, writer)) return false;
  member.feed->write_props(header.tick, avatar.position(), room - kept, writer);
  header.game_news = writer.finish();
  return true;
}

void write_only_switches(Member& member, Tick now, Newsroom& newsroom) {
  SnapshotHeader header = member.pilot.timing(*member.avatar, now);
  header.epoch = newsroom.epoch;
  const std::size_t room = newsroom.rules.snapshot_bytes - envelope_bytes(header) - kGameNewsEnvelopeBytes;
  member.feed->write_switches(now, nullptr, {}, room - sizeof(std::uint32_t), newsroom.game_writer);
  header.game_news = newsroom.game_writer.finish();
  newsroom.writer.start(header);
  newsroom.writer.finish(0, 0, member.snapshot);
  member.watcher->skip(now);
  member.pilot.ask_for_state();
  member.last_withheld = now;
}

}  // namespace

void Member::connect(const RoomRules& rules, PeerId to) {
  peer = to;
  pilot = Pilot(rules);
  watcher.reset();
  feed.reset();
  acks.reset();
  round_trip_ticks.reset();
  snapshot.clear();
}

void Member::listen(const InputPacket& packet, Slot slot, Tick now, const Newsroom& newsroom) {
  if (!watcher) {
    watcher.emplace(newsroom.rules, slot);
    if (newsroom.rules.has_game)
      feed = std::make_unique<GameFeed>(newsroom.rules, newsroom.switches, newsroom.props);
  }
  // No snapshot of the tick about to run, or of a later one, can have been had.
  if (packet.acks && packet.acks->newest < now && (!acks || packet.acks->newest > acks->newest)) {
    acks = packet.acks;
    acks_arrived = now;
  }
  for (const Slot requested : packet.requests) {
    if (requested == slot) pilot.ask_for_state();
    if (requested != slot) watcher->resend(requested);
  }
  if (packet.gaze && avatar->game() != nullptr) avatar->game()->gaze.aim = packet.gaze->aim;
}

void Member::write_snapshot(Tick now, Newsroom& newsroom) {
  if (const std::optional<Tick> had = acks ? watcher->acknowledge(*acks, newsroom.cast) : std::nullopt) {
    round_trip_ticks = static_cast<int>(acks_arrived - *had);
    if (!feed || had > last_withheld) pilot.acknowledge(avatar->final_tick_at(*had));
  }
  SnapshotHeader header = pilot.report(*avatar, now);
  if (newsroom.rules.has_game) {
    header.has_game = true;
    header.epoch = newsroom.epoch;
    if (acks) feed->acknowledge(*acks);
    if (!add_game_news(*this, header, newsroom)) return write_only_switches(*this, now, newsroom);
  }
  watcher->write(header, newsroom.cast, newsroom.common, newsroom.writer, snapshot);
}

}  // namespace foothold
