#include "shared/content/formats/scenario_moment.hpp"

#include <algorithm>
#include <cmath>
#include <type_traits>

#include "shared/content/formats/raw_values.hpp"
#include "shared/simulation/controller/state/state.hpp"
#include "shared/simulation/world/compiled_world.hpp"

namespace foothold::formats {
namespace {

constexpr std::size_t kMaxScenarioSwitches = 100'000;

/// A freeze may be for ever.
Tick read_until(Value value) {
  const auto limit = static_cast<double>(kLastTick);
  if (std::abs(value.number()) > limit) return {value.number() > 0 ? kLastTick : -kLastTick};
  return {read_whole(value, -kLastTick, kLastTick)};
}

void read_part_of_state(Value table, Command& command) {
  table.allow_keys({"tick", "type", "offset", "bytes"});
  command.byte_count = read_hex_bytes(table.require("bytes"), command.bytes);
  if (const auto offset = table.find("offset"))
    command.first_byte = offset->whole_number(0, static_cast<int>(kGameStateBytes - command.byte_count));
  std::rotate(command.bytes.begin(), command.bytes.end() - command.first_byte, command.bytes.end());
}

}  // namespace

Command read_command(Value table) {
  std::vector<std::string_view> names;
  std::vector<Command::Kind> kinds;
  for (std::size_t index = 0; index < command_types().size(); ++index) {
    const auto kind = static_cast<Command::Kind>(index);
    if (is_for_room({{}, kind})) continue;
    names.push_back(command_types()[index].name);
    kinds.push_back(kind);
  }
  Command command{{read_whole(table.require("tick"), 0, kLastTick)},
                  kinds[table.require("type").choice(names)]};
  const auto argument = [&](std::string_view key) {
    table.allow_keys({"tick", "type", key});
    return table.require(key);
  };
  switch (type_of(command).argument) {
    case CommandType::Argument::position:
      command.position = read_raw_pair<LengthUnit>(argument("raw"));
      break;
    case CommandType::Argument::velocity:
      command.velocity = read_raw_pair<SpeedUnit>(argument("raw"));
      break;
    case CommandType::Argument::until:
      command.until = read_until(argument("until"));
      break;
    case CommandType::Argument::profile:
      command.profile = read_raw<ProfileId>(argument("profile"));
      break;
    case CommandType::Argument::bytes:
      read_part_of_state(table, command);
      break;
    case CommandType::Argument::none:
    case CommandType::Argument::arrival:
    case CommandType::Argument::room_bytes:
      table.allow_keys({"tick", "type"});
      break;
  }
  return command;
}

CharacterState read_state(Value table, const World& world) {
  CharacterState state;
  std::vector<std::string_view> names;
  for_each_field(
      [&](const char* name, auto& field) {
        // A scenario may be older than a field of the tail.
        const bool is_in_tail = static_cast<void*>(&field) >= whole_tail_of(state).data();
        if (!is_in_tail || table.find(name))
          field = read_raw<std::remove_reference_t<decltype(field)>>(table.require(name));
        names.emplace_back(name);
      },
      state);
  for (const Value member : table.members()) {
    const auto is_it = [&](std::string_view name) { return same_word(name, member.key()); };
    if (std::none_of(names.begin(), names.end(), is_it))
      member.fail("unknown key; " + advice_for(member.key(), names));
  }
  if (!is_valid(state, CompiledWorld::of(world)))
    table.fail("this state is out of range for the level and its settings");
  return state;
}

GameState read_game_state(Value table) {
  table.allow_keys({"bytes", "frozen_until", "held"});
  GameState game;
  if (const auto bytes = table.find("bytes")) read_hex_bytes(*bytes, game.bytes);
  if (const auto until = table.find("frozen_until")) game.frozen_until = read_until(*until);
  if (const auto held = table.find("held")) game.held = read_raw<std::uint16_t>(*held);
  return game;
}

std::vector<Command> read_commands(Value list) {
  std::vector<Command> commands;
  for (const Value entry : list.list()) commands.push_back(read_command(entry));
  std::stable_sort(commands.begin(), commands.end(),
                   [](const Command& a, const Command& b) { return a.tick < b.tick; });
  return commands;
}

ShapeSwitches read_switches(Value list, const World& world) {
  const std::vector<Value> entries = list.list();
  list.check_count(entries.size(), std::max(kMaxScenarioSwitches, 4 * world.level().shapes.size()),
                   "switches");
  ShapeSwitches switches;
  for (const Value entry : entries) {
    entry.allow_keys({"shape", "on", "from"});
    const auto shape = read_raw<ShapeId>(entry.require("shape"));
    if (static_cast<std::size_t>(shape) >= world.level().shapes.size())
      entry.require("shape").fail("the level has no such shape");
    switches.set(shape, entry.require("on").boolean(), {read_whole(entry.require("from"), 0, kLastTick)});
  }
  return switches;
}

std::uint64_t read_hash(Value text) {
  std::uint64_t hash = 0;
  if (text.text().size() != 16 || !parse_hex(text.text(), hash)) text.fail_expecting("16 hexadecimal digits");
  return hash;
}

}  // namespace foothold::formats
