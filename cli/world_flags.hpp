#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "foothold/world.hpp"

namespace foothold::cli {

/// `--level`, `--rules`, `--level-name`, `--config` and `--builtin`, for every program that loads a world.
struct WorldFlags {
  void add_to(Command& command);
  /// All but `--level` and `--builtin`, for a command that takes the level as its argument.
  void add_options_to(Command& command);

  /// Reads the files anew at each call, and prints what of a map was not read as drawn. Throws `InputError`.
  [[nodiscard]] World world() const;
  /// The same, but it gives the warnings to the caller.
  [[nodiscard]] World world(std::vector<std::string>& warnings) const;
  /// Those of `--config`, or else the game's or the built-in ones.
  [[nodiscard]] Settings settings() const;
  /// To standard error, each with the level's name.
  void print_warnings(const std::vector<std::string>& warnings) const;

  // Each is empty unless given.
  std::string level;
  std::string rules;
  std::string level_name;
  std::string config;
  std::string builtin{};
  /// A game's own, in place of the built-in one. Its profiles stay, whatever is loaded.
  std::optional<World> own{};
};

}  // namespace foothold::cli
