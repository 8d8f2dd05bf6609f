#include "shared/formats/scenario.hpp"

#include <cmath>
#include <limits>

#include "foothold/files.hpp"
#include "shared/documents/limits.hpp"
#include "shared/documents/text_file.hpp"
#include "shared/formats/level_source.hpp"
#include "shared/formats/settings_reader.hpp"

namespace foothold::formats {
namespace {

constexpr int kLastTick = std::numeric_limits<int>::max();

std::int8_t read_axis(Value tilt) {
  if (std::abs(tilt.number()) > 1) tilt.fail_expecting("a number from -1 to 1");
  return to_axis(tilt.number());
}

InputRange read_range(Value table) {
  table.allow_keys({"from", "to", "x", "y", "jump", "dash", "grab"});
  const std::optional<Value> from = table.find("from");
  const std::optional<Value> to = table.find("to");
  const int first = from ? from->whole_number(0, kLastTick) : 0;
  InputRange range{Tick{first}, Tick{to ? to->whole_number(first, kLastTick) : kLastTick}};
  if (const auto x = table.find("x")) range.x = read_axis(*x);
  if (const auto y = table.find("y")) range.y = read_axis(*y);
  if (const auto jump = table.find("jump")) range.jump = jump->boolean();
  if (const auto dash = table.find("dash")) range.dash = dash->boolean();
  if (const auto grab = table.find("grab")) range.grab = grab->boolean();
  return range;
}

// Reads a point and gives it to `convert`, whose errors get the point's place.
template <class Convert>
auto convert_point(Value value, Convert convert) {
  const Point point = value.point();
  try {
    return convert(point);
  } catch (const InputError& error) {
    value.fail(error.cause());
  }
}

Position read_position(Value player, const std::vector<Point>& spawns, std::size_t index) {
  if (player.find("position") || spawns.empty())
    return convert_point(player.require("position"), to_position);
  return to_position(spawns[index % spawns.size()]);
}

ScenarioPlayer read_player(Value table, const World& world, std::size_t index) {
  table.allow_keys({"position", "velocity", "inputs"});
  const Position position = read_position(table, world.level().spawns, index);
  Velocity velocity;
  if (const auto given = table.find("velocity")) {
    velocity = convert_point(*given, [&](Point v) { return to_velocity(v, world.settings().tick_rate); });
  }
  std::vector<InputRange> ranges;
  if (const auto inputs = table.find("inputs")) {
    for (const Value range : inputs->list()) ranges.push_back(read_range(range));
  }
  return {position, velocity, InputScript(ranges), table.find("position").value_or(table).place()};
}

std::filesystem::path read_file_path(Value value, const std::filesystem::path& folder) {
  const std::string& text = value.text();
  if (text.empty() || text.find('\0') != std::string::npos) value.fail_expecting("a file's path");
  return folder / path_from(text);
}

World read_world(Value root, LevelReader& inline_level, const std::filesystem::path& folder) {
  Settings settings;
  if (const auto config = root.find("config")) {
    const bool is_path = config->kind() == Kind::text;
    settings = is_path ? load_settings(read_file_path(*config, folder)) : read_settings(*config);
  }
  const std::optional<Value> level = root.find("level");
  LevelOptions options;
  if (const auto rules = root.find("rules")) options.rules = read_file_path(*rules, folder);
  if (const auto name = root.find("level_name")) options.level_name = name->text();
  if (!level || level->kind() == Kind::text)
    return LevelSource(level ? read_file_path(*level, folder) : "", options).take_world(std::move(settings));
  if (!options.rules.empty() || !options.level_name.empty())
    level->fail("rules and a level name need the path of a map");
  return inline_level.finish(*level, std::move(settings));
}

}  // namespace

Scenario load_scenario(const std::filesystem::path& path) {
  return parse_scenario(read_file(path, kMaxJsonBytes), path);
}

Scenario parse_scenario(std::string_view text, const std::filesystem::path& path) {
  LevelReader inline_level;
  const Document document = parse_json(text, file_name(path), inline_level.shapes(2));
  const Value root = document.root();
  root.check_version();
  root.allow_keys({"version", "level", "rules", "level_name", "config", "ticks", "players"});
  const int ticks = root.require("ticks").whole_number(0, kMaxScenarioTicks);
  const std::vector<Value> players = root.require("players").list();
  root.require("players").check_count(players.size(), kMaxScenarioPlayers, "players");

  Scenario scenario{read_world(root, inline_level, path.parent_path()), ticks};
  for (const Value player : players) {
    scenario.players.push_back(read_player(player, scenario.world, scenario.players.size()));
  }
  return scenario;
}

}  // namespace foothold::formats
