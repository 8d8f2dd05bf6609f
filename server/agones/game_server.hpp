#pragma once

#include <optional>
#include <string_view>

namespace foothold {

/// What matters to us in Agones's record of this process.
struct GameServer {
  bool awaits_ready = false;  ///< Its state is one of those before Ready.
  bool deleted = false;
};

/// Reads one line of the sidecar's watch. Empty for anything that is not a record.
std::optional<GameServer> parse_game_server(std::string_view line);

}  // namespace foothold
