#pragma once

#include <algorithm>
#include <list>
#include <optional>
#include <string>

#include "foothold/game.hpp"
#include "foothold/transport.hpp"
#include "shared/net/protocol/control.hpp"
#include "shared/support/token_bucket.hpp"

namespace foothold {

struct Party;

/// One person on a connection: a player or a spectator. It lasts through changes of room and of role.
struct Member {
  [[nodiscard]] PlayerId id() const { return attendee.id; }

  Party& party;
  LocalNumber local;
  Attendee attendee;

  std::optional<Slot> slot{};  ///< A player's, in its room.
  SeatNumber seat = 0;
  bool has_arrived = false;  ///< Its client has had the room's level, and the game has been told.
  bool is_missed = false;    ///< The game has been told of its drop.
  bool is_resuming = false;  ///< The game has yet to hear that it is back.
  TokenBucket messages{std::chrono::milliseconds(5), 400};

  // What its last character left to its next:
  GameState game{};
  ProfileId profile = ProfileId::standard;
  Buffer next_handover{};
};

/// Everyone who shares a connection, and so a room. It outlasts the connection's loss.
struct Party {
  [[nodiscard]] Member* find(LocalNumber local) {
    const auto found = std::find_if(members.begin(), members.end(),
                                    [local](const Member& member) { return member.local == local; });
    return found == members.end() ? nullptr : &*found;
  }

  [[nodiscard]] Seating seating() const {
    Seating told{seating_version};
    for (const Member& member : members)
      told.members.push_back({member.id(), member.local, member.slot, member.seat});
    return told;
  }

  [[nodiscard]] SeatNumber new_seat() {
    const auto has_next = [&](const Member& member) { return member.slot && member.seat == next_seat; };
    while (std::any_of(members.begin(), members.end(), has_next)) ++next_seat;
    return next_seat++;
  }

  std::list<Member> members{};
  PeerId peer = PeerId::none;  ///< `none` while it waits to be resumed.
  /// Added to its room's epoch, so that a packet about the room before is never taken for one about this.
  Epoch epoch_offset = 0;
  std::uint8_t seating_version = 0;
  SeatNumber next_seat = 0;
};

}  // namespace foothold
