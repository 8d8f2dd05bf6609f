#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "foothold/controller.hpp"
#include "shared/net/protocol/protocol.hpp"

namespace foothold::fuzz {

struct Target {
  std::string_view name;
  /// Takes any bytes. True if the code under test accepted them, as it must every seed.
  bool (*run)(Bytes input);
  /// Good inputs to mutate. They are made afresh, so that they follow the formats as those change.
  std::vector<Buffer> (*seeds)();
};

Target server_target();
Target client_target();
Target token_target();
Target level_target();
Target settings_target();
Target tiled_target();
Target ldtk_target();
Target replay_target();
/// Only in a build with FOOTHOLD_WEB.
Target web_target();

inline std::vector<Target> all_targets() {
  return {server_target(),   client_target(), token_target(), level_target(),
          settings_target(), tiled_target(),  ldtk_target(),  replay_target()};
}

/// Aborts unless the promise holds, which a fuzzer reports as it does a crash.
void require(bool holds, const char* promise);

inline std::string_view as_text(Bytes bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}
inline Buffer as_buffer(std::string_view text) { return {text.begin(), text.end()}; }

/// `name` starts from the root of the repository.
std::filesystem::path source_path(const char* name);
Buffer source_file(const char* name);

/// Runs a restless player for a few ticks. No tick may leave a state that a client would refuse.
void play_briefly(Controller& controller, CharacterState state);
/// From its first spawn points, and through the wire format, which must carry any world.
void play_briefly(const World& world);

}  // namespace foothold::fuzz
