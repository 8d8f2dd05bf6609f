#include "shared/net/protocol/settings_codec.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <type_traits>

#include "shared/simulation/math/decimal.hpp"
#include "shared/simulation/world/setting_table.hpp"
#include "shared/simulation/world/version_1_settings.hpp"
#include "shared/support/require.hpp"
#include "shared/support/text.hpp"

namespace foothold {
namespace {

constexpr std::int64_t kNotSet = std::numeric_limits<std::int64_t>::min();

using ValuesByKey = std::map<std::string_view, std::int64_t>;

ValuesByKey values_of(const Settings& settings) {
  ValuesByKey values;
  for_each_setting(settings, [&](SettingKey key, std::optional<double> value) {
    values[key.name] = value ? to_millionths(*value) : kNotSet;
  });
  return values;
}

}  // namespace

SettingKeys keys_in_use(const Settings& settings, std::span<const Settings> profiles) {
  std::vector<ValuesByKey> all{values_of(settings)};
  for (const Settings& profile : profiles) all.push_back(values_of(profile));
  SettingKeys keys;
  for (const ValuesByKey::value_type& standard : values_of({})) {
    const auto differs = [&](const ValuesByKey& values) {
      return values.at(standard.first) != standard.second;
    };
    if (standard.first == "tick_rate" || std::any_of(all.begin(), all.end(), differs))
      keys.emplace_back(standard.first);
  }
  return keys;
}

SettingKeys version_1_keys() { return {kVersion1Settings.begin(), kVersion1Settings.end()}; }

void append_values(const Settings& settings, const SettingKeys& keys, std::vector<std::int64_t>& values) {
  const ValuesByKey all = values_of(settings);
  for (const std::string& key : keys) values.push_back(all.at(key));
}

Settings settings_from(const SettingKeys& keys, std::span<const std::int64_t> values) {
  require(values.size() == keys.size(), "the settings and their keys differ in number");
  ValuesByKey given;
  for (std::size_t i = 0; i < keys.size(); ++i)
    require(given.emplace(keys[i], values[i]).second, "a setting is given twice");

  Settings settings;
  for_each_setting(settings, [&]<class Member>(SettingKey key, Member& member) {
    const auto found = given.extract(key.name);
    if (!found || (std::is_same_v<Member, std::optional<double>> && found.mapped() == kNotSet)) return;
    require(found.mapped() >= to_millionths(key.min) && found.mapped() <= to_millionths(key.max),
            "a setting is out of range");
    if constexpr (std::is_integral_v<Member>) {
      member = static_cast<Member>(found.mapped() / kMillion);
    } else {
      member = from_millionths(found.mapped());
    }
  });
  if (given.empty()) return settings;
  throw InputError(
      {}, "it uses the setting " + in_quotes(given.begin()->first) + ", which needs a newer release");
}

}  // namespace foothold
