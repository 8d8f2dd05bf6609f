#pragma once

#include <map>
#include <utility>

#include "shared/replay/playback.hpp"
#include "tests/replay/shelf.hpp"
#include "tests/support/busy_stage.hpp"
#include "tests/support/meddler.hpp"

namespace foothold::test {

using Hashes = std::map<std::pair<Tick, PlayerId>, std::uint64_t>;

/// Joins, a leave, an outage, a new level, and all that a game can do. Returns what the game saw.
inline Hashes play_a_wild_game(const Shelf& server, const Shelf& client, const World& first,
                               const World& second, const Abilities& abilities, Time phase, double meddling) {
  Hashes hashes;
  Random random(5);
  Table table(first, {.first_tick = {0xFFFF'FF00}, .abilities = abilities, .recorder = server.recorder()});
  table.each_tick = [&](GameRoom& room) {
    while (random.chance(meddling)) meddle(room, random);
    if (random.chance(meddling / 10)) poke_game_state(room, random);
  };
  table.each_step = [&](GameRoom&, const CharacterView& view) {
    hashes[{view.tick, view.id}] = hash_of(view.state, view.game);
  };
  Actor& recorded = table.join(*link_named("awful"), {.abilities = abilities, .recorder = client.recorder()});
  Actor& leaver = table.join(mobile(), {.abilities = abilities});
  play_busily(recorded, 1);
  play_busily(leaver, 2);
  table.run_for(phase);
  table.leave(leaver);
  recorded.tap.on_send = [](Channel channel, Bytes) { return channel == Channel::reliable; };
  const double usual = std::exchange(meddling, 0);
  table.run_for(1s);
  recorded.tap.on_send = {};
  table.run_for(1s);
  meddling = usual;
  table.act([&](GameRoom& room) { room.change_level(second); });
  table.run_for(phase);
  table.pause_server(1s);  // The client's clock must then go back.
  table.run_for(phase);
  table.stop_server();
  return hashes;
}

inline Hashes hashes_in(Replay& replay) {
  Hashes hashes;
  replay.seek(replay.info().first);
  do {
    for (const ReplayCharacter& each : replay.characters())
      EXPECT_TRUE(hashes.try_emplace({replay.tick(), each.id}, hash_of(each.state, each.game)).second);
  } while (replay.step());
  return hashes;
}

}  // namespace foothold::test
