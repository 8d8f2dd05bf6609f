// What the seeded properties share.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "foothold/controller.hpp"
#include "shared/simulation/controller/state/state.hpp"
#include "tests/support/random_level.hpp"
#include "tests/support/random_player.hpp"
#include "tests/support/seeds.hpp"

namespace foothold::test {

/// Every other seed has the default settings.
inline Settings settings_for(std::uint64_t seed) {
  return seed % 2 == 0 ? Settings{} : random_settings(seed);
}

/// One seed in three has machinery, if anything may move.
inline World world_for(std::uint64_t seed, LevelRecipe recipe = {}) {
  const Settings settings = settings_for(seed);
  recipe.machinery = recipe.machinery || (recipe.moving && seed % 3 == 2);
  return World(random_level(seed, settings, recipe), settings);
}

inline std::string text_of(const CharacterState& state) {
  std::string text;
  for_each_field(
      [&](const char* name, auto value) {
        text += std::string(" ") + name + "=" + std::to_string(static_cast<std::int64_t>(value));
      },
      state);
  return text;
}

/// One tick of a random player's game.
struct Moment {
  Tick tick;
  Input input;
  CharacterState before;
  CharacterState after;
  StepResult result;

  [[nodiscard]] bool died() const {
    return after.mode == Mode::dead || result.events.contains(EventType::respawned);
  }

  friend std::ostream& operator<<(std::ostream& out, const Moment& moment) {
    return out << "tick " << moment.tick.count << ", stick " << +moment.input.x << " " << +moment.input.y
               << "\nbefore" << text_of(moment.before) << "\nafter " << text_of(moment.after);
  }
};

inline constexpr int kTicksPerGame = 600;

/// Shows `watch` each moment, until a check fails.
template <class Watch>
void play_randomly(Controller& controller, CharacterState state, std::uint64_t seed, Watch watch) {
  RandomPlayer player(seed ^ hash_of(state));
  for (Tick tick; tick.count < kTicksPerGame && !testing::Test::HasFatalFailure(); ++tick) {
    Moment moment{tick, player.next(), state, {}, {}};
    moment.result = controller.step(state, moment.input, tick);
    moment.after = state;
    watch(moment);
  }
}

/// The same from each of the level's spawn points.
template <class Watch>
void play_randomly(const World& world, std::uint64_t seed, Watch watch) {
  Controller controller(world);
  for (std::size_t spawn = 0; spawn < world.level().spawns.size(); ++spawn) {
    play_randomly(controller, controller.spawn(spawn), seed, watch);
  }
}

}  // namespace foothold::test
