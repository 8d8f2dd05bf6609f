#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace foothold {

struct Counter {
  int count = 0;
  int capacity = 0;

  bool operator==(const Counter&) const = default;
};

/// What matters to us in Agones's record of this process.
struct GameServer {
  bool awaits_ready = false;  ///< Its state is one of those before Ready.
  bool deleted = false;
  std::optional<Counter> players{};  ///< Empty if the manifest declares no such counter.
  std::string last_allocated{};      ///< A time, which every allocation changes.
};

/// Reads one line of the sidecar's watch. Empty for anything that is not a record.
std::optional<GameServer> parse_game_server(std::string_view line);

}  // namespace foothold
