#pragma once

#include <span>

#include "client/match.hpp"
#include "client/party/local_party.hpp"

namespace foothold {

/// Gives one of a connection's several people the `others` and `events` of this frame: the connection's, with
/// its friends among them, as if it had a connection of its own. `match` may be null.
void show_with_friends(LocalPerson& person, const LocalParty& party, const Match* match,
                       std::span<const ClientEvent> events, bool is_blind);

}  // namespace foothold
