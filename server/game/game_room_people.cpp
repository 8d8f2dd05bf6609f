// A game's calls about people: who is here, their roles and rooms, and messages to them.
#include "foothold/error.hpp"
#include "server/game/game_host.hpp"
#include "shared/support/join_checks.hpp"

namespace foothold {
namespace {

using Request = RoomRequests::Request;

bool request_role(Room& room, PlayerId id, bool as_spectator) {
  const Member* const member = room.member(id);
  if (member == nullptr || member->attendee.is_spectator == as_spectator) return false;
  room.request({as_spectator ? Request::Kind::make_spectator : Request::Kind::make_player, id});
  return true;
}

}  // namespace

std::vector<PlayerId> GameRoom::attendees() const {
  std::vector<PlayerId> ids;
  for (const auto& [id, member] : host_.room().members()) ids.push_back(id);
  return ids;
}

const Attendee* GameRoom::attendee(PlayerId id) const {
  const Member* const member = host_.room().member(id);
  return member != nullptr ? &member->attendee : nullptr;
}

bool GameRoom::set_name(PlayerId id, const std::string& name) {
  check_player_name(name);
  return host_.room().rename(id, name);
}

bool GameRoom::kick(PlayerId id) {
  if (host_.room().member(id) != nullptr) {
    host_.room().request({Request::Kind::dismiss, id, Reason::kicked});
    return true;
  }
  const std::optional<Slot> slot = host_.slot_of(id);
  if (slot) host_.kick_ai(*slot);
  return slot.has_value();
}

bool GameRoom::make_spectator(PlayerId id) { return request_role(host_.room(), id, true); }

bool GameRoom::make_player(PlayerId id) { return request_role(host_.room(), id, false); }

bool GameRoom::move(PlayerId id, const std::string& room, Bytes handover) {
  check_room_name(room);
  if (handover.size() > kMaxGameMessageBytes) throw InputError("handover", "it is longer than 1024 bytes");
  Member* const member = host_.room().member(id);
  if (member == nullptr || room == name()) return false;
  member->next_handover.assign(handover.begin(), handover.end());
  host_.room().request({.kind = Request::Kind::move, .person = id, .room = room});
  return true;
}

bool GameRoom::send(PlayerId id, Bytes message) {
  check_game_message(message);
  Member* const member = host_.room().member(id);
  return member != nullptr && member->has_arrived &&
         host_.room().replication().post(*member, message, tick());
}

bool GameRoom::broadcast(Bytes message) {
  check_game_message(message);
  return host_.room().replication().broadcast(message, tick());
}

}  // namespace foothold
