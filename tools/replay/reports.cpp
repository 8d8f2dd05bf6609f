#include "tools/replay/reports.hpp"

#include <array>
#include <iomanip>
#include <sstream>

#include "shared/replay/playback.hpp"
#include "tools/json_text.hpp"

namespace foothold::tools {
namespace {

constexpr std::array kCauses{"input_lost", "server_push", "shape_changed", "not_deterministic"};
constexpr std::array kCausesInWords{"input lost or too late", "a push by the server", "a shape changed",
                                    "code that is not deterministic"};

std::string number(Tick tick) { return std::to_string(tick.count); }
std::string number(PlayerId player) { return std::to_string(static_cast<std::uint64_t>(player)); }

double seconds_of(const Replay& replay) {
  return static_cast<double>(replay.info().last - replay.info().first + 1) /
         replay.world().settings().tick_rate;
}

std::size_t commands_in(const replay::Track& track) {
  std::size_t count = 0;
  for (const replay::Piece& piece : track.pieces) count += piece.commands.size();
  return count;
}

}  // namespace

std::string info_text(Replay& replay) {
  const ReplayInfo& info = replay.info();
  const replay::Recording& recording = ReplayInternals::of(replay).recording;
  std::ostringstream out;
  out << "room " << in_quotes(info.room) << ", recorded by " << (info.by_client ? "a client" : "the server")
      << " of Foothold " << printable(info.release) << '\n';
  if (recording.header.has_abilities) out << "abilities " << in_quotes(info.game_version) << '\n';
  out << "ticks " << number(info.first) << " to " << number(info.last) << ": " << std::fixed
      << std::setprecision(1) << seconds_of(replay) << " s at " << replay.world().settings().tick_rate
      << " a second" << (info.cut_short ? ", cut short" : "") << '\n';
  for (const replay::Stage& stage : recording.stages) {
    out << "level from tick " << number(stage.first) << ": " << stage.world.level().shapes.size()
        << " shapes, " << stage.switches.size() << " switches";
    if (info.by_client) out << ", " << stage.corrections.size() << " corrections";
    out << '\n';
    for (const replay::Track& track : stage.tracks) {
      out << "  player " << number(track.player) << ": ticks " << number(track.first) << " to "
          << number(track.last);
      if (commands_in(track) > 0) out << ", " << commands_in(track) << " commands";
      out << (track.left.empty() ? "" : ", gone: " + printable(track.left)) << '\n';
    }
  }
  return out.str();
}

std::string info_json(Replay& replay) {
  const ReplayInfo& info = replay.info();
  const replay::Recording& recording = ReplayInternals::of(replay).recording;
  JsonList levels;
  for (const replay::Stage& stage : recording.stages) {
    JsonList characters;
    for (const replay::Track& track : stage.tracks) {
      characters.add(JsonObject()
                         .add("player", number(track.player))
                         .add("first_tick", number(track.first))
                         .add("last_tick", number(track.last))
                         .add("commands", std::to_string(commands_in(track)))
                         .add("left", track.left.empty() ? "null" : json_printable(track.left)));
    }
    levels.add(JsonObject()
                   .add("first_tick", number(stage.first))
                   .add("shapes", std::to_string(stage.world.level().shapes.size()))
                   .add("switches", std::to_string(stage.switches.size()))
                   .add("corrections", std::to_string(stage.corrections.size()))
                   .add("characters", characters.finish()));
  }
  return JsonObject()
             .add("room", json_printable(info.room))
             .add("side", json_text(info.by_client ? "client" : "server"))
             .add("release", json_printable(info.release))
             .add("abilities", recording.header.has_abilities ? json_printable(info.game_version) : "null")
             .add("first_tick", number(info.first))
             .add("last_tick", number(info.last))
             .add("tick_rate", std::to_string(replay.world().settings().tick_rate))
             .add("seconds", std::to_string(seconds_of(replay)))
             .add("cut_short", json_bool(info.cut_short))
             .add("levels", levels.finish())
             .finish() +
         '\n';
}

std::string explanations_text(const std::vector<Explanation>& explanations) {
  std::ostringstream out;
  std::size_t count = 0;
  for (const Explanation& each : explanations) {
    out << "correction " << ++count << ": " << kCausesInWords.at(static_cast<std::size_t>(each.cause))
        << "\n  first wrong tick: ";
    if (each.right_until + 1 < each.tick) out << "one of " << number(each.right_until + 1) << " to ";
    out << number(each.tick) << "\n  " << each.detail << "\n  " << std::left << std::setw(22)
        << "after tick " + number(each.compared) << std::right << std::setw(14) << "predicted"
        << std::setw(14) << "actual" << '\n';
    for (const auto& [name, predicted, actual] : each.fields) {
      out << "  " << std::left << std::setw(22) << name << std::right << std::setw(14) << predicted
          << std::setw(14) << actual << '\n';
    }
    out << '\n';
  }
  out << count << (count == 1 ? " correction\n" : " corrections\n");
  return out.str();
}

std::string explanations_json(const std::vector<Explanation>& explanations) {
  JsonList list;
  for (const Explanation& each : explanations) {
    JsonList fields;
    for (const auto& [name, predicted, actual] : each.fields) {
      fields.add(JsonObject()
                     .add("name", json_text(name))
                     .add("predicted", json_text(predicted))
                     .add("actual", json_text(actual)));
    }
    list.add(JsonObject()
                 .add("cause", json_text(kCauses.at(static_cast<std::size_t>(each.cause))))
                 .add("detail", json_text(each.detail))
                 .add("tick", number(each.tick))
                 .add("right_until", number(each.right_until))
                 .add("compared", number(each.compared))
                 .add("fields", fields.finish()));
  }
  return JsonObject().add("corrections", list.finish()).finish() + '\n';
}

}  // namespace foothold::tools
