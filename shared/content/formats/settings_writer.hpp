#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "foothold/settings.hpp"

namespace foothold::formats {

/// A config file that states every setting and surface, and reads back as the same settings.
/// Throws `InputError` for settings that no world would take.
std::string settings_text(const Settings& settings);
/// The same as JSON, as a scenario holds it. The settings are a world's.
nlohmann::ordered_json settings_json(const Settings& settings);

}  // namespace foothold::formats
