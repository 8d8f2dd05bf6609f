// Several things change in one rollback, and the one that reached the own character must be named.
#include "shared/replay/forecast.hpp"

#include <gmock/gmock.h>

#include "tests/replay/machine_room.hpp"

namespace foothold::test {
namespace {

using Cause = Explanation::Cause;

/// The own character, pawn 0, stands on a floor. Pawn 1 is far off, and pawns 2 and 3 are in a row to its
/// left.
class Rollback : public testing::Test {
 protected:
  static constexpr Tick kLast{30};
  static constexpr Input kRight{.x = 100};

  void predict(std::vector<LevelObject> crates = {}, double nearest = -0.5) {
    environment_.emplace(Environment{
        World({.shapes = {solid(-20, -1, 20, 0), solid(30, -1, 40, 0)}, .objects = std::move(crates)},
              with_contact()),
        abilities_, std::make_shared<ShapeSwitches>()});
    std::vector<FullState> states;
    for (const double x : {0.0, 10.0, nearest, nearest - 0.5})
      states.push_back({environment_->controller().start(at(x, 0)).value()});
    Environment live = *environment_;
    live.switches = switches_;
    timeline_.emplace(live, Tick{}, states, 64);
    while (timeline_->now() < kLast) timeline_->advance(std::vector<Input>(states.size()));
    forecast_.take(*timeline_, 0, Tick{}, kLast);
  }

  void hold(std::size_t pawn, Input input, Tick from, Tick to = kLast) {
    for (Tick tick = from; tick <= to; ++tick) timeline_->set_input(tick, input, pawn);
  }

  std::optional<replay::RoomCorrection> correct() {
    // These never reach the own character.
    hold(1, {.x = 100, .jump = true}, Tick{2});
    late_.push_back({ShapeId{1}, Tick{3}, false});
    for (const auto& [shape, from, on] : late_) switches_->set(shape, on, from);
    timeline_->rewind(Tick{});
    while (timeline_->now() < kLast) timeline_->resimulate();
    return replay::find_correction(forecast_, *timeline_, *environment_, late_);
  }

  Abilities abilities_;
  std::shared_ptr<ShapeSwitches> switches_ = std::make_shared<ShapeSwitches>();
  std::optional<Environment> environment_;
  std::optional<Timeline> timeline_;
  replay::Forecast forecast_;
  std::vector<ShapeSwitch> late_;
};

TEST_F(Rollback, OneThatLeavesTheOwnCharacterAloneIsNoCorrection) {
  predict();
  EXPECT_FALSE(correct());
}

TEST_F(Rollback, TheOneWhoShovedIsNamedAndNotTheOneBetween) {
  predict();
  timeline_->schedule({.tick = Tick{4}, .kind = Command::Kind::launch, .velocity = speed(0, 5), .pawn = 1});
  hold(2, {.aim = 9}, Tick{2});
  hold(3, {.grab = true}, Tick{3}, Tick{5});
  hold(3, kRight, Tick{12});
  const replay::RoomCorrection found = correct().value();
  EXPECT_EQ(found.cause, Cause::other_input);
  EXPECT_EQ(found.player, PlayerId{3});
  EXPECT_EQ(found.input_tick, Tick{12});
  EXPECT_EQ(found.tick, Tick{12});
  EXPECT_EQ(found.predicted.input, Input{});
  EXPECT_EQ(found.actual.input, kRight);
  EXPECT_TRUE(found.alone);
  EXPECT_GT(found.actual.state.character.position.x, found.predicted.state.character.position.x);
}

TEST_F(Rollback, TheGuessMayBeWrongLongBeforeItTells) {
  predict({}, -1.5);
  hold(2, kRight, Tick{5});
  const replay::RoomCorrection found = correct().value();
  EXPECT_EQ(found.player, PlayerId{2});
  EXPECT_EQ(found.input_tick, Tick{5});
  EXPECT_GT(found.tick, Tick{10});
}

TEST_F(Rollback, TwoWhoPushACrateAreNotBlamedAlone) {
  predict({{.min = {-1.25, 0}, .max = {-0.25, 1}, .pushers = 2}}, -1.5);
  hold(2, kRight, Tick{5});
  hold(3, kRight, Tick{8});
  const replay::RoomCorrection found = correct().value();
  EXPECT_EQ(found.cause, Cause::other_input);
  EXPECT_EQ(found.player, PlayerId{3});
  EXPECT_FALSE(found.alone);
}

TEST_F(Rollback, ALostInput) {
  predict();
  hold(0, {.jump = true}, Tick{20});
  EXPECT_EQ(correct().value().cause, Cause::input_lost);
}

TEST_F(Rollback, ACommand) {
  predict();
  timeline_->schedule({.tick = Tick{9}, .kind = Command::Kind::launch, .velocity = speed(0, 12), .pawn = 0});
  const replay::RoomCorrection found = correct().value();
  EXPECT_EQ(found.cause, Cause::server_push);
  EXPECT_THAT(found.commands, testing::ElementsAre(Command::Kind::launch));
}

TEST_F(Rollback, AFloorThatWent) {
  predict();
  late_.push_back({ShapeId{0}, Tick{15}, false});
  const replay::RoomCorrection found = correct().value();
  EXPECT_EQ(found.cause, Cause::shape_changed);
  EXPECT_EQ(found.tick, Tick{15});
  EXPECT_TRUE(environment_->switches->is_on(ShapeId{0}, kLast));
}

TEST_F(Rollback, CodeThatCountsItsCallsIsNotPassedOffAsAnInput) {
  abilities_.room_tick = [calls = std::make_shared<int>(0)](RoomTick& room) {
    if (room.tick() == Tick{10}) room.launch(PlayerId{0}, {{}, room.per_second(kMetre * (9 + ++*calls))});
  };
  predict();
  EXPECT_EQ(correct().value().cause, Cause::not_deterministic);
}

}  // namespace
}  // namespace foothold::test
