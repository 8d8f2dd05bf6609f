#include "shared/formats/settings_writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "shared/math/decimal.hpp"
#include "shared/world/setting_table.hpp"

namespace foothold::formats {
namespace {

std::string text_of(bool value) { return value ? "true" : "false"; }
std::string text_of(int value) { return std::to_string(value); }

/// To a millionth, as a world takes it.
std::string text_of(double value) {
  std::array<char, 32> digits{};
  const double rounded = from_millionths(to_millionths(value));
  return {digits.data(),
          std::to_chars(digits.data(), digits.data() + digits.size(), rounded, std::chars_format::fixed).ptr};
}

std::string text_of(std::uint16_t layers) {
  std::string list;
  for (int layer = 0; layer < 16; ++layer) {
    if ((layers >> layer & 1) != 0) list += (list.empty() ? "" : ", ") + std::to_string(layer);
  }
  return "[" + list + "]";
}

std::string text_of(const std::string& value) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string text = "\"";
  for (const char letter : value) {
    const auto code = static_cast<unsigned char>(letter);
    if (code < 0x20 || code == 0x7F) {
      text += {'\\', 'u', '0', '0', kHex[code / 16], kHex[code % 16]};
      continue;
    }
    if (letter == '"' || letter == '\\') text += '\\';
    text += letter;
  }
  return text + '"';
}

std::string key_of(const std::string& name) {
  const bool bare = !name.empty() && std::all_of(name.begin(), name.end(), [](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_';
  });
  return bare ? name : text_of(name);
}

template <class Value>
std::string line_of(std::string_view key, const Value& value) {
  return std::string(key) + " = " + text_of(value) + "\n";
}

/// One that is not set must go on following the body's width.
std::string line_of(std::string_view key, const std::optional<double>& value) {
  return value ? line_of(key, *value) : "";
}

template <class Value>
void add_member(std::string& json, std::string_view key, const Value& value) {
  json += (json.back() == '{' ? "\"" : ", \"") + std::string(key) + "\": " + text_of(value);
}

void add_member(std::string& json, std::string_view key, const std::optional<double>& value) {
  if (value) add_member(json, key, *value);
}

}  // namespace

std::string settings_text(const Settings& settings) {
  check_settings(settings);
  std::string text = "version = 1\n";
  std::string_view section;
  for_each_setting(settings, [&](SettingKey key, const auto& value) {
    const std::size_t dot = key.name.find('.');
    if (dot != std::string_view::npos && key.name.substr(0, dot) != section) {
      section = key.name.substr(0, dot);
      text += "\n[" + std::string(section) + "]\n";
    }
    text += line_of(key.name.substr(dot + 1), value);
  });
  for (const Surface& surface : settings.surfaces) {
    text += "\n[surfaces." + key_of(surface.name) + "]\n";
    for_each_surface_setting(surface,
                             [&](SettingKey key, const auto& value) { text += line_of(key.name, value); });
  }
  return text;
}

std::string settings_json(const Settings& settings) {
  std::string json = "{";
  std::string_view section;
  for_each_setting(settings, [&](SettingKey key, const auto& value) {
    const std::size_t dot = key.name.find('.');
    if (dot != std::string_view::npos && key.name.substr(0, dot) != section) {
      json += (section.empty() ? ", \"" : "}, \"") + std::string(key.name.substr(0, dot)) + "\": {";
      section = key.name.substr(0, dot);
    }
    add_member(json, key.name.substr(dot + 1), value);
  });
  json += R"(}, "surfaces": {)";
  for (const Surface& surface : settings.surfaces) {
    json += (json.back() == '{' ? "" : ", ") + text_of(surface.name) + ": {";
    for_each_surface_setting(surface,
                             [&](SettingKey key, const auto& value) { add_member(json, key.name, value); });
    json += '}';
  }
  return json + "}}";
}

}  // namespace foothold::formats
