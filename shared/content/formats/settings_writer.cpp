#include "shared/content/formats/settings_writer.hpp"

#include "shared/simulation/math/decimal.hpp"
#include "shared/simulation/world/setting_table.hpp"
#include "shared/support/json.hpp"
#include "shared/support/text.hpp"

namespace foothold::formats {
namespace {

template <class Value>
void set_member(Json& table, std::string_view key, const Value& value) {
  Json& member = table[std::string(key)];
  if constexpr (std::is_same_v<Value, double>) {
    member = number_json(from_millionths(to_millionths(value)));  // As a world takes it.
  } else if constexpr (std::is_same_v<Value, std::uint16_t>) {
    member = Json::array();
    for (int layer = 0; layer < 16; ++layer) {
      if ((value >> layer & 1) != 0) member.push_back(layer);
    }
  } else {
    member = value;
  }
}

/// One that is not set must go on following the body's width.
void set_member(Json& table, std::string_view key, const std::optional<double>& value) {
  if (value) set_member(table, key, *value);
}

/// A number, a boolean and a list are written in TOML as in JSON.
std::string toml_lines(const Json& table) {
  std::string text;
  for (const auto& [key, value] : table.items()) {
    if (!value.is_object())
      text += key + " = " +
              (value.is_string() ? toml_quoted(value.get<std::string>()) : to_spaced_text(value)) + "\n";
  }
  return text;
}

std::string toml_key(const std::string& name) {
  const bool bare = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
  return bare ? name : toml_quoted(name);
}

}  // namespace

Json settings_json(const Settings& settings) {
  Json json;
  for_each_setting(settings, [&](SettingKey key, const auto& value) {
    const std::size_t dot = key.name.find('.');
    Json& table = dot == std::string_view::npos ? json : json[std::string(key.name.substr(0, dot))];
    set_member(table, key.name.substr(dot + 1), value);
  });
  Json& surfaces = json["surfaces"] = Json::object();
  for (const Surface& surface : settings.surfaces) {
    Json& table = surfaces[surface.name];
    for_each_surface_setting(surface,
                             [&](SettingKey key, const auto& value) { set_member(table, key.name, value); });
  }
  return json;
}

std::string settings_text(const Settings& settings) {
  check_settings(settings);
  const Json json = settings_json(settings);
  std::string text = "version = 1\n" + toml_lines(json);
  for (const auto& [name, table] : json.items()) {
    if (table.is_object() && name != "surfaces") text += "\n[" + name + "]\n" + toml_lines(table);
  }
  for (const auto& [name, table] : json["surfaces"].items())
    text += "\n[surfaces." + toml_key(name) + "]\n" + toml_lines(table);
  return text;
}

}  // namespace foothold::formats
