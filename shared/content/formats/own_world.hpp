#pragma once

#include <utility>
#include <vector>

#include "foothold/world.hpp"

namespace foothold::formats {

/// With the profiles of `old`, which follow whatever a profile cannot change. Throws `InputError`.
inline World with_profiles_of(const World& old, Level level, Settings settings) {
  std::vector<Settings> profiles = old.profiles();
  for (Settings& profile : profiles) {
    profile.tick_rate = settings.tick_rate;
    profile.body.layers = settings.body.layers;
    profile.contact = settings.contact;
  }
  return World(std::move(level), std::move(settings), std::move(profiles));
}

}  // namespace foothold::formats
