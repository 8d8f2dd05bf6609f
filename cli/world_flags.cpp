#include "cli/world_flags.hpp"

#include <iostream>

#include "shared/content/documents/text_file.hpp"
#include "shared/content/formats/crowding.hpp"
#include "shared/content/formats/level_source.hpp"
#include "shared/content/formats/own_world.hpp"
#include "shared/support/text.hpp"

namespace foothold::cli {
namespace {

formats::Builtin builtin_named(const std::string& name) {
  return name == "terrain" ? formats::Builtin::terrain : formats::Builtin::playground;
}

}  // namespace

void WorldFlags::add_to(Command& command) {
  command.option("--level", level, "A level file, Tiled map or LDtk project; the built-in level unless given")
      .value_name("FILE");
  add_options_to(command);
  command
      .option("--builtin", builtin,
              "Whose level and settings stand in for --level and --config; playground unless given")
      .choices({"playground", "terrain"})
      .value_name("NAME")
      .without_default();
}

void WorldFlags::add_options_to(Command& command) {
  command.option("--rules", rules, "What the map's layers, tiles and objects mean, in TOML")
      .value_name("FILE");
  command
      .option("--level-name", level_name, "Which LDtk level, or * for a whole world; the first unless given")
      .value_name("NAME");
  command.option("--config", config, "The settings, in TOML").value_name("FILE");
}

World WorldFlags::world() const {
  std::vector<std::string> warnings;
  World loaded = world(warnings);
  print_warnings(warnings);
  return loaded;
}

Settings WorldFlags::settings() const {
  if (!config.empty()) return load_settings(formats::path_from(config));
  return own && builtin.empty() ? own->settings() : formats::settings_of(builtin_named(builtin));
}

World WorldFlags::world(std::vector<std::string>& warnings) const {
  const bool keeps_own_level = own && level.empty() && builtin.empty();
  if (keeps_own_level && config.empty()) return *own;
  Settings chosen = settings();
  if (keeps_own_level) return formats::with_profiles_of(*own, own->level(), std::move(chosen));
  formats::LevelSource source(formats::path_from(level),
                              {formats::path_from(rules), level_name, chosen.contact.enabled}, false,
                              builtin_named(builtin));
  warnings = source.report().warnings;
  World world = source.take_world(std::move(chosen));
  if (own && !own->profiles().empty())
    world = formats::with_profiles_of(*own, world.level(), world.settings());
  if (const auto crowding = formats::crowding_warning(world)) warnings.push_back(*crowding);
  return world;
}

void WorldFlags::print_warnings(const std::vector<std::string>& warnings) const {
  for (const std::string& warning : warnings)
    std::cerr << printable(level) << ": warning: " << warning << '\n';
}

}  // namespace foothold::cli
