#include "shared/simulation/timeline/timeline.hpp"

#include <gtest/gtest.h>

#include "client/bots/bot.hpp"
#include "tests/support/random_level.hpp"

namespace foothold::test {
namespace {

constexpr std::size_t kPawns = 3;
constexpr int kTicksKept = 32;

class Timelines : public testing::Test {
 protected:
  /// An island of all the pawns, or of one.
  Timeline make(std::size_t first = 0, std::size_t count = kPawns) {
    std::vector<FullState> states;
    for (std::size_t i = first; i < first + count; ++i)
      states.push_back({environment_.controller().spawn(i)});
    return {environment_, Tick{-1}, states, kTicksKept};
  }

  std::array<Input, kPawns> next_inputs() { return {bots_[0].next(), bots_[1].next(), bots_[2].next()}; }

  static Command launch(Tick tick, std::size_t pawn) {
    return {.tick = tick, .kind = Command::Kind::launch, .velocity = {{}, kMetrePerTick / 4}, .pawn = pawn};
  }

  Abilities abilities_;
  Environment environment_{World(random_level(3, {})), abilities_, nullptr};
  std::array<Bot, kPawns> bots_{Bot(1, BotProfile::twitchy), Bot(2, BotProfile::twitchy),
                                Bot(3, BotProfile::twitchy)};
};

TEST_F(Timelines, PawnsThatCannotTouchMoveAlikeTogetherAndAlone) {
  Timeline together = make();
  std::array alone{make(0, 1), make(1, 1), make(2, 1)};
  together.schedule(launch({50}, 1));
  alone[1].schedule(launch({50}, 0));
  for (int tick = 0; tick < 300; ++tick) {
    const std::array<Input, kPawns> inputs = next_inputs();
    together.advance(inputs);
    for (std::size_t pawn = 0; pawn < kPawns; ++pawn) {
      alone[pawn].advance(inputs[pawn]);
      ASSERT_EQ(together.pawn(pawn).state, alone[pawn].pawn().state) << "pawn " << pawn << ", tick " << tick;
    }
  }
}

TEST_F(Timelines, ResimulatingWithALateInputAndCommandGivesWhatKnowingThemWouldHave) {
  Timeline knew = make();
  Timeline guessed = make();
  knew.schedule(launch({90}, 2));
  for (int tick = 0; tick < 100; ++tick) {
    std::array<Input, kPawns> inputs = next_inputs();
    knew.advance(inputs);
    if (tick >= 80) inputs[1].x = inputs[1].x > 0 ? -kFullAxis : kFullAxis;
    guessed.advance(inputs);
  }
  ASSERT_NE(guessed.hash(1), knew.hash(1));
  ASSERT_NE(guessed.hash(2), knew.hash(2));

  for (Tick tick{80}; tick <= knew.now(); ++tick) guessed.set_input(tick, knew.input_at(tick, 1), 1);
  guessed.schedule(launch({90}, 2));
  guessed.rewind({79});
  while (guessed.now() < knew.now()) guessed.resimulate();
  for (std::size_t pawn = 0; pawn < kPawns; ++pawn) {
    EXPECT_EQ(guessed.hash(pawn), knew.hash(pawn)) << pawn;
    EXPECT_EQ(guessed.state_at({95}, pawn), knew.state_at({95}, pawn)) << pawn;
  }
}

TEST_F(Timelines, RememberOnlyTicksThatTheyStillHold) {
  Timeline timeline = make(0, 1);
  for (int tick = 0; tick < 100; ++tick) timeline.advance(Input{.x = 10});
  const auto remembered = [&](std::int64_t first, std::int64_t last) {
    return timeline.remembers({first}) && timeline.remembers({last}) && !timeline.remembers({first - 1}) &&
           !timeline.remembers({last + 1});
  };
  EXPECT_TRUE(remembered(100 - kTicksKept, 99));
  timeline.rewind({80});
  EXPECT_TRUE(remembered(100 - kTicksKept, 80)) << "the older ones were overwritten";
  const FullState state = timeline.pawn().state;
  timeline.restore({500}, {&state, 1});
  EXPECT_TRUE(remembered(500, 500));
}

TEST_F(Timelines, KeepAGamesButtonsOnlyWhereThereIsAGame) {
  for (const bool has_game : {true, false}) {
    environment_.has_game = has_game;
    Timeline timeline = make(0, 1);
    timeline.advance(Input{.x = 10, .buttons = 5, .aim = 9});
    EXPECT_EQ(timeline.input_at({0}), has_game ? (Input{.x = 10, .buttons = 5, .aim = 9}) : Input{.x = 10});
    EXPECT_EQ(timeline.state_at({0}).game.held, has_game ? 5 : 0);
  }
}

}  // namespace
}  // namespace foothold::test
