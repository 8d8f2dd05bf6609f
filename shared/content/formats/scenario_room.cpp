#include "shared/content/formats/scenario_room.hpp"

#include <algorithm>
#include <string_view>

#include "shared/content/formats/raw_values.hpp"
#include "shared/content/formats/scenario_moment.hpp"

namespace foothold::formats {
namespace {

/// The list of `read(each)`, which is empty without the key.
template <class Read>
auto read_entries(Value table, const char* key, std::size_t most, Read read) {
  std::vector<decltype(read(table))> values;
  const std::optional<Value> list = table.find(key);
  if (!list) return values;
  const std::vector<Value> entries = list->list();
  list->check_count(entries.size(), most, "entries");
  values.reserve(entries.size());
  for (const Value entry : entries) values.push_back(read(entry));
  return values;
}

PlayerId read_player_id(Value text) {
  return text.kind() == Kind::null ? PlayerId::none : PlayerId{read_hash(text)};
}

Crate read_exact_crate(Value table) {
  table.allow_keys({"id", "position", "size", "velocity", "pushers", "code", "start", "carried_speed",
                    "support", "waiting", "upside_down"});
  const std::optional<Value> upside_down = table.find("upside_down");
  return {read_raw_pair<LengthUnit>(table.require("position")),
          read_raw_pair<LengthUnit>(table.require("size")),
          read_raw_pair<SpeedUnit>(table.require("velocity")),
          read_raw<int>(table.require("pushers")),
          read_raw<std::int32_t>(table.require("code")),
          ObjectId{read_hash(table.require("id"))},
          read_raw_pair<LengthUnit>(table.require("start")),
          Speed{read_raw<std::int32_t>(table.require("carried_speed"))},
          read_raw<PieceId>(table.require("support")),
          table.require("waiting").boolean(),
          upside_down && upside_down->boolean()};
}

Projectile read_exact_projectile(Value table) {
  table.allow_keys({"id", "position", "velocity", "owner", "gravity", "size", "ticks", "code", "value"});
  return {read_raw_pair<LengthUnit>(table.require("position")),
          read_raw_pair<SpeedUnit>(table.require("velocity")),
          read_player_id(table.require("owner")),
          Speed{read_raw<std::int32_t>(table.require("gravity"))},
          read_raw_pair<LengthUnit>(table.require("size")),
          read_raw<std::uint16_t>(table.require("ticks")),
          read_raw<std::uint16_t>(table.require("code")),
          read_raw<std::int32_t>(table.require("value")),
          ObjectId{read_hash(table.require("id"))}};
}

PathClock read_path_clock(Value table) {
  table.allow_keys({"shape", "ticks", "stopped"});
  return {read_raw<ShapeId>(table.require("shape")),
          read_whole(table.require("ticks"), -kLastTick, kLastTick), table.require("stopped").boolean()};
}

MachineState read_machine_state(Value table) {
  MachineState state{{},
                     read_entries(table, "crumbling", kMaxTriggers, read_raw<std::int32_t>),
                     read_entries(table, "clocks", kMaxDrivenPaths, read_path_clock),
                     read_entries(table, "off", kMaxShapesOff, read_raw<ShapeId>),
                     read_entries(table, "off_next", kMaxShapesOff, read_raw<ShapeId>)};
  const auto read_plate = [](Value index) { return index.whole_number(0, static_cast<int>(kMaxPlates) - 1); };
  for (const int plate : read_entries(table, "pressed", kMaxPlates, read_plate)) state.pressed[plate] = true;
  return state;
}

Command read_any_command(Value table) {
  const std::string& type = table.require("type").text();
  const auto is = [&](Command::Kind kind) { return same_word(type, type_of({{}, kind}).name); };
  Command command{{read_whole(table.require("tick"), 0, kLastTick)}, Command::Kind::leave};
  if (is(Command::Kind::leave)) {
    table.allow_keys({"tick", "type"});
  } else if (is(Command::Kind::join)) {
    table.allow_keys({"tick", "type", "id", "raw"});
    command.kind = Command::Kind::join;
    command.player = PlayerId{read_hash(table.require("id"))};
    command.position = read_raw_pair<LengthUnit>(table.require("raw"));
  } else if (is(Command::Kind::set_room_data)) {
    table.allow_keys({"tick", "type", "offset", "bytes"});
    command.kind = Command::Kind::set_room_data;
    command.byte_count = read_hex_bytes(table.require("bytes"), command.bytes);
    command.first_byte =
        table.require("offset").whole_number(0, static_cast<int>(kRoomDataBytes - command.byte_count));
  } else {
    command = read_command(table);
  }
  return command;
}

}  // namespace

ScenarioRoom read_room(Value table, const Scenario& scenario) {
  if (!scenario.world.settings().contact.enabled) table.fail("it needs contact.enabled");
  table.allow_keys({"ids", "crates", "projectiles", "pressed", "crumbling", "clocks", "off", "off_next",
                    "random", "data", "commands", "expect"});
  ScenarioRoom room{{scenario.first_tick - 1}};
  RoomState& state = room.start.room;
  state.players = read_entries(table, "ids", kMaxContactCharacters, read_player_id);
  if (state.players.empty() || state.players.size() != scenario.players.size())
    table.require("ids").fail_expecting("an id or null for each of the players, and at least one");
  for (const ScenarioPlayer& player : scenario.players) {
    const bool is_present = state.is_present(room.start.states.size());
    if (is_present && !player.state) table.require("ids").fail("each player with an id needs a state");
    room.start.states.push_back(is_present ? FullState{*player.state, player.game} : FullState{});
  }
  room.start.inputs.resize(state.players.size());
  state.crates = read_entries(table, "crates", kMaxCrates, read_exact_crate);
  state.projectiles = read_entries(table, "projectiles", kMaxProjectiles, read_exact_projectile);
  state.machinery = read_machine_state(table);
  if (const auto random = table.find("random")) state.random = read_hash(*random);
  if (const auto data = table.find("data")) read_hex_bytes(*data, state.data.emplace_back().bytes);
  if (!is_valid(room.start, scenario.world))
    table.fail("this room is out of range for the level and its settings");

  room.commands = read_entries(table, "commands", kMaxScenarioTicks, [&](Value entry) {
    entry.allow_keys({"slot", "command"});
    Command command = read_any_command(entry.require("command"));
    command.pawn = entry.require("slot").whole_number(0, static_cast<int>(state.players.size()) - 1);
    return command;
  });
  if (const auto hash = table.find("expect")) room.expect = read_hash(*hash);
  return room;
}

}  // namespace foothold::formats
