// What a server says on the reliable channel.
#include <control_generated.h>

#include <algorithm>

#include "shared/net/protocol/control.hpp"
#include "shared/net/wire/flat.hpp"
#include "shared/support/join_checks.hpp"

namespace foothold {
namespace {

// Far beyond any real uptime, yet exact in a client's floating-point clock.
constexpr std::int64_t kMaxTick = std::int64_t{1} << 42;

/// A message whose one field is the table that `add` makes.
template <class Table, class Add>
Buffer server_message(void (wire::ServerMessageBuilder::*set)(flatbuffers::Offset<Table>), Add add) {
  return build_message([&](flatbuffers::FlatBufferBuilder& builder) {
    const flatbuffers::Offset<Table> table = add(builder);
    wire::ServerMessageBuilder message(builder);
    (message.*set)(table);
    return message.Finish();
  });
}

flatbuffers::Offset<wire::Seating> add_seating(flatbuffers::FlatBufferBuilder& builder,
                                               const Seating& seating) {
  std::vector<wire::Member> members;
  members.reserve(seating.members.size());
  for (const auto& [player, local, slot, seat] : seating.members)
    members.emplace_back(static_cast<std::uint64_t>(player), local, slot.has_value(), slot.value_or(0), seat);
  return wire::CreateSeatingDirect(builder, seating.version, &members);
}

std::optional<Seating> checked(const wire::Seating* sent) {
  if (sent == nullptr || size_of(sent->members()) > kMaxLocalPlayers) return std::nullopt;
  Seating seating{sent->version()};
  for (flatbuffers::uoffset_t i = 0; i < size_of(sent->members()); ++i) {
    const wire::Member each = copy_of_struct(sent->members()->Get(i));
    Seating::Member member{PlayerId{each.player()}, each.local(), {}, each.seat()};
    if (each.is_seated()) member.slot = each.slot();
    const auto clashes = [&](const Seating::Member& other) {
      return other.player == member.player || other.local == member.local ||
             (member.slot && other.slot && (other.slot == member.slot || other.seat == member.seat));
    };
    if (std::any_of(seating.members.begin(), seating.members.end(), clashes)) return std::nullopt;
    seating.members.push_back(member);
  }
  return seating;
}

std::optional<Welcome> checked(const wire::Welcome& received) {
  const std::optional<Seating> seating = checked(received.seating());
  if (!seating) return std::nullopt;
  Welcome welcome{*seating,
                  text_of(received.room()),
                  text_of(received.ticket()),
                  Tick{received.tick()},
                  received.snapshot_rate(),
                  received.grace_ticks(),
                  received.world_digest(),
                  received.world_bytes(),
                  received.epoch(),
                  received.has_game(),
                  received.snapshot_phase()};
  const bool in_range = welcome.room.size() <= kMaxRoomNameBytes &&
                        welcome.ticket.size() <= kMaxTicketBytes && welcome.tick >= Tick{} &&
                        welcome.tick < Tick{kMaxTick} && welcome.snapshot_rate > 0 &&
                        welcome.world_bytes > 0 && welcome.world_bytes <= kMaxWorldBytes;
  if (!in_range) return std::nullopt;
  return welcome;
}

std::optional<RosterChanges> checked(const wire::RosterChanges& sent) {
  RosterChanges changes{sent.is_fresh()};
  for (flatbuffers::uoffset_t i = 0; i < size_of(sent.entries()); ++i) {
    const wire::RosterEntry& each = *sent.entries()->Get(i);
    RosterChanges::Entry entry{each.slot(), {}, text_of(each.name())};
    if (each.is_taken()) entry.player = PlayerId{each.player()};
    if (!is_player_name(entry.name)) return std::nullopt;
    changes.entries.push_back(std::move(entry));
  }
  return changes;
}

std::string fit_to_send(const std::string& refusal) {
  std::string text = printable(refusal).substr(0, kMaxRefusalBytes);
  while (!is_utf8(text)) text.pop_back();
  return text;
}

}  // namespace

Buffer encode(const Welcome& welcome) {
  return server_message(
      &wire::ServerMessageBuilder::add_welcome, [&](flatbuffers::FlatBufferBuilder& builder) {
        const auto seating = add_seating(builder, welcome.seating);
        const auto room = builder.CreateString(welcome.room);
        const auto ticket = builder.CreateString(welcome.ticket);
        return wire::CreateWelcome(builder, seating, room, ticket, welcome.tick.count,
                                   static_cast<std::uint8_t>(welcome.snapshot_rate),
                                   static_cast<std::uint8_t>(welcome.grace_ticks), welcome.world_digest,
                                   static_cast<std::uint32_t>(welcome.world_bytes), welcome.epoch,
                                   welcome.has_game, static_cast<std::uint8_t>(welcome.snapshot_phase));
      });
}

Buffer encode(const WorldChunk& chunk) {
  return build_message([&](flatbuffers::FlatBufferBuilder& builder) {
    return wire::CreateServerMessage(builder, 0, add_bytes(builder, chunk.bytes));
  });
}

Buffer encode(Draining /*draining*/) {
  return build_message(
      [](flatbuffers::FlatBufferBuilder& builder) { return wire::CreateServerMessage(builder, 0, 0, true); });
}

Buffer encode(const RoomChunk& chunk) {
  return server_message(&wire::ServerMessageBuilder::add_room_chunk,
                        [&](flatbuffers::FlatBufferBuilder& builder) {
                          return wire::CreateRoomChunk(builder, add_bytes(builder, chunk.bytes),
                                                       chunk.is_keyframe, chunk.is_last);
                        });
}

Buffer encode(const SwitchChunk& chunk) {
  return server_message(
      &wire::ServerMessageBuilder::add_switch_chunk, [&](flatbuffers::FlatBufferBuilder& builder) {
        return wire::CreateSwitchChunk(builder, add_bytes(builder, chunk.bytes), chunk.is_last);
      });
}

Buffer encode(const Seating& seating) {
  return server_message(
      &wire::ServerMessageBuilder::add_seating,
      [&](flatbuffers::FlatBufferBuilder& builder) { return add_seating(builder, seating); });
}

Buffer encode(const Dismissal& dismissal) {
  return server_message(
      &wire::ServerMessageBuilder::add_dismissal, [&](flatbuffers::FlatBufferBuilder& builder) {
        return wire::CreateDismissal(builder, dismissal.local, static_cast<std::uint8_t>(dismissal.reason),
                                     add_text(builder, fit_to_send(dismissal.detail)));
      });
}

Buffer encode(const RosterChanges& changes) {
  return server_message(
      &wire::ServerMessageBuilder::add_roster, [&](flatbuffers::FlatBufferBuilder& builder) {
        std::vector<flatbuffers::Offset<wire::RosterEntry>> entries;
        entries.reserve(changes.entries.size());
        for (const auto& [slot, player, name] : changes.entries) {
          entries.push_back(wire::CreateRosterEntry(builder, slot, player.has_value(),
                                                    static_cast<std::uint64_t>(player.value_or(PlayerId{})),
                                                    add_text(builder, name)));
        }
        return wire::CreateRosterChangesDirect(builder, changes.is_fresh, &entries);
      });
}

Buffer encode_from_game(Bytes message, std::optional<LocalNumber> to) {
  return build_message([&](flatbuffers::FlatBufferBuilder& builder) {
    return wire::CreateServerMessage(builder, 0, 0, false, add_bytes(builder, message), 0, 0, to.value_or(0),
                                     !to);
  });
}

std::optional<ServerMessage> decode_server_message(Bytes message) {
  const Verified<wire::ServerMessage> received(message);
  if (!received) return std::nullopt;
  if (received->welcome() != nullptr) return checked(*received->welcome());
  if (size_of(received->world_chunk()) > 0) return WorldChunk{copy_of(received->world_chunk())};
  if (received->draining()) return Draining{};
  if (const wire::RoomChunk* chunk = received->room_chunk())
    return RoomChunk{copy_of(chunk->bytes()), chunk->is_keyframe(), chunk->is_last()};
  if (const wire::SwitchChunk* chunk = received->switch_chunk())
    return SwitchChunk{copy_of(chunk->bytes()), chunk->is_last()};
  if (received->seating() != nullptr) return checked(received->seating());
  if (const wire::Dismissal* sent = received->dismissal())
    return Dismissal{sent->local(), Reason{sent->reason()}, fit_to_send(text_of(sent->detail()))};
  if (received->roster() != nullptr) return checked(*received->roster());
  if (size_of(received->game()) == 0 || size_of(received->game()) > kMaxGameMessageBytes) return std::nullopt;
  return GameMessage{copy_of(received->game()),
                     received->is_broadcast() ? std::nullopt : std::optional(received->local())};
}

}  // namespace foothold
