#include "tests/fuzz/target.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "foothold/error.hpp"
#include "shared/content/documents/limits.hpp"
#include "shared/content/documents/text_file.hpp"
#include "shared/net/protocol/world_codec.hpp"
#include "shared/simulation/controller/state/state.hpp"
#include "shared/simulation/world/compiled_world.hpp"
#include "tests/support/random_player.hpp"

namespace foothold::fuzz {

void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "Broken promise: %s\n", promise);
  std::abort();
}

std::filesystem::path source_path(const char* name) {
  return std::filesystem::path(FOOTHOLD_SOURCE_DIR) / name;
}

Buffer source_file(const char* name) {
  return as_buffer(formats::read_file(source_path(name), formats::kMebibyte));
}

void play_briefly(Controller& controller, CharacterState state) {
  test::RandomPlayer player(hash_of(state));
  for (Tick tick; tick.count < 24; ++tick) {
    for (int skipped = 0; skipped < 4; ++skipped) player.next();
    controller.step(state, player.next(), tick);
    require(is_valid(state, CompiledWorld::of(controller.world())), "a tick leaves a valid state");
  }
}

void play_briefly(const World& world) {
  Controller controller(world);
  const std::size_t spawns = std::min<std::size_t>(world.level().spawns.size(), 2);
  for (std::size_t i = 0; i < spawns; ++i) play_briefly(controller, controller.spawn(i));

  const Buffer sent = encode_world(world);
  try {
    require(encode_world(decode_world(sent)) == sent, "a client gets the server's very world");
  } catch (const InputError& error) {
    require(false, error.what());
  }
}

}  // namespace foothold::fuzz
