#pragma once

#include <optional>
#include <string>
#include <utility>

#include "cli/command.hpp"
#include "cli/world_flags.hpp"
#include "foothold/server.hpp"

namespace foothold {

/// The flags that say how a room plays, which `foothold-server` and `foothold netsim` share.
class RoomFlags {
 public:
  /// `own` is a game's world, if it has one.
  explicit RoomFlags(std::optional<World> own = {}) { files_.own = std::move(own); }

  void add_to(cli::Command& command);

  /// Loads the level and the settings. A map's warnings are printed, unless they are asked for.
  /// Throws `InputError`.
  [[nodiscard]] World world(std::vector<std::string>* warnings = nullptr) const;
  /// Throws `InputError`.
  [[nodiscard]] ServerOptions options() const;

 private:
  cli::WorldFlags files_;
  std::string view_;
  ServerOptions options_;
  int grace_ms_ = 150;
};

}  // namespace foothold
