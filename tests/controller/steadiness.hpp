// Judges of a game in which one input is held: the character neither hangs nor flickers.
#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "foothold/math.hpp"
#include "tests/controller/oracle.hpp"
#include "tests/controller/property.hpp"

namespace foothold::test {

/// Plays at random and holds one input, by turns, from each spawn point. Each hold is shown to a new copy
/// of `watch`.
template <class Watch>
void play_steadily(const World& world, std::uint64_t seed, const Watch& watch) {
  constexpr int kHolds = 6;
  const int second = world.settings().tick_rate;
  Controller controller(world);
  RandomPlayer player(seed);
  for (std::size_t spawn = 0; spawn < world.level().spawns.size(); ++spawn) {
    CharacterState state = controller.spawn(spawn);
    Tick tick;
    for (int hold = 0; hold < kHolds; ++hold) {
      for (const Tick end = tick + second; tick < end; ++tick) controller.step(state, player.next(), tick);
      const Input held = player.next();
      Watch fresh = watch;
      for (const Tick end = tick + 2 * second; tick < end; ++tick) {
        Moment moment{tick, held, state, {}, {}};
        moment.result = controller.step(state, held, tick);
        moment.after = state;
        fresh(moment);
        if (testing::Test::HasFatalFailure()) return;
      }
    }
  }
}

/// A bounce is as quick as the surface and the room above it make it.
inline bool may_have_bounced(const World& world, const Moment& moment) {
  const Events& events = moment.result.events;
  return !moment.after.grounded && std::any_of(events.begin(), events.end(), [&](const Event& event) {
    return event.type == EventType::landed && world.surface(event.surface).bounce > 0;
  });
}

/// A falling character goes down when nothing is under it, and does not stay put when something steep is.
class HangJudge {
 public:
  HangJudge(const World& world, const Oracle& oracle) : world_(world), oracle_(oracle) {}

  bool hangs(const Moment& moment) {
    const bool falls = !moment.died() && !may_have_bounced(world_, moment) &&
                       (moment.after.mode == Mode::fall || moment.after.mode == Mode::wall_slide);
    const Position from = moment.before.position;
    const Position to = moment.after.position;
    const bool floats = falls && to.y >= from.y && !oracle_.has_anything_under(to, moment.tick);
    // A steep face that runs into a falling character may lift it.
    const bool lifted = floats && moment.after.velocity.y < Speed{} && oracle_.is_run_into(from, moment.tick);
    floating_ = floats && !lifted ? floating_ + 1 : 0;
    stuck_ = falls && to == from ? stuck_ + 1 : 0;
    // Losing the ground takes a tick, and so does the peak of a jump.
    return floating_ > 3 || stuck_ > world_.settings().tick_rate / 2;
  }

 private:
  const World& world_;
  const Oracle& oracle_;
  int floating_ = 0;
  int stuck_ = 0;
};

/// Rough ground may give a mode, a wall or a step back for a moment, but not again and again.
class FlickerJudge {
 public:
  FlickerJudge(const World& world, const Oracle& oracle) : world_(world), oracle_(oracle) {}

  /// What flickers, or null.
  const char* flickering(const Moment& moment) {
    if (moment.died() || may_have_bounced(world_, moment) ||
        oracle_.has_a_turn_near(moment.after.position, moment.tick)) {
      signals_ = {};
      return nullptr;
    }
    const Position move = moment.after.position - moment.before.position;
    if (signals_[0].flickers(static_cast<int>(moment.after.mode))) return "the mode";
    if (signals_[1].flickers(static_cast<int>(moment.result.ground.wall))) return "the wall";
    if (signals_[2].flickers(heading(move.x, signals_[2]))) return "x";
    if (signals_[3].flickers(heading(move.y, signals_[3]))) return "y";
    return nullptr;
  }

 private:
  static constexpr int kShortSpell = 4;  // Ticks.
  static constexpr int kMaxReturns = 6;
  static constexpr Length kRounding = kMetre / 4'096;

  /// Counts how many times in a row a value has soon gone back to the one before.
  struct Signal {
    int value = 0;
    int previous = 0;
    int age = kShortSpell;
    int returns = 0;

    bool flickers(int next) {
      ++age;
      if (next == value) return false;
      returns = age > kShortSpell ? 0 : returns + (next == previous ? 1 : 0);
      previous = std::exchange(value, next);
      age = 0;
      return returns > kMaxReturns;
    }
  };

  static int heading(Length move, const Signal& signal) {
    return abs(move) > kRounding ? sign(move) : signal.value;
  }

  const World& world_;
  const Oracle& oracle_;
  std::array<Signal, 4> signals_{};
};

}  // namespace foothold::test
