// Everything goes wrong at random; then the faults stop, and everyone must converge.
#include <gtest/gtest.h>

#include <array>
#include <map>
#include <set>

#include "client/bots/freeze_watch.hpp"
#include "client/internals.hpp"
#include "shared/support/random.hpp"
#include "tests/support/busy_stage.hpp"
#include "tests/support/contact_arena.hpp"
#include "tests/support/heap.hpp"
#include "tests/support/seeds.hpp"
#include "tests/support/stage.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

class Chaos {
 public:
  Chaos(std::uint64_t seed, const ServerOptions& options, std::size_t most_players,
        const World& world = playground())
      : random_(seed),
        stage_(world, options, seed),
        most_players_(most_players),
        abilities_(options.abilities) {}

  void rage_for(Time duration) {
    for (const Time end = stage_.now() + duration; stage_.now() < end;) {
      strike();
      stage_.run_for(milliseconds(random_.between(5, random_.chance(0.3) ? 100 : 1'200)));
    }
  }

  void expect_convergence() {
    for (Actor& actor : stage_.actors()) actor.link.set_link({.rtt = 60ms});
    stage_.run_for(12s);
    std::vector<std::uint64_t> corrections;
    for (Actor& actor : stage_.actors()) corrections.push_back(actor.client.stats().corrections);
    stage_.run_for(2s);

    auto before = corrections.begin();
    for (Actor& actor : stage_.actors()) {
      const std::uint64_t corrections_before = *before++;
      if (gave_up(actor)) continue;
      ASSERT_EQ(actor.client.status(), ClientStatus::playing) << describe(actor.client.reason());
      EXPECT_TRUE(stage_.agrees(actor));
      EXPECT_EQ(actor.client.stats().corrections, corrections_before);
      expect_sound(actor);
      expect_sees_everyone(actor);
    }
  }

  /// With contact, others' presses are corrections for ever. What converges is the confirmed tick.
  void expect_room_convergence() {
    for (Actor& actor : stage_.actors()) actor.link.set_link({.rtt = 60ms});
    stage_.run_for(10s);
    for (Actor& actor : stage_.actors()) {
      if (gave_up(actor)) continue;
      ASSERT_EQ(actor.client.status(), ClientStatus::playing) << describe(actor.client.reason());
      expect_sound(actor);
      const PlayerId id = actor.self().id;
      const Tick tick = stage_.final_tick(id);
      const CharacterState truth = *stage_.truth(id, tick);
      const RoomPredictor& predictor = *ClientInternals::of(actor.client).room()->predictor();
      ASSERT_TRUE(stage_.run_until([&] { return predictor.confirmed() >= tick; }, 500ms));
      EXPECT_EQ(*actor.belief(tick), truth);
      for (const Actor& other : stage_.actors())
        EXPECT_TRUE(&other == &actor || gave_up(other) || actor.other(other.self().id) != nullptr);
      for (const PlayerView& view : actor.client.others())
        EXPECT_TRUE(is_ai(view.id) || stage_.has_character(view.id)) << "a ghost";
    }
  }

 private:
  /// A join may fail honestly when the network is down for the whole of it.
  static bool gave_up(const Actor& actor) {
    return actor.client.status() == ClientStatus::disconnected && actor.client.ticket().empty();
  }

  static void expect_sound(const Actor& actor) {
    EXPECT_EQ(actor.client.stats().desyncs, 0);
    EXPECT_EQ(actor.client.stats().malformed_messages, 0);
  }

  void expect_sees_everyone(const Actor& actor) {
    for (const Actor& other : stage_.actors()) {
      if (&other == &actor || gave_up(other)) continue;
      const PlayerView* view = actor.other(other.self().id);
      ASSERT_NE(view, nullptr);
      EXPECT_TRUE(view->exact && view->state == *stage_.truth(view->id, view->tick));
    }
    for (const PlayerView& view : actor.client.others())
      EXPECT_TRUE(stage_.has_character(view.id)) << "a ghost";
  }

  Link random_link() {
    // On a short, clean link an answer comes within the frame, before anything has had time to settle.
    if (random_.chance(0.3)) return {.rtt = milliseconds(random_.between(0, 1) * random_.between(0, 20))};
    return {milliseconds(random_.between(0, 600)),
            milliseconds(random_.between(0, 1) * random_.between(0, 200)),
            random_.chance(0.2) ? 0.6 : random_.between(0, 25) / 100.0, random_.between(0, 30) / 100.0,
            milliseconds(random_.between(0, 1) * random_.between(0, 400))};
  }

  void join() {
    Actor& actor = stage_.join(random_link(), {.abilities = abilities_});
    actor.frames_per_second = random_.between(25, 90);
    actor.clock_rate = 1 + random_.between(-10, 10) / 1'000.0;
    actor.keeps_events = false;
    actor.play_as(Bot(random_.next(), static_cast<BotProfile>(random_.between(0, 2))));
    if (abilities_.room_tick) play_busily(actor, random_.next());
    actor.after_frame = [this, &actor, present = std::set<PlayerId>{}, freezes = FreezeWatch()]() mutable {
      // Whoever says that it is playing makes progress.
      freezes.note_frame(stage_.now(), actor.client.status() == ClientStatus::playing,
                         actor.client.stats().ticks);
      ASSERT_LE(freezes.longest(), 100ms);
      // Whoever is shown has entered, once, and has not left since.
      for (const ClientEvent& event : actor.client.events()) {
        const bool left =
            event.kind == ClientEvent::Kind::left_view || event.kind == ClientEvent::Kind::left_room;
        ASSERT_TRUE(event.kind != ClientEvent::Kind::entered || present.insert(event.player).second);
        ASSERT_TRUE(!left || present.erase(event.player) == 1);
      }
      ASSERT_EQ(present.size(), actor.client.others().size());
    };
  }

  /// From a missed tick to most of a client's timeout. It begins at any moment, often within a join or a
  /// resume.
  void stall_server() {
    stage_.run_for(milliseconds(random_.between(0, 60)));
    if (stage_.now() < server_wakes_) return;
    const int longest = std::array{40, 300, 300, 1'000, 4'000, 6'000}[random_.between(0, 5)];
    server_wakes_ = stage_.now() + milliseconds(random_.between(1, longest));
    stage_.pause_server(server_wakes_ - stage_.now());
  }

  void strike() {
    std::list<Actor>& actors = stage_.actors();
    const int fault = random_.between(0, 43);
    if (actors.size() < 2 || (fault < 6 && actors.size() < most_players_)) {
      join();
      if (random_.chance(0.3)) stall_server();
      return;
    }
    Actor& victim = *std::next(actors.begin(), random_.between(0, static_cast<int>(actors.size()) - 1));
    const Time length =
        milliseconds(random_.chance(0.2) ? random_.between(1'000, 4'000) : random_.between(20, 600));
    const auto until_over = [this, end = stage_.now() + length](Channel channel, Bytes) {
      return channel == Channel::reliable || stage_.now() > end;
    };
    if (fault < 9) {
      expect_sound(victim);
      stage_.leave(victim);
    } else if (fault < 22) {
      victim.link.set_link(random_link());
    } else if (fault < 27) {
      victim.link.stall_until(stage_.now() + length);
    } else if (fault < 31) {
      victim.tap.on_send = until_over;
    } else if (fault < 35) {
      victim.tap.on_receive = until_over;
    } else if (fault < 38) {
      victim.next_frame = stage_.now() + length;
    } else if (fault < 43) {
      stall_server();
    } else if (victim.client.status() == ClientStatus::playing) {
      victim.tap.cut();
    }
  }

  Random random_;
  Stage stage_;
  std::size_t most_players_;
  Abilities abilities_;
  Time server_wakes_{};
};

TEST(Chaos, EveryoneConvergesOnceTheFaultsStop) {
  for_each_seed(16, [](std::uint64_t seed) {
    Chaos chaos(seed,
                {.room_size = 32,
                 .snapshot_bytes = seed % 3 == 0 ? 400 : 1'120,
                 .grace = seed % 4 == 0 ? 0ms : 150ms},
                6);
    chaos.rage_for(30s);
    chaos.expect_convergence();
  });
}

TEST(Chaos, ARoomWithContactConvergesToo) {
  for_each_seed(4, [](std::uint64_t seed) {
    // Half of them wrap the 32 bits that acknowledge a tick.
    Chaos chaos(seed,
                {.room_size = 32,
                 .snapshot_bytes = seed % 3 == 0 ? 400 : 1'120,
                 .grace = seed % 4 == 0 ? 0ms : 150ms,
                 .first_tick = Tick{seed % 2 == 0 ? 0 : (std::int64_t{1} << 32) - 300}},
                5, World(arena_level(4), contact_settings()));
    chaos.rage_for(20s);
    chaos.expect_room_convergence();
  });
}

TEST(Chaos, AndSoDoesOneWhoseGameMeddlesAndChangesItsLevel) {
  for_each_seed(3, [](std::uint64_t seed) {
    Chaos chaos(seed,
                {.room_size = 32,
                 .snapshot_bytes = seed % 2 == 0 ? 800 : 1'120,
                 .abilities = busy_room_abilities(),
                 .make_game = RoomMeddler::maker({busy_arena(), busy_world(), busy_arena()}, 200),
                 .ai_characters = 2},
                4, busy_arena());
    chaos.rage_for(20s);
    chaos.expect_room_convergence();
  });
}

// Sequences and running counts start from the tick, so they wrap with it.
TEST(Chaos, EveryCounterMayWrap) {
  for (const int bits : {16, 31, 32}) {
    for (const int seed : {1, 2}) {
      SCOPED_TRACE(std::to_string(bits) + " bits, seed " + std::to_string(seed));
      Chaos chaos(seed, {.room_size = 32, .first_tick = Tick{(std::int64_t{1} << bits) - 200 * seed}}, 6);
      chaos.rage_for(20s);
      chaos.expect_convergence();
    }
  }
}

// It takes minutes, so `./run soak` runs it.
TEST(Chaos, DISABLED_ADayOfItLeavesMemoryFlat) {
  for_each_seed(1, [](std::uint64_t seed) {
    Chaos chaos(seed, {.room_size = 32}, 4);
    double first_hour_peak = 0;
    for (int hour = 0; hour < 24 && !HasFailure(); ++hour) {
      double peak = 0;
      for (int minute = 0; minute < 60; ++minute) {
        chaos.rage_for(1min);
        peak = std::max(peak, heap_bytes());
      }
      if (hour == 0) first_hour_peak = peak;
      std::printf("hour %2d: at most %.0f KiB on the heap\n", hour + 1, peak / 1'024);
      EXPECT_GT(peak, 0);
      EXPECT_LT(peak, first_hour_peak * 1.5);
    }
    chaos.expect_convergence();
  });
}

}  // namespace
}  // namespace foothold::test
