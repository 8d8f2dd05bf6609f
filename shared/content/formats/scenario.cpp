#include "shared/content/formats/scenario.hpp"

#include <cmath>

#include "foothold/contact.hpp"
#include "foothold/files.hpp"
#include "shared/content/documents/limits.hpp"
#include "shared/content/documents/text_file.hpp"
#include "shared/content/formats/level_source.hpp"
#include "shared/content/formats/own_world.hpp"
#include "shared/content/formats/raw_values.hpp"
#include "shared/content/formats/scenario_moment.hpp"
#include "shared/content/formats/scenario_room.hpp"
#include "shared/content/formats/settings_reader.hpp"

namespace foothold::formats {
namespace {

std::int8_t read_axis(Value tilt) {
  if (std::abs(tilt.number()) > 1) tilt.fail_expecting("a number from -1 to 1");
  return to_axis(tilt.number());
}

InputRange read_range(Value table) {
  table.allow_keys({"from", "to", "x", "y", "jump", "dash", "grab", "buttons", "aim"});
  const std::optional<Value> from = table.find("from");
  const std::optional<Value> to = table.find("to");
  const std::int64_t first = from ? read_whole(*from, 0, kLastTick) : 0;
  InputRange range{Tick{first}, Tick{to ? read_whole(*to, first, kLastTick) : kLastTick}};
  if (const auto x = table.find("x")) range.x = read_axis(*x);
  if (const auto y = table.find("y")) range.y = read_axis(*y);
  if (const auto jump = table.find("jump")) range.jump = jump->boolean();
  if (const auto dash = table.find("dash")) range.dash = dash->boolean();
  if (const auto grab = table.find("grab")) range.grab = grab->boolean();
  if (const auto buttons = table.find("buttons"))
    range.buttons = static_cast<std::uint16_t>(buttons->whole_number(0, 0xFFFF));
  if (const auto aim = table.find("aim"))
    range.aim = static_cast<std::uint16_t>(aim->whole_number(0, 0xFFFF));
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
  table.allow_keys({"position", "velocity", "inputs", "state", "game", "commands", "expect"});
  const std::optional<Value> state = table.find("state");
  if (state && (table.find("position") || table.find("velocity")))
    state->fail("a state has its own position and velocity");
  const Position position = state ? Position{} : read_position(table, world.level().spawns, index);
  Velocity velocity;
  if (const auto given = table.find("velocity")) {
    velocity = convert_point(*given, [&](Point v) { return to_velocity(v, world.settings().tick_rate); });
  }
  std::vector<InputRange> ranges;
  if (const auto inputs = table.find("inputs")) {
    for (const Value range : inputs->list()) ranges.push_back(read_range(range));
  }
  ScenarioPlayer player{position, velocity, InputScript(ranges),
                        table.find("position").value_or(table).place()};
  if (state) player.state = read_state(*state, world);
  if (const auto game = table.find("game")) player.game = read_game_state(*game);
  if (const auto commands = table.find("commands")) player.commands = read_commands(*commands);
  if (const auto hash = table.find("expect")) player.expect = read_hash(*hash);
  return player;
}

std::filesystem::path read_file_path(Value value, const std::filesystem::path& folder) {
  const std::string& text = value.text();
  if (text.empty() || text.find('\0') != std::string::npos) value.fail_expecting("a file's path");
  return folder / path_from(text);
}

World read_world(Value root, LevelReader& inline_level, const std::filesystem::path& folder,
                 const std::optional<World>& own) {
  Settings settings = own ? own->settings() : Settings{};
  if (const auto config = root.find("config")) {
    const bool is_path = config->kind() == Kind::text;
    settings = is_path ? load_settings(read_file_path(*config, folder)) : read_settings(*config);
  }
  const std::optional<Value> level = root.find("level");
  if (own && !level) return World(own->level(), std::move(settings));
  LevelOptions options;
  options.contact = settings.contact.enabled;
  if (const auto rules = root.find("rules")) options.rules = read_file_path(*rules, folder);
  if (const auto name = root.find("level_name")) options.level_name = name->text();
  if (!level || level->kind() == Kind::text)
    return LevelSource(level ? read_file_path(*level, folder) : "", options).take_world(std::move(settings));
  if (!options.rules.empty() || !options.level_name.empty())
    level->fail("rules and a level name need the path of a map");
  return inline_level.finish(*level, std::move(settings));
}

World with_profiles(const World& world, Value list) {
  const std::vector<Value> entries = list.list();
  list.check_count(entries.size(), kMaxProfiles, "profiles");
  std::vector<Settings> profiles;
  profiles.reserve(entries.size());
  for (const Value entry : entries) profiles.push_back(read_settings(entry));
  try {
    return World(world.level(), world.settings(), std::move(profiles));
  } catch (const InputError& error) {
    list.fail(error.what());
  }
}

}  // namespace

Scenario load_scenario(const std::filesystem::path& path, const std::optional<World>& own) {
  return parse_scenario(read_file(path, kMaxJsonBytes), path, own);
}

Scenario parse_scenario(std::string_view text, const std::filesystem::path& path,
                        const std::optional<World>& own) {
  LevelReader inline_level;
  const Document document = parse_json(text, file_name(path), inline_level.shapes(2));
  const Value root = document.root();
  root.check_version();
  root.allow_keys({"version", "level", "rules", "level_name", "config", "profiles", "first_tick", "ticks",
                   "switches", "players", "room"});
  const int ticks = root.require("ticks").whole_number(0, kMaxScenarioTicks);
  const std::vector<Value> players = root.require("players").list();
  root.require("players").check_count(players.size(), kMaxScenarioPlayers, "players");

  Scenario scenario{read_world(root, inline_level, path.parent_path(), own), ticks};
  if (scenario.world.settings().contact.enabled)
    root.require("players").check_count(players.size(), kMaxContactCharacters,
                                        "players in a room with contact");
  if (const auto profiles = root.find("profiles")) {
    scenario.world = with_profiles(scenario.world, *profiles);
  } else if (own && !own->profiles().empty()) {
    scenario.world = with_profiles_of(*own, scenario.world.level(), scenario.world.settings());
  }
  if (const auto first = root.find("first_tick")) scenario.first_tick = {read_whole(*first, 0, kLastTick)};
  if (const auto switches = root.find("switches"))
    scenario.switches = read_switches(*switches, scenario.world);
  for (const Value player : players) {
    scenario.players.push_back(read_player(player, scenario.world, scenario.players.size()));
  }
  if (const auto room = root.find("room")) scenario.room = read_room(*room, scenario);
  return scenario;
}

}  // namespace foothold::formats
