// The C API's `foothold_world_parse`, with settings in JSON. A TOML parser and its streams would be a large
// part of the package.
#include "bindings/c/objects.hpp"
#include "bindings/web/module/page.hpp"
#include "foothold/files.hpp"
#include "shared/content/documents/json.hpp"
#include "shared/content/formats/level_source.hpp"
#include "shared/content/formats/settings_reader.hpp"

/// A null `level` is the playground. `configs` is a JSON object of `config` and `profiles`.
FOOTHOLD_TO_PAGE(parseWorld)
foothold_result web_parse_world(const char* level, const char* configs, foothold_world** world) {
  using namespace foothold;
  return c::create(world, [&] {
    const formats::Document document =
        formats::parse_json(configs, "", std::span<const formats::PackedList>());
    const formats::Value root = document.root();
    std::vector<Settings> profiles;
    for (const formats::Value each : root.require("profiles").list())
      profiles.push_back(formats::read_settings(each));
    return std::make_shared<World>(
        parse_level(level != nullptr ? level : formats::playground_json(), "level"),
        formats::read_settings(root.require("config")), std::move(profiles));
  });
}
