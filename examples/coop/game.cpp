#include "game.hpp"

#include <algorithm>
#include <foothold/files.hpp>

namespace coop {
namespace {

using namespace foothold;

// A jump rises 2.5 m, and a character is 1 m tall. The puzzles need no code: all of them are in the level.
constexpr std::string_view kLevel = R"({
  "spawns": [[0, 0], [2, 0]],
  "shapes": [
    {"kind": "one_way", "box": [6, 1.4, 8, 1.5], "surface": "wood", "on_while": "step"},
    {"kind": "solid", "box": [30, 3, 30.3, 6], "surface": "metal", "off_while": "door"},
    {"kind": "solid", "box": [30, 6, 30.3, 11]},
    {"kind": "solid", "box": [14, 5.25, 22.4, 11]},  // The roof of the tunnel that the crate blocks.
    {"kind": "solid", "box": [-3, -2, 8, 0], "surface": "grass"},
    {"kind": "solid", "box": [8, -2, 20, 3], "surface": "grass"},
    {"kind": "solid", "box": [20, -2, 22.4, 1]},  // The pit that it fills.
    {"kind": "solid", "box": [22.4, -2, 40, 3], "surface": "grass"},
    {"kind": "solid", "box": [-4, -2, -3, 11]},
    {"kind": "solid", "box": [40, -2, 41, 11]},
    {"kind": "solid", "box": [-4, 11, 41, 12]}],
  "objects": [{"kind": "crate", "box": [14, 3, 16, 5], "pushers": 2}],
  "markers": [
    {"name": "step", "box": [10, 3, 11.5, 3.15]},
    {"name": "door", "box": [25.5, 3, 27, 3.15]},
    {"name": "door", "box": [33, 3, 34.5, 3.15]},
    {"name": "ledge", "box": [8.5, 3, 40, 11]},
    {"name": "past the pit", "box": [23, 3, 40, 11]},
    {"name": "exit", "box": [37, 3, 40, 6]}]
})";

constexpr std::string_view kSettings = R"(
contact.enabled = true
wall.enabled = false  # Or one could climb the ledge alone.
dash.enabled = false
)";

// Runs on the server and in every client, so the stage changes on a screen with no wait.
void advance(RoomTick& room) {
  constexpr std::array kGoals{"ledge", "past the pit", "exit"};
  Stage& stage = room.own<Progress>().stage;
  if (stage >= Stage::done || std::ssize(room.characters()) < kPlayers) return;

  const auto index = static_cast<std::uint16_t>(stage);
  const auto has_arrived = [&](const RoomCharacter& player) {
    return room.world().marker_touching(player.body, kGoals[index]) != MarkerId::none;
  };
  if (!std::all_of(room.characters().begin(), room.characters().end(), has_arrived)) return;
  stage = static_cast<Stage>(index + 1);
  room.emit(static_cast<std::uint16_t>(stage));
}

}  // namespace

World world() { return World(parse_level(kLevel, "the level"), parse_settings(kSettings, "the settings")); }

Abilities abilities() { return {.version = "coop 1", .room_tick = advance}; }

}  // namespace coop
