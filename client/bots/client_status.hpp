// What the bots and the window both ask of a client.
#pragma once

#include <string>

#include "foothold/client.hpp"

namespace foothold {

/// Whether a `BotBehaviour` may be given this client.
inline bool has_character(const Client& client) {
  return client.self() != nullptr && client.world() != nullptr &&
         client.status() != ClientStatus::disconnected;
}

/// Why a client is disconnected, with the game's own words if it gave any.
inline std::string describe_ending(const Client& client) {
  return std::string(describe(client.reason())) + (client.refusal().empty() ? "" : ": ") + client.refusal();
}

}  // namespace foothold
