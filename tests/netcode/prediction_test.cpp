// The own character: corrections, late inputs and events.
#include <gtest/gtest.h>

#include "shared/net/protocol/input_packet.hpp"
#include "shared/net/protocol/snapshot.hpp"
#include "shared/simulation/controller/state/state.hpp"
#include "tests/support/stage.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;
using Kind = ClientEvent::Kind;

constexpr Link kCable{.rtt = 100ms};

World ledge_world() { return World({{{-2, 0}}, {solid(-10, -1, 0, 0), solid(-100, -16, 100, -15)}}); }

/// Runs right, and jumps on the last tick that coyote time allows.
void jump_at_the_last_moment(Actor& actor) {
  actor.frames_per_second = 240;
  actor.script = [jumping = false](const PlayerView& self) mutable {
    jumping = jumping || self.state.coyote_ticks == 1;
    return Input{100, 0, jumping};
  };
}

double highest_on_the_server(Stage& stage, const Actor& actor) {
  double highest = -100;
  const PlayerId id = actor.self().id;
  for (Tick tick = stage.final_tick(id); stage.truth(id, tick) != nullptr; tick = tick - 1) {
    highest = std::max(highest, to_metres(stage.truth(id, tick)->position.y));
  }
  return highest;
}

/// The own state in the snapshot that next brings a correction.
CharacterState await_correction(Stage& stage, Actor& actor) {
  Snapshot snapshot;
  CharacterState told;
  actor.tap.on_receive = [&](Channel, Bytes message) {
    if (decode(message, actor.self().tick, *actor.client.world(), snapshot) && snapshot.header.own)
      told = snapshot.header.own->state;
    return true;
  };
  const std::uint64_t before = actor.client.stats().corrections;
  EXPECT_TRUE(stage.run_until([&] { return actor.client.stats().corrections > before; }, 1s));
  actor.tap.on_receive = nullptr;
  return told;
}

TEST(Prediction, AnInputMovesTheCharacterOnTheVeryNextTick) {
  Stage stage(flat_world());
  Actor& actor = stage.settle({.rtt = 300ms});
  const Tick before = actor.self().tick;
  actor.client.set_input({100, 0});
  stage.run_until([&] { return actor.self().tick > before; }, 1s);
  EXPECT_GT(actor.belief(before + 1)->position.x, Length{});
}

TEST(Prediction, ACorrectionInTheMiddleOfACoyoteWindowKeepsTheJump) {
  Stage stage(ledge_world());
  Actor& actor = stage.settle();
  jump_at_the_last_moment(actor);
  ASSERT_TRUE(stage.run_until([&] { return actor.self().state.coyote_ticks == 7; }, 2s));
  actor.corrupt([](CharacterState& state) { state.coyote_ticks = 0; });

  const CharacterState told = await_correction(stage, actor);
  EXPECT_TRUE(!told.grounded && told.coyote_ticks > 0 && told.coyote_ticks < 7);
  EXPECT_TRUE(actor.self().ground.can_coyote_jump);
  stage.run_for(1s);
  EXPECT_GT(highest_on_the_server(stage, actor), 2);
  EXPECT_EQ(actor.count(Kind::happened, actor.self().id, EventType::jumped), 1);
  EXPECT_EQ(actor.client.stats().corrections, 1);
  EXPECT_TRUE(stage.agrees(actor));
}

TEST(Prediction, ACorrectionInTheMiddleOfADropThroughKeepsFalling) {
  Stage stage(World({{{0, 0}}, {platform(-2, 2, 0), solid(-9, -5, 9, -4)}}));
  Actor& actor = stage.settle(kCable);
  actor.frames_per_second = 240;
  actor.client.set_input({0, -100, true});
  ASSERT_TRUE(stage.run_until([&] { return actor.self().state.drop_ticks == 14; }, 1s));
  actor.corrupt([](CharacterState& state) {
    state.position.y = {};
    state.drop_ticks = 0;
  });
  ASSERT_TRUE(stage.run_until([&] { return actor.self().state.grounded; }, 50ms));

  EXPECT_GT(await_correction(stage, actor).drop_ticks, 0);
  EXPECT_GT(actor.self().state.drop_ticks, 0);
  EXPECT_LT(actor.self().state.position.y, Length{});
  stage.run_for(1s);
  EXPECT_EQ(to_metres(actor.self().state.position.y), -4);
  EXPECT_EQ(actor.count(Kind::happened, actor.self().id, EventType::dropped), 1);
  EXPECT_TRUE(stage.agrees(actor));
}

TEST(Prediction, AnyCorruptedFieldIsRepairedWithinARoundTripAndTwoSnapshots) {
  for (const Time rtt : {1ms, 100ms, 250ms}) {
    Stage stage(World({{{0, 0}}, {solid(-2'000, -1, 2'000, 0), solid(0, 50, 1, 51)}}));
    Actor& actor = stage.settle({.rtt = rtt});
    actor.frames_per_second = 240;
    stage.run_for(2s);
    const CharacterState standing = actor.self().state;
    const auto try_field = [&](const char* name, const auto& field) {
      stage.run_for(517ms);
      const Tick corrupted = actor.self().tick;
      stage.run_until([&] { return actor.self().tick > corrupted; }, 1s);
      actor.corrupt([&](CharacterState& state) {
        reinterpret_cast<std::uint8_t*>(
            &state)[reinterpret_cast<const char*>(&field) - reinterpret_cast<const char*>(&standing)] ^= 1;
      });
      const auto repaired = [&] {
        return actor.self().tick > corrupted + 1 && actor.self().state == standing;
      };
      EXPECT_TRUE(stage.run_until(repaired, rtt + Time{2s} / 30)) << name << " at " << rtt.count() << " us";
    };
    for_each_field(try_field, standing);
    EXPECT_GT(actor.client.stats().corrections, 8);  // The other fields mend themselves in a tick.
  }
}

TEST(Prediction, APlantedFaultCountsAsOneDesync) {
  Stage stage(playground());
  Actor& actor = stage.settle({.rtt = 250ms, .loss = 0.1});
  actor.play_as(Bot(1, BotProfile::standard));
  stage.run_for(5s);
  EXPECT_EQ(actor.client.stats().desyncs, 0);
  actor.corrupt([](CharacterState& state) { state.spawn.y += Length{1}; });
  stage.run_for(5s);
  EXPECT_EQ(actor.client.stats().desyncs, 1);
  EXPECT_EQ(actor.client.stats().corrections, 1);
}

TEST(Prediction, LostInputsAreACorrectionButNoDesync) {
  Stage stage(flat_world());
  Actor& actor = stage.settle(kCable);
  actor.tap.on_send = [](Channel, Bytes) { return false; };
  actor.client.set_input({100, 0});
  stage.run_for(500ms);
  actor.tap.on_send = nullptr;
  stage.run_for(1s);
  const ClientStats stats = actor.client.stats();
  EXPECT_GT(stats.corrections, 0);
  EXPECT_NEAR(static_cast<double>(stats.lost_inputs), 20, 3);
  EXPECT_EQ(stats.lost_inputs, stage.server().stats().lost_inputs);
  EXPECT_EQ(stats.desyncs, 0);
  EXPECT_TRUE(stage.agrees(actor));
}

TEST(Prediction, AFaultAmongLostInputsIsStillADesync) {
  Stage stage(flat_world());
  Actor& actor = stage.settle(kCable);
  actor.tap.on_send = [](Channel, Bytes) { return false; };
  actor.corrupt([](CharacterState& state) { state.spawn.y += Length{1}; });
  stage.run_for(50ms);
  actor.client.set_input({100, 0});
  stage.run_for(400ms);
  EXPECT_EQ(actor.client.stats().desyncs, 1);
}

/// The inputs stall for 130 ms, from the tick on which the ground is lost.
double height_of_a_late_coyote_jump(Time grace, std::uint64_t& corrections) {
  Stage stage(ledge_world(), {.grace = grace});
  Actor& actor = stage.settle(kCable);
  jump_at_the_last_moment(actor);
  stage.run_until([&] { return actor.self().state.coyote_ticks == 2; }, 2s);
  actor.tap.on_send = [](Channel, Bytes) { return false; };
  stage.run_for(130ms);
  actor.tap.on_send = nullptr;
  stage.run_for(1s);
  corrections = actor.client.stats().corrections;
  EXPECT_EQ(actor.count(Kind::cancelled, actor.self().id, EventType::jumped), grace > 0ms ? 0 : 1);
  return highest_on_the_server(stage, actor);
}

TEST(Grace, LagStealsNoCoyoteJumpUnlessTheGraceIsOff) {
  std::uint64_t corrections = 0;
  EXPECT_GT(height_of_a_late_coyote_jump(150ms, corrections), 2);
  EXPECT_EQ(corrections, 0);
  EXPECT_LE(height_of_a_late_coyote_jump(0ms, corrections), 0);
  EXPECT_GT(corrections, 0);
}

TEST(Grace, SendingFastInBurstsTwiceOrForTheFutureGainsNothing) {
  Stage stage(flat_world());
  Actor& honest = stage.settle();
  Actor& cheat = stage.settle();
  const Tick go = honest.self().tick + 30;
  honest.frames_per_second = 240;
  honest.script = [&](const PlayerView& self) {
    return Input{static_cast<std::int8_t>(self.tick + 1 >= go ? 100 : 0)};
  };

  InputPacket packet;
  Buffer message;
  int frames = 0;
  cheat.tap.on_send = [&](Channel, Bytes genuine) {
    if (frames++ == 0) decode(genuine, go, packet);
    for (int copy = 0; frames % 5 == 0 && copy < 5; ++copy) {
      ++packet.sequence;
      packet.newest = cheat.self().tick + 100;
      packet.inputs.clear();
      for (Tick tick = packet.newest - 119; tick <= packet.newest; ++tick)
        packet.inputs.push_back({static_cast<std::int8_t>(tick >= go ? 100 : 0)});
      encode(packet, message);
      cheat.tap.inject(Channel::unreliable, message);
      cheat.tap.inject(Channel::unreliable, message);
    }
    return false;
  };
  stage.run_for(4s);
  const Tick tick = stage.final_tick(honest.self().id);
  EXPECT_EQ(stage.final_tick(cheat.self().id), tick);
  EXPECT_GT(stage.truth(honest.self().id, tick)->position.x, kMetre * 20);
  EXPECT_EQ(stage.truth(cheat.self().id, tick)->position, stage.truth(honest.self().id, tick)->position);
}

TEST(Events, ATapShorterThanATickGivesExactlyOneJumpAtAnyFrameRate) {
  for (const double rate : {15, 30, 60, 75, 144, 240, 1'000}) {
    Stage stage(flat_world());
    Actor& actor = stage.settle(kCable);
    Actor& onlooker = stage.settle();
    actor.frames_per_second = rate;
    for (int tap = 0; tap < 10; ++tap) {
      actor.client.set_input({.jump = true});
      if (tap % 2 == 0) stage.run_for(5ms);
      actor.client.set_input({});
      stage.run_for(1'003ms);
    }
    EXPECT_EQ(actor.count(Kind::happened, actor.self().id, EventType::jumped), 10) << rate;
    EXPECT_EQ(onlooker.count(Kind::happened, actor.self().id, EventType::jumped), 10) << rate;
  }
}

TEST(Events, ATappedDropKeepsItsDown) {
  Stage stage(World({{{0, 0}}, {platform(-2, 2, 0), solid(-9, -5, 9, -4)}}));
  Actor& actor = stage.settle();
  actor.client.set_input({0, -100, true});
  actor.client.set_input({});
  stage.run_for(1s);
  EXPECT_EQ(actor.count(Kind::happened, actor.self().id, EventType::dropped), 1);
}

TEST(Events, ThoseToldLessThoseCancelledAreTheServersHoweverOftenTicksAreReplayed) {
  Stage stage(playground(), {.grace = 0ms});
  Actor& onlooker = stage.settle();
  Actor& actor = stage.settle({.rtt = 200ms, .jitter = 60ms, .loss = 0.4});
  actor.events.clear();
  onlooker.events.clear();
  actor.play_as(Bot(3, BotProfile::twitchy));
  stage.run_for(60s);
  actor.script = [](const PlayerView&) { return Input{}; };
  stage.run_for(8s);

  const PlayerId id = actor.self().id;
  EXPECT_GT(actor.client.stats().corrections, 30);
  EXPECT_GT(actor.count(Kind::cancelled, id), 0);
  EXPECT_EQ(actor.client.stats().desyncs, 0);
  for (const EventType type :
       {EventType::jumped, EventType::landed, EventType::footstep, EventType::dashed}) {
    EXPECT_GT(onlooker.count(Kind::happened, id, type), 10) << name_of(type);
    EXPECT_EQ(actor.count(Kind::happened, id, type) - actor.count(Kind::cancelled, id, type),
              onlooker.count(Kind::happened, id, type))
        << name_of(type);
  }
}

TEST(Events, ADeathThatOnlyAStalledOrFrozenClientSawDoesNotStand) {
  Level level{{{0, 0}}, {solid(-50, -1, 50, 0), solid(12, 0, 13, 1)}};
  level.shapes[1].kind = ShapeKind::hazard;
  enum class Fault { freeze, stall, new_address };
  for (const Fault fault : {Fault::freeze, Fault::stall, Fault::new_address}) {
    for (const Time length : {1'800ms, 2'500ms, 10'000ms}) {
      SCOPED_TRACE(std::to_string(static_cast<int>(fault)) + " for " + std::to_string(length.count()));
      Stage stage{World(level)};
      Actor& actor = stage.settle(kCable);
      actor.client.set_input({100, 0});
      stage.run_for(200ms);
      if (fault == Fault::freeze) actor.next_frame = stage.now() + length;
      if (fault == Fault::stall) actor.link.stall_until(stage.now() + length);
      if (fault == Fault::new_address) actor.tap.cut();
      stage.run_for(fault == Fault::new_address ? 2s : length - 20ms);
      actor.client.set_input({});
      stage.run_for(3s);

      const PlayerId id = actor.self().id;
      const int deaths = actor.count(Kind::happened, id, EventType::hazard);
      EXPECT_NEAR(to_metres(actor.self().state.position.x), 9, 1.5);
      EXPECT_EQ(deaths > 0, fault != Fault::freeze);
      EXPECT_EQ(actor.count(Kind::cancelled, id, EventType::hazard), deaths);
    }
  }
}

TEST(Events, AReplayThatChangesNothingVisibleRepeatsNone) {
  Stage stage(flat_world());
  Actor& actor = stage.settle({.rtt = 300ms});
  actor.after_frame = [&] { actor.corrupt([](CharacterState& state) { state.spawn.x += Length{1}; }); };
  actor.client.set_input({.jump = true});
  stage.run_for(2s);
  EXPECT_GT(actor.client.stats().corrections, 3);
  EXPECT_EQ(actor.count(Kind::happened, actor.self().id, EventType::jumped), 1);
  EXPECT_EQ(actor.count(Kind::happened, actor.self().id, EventType::landed), 1);
  EXPECT_EQ(actor.count(Kind::cancelled, actor.self().id), 0);
}

TEST(Prediction, SwitchedOffTheOwnCharacterIsShownAsTheOthersSeeIt) {
  Stage stage(flat_world());
  Actor& actor = stage.settle({200ms});
  Actor& watcher = stage.settle({200ms});
  actor.client.set_input({.x = 100});
  stage.run_for(2s);
  const auto gap = [&] { return actor.self().position.x - watcher.other(actor.self().id)->position.x; };
  EXPECT_GT(gap(), 1.4);
  EXPECT_NEAR(actor.self().position.x - actor.client.confirmed_position()->x, 1.6, 0.4);
  actor.client.set_prediction(false);
  stage.run_for(100ms);
  EXPECT_NEAR(gap(), 0, 0.25);
}

}  // namespace
}  // namespace foothold::test
