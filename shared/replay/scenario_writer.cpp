#include <algorithm>
#include <map>
#include <memory>
#include <sstream>

#include "shared/content/formats/level_writer.hpp"
#include "shared/content/formats/settings_writer.hpp"
#include "shared/replay/explain.hpp"
#include "shared/replay/room_playback.hpp"
#include "shared/support/json.hpp"
#include "shared/support/require.hpp"
#include "shared/support/text.hpp"

namespace foothold::replay {
namespace {

std::string hex_of(Bytes bytes) {
  std::string text;
  for (const std::uint8_t byte : bytes) text += hex_digits(byte, 2);
  return text;
}

std::string trimmed_hex_of(Bytes bytes) {
  while (!bytes.empty() && bytes.back() == 0) bytes = bytes.first(bytes.size() - 1);
  return hex_of(bytes);
}

/// As text, since a JSON number cannot hold every one.
template <class Id>
std::string id_text(Id id) {
  return hex_digits(static_cast<std::uint64_t>(id), 16);
}

template <class Unit>
Json raw_json(Vector<Quantity<Unit>> pair) {
  return Json::array({pair.x.raw, pair.y.raw});
}

/// Those that matter to the ticks after `base`, up to `end`.
Json switches_json(const Stage& stage, std::size_t known, Tick base, Tick end) {
  std::map<ShapeId, ShapeSwitch> before;
  std::vector<ShapeSwitch> during;
  const auto take = [&](const ShapeSwitch& change) {
    if (change.from >= base) {
      if (change.from <= end + 1) during.push_back(change);
    } else if (ShapeSwitch& last = before.try_emplace(change.shape, change).first->second;
               change.from >= last.from) {
      last = change;
    }
  };
  for (const Switch& each : std::span(stage.switches).first(known)) {
    each.for_each(take);
    require(during.size() <= max_switches_kept(stage), "it has more switches than any room");
  }
  Json list = Json::array();
  const auto add = [&](const ShapeSwitch& change) {
    list.push_back({{"shape", change.shape}, {"on", change.on}, {"from", change.from.count}});
  };
  for (const auto& [shape, change] : before) {
    if (!change.on) add(change);
  }
  for (const ShapeSwitch& change : during) add(change);
  return list;
}

/// One for each tick after `base`.
Json inputs_json(const std::vector<Input>& inputs, Tick base) {
  Json list = Json::array();
  for (std::size_t from = 0, to = 0; from < inputs.size(); from = ++to) {
    const Input input = inputs[from];
    while (to + 1 < inputs.size() && inputs[to + 1] == input) ++to;
    list.push_back({{"from", base.count + 1 + static_cast<std::int64_t>(from)},
                    {"to", base.count + 1 + static_cast<std::int64_t>(to)},
                    {"x", input.x / double{kFullAxis}},
                    {"y", input.y / double{kFullAxis}},
                    {"jump", input.jump},
                    {"dash", input.dash},
                    {"grab", input.grab},
                    {"buttons", input.buttons},
                    {"aim", input.aim}});
  }
  return list;
}

Json command_json(const Command& command) {
  using Argument = CommandType::Argument;
  const Argument argument = type_of(command).argument;
  Json json{{"tick", command.tick.count}, {"type", type_of(command).name}};
  if (argument == Argument::arrival) json["id"] = id_text(command.player);
  if (argument == Argument::position || argument == Argument::arrival)
    json["raw"] = raw_json(command.position);
  if (argument == Argument::velocity) json["raw"] = raw_json(command.velocity);
  if (argument == Argument::until) json["until"] = command.until.count;
  if (argument == Argument::profile) json["profile"] = command.profile;
  if (argument == Argument::bytes || argument == Argument::room_bytes) {
    json["offset"] = command.first_byte;
    json["bytes"] =
        hex_of(Bytes(command.bytes)
                   .subspan(argument == Argument::bytes ? command.first_byte : 0, command.byte_count));
  }
  return json;
}

Json player_json(const FullState& state, const Json& inputs) {
  const GameState& game = state.game;
  CharacterState character = state.character;
  Json json;
  for_each_field(
      [&](const char* name, const auto& field) {
        // A release that lacks a field of the tail can run a scenario that does not use it.
        const bool is_in_tail = static_cast<const void*>(&field) >= whole_tail_of(character).data();
        const auto value = static_cast<std::int64_t>(field);
        if (!is_in_tail || value != 0) json["state"][name] = value;
      },
      character);
  json["game"] = {
      {"bytes", trimmed_hex_of(game.bytes)}, {"frozen_until", game.frozen_until.count}, {"held", game.held}};
  json["inputs"] = inputs;
  return json;
}

Json player_json(const Correction& correction) {
  std::vector<Input> inputs;
  for (const Step& step : std::span(correction.rerun).subspan(1)) inputs.push_back(step.input);
  Json json = player_json(correction.rerun.front().state, inputs_json(inputs, correction.base));
  json["commands"] = Json::array();
  for (const Command& command : correction.commands) json["commands"].push_back(command_json(command));

  const FullState& rerun = correction.rerun.back().state;
  const FullState truth = correction.told.value_or(rerun);
  // Without all that the server applied, no simulation could be expected to match it.
  if (correction.complete || truth == rerun) json["expect"] = hex_digits(truth.hash(), 16);
  return json;
}

Json room_json(const RoomState& room) {
  Json json{{"ids", Json::array()}, {"random", hex_digits(room.random, 16)}};
  for (const PlayerId id : room.players)
    json["ids"].push_back(id == PlayerId::none ? Json() : Json(id_text(id)));
  for (const Crate& crate : room.crates) {
    json["crates"].push_back({{"id", id_text(crate.id)},
                              {"position", raw_json(crate.position)},
                              {"size", raw_json(crate.size)},
                              {"velocity", raw_json(crate.velocity)},
                              {"pushers", crate.pushers},
                              {"code", crate.code},
                              {"start", raw_json(crate.start)},
                              {"carried_speed", crate.carried_speed.raw},
                              {"support", crate.support},
                              {"waiting", crate.waiting}});
    if (crate.upside_down) json["crates"].back()["upside_down"] = true;
  }
  for (const Projectile& shot : room.projectiles) {
    json["projectiles"].push_back({{"id", id_text(shot.id)},
                                   {"position", raw_json(shot.position)},
                                   {"velocity", raw_json(shot.velocity)},
                                   {"owner", id_text(shot.owner)},
                                   {"gravity", shot.gravity.raw},
                                   {"size", raw_json(shot.size)},
                                   {"ticks", shot.ticks},
                                   {"code", shot.code},
                                   {"value", shot.value}});
  }
  const auto& [pressed, crumbling, clocks, off, off_next] = room.machinery;
  for (std::size_t plate = 0; plate < pressed.size(); ++plate) {
    if (pressed[plate]) json["pressed"].push_back(plate);
  }
  for (const std::int32_t ticks : crumbling) json["crumbling"].push_back(ticks);
  for (const auto& [shape, ticks, stopped] : clocks)
    json["clocks"].push_back({{"shape", shape}, {"ticks", ticks}, {"stopped", stopped}});
  for (const ShapeId shape : off) json["off"].push_back(shape);
  for (const ShapeId shape : off_next) json["off_next"].push_back(shape);
  if (!room.data.empty()) json["data"] = trimmed_hex_of(room.data[0].bytes);
  return json;
}

/// The last tick, up to `wanted`, that follows from `first` without a break.
Tick last_unbroken(const RoomLog& log, Tick first, Tick wanted) {
  std::span runs = std::span(log.runs()).subspan(log.run_reaching(first));
  while (runs.size() > 1 && runs[0].last < wanted && runs[1].first == runs[0].last + 1 &&
         !runs[1].stored.corrected)
    runs = runs.subspan(1);
  return std::min(wanted, runs[0].last);
}

/// Adds the world to the rest of a scenario.
std::string scenario_text(Json scenario, const World& world) {
  scenario["config"] = formats::settings_json(world.settings());
  scenario["profiles"] = Json::array();
  for (Settings profile : world.profiles()) {
    profile.surfaces.clear();
    scenario["profiles"].push_back(formats::settings_json(profile));
  }
  // A member to a line. The level may be huge, and so has a writer of its own.
  std::ostringstream out;
  out << '{';
  for (const auto& [key, value] : scenario.items())
    out << to_spaced_text(key) << ": " << to_spaced_text(value) << ",\n ";
  formats::write_level(out << R"("level": )", world.level());
  out << "}\n";
  return out.str();
}

}  // namespace

std::string scenario_of(const Stage& stage, const Correction& correction) {
  return scenario_text(
      {{"version", 1},
       {"first_tick", correction.base.count + 1},
       {"ticks", correction.last() - correction.base},
       {"players", Json::array({player_json(correction)})},
       {"switches", switches_json(stage, correction.switches_known, correction.base, correction.last())}},
      stage.world);
}

std::string scenario_of(const Stage& stage, const RoomCorrection& correction, const Abilities& abilities) {
  // The last predicted ticks of a recording never became final.
  RoomPlayback playback(stage, abilities, std::make_shared<ShapeSwitches>(),
                        std::min(correction.base + 1, stage.room.runs().back().last));
  const Keyframe start = playback.timeline().keyframe(playback.timeline().now());
  const Tick last = last_unbroken(stage.room, start.tick + 1, std::max(correction.last, start.tick + 1));
  Json room = room_json(start.room);
  std::vector<std::vector<Input>> inputs(start.states.size());
  for (Tick tick = start.tick + 1; tick <= last; ++tick) {
    playback.advance();
    const Timeline& timeline = playback.timeline();
    // A damaged file may change the number of pawns at a keyframe.
    for (std::size_t pawn = 0; pawn < inputs.size(); ++pawn)
      inputs[pawn].push_back(pawn < timeline.pawns() ? timeline.input_at(tick, pawn) : Input{});
    for (const Command& command : timeline.commands_between(tick - 1, tick))
      room["commands"].push_back({{"slot", command.pawn}, {"command", command_json(command)}});
  }
  // The hash is the server's only if the rest of its run ends as recorded.
  const std::uint64_t hash = playback.timeline().room_hash(last);
  while (!playback.is_checked()) playback.advance();
  if (!playback.divergence()) room["expect"] = hex_digits(hash, 16);

  Json players = Json::array();
  for (std::size_t pawn = 0; pawn < inputs.size(); ++pawn) {
    const Json held = inputs_json(inputs[pawn], start.tick);
    players.push_back(start.room.is_present(pawn) ? player_json(start.states[pawn], held)
                                                  : Json{{"position", {0, 0}}, {"inputs", held}});
  }
  return scenario_text({{"version", 1},
                        {"first_tick", start.tick.count + 1},
                        {"ticks", last - start.tick},
                        {"players", std::move(players)},
                        {"room", std::move(room)},
                        {"switches", switches_json(stage, stage.switches.size(), start.tick, last)}},
                       stage.world);
}

}  // namespace foothold::replay
