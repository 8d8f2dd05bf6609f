// A room and its clients' matches, joined directly: the lobby gives each connection just one player.
#include <gtest/gtest.h>

#include <deque>
#include <list>

#include "client/match.hpp"
#include "server/options.hpp"
#include "server/room/room.hpp"
#include "tests/support/stage.hpp"

namespace foothold::test {
namespace {

/// One way of a link, which takes five ticks and loses every seventh message.
struct Pipe {
  void push(Tick now, Bytes message) {
    if (++count % 7 != 0 && !is_cut) queue.emplace_back(now + 5, Buffer(message.begin(), message.end()));
  }
  void drain(Tick now, FunctionRef<Bytes> take) {
    for (; !queue.empty() && queue.front().first <= now; queue.pop_front()) take(queue.front().second);
  }

  std::deque<std::pair<Tick, Buffer>> queue;
  int count = 0;
  bool is_cut = false;
};

struct Household {
  std::vector<Seating> seats;
  std::vector<Bot> bots;
  std::vector<InputLatch> inputs;
  ClientConnection* connection = nullptr;
  std::vector<ClientEvent> events;
  ClientStats stats;
  std::optional<Match> match;
  Pipe up, down;
};

class Connections : public testing::Test, ForwardingTransport {
 protected:
  Connections() : ForwardingTransport(MemoryNetwork().server()) {}

  Household& connect(int players) {
    Household& house = houses_.emplace_back();
    std::vector<Slot> slots;
    for (int i = 0; i < players; ++i) {
      const PlayerId id{++last_id_};
      house.seats.push_back({id, slots.emplace_back(room_.roster().add(id, now_))});
      house.bots.emplace_back(last_id_, BotProfile::twitchy);
    }
    house.inputs.resize(players);
    house.connection = &room_.replication().connect(PeerId{houses_.size()}, slots, now_);
    const Welcome welcome{
        .tick = now_, .snapshot_rate = rules_.snapshot_rate, .grace_ticks = rules_.grace_ticks};
    house.match.emplace(
        Environment{rules_.world, options_.abilities, std::make_shared<ShapeSwitches>(), false}, welcome,
        house.seats, std::nullopt, house.events, house.stats, nullptr);
    return house;
  }

  void play(int ticks) {
    for (const Tick end = now_ + ticks; now_ < end; ++now_) {
      const Time time = duration_of(now_.count, rules_.tick_rate);
      for (Household& house : houses_) {
        for (std::size_t i = 0; i < house.bots.size(); ++i) house.inputs[i].set(house.bots[i].next());
        house.down.drain(now_,
                         [&](Bytes message) { EXPECT_TRUE(house.match->receive(message, time, true)); });
        house.match->update(time, house.inputs, true, [&](Bytes message) { house.up.push(now_, message); });
        house.up.drain(now_, [&](Bytes message) {
          InputPacket packet;
          ASSERT_TRUE(decode(message, now_, packet));
          room_.receive(*house.connection, packet, now_);
        });
      }
      room_.tick();
      room_.send(*this);
    }
  }

  void send(PeerId peer, Channel /*channel*/, Bytes message) override {
    std::next(houses_.begin(), static_cast<int>(peer) - 1)->down.push(now_, message);
  }

  /// Its own players are predicted as the server ran them, and it shows all the others exactly.
  void expect_in_step(Household& house) {
    for (std::size_t i = 0; i < house.seats.size(); ++i) {
      const Timeline& truth = room_.avatars()[house.seats[i].slot]->timeline();
      EXPECT_EQ(house.match->player(i).predictor()->timeline().state_at(truth.now()), truth.pawn().state)
          << i;
    }
    EXPECT_EQ(house.match->others().views().size(), last_id_ - house.seats.size());
    for (const PlayerView& view : house.match->others().views()) {
      const Timeline& truth = room_.avatars()[*room_.roster().slot_of(view.id)]->timeline();
      EXPECT_TRUE(!view.exact || view.state == truth.character_at(view.tick));
    }
    EXPECT_EQ(house.stats.desyncs, 0U);
  }

  ServerOptions options_;
  RoomRules rules_ = make_rules(playground(), options_);
  Tick now_{};
  Room room_{rules_, "room", 0, now_};
  std::list<Household> houses_;
  std::uint64_t last_id_ = 0;
};

TEST_F(Connections, OwnAnyNumberOfPlayers) {
  connect(0);
  play(60);
  for (const int players : {1, 2, 3}) connect(players);
  play(900);
  for (Household& house : houses_) {
    SCOPED_TRACE(std::to_string(house.seats.size()) + " players");
    expect_in_step(house);
    EXPECT_EQ(house.stats.corrections, 0U);
    EXPECT_GE(house.stats.ticks, 850 * house.seats.size());
    EXPECT_LT(house.stats.snapshots, 500U) << "one stream serves them all";
  }
}

TEST_F(Connections, CorrectEachOfTheirPlayersAfterAnOutage) {
  Household& house = connect(3);
  play(120);
  house.up.is_cut = true;
  play(45);
  house.up.is_cut = false;
  play(120);
  expect_in_step(house);
  EXPECT_GE(house.stats.corrections, 3U);
  EXPECT_GE(house.stats.lost_inputs, 3U * 15);
}

}  // namespace
}  // namespace foothold::test
