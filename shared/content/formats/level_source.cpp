#include "shared/content/formats/level_source.hpp"

#include <algorithm>
#include <vector>

#include "shared/content/documents/text_file.hpp"
#include "shared/support/text.hpp"

namespace foothold::formats {
namespace {

using importers::Editor;

// Empty for a level file.
std::optional<Editor> editor_of(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first != std::string_view::npos && text[first] == '<') return Editor::tiled;

  const std::vector<std::string_view> tiled{"layers",      "tilesets", "tileheight",
                                            "orientation", "infinite", "maps"};
  const std::vector<std::string_view> ldtk{"__header__", "jsonVersion", "defs", "levels", "layerInstances"};
  std::vector<std::string_view> all{"shapes", "spawns", "markers"};
  all.insert(all.end(), tiled.begin(), tiled.end());
  all.insert(all.end(), ldtk.begin(), ldtk.end());
  const std::string_view key = first_key_among(text, all);
  if (std::find(tiled.begin(), tiled.end(), key) != tiled.end()) return Editor::tiled;
  if (std::find(ldtk.begin(), ldtk.end(), key) != ldtk.end()) return Editor::ldtk;
  return std::nullopt;
}

// Empty unless the error is about a map's crate or trigger.
std::optional<InputError> locate_contact(const importers::Imported& map, const InputError& error) {
  const std::string& place = error.place();
  if (const std::size_t object = index_in(place, "objects").value_or(0);
      place.starts_with("objects") && object < map.object_places.size())
    return map.object_places[object].error((place == "objects" ? "crate: " : "") + error.cause());
  const auto trigger =
      map.trigger_places.find(static_cast<ShapeId>(index_in(place, "shapes").value_or(kMaxShapes)));
  if (trigger == map.trigger_places.end() || !(place.ends_with("while") || place.ends_with("crumble")))
    return std::nullopt;
  return trigger->second.error(place.substr(place.rfind('.') + 1) + ": " + error.cause());
}

}  // namespace

Settings settings_of(Builtin builtin) {
  return builtin == Builtin::terrain ? parse_settings(terrain_toml(), "the built-in settings") : Settings{};
}

LevelSource::LevelSource(const std::filesystem::path& path, const LevelOptions& options, bool wants_rules,
                         Builtin builtin)
    : name_(path.empty() ? "the built-in level" : file_name(path)) {
  const std::string_view own = builtin == Builtin::terrain ? terrain_json() : playground_json();
  const std::string bytes = path.empty() ? std::string(own) : read_file(path, kMaxJsonBytes);
  std::string converted;
  const std::string_view text = decode_text(bytes, kMaxJsonBytes, name_, converted);
  if (text.find_first_not_of(" \t\r\n") == std::string_view::npos)
    throw InputError("", "empty; expected a level or a map", name_);
  if (const std::optional<Editor> editor = editor_of(text)) {
    importers::Request request{*editor, name_, text, file_name(options.rules), options.level_name};
    request.wants_rules = wants_rules;
    request.contact = options.contact;
    request.terrain = options.terrain;
    contents_ = importers::import_map(request);
    return;
  }
  document_ = parse_json(text, name_, reader_.shapes(1));
  contents_.level = reader_.finish(document_->root());
  contents_.report.source = "level file";
  if (!options.rules.empty() || !options.level_name.empty())
    throw InputError("", "a level file takes neither rules nor a level name", name_);
  if (wants_rules)
    throw InputError("", "a level file needs no rules; give a Tiled map or an LDtk project", name_);
}

World LevelSource::take_world(Settings settings) {
  try {
    return World(std::move(contents_.level), std::move(settings));
  } catch (const InputError& error) {
    throw locate(error);
  }
}

InputError LevelSource::locate(const InputError& error) const {
  if (document_) return reader_.locate(document_->root(), error);
  const std::size_t spawn = index_in(error.place(), "spawns").value_or(kMaxSpawns);
  if (spawn < contents_.spawn_places.size()) return contents_.spawn_places[spawn].error(error.cause());
  if (const std::optional<InputError> placed = locate_contact(contents_, error)) return *placed;
  for (const auto& [surface, place] : contents_.surface_places) {
    if (error.cause().find(in_quotes(surface)) != std::string::npos) return place.error(error.cause());
  }
  return {error.place(), error.cause(), name_};
}

}  // namespace foothold::formats
