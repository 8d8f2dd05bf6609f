// Settings files, and the first ticks with them.
#include "foothold/error.hpp"
#include "foothold/files.hpp"
#include "tests/fuzz/target.hpp"

namespace foothold::fuzz {
namespace {

/// One shape of each kind, all with the default surface, since the settings may define no other.
Level small_level() {
  Level level = load_level(source_path("tests/formats/samples/level_v1.json"));
  for (Shape& shape : level.shapes) shape.surface.clear();
  level.spawns = {{1, 0}, {-3, 2}};
  return level;
}

bool run(Bytes input) {
  static const Level level = small_level();
  try {
    play_briefly(World(level, parse_settings(as_text(input), "settings")));
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::vector<Buffer> seeds() {
  return {source_file("tests/formats/samples/config_v1.toml"),
          source_file("tests/determinism/worlds/bouncy_144hz.toml"),
          source_file("tests/determinism/worlds/careful_20hz.toml"),
          source_file("tests/determinism/worlds/extreme_240hz.toml")};
}

}  // namespace

Target settings_target() { return {"settings", run, seeds}; }

}  // namespace foothold::fuzz
