#include <map>
#include <sstream>
#include <utility>

#include "shared/controller/state.hpp"
#include "shared/formats/level_writer.hpp"
#include "shared/formats/scenario.hpp"
#include "shared/formats/settings_writer.hpp"
#include "shared/math/text.hpp"
#include "shared/replay/explain.hpp"

namespace foothold::replay {
namespace {

const char* json_of(bool value) { return value ? "true" : "false"; }

std::string json_of(Bytes bytes) {
  std::string text = "\"";
  for (const std::uint8_t byte : bytes) text += hex_digits(byte, 2);
  return text + '"';
}

Bytes without_final_zeros(Bytes bytes) {
  while (!bytes.empty() && bytes.back() == 0) bytes = bytes.first(bytes.size() - 1);
  return bytes;
}

/// Writes the separators of a JSON list or object.
class Commas {
 public:
  explicit Commas(const char* gap) : gap_(gap) {}
  std::string operator()() { return std::exchange(first_, false) ? gap_ : std::string(",") + gap_; }

 private:
  const char* gap_;
  bool first_ = true;
};

void write_switches(std::ostream& out, const Stage& stage, const Correction& correction) {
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
  Commas comma("\n  ");
  const auto write = [&](const ShapeSwitch& change) {
    out << comma() << R"({"shape": )" << static_cast<std::uint32_t>(change.shape) << R"(, "on": )"
        << json_of(change.on) << R"(, "from": )" << change.from.count << '}';
  };
  out << ",\n \"switches\": [";
  for (const auto& [shape, change] : before) {
    if (!change.on) write(change);
  }
  for (const ShapeSwitch& change : during) write(change);
  out << ']';
}

void write_state(std::ostream& out, const State& state) {
  Commas comma(" ");
  out << "\n  \"state\": {";
  for_each_field(
      [&](const char* name, auto value) {
        out << comma() << '"' << name << "\": " << static_cast<std::int64_t>(value);
      },
      state.character);
  out << "},\n  \"game\": {\"bytes\": " << json_of(without_final_zeros(state.game.bytes))
      << R"(, "frozen_until": )" << state.game.frozen_until.count << R"(, "held": )" << state.game.held
      << '}';
}

void write_inputs(std::ostream& out, const Correction& correction) {
  Commas comma("\n   ");
  out << ",\n  \"inputs\": [";
  const std::vector<Step>& steps = correction.rerun;
  for (std::size_t from = 1, to = 1; from < steps.size(); from = ++to) {
    const Input input = steps[from].input;
    while (to + 1 < steps.size() && steps[to + 1].input == input) ++to;
    out << comma() << R"({"from": )" << correction.base.count + static_cast<std::int64_t>(from)
        << R"(, "to": )" << correction.base.count + static_cast<std::int64_t>(to) << R"(, "x": )"
        << input.x / double{kFullAxis} << R"(, "y": )" << input.y / double{kFullAxis} << R"(, "jump": )"
        << json_of(input.jump) << R"(, "dash": )" << json_of(input.dash) << R"(, "grab": )"
        << json_of(input.grab) << R"(, "buttons": )" << input.buttons << R"(, "aim": )" << input.aim << '}';
  }
  out << ']';
}

void write_argument(std::ostream& out, const Command& command) {
  const auto pair = [&](auto value) { out << R"(, "raw": [)" << value.x.raw << ", " << value.y.raw << ']'; };
  switch (command.kind) {
    case Command::Kind::teleport:
    case Command::Kind::set_spawn:
      return pair(command.position);
    case Command::Kind::launch:
    case Command::Kind::push:
      return pair(command.velocity);
    case Command::Kind::freeze:
      out << R"(, "until": )" << command.until.count;
      return;
    case Command::Kind::set_profile:
      out << R"(, "profile": )" << static_cast<int>(command.profile);
      return;
    case Command::Kind::set_game_state:
      out << R"(, "offset": )" << command.first_byte << R"(, "bytes": )"
          << json_of(Bytes(command.bytes).subspan(command.first_byte, command.byte_count));
      return;
    case Command::Kind::respawn:
      return;
  }
}

void write_commands(std::ostream& out, const std::vector<Command>& commands) {
  Commas comma("\n   ");
  out << ",\n  \"commands\": [";
  for (const Command& command : commands) {
    out << comma() << R"({"tick": )" << command.tick.count << R"(, "type": ")"
        << formats::kCommandNames[static_cast<std::size_t>(command.kind)] << '"';
    write_argument(out, command);
    out << '}';
  }
  out << ']';
}

}  // namespace

std::string scenario_of(const Stage& stage, const Correction& correction) {
  std::ostringstream out;
  out.imbue(std::locale::classic());
  out << R"({"version": 1, "first_tick": )" << correction.base.count + 1 << R"(, "ticks": )"
      << correction.last() - correction.base << ",\n \"players\": [{";
  write_state(out, correction.rerun.front().state);
  write_inputs(out, correction);
  write_commands(out, correction.commands);
  const State& rerun = correction.rerun.back().state;
  const State truth = correction.told.value_or(rerun);
  // Without all that the server applied, no simulation could be expected to match it.
  if (correction.complete || truth == rerun)
    out << ",\n  \"expect\": \"" << hex_digits(truth.hash(), 16) << '"';
  out << "}]";
  write_switches(out, stage, correction);
  out << ",\n \"config\": " << formats::settings_json(stage.world.settings()) << ",\n \"profiles\": [";
  Commas comma("\n  ");
  for (Settings profile : stage.world.profiles()) {
    profile.surfaces.clear();
    out << comma() << formats::settings_json(profile);
  }
  out << "],\n \"level\": ";
  formats::write_level(out, stage.world.level());
  out << "}\n";
  return out.str();
}

}  // namespace foothold::replay
