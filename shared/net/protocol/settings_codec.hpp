// Settings as the integers of world.fbs. Each value goes under its key, so settings can be added in any
// order.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "foothold/settings.hpp"

namespace foothold {

using SettingKeys = std::vector<std::string>;

/// The keys of those that are not at their default, in `settings` or in any profile. Never empty.
SettingKeys keys_in_use(const Settings& settings, std::span<const Settings> profiles);
/// What a world that lists no keys means: the settings of version 1 of recordings, in their order.
SettingKeys version_1_keys();

/// Appends a value for each key.
void append_values(const Settings& settings, const SettingKeys& keys, std::vector<std::int64_t>& values);
/// A setting that has no key keeps its default. Throws `InputError`, also for a key that this release lacks.
Settings settings_from(const SettingKeys& keys, std::span<const std::int64_t> values);

}  // namespace foothold
