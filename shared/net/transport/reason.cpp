#include "shared/net/transport/reason.hpp"

#include <array>

namespace foothold {
namespace {

struct Wording {
  std::string_view name;
  std::string_view description;
};

constexpr std::array<Wording, kReasonCount> kWordings{{
    {"none", "no reason was given"},
    {"left", "the player left"},
    {"unreachable", "the server is unreachable: it did not answer"},
    {"timed_out", "the connection was lost: the other end fell silent"},
    {"wrong_version", "the server speaks a different protocol version"},
    {"server_full", "the server is full"},
    {"room_full", "the room is full"},
    {"draining", "the server is about to stop, and takes no new players"},
    {"shut_down", "the server shut down"},
    {"token_required", "the server lets in only holders of a connect token"},
    {"token_invalid", "the connect token is not for this server, or is damaged"},
    {"token_expired", "the connect token has expired"},
    {"token_used", "the connect token has already been used"},
    {"resume_failed", "the character is no longer there to resume"},
    {"replaced", "the same player joined from another connection"},
    {"too_many_connections", "there are too many connections from this address, or waiting to join"},
    {"flooding", "the client sent too many packets or messages"},
    {"malformed", "the other end sent malformed messages"},
    {"stalled", "the client took too long to join, or to take what it was sent"},
    {"wrong_game", "the server runs a different version of the game"},
    {"kicked", "the game removed the player from the room"},
    {"room_failed", "an error in the game ended the room"},
    {"refused", "the game did not let the player in"},
    {"spectators_full", "there is no place for another spectator"},
    {"watch_only", "the connect token allows only watching"},
    {"too_many_local_players", "the server or the connect token allows no more players on this connection"},
    {"moved", "the game moved the player to another room"},
    {"role_changed", "the game made a player a spectator, or a spectator a player"},
}};

const Wording& wording_of(Reason reason) {
  static constexpr Wording kUnknown{"unknown", "the reason is one that this version does not know"};
  const auto index = static_cast<std::size_t>(reason);
  return index < kWordings.size() ? kWordings[index] : kUnknown;
}

}  // namespace

std::string_view name_of(Reason reason) { return wording_of(reason).name; }

std::string_view describe(Reason reason) { return wording_of(reason).description; }

}  // namespace foothold
