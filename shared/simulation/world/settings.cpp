#include "shared/simulation/world/settings.hpp"

#include <set>

#include "foothold/error.hpp"
#include "shared/simulation/math/decimal.hpp"
#include "shared/simulation/world/setting_table.hpp"
#include "shared/support/text.hpp"

namespace foothold {
namespace {

void check_value(const std::string& table, SettingKey key, double value) {
  check_range(table + std::string(key.name), value, key.min, key.max);
}

void check_value(const std::string& table, SettingKey key, const std::optional<double>& value) {
  if (value) check_value(table, key, *value);
}

void check_value(const std::string& table, SettingKey key, const std::string& label) {
  if (label.size() > kMaxNameBytes) throw InputError(table + std::string(key.name), "longer than 256 bytes");
}

}  // namespace

std::vector<Surface> default_surfaces() {
  return {{"stone", 0.8, 0, "Footstep_Stone"},         {"wood", 0.7, 0, "Footstep_Wood"},
          {"metal", 0.5, 0, "Footstep_Metal"},         {"grass", 0.9, 0, "Footstep_Grass"},
          {"shallow_water", 1.0, 0, "Footstep_Water"}, {"ice", 0.1, 0, "Footstep_Stone"}};
}

void check_ranges(const Settings& settings) {
  for_each_setting(settings, [](SettingKey key, const auto& value) { check_value({}, key, value); });

  if (settings.surfaces.empty() || settings.surfaces.size() > kMaxSurfaces) {
    throw InputError("surfaces", "there must be 1 to 1024 surfaces");
  }
  std::set<std::string> names;
  for (const Surface& surface : settings.surfaces) {
    if (surface.name.empty() || surface.name.size() > kMaxNameBytes) {
      throw InputError("surfaces", "the name " + in_quotes(surface.name) + " is not 1 to 256 bytes long");
    }
    const std::string table = "surfaces." + surface.name;
    if (!names.insert(lower_case(surface.name)).second)
      throw InputError(table, "this surface is defined twice");
    for_each_surface_setting(
        surface, [&](SettingKey key, const auto& value) { check_value(table + ".", key, value); });
  }
}

}  // namespace foothold
