// Each cause of a correction is planted, and must be named with its tick.
#include "shared/net/protocol/protocol.hpp"
#include "tests/replay/shelf.hpp"
#include "tests/support/busy_game.hpp"
#include "tests/support/meddler.hpp"

namespace foothold::test {
namespace {

using Cause = Explanation::Cause;
using testing::Contains;
using testing::Field;

constexpr Tick kPlanted{400};

/// One player on a floor, 100 ms from the server, who records its own side.
class Planted : public testing::Test {
 protected:
  void start(const Abilities& server = {}, const Abilities& client = {}) {
    const World world({.spawns = {{0, 0}}, .shapes = {solid(-90, -9, 90, -8), solid(-90, -1, 90, 0)}}, {},
                      busy_profiles());
    table_ = std::make_unique<Table>(world, ServerOptions{.abilities = server});
    actor_ = &table_->settle({.rtt = 100ms}, {.abilities = client, .recorder = shelf_.recorder()});
    actor_->frames_per_second = 240;
  }

  void hold_from_the_planted_tick(Input input) {
    actor_->script = [input](const PlayerView& view) { return view.tick + 1 >= kPlanted ? input : Input{}; };
  }

  void just_before_the_planted_tick(const std::function<void(GameRoom&)>& deed) {
    table_->each_tick = [deed](GameRoom& room) {
      if (room.tick() + 1 == kPlanted) deed(room);
    };
  }

  /// The first. There is one for each correction that the client counted.
  Explanation finish(Time more = 8s) {
    table_->run_for(more);
    const std::uint64_t corrections = actor_->client.stats().corrections;
    table_.reset();
    all_ = Replay(shelf_.file()).explain();
    EXPECT_EQ(all_.size(), corrections);
    return all_.at(0);
  }

  Outcome simulate(std::size_t correction) {
    const std::string scenario = (shelf_.path() / "moment.json").string();
    const Outcome written = run_foothold({"replay", "explain", shelf_.file(), "--scenario", scenario,
                                          "--correction", std::to_string(correction)});
    EXPECT_EQ(written.status, 0) << written.errors;
    return run_foothold({"sim", scenario});
  }

  Shelf shelf_;
  std::unique_ptr<Table> table_;
  Actor* actor_ = nullptr;
  std::vector<Explanation> all_;
};

auto has_field(const std::string& name, const std::string& predicted, const std::string& actual) {
  return Contains(testing::FieldsAre(name, predicted, actual));
}

TEST_F(Planted, ALostInput) {
  start();
  hold_from_the_planted_tick({.jump = true});
  actor_->tap.on_send = [&](Channel, Bytes) {
    return actor_->self().tick < kPlanted || actor_->self().tick > kPlanted + 20;
  };
  const Explanation found = finish();
  EXPECT_EQ(found.cause, Cause::input_lost);
  EXPECT_EQ(found.tick, kPlanted);
  EXPECT_EQ(found.right_until, kPlanted - 1);
  EXPECT_THAT(found.fields, has_field("mode", "jump", "idle"));
  EXPECT_THAT(found.detail, HasSubstr("(jump) was lost or too late, so the server applied (nothing)"));
  EXPECT_EQ(simulate(1).status, 0);
}

TEST_F(Planted, AnInputThatComesTooLate) {
  start();
  hold_from_the_planted_tick({.x = 100});
  std::vector<Buffer> held;
  actor_->tap.on_send = [&](Channel channel, Bytes packet) {
    if (actor_->self().tick >= kPlanted) held.emplace_back(packet.begin(), packet.end());
    if (actor_->self().tick <= kPlanted + 16) return held.empty();
    for (const Buffer& late : std::exchange(held, {})) actor_->tap.inject(channel, late);
    return false;
  };
  const Explanation found = finish();
  EXPECT_EQ(found.cause, Cause::input_lost);
  EXPECT_EQ(found.tick, kPlanted);
}

TEST_F(Planted, AnOutageTooLongToBeListed) {
  start();
  hold_from_the_planted_tick({.x = 100});
  const auto passes = [&](Channel, Bytes) {
    return actor_->self().tick < kPlanted || actor_->self().tick > kPlanted + 160;
  };
  actor_->tap.on_send = actor_->tap.on_receive = passes;
  const Explanation found = finish();
  EXPECT_EQ(found.cause, Cause::input_lost);
  EXPECT_LT(found.right_until, kPlanted);
  EXPECT_GT(found.tick, kPlanted);
  EXPECT_THAT(found.detail, HasSubstr("not told of every tick"));
  EXPECT_EQ(simulate(1).status, 0);
}

TEST_F(Planted, APushByTheServer) {
  start();
  table_->each_step = [](GameRoom& room, const CharacterView& character) {
    if (character.tick + 1 == kPlanted) room.teleport(character.id, at(7, 0));
  };
  const Explanation found = finish();
  EXPECT_EQ(all_.size(), 1U);
  EXPECT_EQ(found.cause, Cause::server_push);
  EXPECT_EQ(found.tick, kPlanted);
  EXPECT_THAT(found.fields, has_field("x", "0.000000", "7.000000"));
  EXPECT_THAT(simulate(1).output, HasSubstr(R"({"tick":400,"player":0,"x":7.000000)"));
  EXPECT_THAT(
      run_foothold({"replay", "explain", shelf_.file()}).output,
      HasSubstr(
          "correction 1: a push by the server\n  first wrong tick: 400\n  the server's command: teleport"));
  EXPECT_THAT(run_foothold({"replay", "explain", shelf_.file(), "--json"}).output,
              HasSubstr(R"({"name":"x","predicted":"0.000000","actual":"7.000000"})"));
  EXPECT_EQ(run_foothold({"replay", "explain", shelf_.file(), "--scenario", "-", "--correction", "2"}).status,
            2);
}

TEST_F(Planted, AShapeThatChanged) {
  start();
  just_before_the_planted_tick([](GameRoom& room) { room.switch_shape(ShapeId{1}, false); });
  const Explanation found = finish();
  EXPECT_EQ(found.cause, Cause::shape_changed);
  EXPECT_EQ(found.tick, kPlanted);
  EXPECT_THAT(found.fields, has_field("grounded", "true", "false"));
  EXPECT_THAT(found.detail, HasSubstr("shape 1 off from tick 400"));
  EXPECT_EQ(simulate(1).status, 0);
  EXPECT_FALSE(Replay(shelf_.file()).verify());
}

TEST_F(Planted, AShapeThatChangedAsTheClockWentBack) {
  start();
  table_->pause_server(1s);
  table_->chores.emplace_back([](GameRoom& room) {
    for (const ShapeId floor : {ShapeId{0}, ShapeId{1}}) room.switch_shape(floor, false);
  });
  table_->run_for(5s);
  table_.reset();
  Replay replay(shelf_.file());
  EXPECT_FALSE(replay.verify());
  EXPECT_FALSE(replay.characters()[0].ground.grounded);
}

TEST_F(Planted, AnAbilityThatReadsARandomNumber) {
  Random random(1);
  const Abilities lucky{"lucky", [&random](AbilityTick& tick) {
                          if (tick.pressed(0)) tick.own<std::int32_t>() = random.between(1, 1'000'000);
                        }};
  start(lucky, lucky);
  hold_from_the_planted_tick({.buttons = 1});
  const Explanation found = finish();
  EXPECT_EQ(found.cause, Cause::not_deterministic);
  EXPECT_EQ(found.tick, kPlanted);
  EXPECT_THAT(found.fields, testing::ElementsAre(Field(&Explanation::Field::name, "game.bytes[0..3]")));
  EXPECT_TRUE(Replay(shelf_.file(), lucky).verify());
}

TEST_F(Planted, CodeThatDiffersOnTheServer) {
  const auto launcher = [](double upward) {
    return Abilities{"same", [upward](AbilityTick& tick) {
                       if (tick.tick() == kPlanted) tick.launch(speed(0, upward));
                     }};
  };
  start(launcher(10), launcher(11));
  const Explanation found = finish();
  EXPECT_EQ(found.cause, Cause::not_deterministic);
  EXPECT_LT(found.right_until, kPlanted);
  EXPECT_GE(found.tick, kPlanted);
  EXPECT_THAT(found.fields, Contains(Field(&Explanation::Field::name, "vy")));
  const Outcome outcome = simulate(1);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("not the expected"));
}

TEST_F(Planted, AGravityScaleThatDiffersOnTheServer) {
  const auto scaler = [](Ratio scale) {
    return Abilities{"same", [scale](AbilityTick& tick) {
                       if (tick.tick() == kPlanted - 100) tick.set_gravity_scale(kOne * 2);
                       if (tick.tick() == kPlanted) tick.set_gravity_scale(scale);
                     }};
  };
  start(scaler(kOne / 2), scaler(kOne / 4));
  EXPECT_THAT(finish().fields, has_field("extra_gravity", "-0.750000", "-0.500000"));
  const std::string scenario = Replay(shelf_.file()).scenario(0);
  EXPECT_THAT(scenario, testing::ContainsRegex("\"extra_gravity\": ?65536"));
  EXPECT_THAT(scenario, testing::Not(HasSubstr("regrab_ticks")));
}

TEST_F(Planted, EveryKindOfCommandSurvivesInAScenario) {
  start();
  actor_->script = [player = BusyPlayer(3)](const PlayerView&) mutable { return player.next(); };
  Random random(2);
  table_->each_tick = [&](GameRoom& room) {
    if (random.chance(0.5)) meddle(room, random);
    if (random.chance(0.05)) poke_game_state(room, random);
  };
  finish(4s);
  const Replay replay(shelf_.file());
  std::string scenarios;
  for (std::size_t i = 0; i < all_.size(); ++i) {
    scenarios += replay.scenario(i);
    const Outcome outcome = run_foothold({"sim", shelf_.write("moment.json", replay.scenario(i))});
    ASSERT_EQ(outcome.status, 0) << i << outcome.errors;
  }
  for (const char* kind :
       {"teleport", "launch", "push", "freeze", "respawn", "set_spawn", "set_profile", "set_game_state"})
    EXPECT_THAT(scenarios, HasSubstr(kind));
  EXPECT_THROW(static_cast<void>(replay.scenario(all_.size())), std::out_of_range);
}

TEST(Scenario, ASpoiltMomentIsRefusedWithItsPlace) {
  const Shelf shelf;
  const std::string good = Replay(sample("client_v1.replay")).scenario(0);
  for (const auto& [from, to, place] : std::initializer_list<std::array<std::string, 3>>{
           {R"("facing": )", R"("facing": 0, "was": )", "state.was"},
           {R"("stamina_ticks": )", R"("stamina_ticks": 9999999)", "state.stamina_ticks"},
           {R"("profile": )", R"("profile": 9)", "state"},
           {R"("bytes": ")", R"("bytes": "f)", "game.bytes"},
           {R"("expect": ")", R"("expect": "0)", "expect"},
           {R"("first_tick": )", R"("first_tick": -)", "first_tick"},
           {R"("state": )", R"("position": [0, 0], "state": )", "state"}}) {
    std::string text = good;
    text.replace(text.find(from), from.size(), to);
    const Outcome outcome = run_foothold({"sim", shelf.write("spoilt.json", text)});
    EXPECT_EQ(outcome.status, 2) << to;
    EXPECT_THAT(outcome.errors, HasSubstr(place));
  }
}

}  // namespace
}  // namespace foothold::test
