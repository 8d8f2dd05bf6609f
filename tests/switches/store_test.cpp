// `ShapeSwitches`, and the room's log of them.
#include <gtest/gtest.h>

#include <map>

#include "foothold/error.hpp"
#include "server/replication/switch_log.hpp"
#include "shared/support/random.hpp"
#include "tests/support/heap.hpp"

namespace foothold::test {
namespace {

/// It forgets nothing.
class NaiveSwitches {
 public:
  void set(ShapeId shape, bool on, Tick from) { switches_[shape][from] = on; }
  bool is_on(ShapeId shape, Tick tick) {
    const auto next = switches_[shape].upper_bound(tick);
    return next == switches_[shape].begin() || std::prev(next)->second;
  }
  /// Each shape's last before `horizon`, if that is off and still counts, and all later.
  [[nodiscard]] std::size_t size_from(Tick horizon) const {
    std::size_t size = 0;
    for (const auto& [shape, list] : switches_) {
      const auto later = list.lower_bound(horizon);
      size += std::distance(later, list.end());
      if (later != list.begin() && !std::prev(later)->second && !list.contains(horizon)) ++size;
    }
    return size;
  }

 private:
  std::map<ShapeId, std::map<Tick, bool>> switches_;
};

TEST(Store, AnswersAsOneThatForgetsNothing) {
  for (const int shapes : {3, 70, 2'000}) {
    Random random(shapes);
    ShapeSwitches switches;
    NaiveSwitches naive;
    const auto id_of = [](int index) { return static_cast<ShapeId>(index % 9 == 0 ? ~index - 1 : index); };
    for (Tick horizon; horizon.count < 200; horizon = horizon + random.between(0, 9)) {
      switches.forget_before(horizon);
      ASSERT_EQ(switches.size(), naive.size_from(horizon));
      for (int count = random.chance(0.3) ? 3'000 : 20; count > 0; --count) {
        const ShapeSwitch change{id_of(random.between(0, shapes - 1)), horizon + random.between(0, 25),
                                 random.chance(0.4)};
        switches.set(change.shape, change.on, change.from);
        naive.set(change.shape, change.on, change.from);
      }
      for (int index = 0; index < shapes; ++index) {
        for (const Tick tick : {horizon, horizon + random.between(1, 30)})
          ASSERT_EQ(switches.is_on(id_of(index), tick), naive.is_on(id_of(index), tick)) << index;
      }
    }
  }
}

TEST(Store, AMillionInAnyOrderComeDownToTheirBits) {
  const double before = heap_bytes();
  ShapeSwitches switches;
  for (std::uint64_t i = 0; i < 1'000'000; ++i)
    switches.set(static_cast<ShapeId>(i * 618'031 % 1'000'000 * 2), false, Tick{5});
  switches.set(ShapeId{0xFFFF'FFFE}, false, Tick{5});
  EXPECT_TRUE(switches.is_on(ShapeId{2}, Tick{4}));
  switches.forget_before(Tick{6});
  EXPECT_LT(heap_bytes() - before, 1.5e6);
  EXPECT_EQ(switches.size(), 1'000'001U);
  for (std::uint32_t shape = 0; shape < 2'000'000; ++shape)
    ASSERT_EQ(switches.is_on(ShapeId{shape}, Tick{6}), shape % 2 == 1);
  EXPECT_FALSE(switches.is_on(ShapeId{0xFFFF'FFFE}, Tick{6}));
  EXPECT_TRUE(switches.is_on(ShapeId{0xFFFF'FFFD}, Tick{6}));
}

TEST(Log, LimitsOnlyTheSwitchesThatAreStillToCome) {
  SwitchLog log;
  for (int ahead = 2; ahead < 2 + 16'404; ++ahead) log.add({ShapeId{1}, Tick{ahead}}, 10, Tick{0});
  EXPECT_THROW(log.add({ShapeId{2}, Tick{2}}, 10, Tick{0}), InputError);
  log.add({ShapeId{2}, Tick{1}}, 10, Tick{0});
  log.add({ShapeId{2}, Tick{9}}, 10, Tick{1});
  EXPECT_THROW(log.add({ShapeId{3}, Tick{9}}, 10, Tick{1}), InputError);
}

TEST(Log, AGameThatKeepsChangingItsMindDoesNotFillIt) {
  SwitchLog log;
  for (int i = 0; i < 200'001; ++i) log.add({ShapeId{1}, Tick{500}, i % 2 == 1}, 10, Tick{0});
  EXPECT_LE(log.after(0).size(), max_recent_switches(10));
  log.forget_before(Tick{0});
  ASSERT_EQ(log.after(0).size(), 1U);
  EXPECT_FALSE(log.after(0)[0].change.on);
}

}  // namespace
}  // namespace foothold::test
