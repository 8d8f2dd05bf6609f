// All the rules are one function of the room, which the server runs and every client predicts. So it keeps
// nothing outside the room, and computes in integers.
#include "game.hpp"

#include <algorithm>
#include <foothold/files.hpp>

namespace arena {
namespace {

using namespace foothold;

constexpr std::string_view kLevel = R"({
  "spawns": [[-3, 8], [-1, 8], [1, 8], [3, 8]],  // On the roof, from where those who are out watch.
  "shapes": [
    {"kind": "solid", "box": [-10, -1, 10, 0], "surface": "grass"},
    {"kind": "solid", "box": [-10, 7.5, 10, 8], "surface": "metal"},
    {"kind": "solid", "box": [-10, 10, 10, 10.5]},
    {"kind": "solid", "box": [-11, -1, -10, 10.5]},
    {"kind": "solid", "box": [10, -1, 11, 10.5]},
    {"kind": "solid", "box": [-0.75, 0, 0.75, 1.25]},
    {"kind": "one_way", "box": [-8, 1.9, -3.5, 2], "surface": "wood"},
    {"kind": "one_way", "box": [3.5, 1.9, 8, 2], "surface": "wood"},
    {"kind": "one_way", "box": [-2.5, 3.4, 2.5, 3.5], "surface": "wood"}]
})";

constexpr std::string_view kSettings = "contact = {enabled = true, stomp_speed = 10}";

constexpr std::array<Position, kPlayers> kStarts{
    {{kMetre * -9, {}}, {kMetre * 9, {}}, {kMetre * -5, kMetre * 2}, {kMetre * 5, kMetre * 2}}};
constexpr std::uint16_t kArrows = 3;
constexpr int kSecond = 60;  // In ticks.

const Archer& archer_of(const RoomCharacter& character) { return character.game.as<Archer>(); }

bool is_fighting(const RoomCharacter& character) { return archer_of(character).status == Status::fighting; }

void store(RoomTick& room, const RoomCharacter& character, const Archer& archer) {
  GameState game = character.game;
  game.as<Archer>() = archer;
  room.set_game_state(character.id, game);
}

void announce(RoomTick& room, News news, std::int32_t value) {
  room.emit(static_cast<std::uint16_t>(news), value);
}

void shoot(RoomTick& room, const RoomCharacter& character) {
  Archer archer = archer_of(character);
  if (!is_fighting(character) || (character.pressed & kShoot) == 0 || archer.arrows == 0) return;
  --archer.arrows;
  store(room, character, archer);

  const Vector<Ratio> aim = direction_of(character.input.aim);
  const Speed speed = room.per_second(kMetre * 20);
  room.add(Projectile{.position = character.state.position + Position{{}, kMetre * 2 / 3},
                      .velocity = {speed * aim.x, speed * aim.y},
                      .owner = character.id,
                      .gravity = room.per_second(kMetre * 6) / kSecond});
}

// The victim hangs where it is before it goes. By then the server has had its say, so a knockout that was
// only predicted does not send anyone to the roof and back.
void knock_out(RoomTick& room, PlayerId victim, News how) {
  const auto character = std::ranges::find(room.characters(), victim, &RoomCharacter::id);
  if (character == room.characters().end() || !is_fighting(*character)) return;
  Archer archer = archer_of(*character);
  archer.status = Status::knocked_out;
  store(room, *character, archer);
  room.freeze(victim, room.tick() + kSecond / 2);
  announce(room, how, archer.number);
}

void carry_off(RoomTick& room, const RoomCharacter& character) {
  Archer archer = archer_of(character);
  if (archer.status != Status::knocked_out || room.tick() < character.game.frozen_until) return;
  archer.status = Status::watching;
  store(room, character, archer);
  room.respawn(character.id);
}

void begin_round(RoomTick& room, Match& match) {
  const auto has_won = [](const RoomCharacter& one) { return archer_of(one).score >= kRoundsToWin; };
  const bool is_new_match = std::ranges::any_of(room.characters(), has_won);
  match = {.round = is_new_match ? 1 : match.round + 1, .pause_ticks = 0, .winner = 0};
  announce(room, News::round_begins, match.round);
  for (const Projectile& arrow : room.projectiles()) room.remove(arrow.id);

  // The starts are taken in turns. Everyone is let go on the same tick, whatever their lag.
  std::uint16_t number = 0;
  for (const RoomCharacter& character : room.characters()) {
    const std::uint16_t score = is_new_match ? std::uint16_t{0} : archer_of(character).score;
    store(room, character, {Status::fighting, ++number, kArrows, score});
    room.teleport(character.id, kStarts[(number + match.round) % kStarts.size()]);
    room.freeze(character.id, room.tick() + kSecond);
  }
}

// The last two may knock each other out, and then nobody scores.
void end_round(RoomTick& room, Match& match) {
  match.pause_ticks = 2 * kSecond;
  const auto survivor = std::ranges::find_if(room.characters(), is_fighting);
  if (survivor == room.characters().end()) return;
  Archer archer = archer_of(*survivor);
  ++archer.score;
  store(room, *survivor, archer);
  match.winner = archer.number;
  announce(room, archer.score < kRoundsToWin ? News::round_won : News::match_won, archer.number);
}

void play(RoomTick& room) {
  auto& match = room.own<Match>();
  for (const RoomCharacter& character : room.characters()) carry_off(room, character);
  if (match.pause_ticks > 0) {
    if (room.characters().size() > 1 && --match.pause_ticks == 0) begin_round(room, match);
    return;
  }

  for (const RoomCharacter& character : room.characters()) shoot(room, character);
  for (const ProjectileHit& hit : room.hits()) knock_out(room, hit.character, News::shot);
  for (const RoomCharacter& character : room.characters()) {
    for (const Event& event : room.events(character.id)) {
      if (event.type == EventType::stomped) knock_out(room, event.other, News::stomped);
    }
  }
  if (std::ranges::count_if(room.characters(), is_fighting) <= 1) end_round(room, match);
}

}  // namespace

World world() { return World(parse_level(kLevel, "the level"), parse_settings(kSettings, "the settings")); }

Abilities abilities() { return {.version = "arena 1", .room_tick = play}; }

}  // namespace arena
