// Tiled maps and LDtk projects with their rules, and the first ticks in them. An input is a level's name on a
// line, and then files: the map, its rules, and the others in the order in which they are asked for. A
// Tiled map has a project, which is asked for first.
#include <map>
#include <sstream>

#include "foothold/files.hpp"
#include "shared/content/formats/level_writer.hpp"
#include "shared/content/importers/import.hpp"
#include "tests/fuzz/script.hpp"

namespace foothold::fuzz {
namespace {

using importers::Editor;

// So that what is allowed stays within the fuzzer's own limits.
constexpr importers::Limits kLimits{
    .cells = 100'000, .copied_bytes = 8'000'000, .placed_points = 400'000, .shapes = 2'000};

std::string file_text(const Level& level) {
  std::ostringstream text;
  formats::write_level(text, level);
  return text.str();
}

void check_and_play(Level level) {
  const std::string text = file_text(level);
  try {
    require(file_text(parse_level(text, "converted")) == text, "a converted level reads back the same");
  } catch (const InputError& error) {
    require(false, error.what());
  }
  Level shapes_alone{{}, level.shapes, level.markers};
  for (Shape& shape : shapes_alone.shapes) {
    shape.surface.clear();
    shape.path.reset();
  }
  try {
    const World world(std::move(shapes_alone));
  } catch (const InputError& error) {
    require(false, error.what());
  }
  Settings settings;
  settings.surfaces.push_back({.name = "belt", .belt = 3});
  play_briefly(World(std::move(level), std::move(settings)));
}

// With `rules` in place of the input's own, unless that is empty.
importers::Imported import_parts(Editor editor, const std::vector<Step>& parts, const std::string& rules,
                                 bool wants_rules) {
  const Buffer map = parts[1].copy();
  std::size_t next = 2;
  std::map<std::string, std::string> files;
  const auto read = [&](const std::string& path) {
    if (!files.contains(path)) {
      if (next == parts.size()) throw InputError("", "no such file", path);
      files[path] = as_text(parts[next++].rest());
    }
    return path == "rules" && !rules.empty() ? rules : files[path];
  };
  const auto list = [](const std::string& /*folder*/) { return std::vector<std::string>{"a.tiled-project"}; };
  return importers::import_map({editor, "map", as_text(map), "rules", std::string(as_text(parts[0].rest())),
                                read, kLimits, list, wants_rules});
}

void check_rules(Editor editor, const std::vector<Step>& parts, const std::string& rules,
                 const Level& level) {
  try {
    require(file_text(import_parts(editor, parts, rules, false).level) == file_text(level),
            "a map's full rules give the same level");
  } catch (const InputError& error) {
    require(false, error.what());
  }
}

template <Editor editor>
bool run(Bytes input) {
  const std::vector<Step> parts = steps_of(input);
  if (parts.size() < 3) return false;
  try {
    const Level level = import_parts(editor, parts, "", false).level;
    const std::string rules = import_parts(editor, parts, "", true).report.rules;
    // Files are told apart by their order, which is another without the project.
    if (rules.find("project = false") == std::string::npos) check_rules(editor, parts, rules, level);
    check_and_play(level);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

// An empty name stands for an empty file.
Buffer seed(std::string text, std::initializer_list<std::string> samples) {
  for (const std::string& name : samples) {
    text += kStepMarker;
    if (!name.empty()) text += as_text(source_file(("tests/importers/samples/" + name).c_str()));
  }
  return as_buffer(text);
}

std::vector<Buffer> tiled_seeds() {
  const std::string project = "marsh/marsh.tiled-project";
  return {seed("", {"cave.tmx", "rules_v1.toml", "", "rocks.tsx", "lift.tx"}),
          seed("", {"cave.tmx", "", project, "rocks.tsx", "lift.tx"}),
          seed("", {"cave.tmj", "", "", "rocks.tsx"}), seed("", {"marsh/maps/marsh.tmx", "", project}),
          seed("", {"lagoon.tmx", "terrain_v1.toml", ""})};
}

std::vector<Buffer> ldtk_seeds() {
  return {seed("*", {"tower.ldtk", "", "roof.ldtkl"}),
          seed("Roof", {"tower.ldtk", "rules_v1.toml", "roof.ldtkl"}),
          seed("", {"tower.ldtk", "terrain_v1.toml"})};
}

}  // namespace

Target tiled_target() { return {"tiled", run<Editor::tiled>, tiled_seeds}; }
Target ldtk_target() { return {"ldtk", run<Editor::ldtk>, ldtk_seeds}; }

}  // namespace foothold::fuzz
