#include "tools/command/replay/reports.hpp"

#include <array>
#include <iomanip>
#include <sstream>

#include "shared/replay/playback.hpp"
#include "shared/support/json.hpp"
#include "shared/support/text.hpp"

namespace foothold::tools {
namespace {

constexpr std::array kCauses{"input_lost", "server_push", "shape_changed", "not_deterministic",
                             "other_input"};
constexpr std::array kCausesInWords{"input lost or too late", "a push by the server", "a shape changed",
                                    "code that is not deterministic", "another player's input"};
constexpr std::array kAttendance{"playing", "watching", "named", "dropped", "resumed", "left"};

std::string number(Tick tick) { return std::to_string(tick.count); }
std::string number(PlayerId player) { return std::to_string(static_cast<std::uint64_t>(player)); }

double seconds_of(const Replay& replay) {
  return static_cast<double>(replay.info().last - replay.info().first + 1) /
         replay.world().settings().tick_rate;
}

std::vector<replay::Stay> stays_in(const replay::Stage& stage) {
  std::vector<replay::Stay> stays = stage.room.stays();
  for (const replay::Track& track : stage.tracks) {
    stays.push_back({track.player, track.first, track.last, 0, track.left});
    for (const replay::Segment& segment : track.segments) stays.back().commands += segment.commands.size();
  }
  return stays;
}

std::size_t corrections_in(const replay::Stage& stage) {
  return stage.corrections.size() + stage.room_corrections.size();
}

std::string note_text(const AttendanceNote& note) {
  const bool has_left = note.kind == AttendanceNote::Kind::left;
  std::string text = "  tick " + number(note.tick) + ": " + number(note.player) + " " +
                     kAttendance.at(static_cast<std::size_t>(note.kind));
  if (!note.name.empty()) text += " " + in_quotes(note.name);
  if (note.party != note.player) text += ", with " + number(note.party);
  if (!note.transport.empty()) text += ", over " + in_quotes(note.transport);
  if (has_left && note.reason != Reason::left) text += ", " + std::string(name_of(note.reason));
  if (!note.other_room.empty()) text += (has_left ? ", to " : ", from ") + in_quotes(note.other_room);
  return text + '\n';
}

Json note_json(const AttendanceNote& note) {
  const auto text = [](const std::string& words) { return words.empty() ? Json() : Json(printable(words)); };
  return {{"tick", note.tick.count},
          {"kind", kAttendance.at(static_cast<std::size_t>(note.kind))},
          {"player", static_cast<std::uint64_t>(note.player)},
          {"party", static_cast<std::uint64_t>(note.party)},
          {"name", text(note.name)},
          {"transport", text(note.transport)},
          {"other_room", text(note.other_room)},
          {"reason", note.reason == Reason::none ? Json() : Json(name_of(note.reason))}};
}

Json input_json(Input input) {
  return {{"x", input.x / double{kFullAxis}},
          {"y", input.y / double{kFullAxis}},
          {"jump", input.jump},
          {"dash", input.dash},
          {"grab", input.grab},
          {"buttons", input.buttons},
          {"aim", input.aim}};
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
        << " shapes, " << stage.switch_count << " switches";
    if (stage.world.settings().contact.enabled) out << ", contact";
    if (info.by_client) out << ", " << corrections_in(stage) << " corrections";
    out << '\n';
    for (const replay::Stay& stay : stays_in(stage)) {
      out << "  player " << number(stay.player) << ": ticks " << number(stay.first) << " to "
          << number(stay.last);
      if (stay.commands > 0) out << ", " << stay.commands << " commands";
      out << (stay.left.empty() ? "" : ", gone: " + printable(stay.left)) << '\n';
    }
  }
  if (!replay.attendance().empty()) out << "attendance\n";
  for (const AttendanceNote& note : replay.attendance()) out << note_text(note);
  return out.str();
}

std::string info_json(Replay& replay) {
  const ReplayInfo& info = replay.info();
  const replay::Recording& recording = ReplayInternals::of(replay).recording;
  Json levels = Json::array();
  for (const replay::Stage& stage : recording.stages) {
    Json characters = Json::array();
    for (const replay::Stay& stay : stays_in(stage)) {
      characters.push_back({{"player", static_cast<std::uint64_t>(stay.player)},
                            {"first_tick", stay.first.count},
                            {"last_tick", stay.last.count},
                            {"commands", stay.commands},
                            {"left", stay.left.empty() ? Json() : Json(printable(stay.left))}});
    }
    levels.push_back({{"first_tick", stage.first.count},
                      {"shapes", stage.world.level().shapes.size()},
                      {"switches", stage.switch_count},
                      {"contact", stage.world.settings().contact.enabled},
                      {"corrections", corrections_in(stage)},
                      {"characters", std::move(characters)}});
  }
  Json attendance = Json::array();
  for (const AttendanceNote& note : replay.attendance()) attendance.push_back(note_json(note));
  return to_text({{"room", printable(info.room)},
                  {"side", info.by_client ? "client" : "server"},
                  {"release", printable(info.release)},
                  {"abilities", recording.header.has_abilities ? Json(printable(info.game_version)) : Json()},
                  {"first_tick", info.first.count},
                  {"last_tick", info.last.count},
                  {"tick_rate", replay.world().settings().tick_rate},
                  {"seconds", rounded_to(seconds_of(replay), 6)},
                  {"cut_short", info.cut_short},
                  {"levels", std::move(levels)},
                  {"attendance", std::move(attendance)}}) +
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
  Json list = Json::array();
  for (const Explanation& each : explanations) {
    Json fields = Json::array();
    for (const auto& [name, predicted, actual] : each.fields)
      fields.push_back({{"name", name}, {"predicted", predicted}, {"actual", actual}});
    list.push_back({{"cause", kCauses.at(static_cast<std::size_t>(each.cause))},
                    {"detail", each.detail},
                    {"tick", each.tick.count},
                    {"right_until", each.right_until.count},
                    {"compared", each.compared.count},
                    {"fields", std::move(fields)}});
    if (each.cause != Explanation::Cause::other_input) continue;
    list.back()["other"] = {{"player", static_cast<std::uint64_t>(each.other)},
                            {"tick", each.other_tick.count},
                            {"guessed", input_json(each.guessed_input)},
                            {"actual", input_json(each.actual_input)}};
  }
  return to_text({{"corrections", std::move(list)}}) + '\n';
}

}  // namespace foothold::tools
