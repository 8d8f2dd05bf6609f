#include <map>
#include <sstream>

#include "shared/content/formats/level_writer.hpp"
#include "shared/content/formats/settings_writer.hpp"
#include "shared/replay/explain.hpp"
#include "shared/support/json.hpp"
#include "shared/support/text.hpp"

namespace foothold::replay {
namespace {

std::string hex_of(Bytes bytes) {
  std::string text;
  for (const std::uint8_t byte : bytes) text += hex_digits(byte, 2);
  return text;
}

Json switches_json(const Stage& stage, const Correction& correction) {
  std::map<ShapeId, ShapeSwitch> before;
  std::vector<ShapeSwitch> during;
  for (const auto& [known, change] : std::span(stage.switches).first(correction.switches_known)) {
    if (change.from >= correction.base) {
      if (change.from <= correction.last() + 1) during.push_back(change);
    } else if (ShapeSwitch& last = before.try_emplace(change.shape, change).first->second;
               change.from >= last.from) {
      last = change;
    }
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

Json inputs_json(const Correction& correction) {
  Json list = Json::array();
  const std::vector<Step>& steps = correction.rerun;
  for (std::size_t from = 1, to = 1; from < steps.size(); from = ++to) {
    const Input input = steps[from].input;
    while (to + 1 < steps.size() && steps[to + 1].input == input) ++to;
    list.push_back({{"from", correction.base.count + static_cast<std::int64_t>(from)},
                    {"to", correction.base.count + static_cast<std::int64_t>(to)},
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
  if (argument == Argument::position) json["raw"] = {command.position.x.raw, command.position.y.raw};
  if (argument == Argument::velocity) json["raw"] = {command.velocity.x.raw, command.velocity.y.raw};
  if (argument == Argument::until) json["until"] = command.until.count;
  if (argument == Argument::profile) json["profile"] = command.profile;
  if (argument == Argument::bytes) {
    json["offset"] = command.first_byte;
    json["bytes"] = hex_of(Bytes(command.bytes).subspan(command.first_byte, command.byte_count));
  }
  return json;
}

Json player_json(const Correction& correction) {
  const auto& [character, game] = correction.rerun.front().state;
  Json json;
  for_each_field(
      [&](const char* name, auto value) { json["state"][name] = static_cast<std::int64_t>(value); },
      character);
  Bytes bytes = game.bytes;
  while (!bytes.empty() && bytes.back() == 0) bytes = bytes.first(bytes.size() - 1);
  json["game"] = {{"bytes", hex_of(bytes)}, {"frozen_until", game.frozen_until.count}, {"held", game.held}};
  json["inputs"] = inputs_json(correction);
  json["commands"] = Json::array();
  for (const Command& command : correction.commands) json["commands"].push_back(command_json(command));

  const FullState& rerun = correction.rerun.back().state;
  const FullState truth = correction.told.value_or(rerun);
  // Without all that the server applied, no simulation could be expected to match it.
  if (correction.complete || truth == rerun) json["expect"] = hex_digits(truth.hash(), 16);
  return json;
}

}  // namespace

std::string scenario_of(const Stage& stage, const Correction& correction) {
  Json profiles = Json::array();
  for (Settings profile : stage.world.profiles()) {
    profile.surfaces.clear();
    profiles.push_back(formats::settings_json(profile));
  }
  const Json scenario{{"version", 1},
                      {"first_tick", correction.base.count + 1},
                      {"ticks", correction.last() - correction.base},
                      {"players", Json::array({player_json(correction)})},
                      {"switches", switches_json(stage, correction)},
                      {"config", formats::settings_json(stage.world.settings())},
                      {"profiles", std::move(profiles)}};
  // A member to a line. The level may be huge, and so has a writer of its own.
  std::ostringstream out;
  out << '{';
  for (const auto& [key, value] : scenario.items())
    out << to_spaced_text(key) << ": " << to_spaced_text(value) << ",\n ";
  formats::write_level(out << R"("level": )", stage.world.level());
  out << "}\n";
  return out.str();
}

}  // namespace foothold::replay
