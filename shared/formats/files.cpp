#include "foothold/files.hpp"

#include "shared/documents/limits.hpp"
#include "shared/documents/text_file.hpp"
#include "shared/documents/toml.hpp"
#include "shared/formats/level_reader.hpp"
#include "shared/formats/settings_reader.hpp"
#include "shared/formats/world_file.hpp"

namespace foothold {
namespace formats {

/// levels/playground.json; the build generates the definition.
std::string_view playground_text();

constexpr const char* kBuiltinName = "the built-in level";

void refuse_options(const std::filesystem::path& level, const LevelOptions& options) {
  if (options.rules.empty() && options.level_name.empty()) return;
  throw InputError("", "a level file takes neither rules nor a level name",
                   level.empty() ? kBuiltinName : file_name(level));
}

World load_world_with(const std::filesystem::path& level, Settings settings) {
  LevelReader reader;
  const Document document =
      level.empty() ? parse_json(playground_text(), kBuiltinName, reader.shapes(1))
                    : parse_json(read_file(level, kMaxJsonBytes), file_name(level), reader.shapes(1));
  return reader.finish(document.root(), std::move(settings));
}

}  // namespace formats

World load_world(const std::filesystem::path& level, const std::filesystem::path& config,
                 const LevelOptions& options) {
  formats::refuse_options(level, options);
  return formats::load_world_with(level, config.empty() ? Settings{} : load_settings(config));
}

Level load_level(const std::filesystem::path& path, const LevelOptions& options) {
  formats::refuse_options(path, options);
  return parse_level(formats::read_file(path, formats::kMaxJsonBytes), formats::file_name(path));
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

Level builtin_level() { return parse_level(formats::playground_text(), formats::kBuiltinName); }

}  // namespace foothold
