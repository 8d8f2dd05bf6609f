#include "foothold/files.hpp"

#include "shared/content/documents/text_file.hpp"
#include "shared/content/documents/toml.hpp"
#include "shared/content/formats/level_source.hpp"
#include "shared/content/formats/settings_reader.hpp"

namespace foothold {

World load_world(const std::filesystem::path& level, const std::filesystem::path& config,
                 const LevelOptions& options) {
  Settings settings = config.empty() ? Settings{} : load_settings(config);
  LevelOptions all = options;
  all.contact = options.contact || settings.contact.enabled;
  return formats::LevelSource(level, all).take_world(std::move(settings));
}

Level load_level(const std::filesystem::path& path, const LevelOptions& options) {
  return std::move(formats::LevelSource(path, options).level());
}

Settings load_settings(const std::filesystem::path& path) {
  return parse_settings(formats::read_file(path, formats::kMaxConfigBytes), formats::file_name(path));
}

Level parse_level(std::string_view text, const std::string& name) {
  formats::LevelReader reader;
  const formats::Document document = formats::parse_json(text, name, reader.shapes(1));
  return reader.finish(document.root());
}

Settings parse_settings(std::string_view text, const std::string& name) {
  return formats::read_settings(formats::parse_toml(text, name).root());
}

Level builtin_level() { return load_level({}); }

}  // namespace foothold
