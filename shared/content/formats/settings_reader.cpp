#include "shared/content/formats/settings_reader.hpp"

#include <algorithm>
#include <set>

#include "shared/simulation/world/setting_table.hpp"
#include "shared/support/text.hpp"

namespace foothold::formats {
namespace {

using Keys = std::vector<std::string_view>;

void assign(Value value, SettingKey /*key*/, bool& member) { member = value.boolean(); }
void assign(Value value, SettingKey /*key*/, double& member) { member = value.number(); }
void assign(Value value, SettingKey /*key*/, std::optional<double>& member) { member = value.number(); }
void assign(Value value, SettingKey /*key*/, std::string& member) { member = value.text(); }

void assign(Value value, SettingKey key, int& member) {
  member = value.whole_number(static_cast<int>(key.min), static_cast<int>(key.max));
}

void assign(Value value, SettingKey /*key*/, std::uint16_t& layers) {
  layers = 0;
  for (const Value layer : value.list()) {
    layers = static_cast<std::uint16_t>(layers | 1U << layer.whole_number(0, 15));
  }
}

// Fails on two members whose keys differ at most in letter case.
std::vector<Value> distinct_members(Value table) {
  std::vector<Value> members = table.members();
  std::set<std::string> seen;
  for (const Value member : members) {
    if (!seen.insert(lower_case(member.key())).second) member.fail("this key is given twice");
  }
  return members;
}

// What may stand in the table whose keys begin with `prefix`, such as "run.".
Keys keys_under(std::string_view prefix) {
  Keys keys;
  const Settings defaults;
  for_each_setting(defaults, [&](SettingKey key, const auto& /*member*/) {
    if (!key.name.starts_with(prefix)) return;
    const std::string_view rest = key.name.substr(prefix.size());
    const std::string_view word = rest.substr(0, rest.find('.'));
    if (keys.empty() || keys.back() != word) keys.push_back(word);
  });
  if (prefix.empty()) keys.insert(keys.end(), {"surfaces", "version"});
  return keys;
}

// A key is often right but under the wrong heading.
[[noreturn]] void fail_unknown(Value member, const Keys& allowed) {
  std::string homes;
  const Settings defaults;
  for_each_setting(defaults, [&](SettingKey key, const auto& /*member*/) {
    const std::size_t dot = key.name.find('.');
    const bool top = dot == std::string_view::npos;
    if (!same_word(top ? key.name : key.name.substr(dot + 1), member.key())) return;
    homes += homes.empty() ? "" : " or ";
    homes += top ? "before the first section" : "in [" + std::string(key.name.substr(0, dot)) + "]";
  });
  member.fail("unknown key; " + (homes.empty() ? advice_for(member.key(), allowed) : "it belongs " + homes));
}

void read_surface(Value table, Surface& surface) {
  for (const Value member : distinct_members(table)) {
    Keys keys;
    bool known = false;
    for_each_surface_setting(surface, [&](SettingKey key, auto& target) {
      keys.push_back(key.name);
      if (!same_word(key.name, member.key())) return;
      assign(member, key, target);
      known = true;
    });
    if (!known) member.fail("unknown key; " + advice_for(member.key(), keys));
  }
}

void read_surfaces(Value tables, std::vector<Surface>& surfaces) {
  for (const Value table : distinct_members(tables)) {
    const auto same = std::find_if(surfaces.begin(), surfaces.end(),
                                   [&](const Surface& old) { return same_word(old.name, table.key()); });
    read_surface(table, same != surfaces.end() ? *same : surfaces.emplace_back(Surface{table.key()}));
    table.check_count(surfaces.size(), kMaxSurfaces, "surfaces");
  }
}

void read_table(Value table, const std::string& prefix, Settings& settings) {
  const Keys allowed = keys_under(prefix);
  for (const Value member : distinct_members(table)) {
    const std::string word = lower_case(member.key());
    if (std::find(allowed.begin(), allowed.end(), word) == allowed.end()) fail_unknown(member, allowed);
    const std::string name = prefix + word;
    if (name == "surfaces") {
      read_surfaces(member, settings.surfaces);
    } else if (!keys_under(name + ".").empty()) {
      read_table(member, name + ".", settings);
    } else {
      for_each_setting(settings, [&](SettingKey key, auto& target) {
        if (key.name == name) assign(member, key, target);
      });
    }
  }
}

}  // namespace

Settings read_settings(Value config) {
  config.check_version();
  Settings settings;
  read_table(config, "", settings);
  try {
    check_settings(settings);
  } catch (const InputError& error) {
    throw config.locate(error);
  }
  return settings;
}

}  // namespace foothold::formats
