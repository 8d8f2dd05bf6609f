// What the server writes to Agones's counter, on a virtual clock.
#include "server/agones/seat_counter.hpp"

#include <gtest/gtest.h>

#include <utility>

namespace foothold::test {
namespace {

using namespace std::chrono_literals;

/// The stored record, and the sidecar's queue in front of it, which keeps only the last write.
class Counting : public testing::Test {
 protected:
  void SetUp() override { show(); }

  void show() { counter_.note_record(record_, now_); }
  [[nodiscard]] int count() const { return record_.players->count; }

  void allocate(int seats) {
    record_.players->count += seats;
    record_.last_allocated += "'";
    show();
  }

  void join(int players) {
    occupancy_.seats += players;
    occupancy_.joins += players;
  }

  void write() {
    const std::optional<CounterWrite> next = counter_.next_write(occupancy_, now_);
    if (!next) return;
    queued_ = next;
    ++writes_;
  }

  void store() {
    const std::optional<CounterWrite> stored = std::exchange(queued_, std::nullopt);
    if (!stored) return;
    record_.players = {stored->count, stored->closes ? 0 : record_.players->capacity};
    show();
  }

  void run_for(Time duration) {
    for (const Time end = now_ + duration; now_ < end; now_ += 250ms) {
      write();
      store();
    }
  }

  SeatCounter counter_{60s};
  GameServer record_{.players = Counter{0, 10}};
  Occupancy occupancy_;
  std::optional<CounterWrite> queued_;
  int writes_ = 0;
  Time now_{};
};

TEST_F(Counting, ItWritesOnlyWhatChanges) {
  join(2);
  run_for(1h);
  EXPECT_EQ(count(), 2);
  EXPECT_EQ(writes_, 1);
}

TEST_F(Counting, ReservedSeatsStayUntilTheirPlayersComeOrTheirTimeIsUp) {
  join(1);
  run_for(1s);
  allocate(4);
  run_for(30s);
  EXPECT_EQ(count(), 5);
  join(2);
  run_for(1s);
  EXPECT_EQ(count(), 5);
  --occupancy_.seats;
  allocate(1);
  run_for(28s);
  EXPECT_EQ(count(), 5);
  run_for(2s);
  EXPECT_EQ(count(), 3);
  run_for(31s);
  EXPECT_EQ(count(), 2);
}

TEST_F(Counting, AReservationThatAQueuedWriteUndidIsPutBack) {
  for (const int party : {1, 3}) {
    const int before = count();
    occupancy_.seats += 1;
    write();
    allocate(party);  // For a party of one, the record now shows just what was written.
    store();
    run_for(1s);
    EXPECT_EQ(count(), before + 1 + party);
  }
}

TEST_F(Counting, ItsOwnWritesAreNoReservationsHoweverLateTheyShow) {
  join(1);
  write();
  const std::optional<CounterWrite> first = queued_;
  join(2);
  write();
  const std::optional<CounterWrite> second = std::exchange(queued_, first);
  store();
  counter_.note_watch_ended();
  queued_ = second;
  store();
  run_for(1s);
  EXPECT_EQ(count(), 3);
}

TEST_F(Counting, SeatsThatTheBackendGivesBackAreFree) {
  allocate(4);
  allocate(-3);
  run_for(1s);
  EXPECT_EQ(count(), 1);
}

TEST_F(Counting, AWriteThatWasLostIsMadeAgain) {
  join(1);
  write();
  queued_.reset();
  run_for(11s);
  EXPECT_EQ(count(), 1);
}

TEST_F(Counting, NothingIsWrittenWithoutTheWatch) {
  counter_.note_watch_ended();
  join(1);
  run_for(1min);
  EXPECT_EQ(writes_, 0);
}

TEST_F(Counting, TheCountNeverPassesTheCapacity) {
  join(12);
  run_for(1s);
  EXPECT_EQ(count(), 10);
}

TEST_F(Counting, DrainingClosesItOnce) {
  join(3);
  run_for(1s);
  occupancy_.draining = true;
  run_for(1s);
  --occupancy_.seats;
  run_for(1min);
  EXPECT_EQ(record_.players, (Counter{0, 0}));
  EXPECT_EQ(writes_, 2);
}

}  // namespace
}  // namespace foothold::test
