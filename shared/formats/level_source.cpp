#include "shared/formats/level_source.hpp"

#include <algorithm>
#include <array>

#include "shared/documents/text_file.hpp"
#include "shared/math/text.hpp"

namespace foothold::formats {
namespace {

using importers::Editor;

// Empty for a level file.
std::optional<Editor> editor_of(std::string_view text) {
  constexpr std::array<std::string_view, 14> kKeys{
      "shapes",     "spawns",      "markers",                                   // Ours.
      "__header__", "jsonVersion", "defs",     "levels",     "layerInstances",  // LDtk's.
      "layers",     "tilesets",    "infinite", "tileheight", "orientation",    "onlyShowAdjacentMaps"};
  constexpr std::ptrdiff_t kFirstOfLdtk = 3;
  constexpr std::ptrdiff_t kFirstOfTiled = 8;
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first != std::string_view::npos && text[first] == '<') return Editor::tiled;
  const auto* key = std::find(kKeys.begin(), kKeys.end(), first_key_among(text, kKeys));
  if (key == kKeys.end() || key - kKeys.begin() < kFirstOfLdtk) return std::nullopt;
  return key - kKeys.begin() < kFirstOfTiled ? Editor::ldtk : Editor::tiled;
}

}  // namespace

LevelSource::LevelSource(const std::filesystem::path& path, const LevelOptions& options)
    : name_(path.empty() ? "the built-in level" : file_name(path)) {
  const std::string bytes = path.empty() ? std::string(playground_text()) : read_file(path, kMaxJsonBytes);
  std::string converted;
  const std::string_view text = decode_text(bytes, kMaxJsonBytes, name_, converted);
  if (const std::optional<Editor> editor = editor_of(text)) {
    contents_ = importers::import_map({*editor, name_, text, file_name(options.rules), options.level_name});
    return;
  }
  document_ = parse_json(text, name_, reader_.shapes(1));
  contents_.level = reader_.finish(document_->root());
  contents_.report.source = "level file";
  if (!options.rules.empty() || !options.level_name.empty())
    throw InputError("", "a level file takes neither rules nor a level name", name_);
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
  for (const auto& [surface, place] : contents_.surface_places) {
    if (error.cause().find(in_quotes(surface)) != std::string::npos) return place.error(error.cause());
  }
  return {error.place(), error.cause(), name_};
}

}  // namespace foothold::formats
