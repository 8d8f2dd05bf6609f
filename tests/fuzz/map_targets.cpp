// Tiled maps and LDtk projects with their rules, and the first ticks in them. An input is a level's name on a
// line, and then files: the map, its rules, and the others in the order in which they are asked for.
#include <sstream>

#include "foothold/files.hpp"
#include "shared/formats/level_writer.hpp"
#include "shared/importers/import.hpp"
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
  play_briefly(World(std::move(level)));
}

template <Editor editor>
bool run(Bytes input) {
  const std::vector<Step> parts = steps_of(input);
  if (parts.size() < 3) return false;
  const Buffer map = parts[1].copy();
  std::size_t next = 2;
  const auto read = [&](const std::string& path) {
    if (next == parts.size()) throw InputError("", "no such file", path);
    return std::string(as_text(parts[next++].rest()));
  };
  try {
    check_and_play(importers::import_map({editor, "map", as_text(map), "rules",
                                          std::string(as_text(parts[0].rest())), read, kLimits})
                       .level);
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
  return {seed("", {"cave.tmx", "rules_v1.toml", "rocks.tsx", "lift.tx"}),
          seed("", {"cave.tmx", "", "rocks.tsx", "lift.tx"}), seed("", {"cave.tmj", "", "rocks.tsx"})};
}

std::vector<Buffer> ldtk_seeds() {
  return {seed("*", {"tower.ldtk", "", "roof.ldtkl"}),
          seed("Roof", {"tower.ldtk", "rules_v1.toml", "roof.ldtkl"})};
}

}  // namespace

Target tiled_target() { return {"tiled", run<Editor::tiled>, tiled_seeds}; }
Target ldtk_target() { return {"ldtk", run<Editor::ldtk>, ldtk_seeds}; }

}  // namespace foothold::fuzz
