// The state as another implementer would meet it: through the code that flatc generates.
#include <gtest/gtest.h>
#include <snapshot_generated.h>

#include <bit>
#include <numeric>
#include <tuple>

#include "shared/net/protocol/snapshot.hpp"
#include "shared/simulation/controller/state/state.hpp"
#include "tests/support/random_level.hpp"
#include "tests/support/stage.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;

Buffer snapshot_with(const CharacterState& state) {
  SnapshotWriter writer;
  writer.start({.tick = {}, .own_final = {}, .own = OwnState{state}});
  Buffer message;
  writer.finish(0, 0, message);
  return message;
}

TEST(StateSchema, EachNamedFieldIsTheStatesOwn) {
  std::array<std::uint8_t, sizeof(CharacterState)> bytes{};
  std::iota(bytes.begin(), bytes.end(), 2);
  bytes[offsetof(CharacterState, grounded)] = 1;
  const auto state = std::bit_cast<CharacterState>(bytes);
  const Buffer message = snapshot_with(state);
  const wire::CharacterState& sent = wire::GetSnapshot(message.data())->own()->state();

  const auto position = [](const wire::Vec2& vector) { return Position{{vector.x()}, {vector.y()}}; };
  const CharacterState rebuilt{position(sent.position()),
                               {{sent.velocity().x()}, {sent.velocity().y()}},
                               position(sent.spawn()),
                               position(sent.drop_from()),
                               ShapeId{sent.drop_shape()},
                               PieceId{sent.support()},
                               {sent.carried_speed()},
                               {sent.walked()},
                               sent.stamina_ticks(),
                               sent.dash_cooldown_ticks(),
                               static_cast<Mode>(sent.mode()),
                               sent.facing(),
                               sent.grounded(),
                               sent.coyote_ticks(),
                               sent.drop_ticks(),
                               sent.buffer_ticks(),
                               sent.lock_ticks(),
                               sent.dash_ticks(),
                               sent.dash_direction(),
                               ProfileId{sent.profile()},
                               sent.held(),
                               sent.flags()};
  EXPECT_EQ(core_of(rebuilt), core_of(state));

  wire::StateTail tail;
  const flatbuffers::Vector<std::uint8_t>& sent_tail = *wire::GetSnapshot(message.data())->own_tail();
  ASSERT_LE(sizeof tail, sent_tail.size());
  std::copy_n(sent_tail.data(), sizeof tail, reinterpret_cast<std::uint8_t*>(&tail));
  EXPECT_EQ(
      std::tuple(tail.crouched(), tail.in_water(), tail.upside_down(), tail.air_jumps_used(),
                 tail.wall_coyote_ticks(), tail.wall_side(), tail.regrab_ticks(), tail.extra_gravity()),
      std::tuple(state.crouched, state.in_water, state.upside_down, state.air_jumps_used,
                 state.wall_coyote_ticks, state.wall_side, state.regrab_ticks, state.extra_gravity.raw));

  std::size_t listed = sizeof state.spare;
  for_each_field([&](const char*, const auto& field) { listed += sizeof field; }, state);
  EXPECT_EQ(listed, sizeof state);
}

TEST(StateSchema, RealSnapshotsShowGroundedCoyoteAndDropThrough) {
  Stage stage(World({{{0, 2}}, {platform(-1, 1, 2), solid(-5, -1, 2, 0), solid(-50, -9, 50, -8)}}));
  Actor& actor = stage.settle();
  struct Seen {
    bool grounded;
    int coyote_ticks;
    int drop_ticks;
  };
  std::vector<Seen> seen;
  actor.tap.on_receive = [&](Channel, Bytes message) {
    flatbuffers::Verifier verifier(message.data(), message.size());
    EXPECT_TRUE(wire::VerifySnapshotBuffer(verifier));
    if (const wire::OwnState* own = wire::GetSnapshot(message.data())->own()) {
      seen.push_back({own->state().grounded(), own->state().coyote_ticks(), own->state().drop_ticks()});
    }
    return true;
  };
  // A client that disagrees is sent its state in every snapshot.
  actor.after_frame = [&] { actor.corrupt([](CharacterState& state) { state.spawn.x += Length{1}; }); };
  stage.run_for(200ms);
  actor.client.set_input({0, -100, true});
  stage.run_for(1s);
  actor.client.set_input({100, 0});
  stage.run_for(1s);

  const auto first = [&](auto condition) { return std::find_if(seen.begin(), seen.end(), condition); };
  const auto dropping = first([](const Seen& state) { return state.drop_ticks > 0; });
  const auto in_coyote = first([](const Seen& state) { return state.coyote_ticks > 0; });
  ASSERT_TRUE(dropping < in_coyote && in_coyote < seen.end());
  EXPECT_TRUE(seen.front().grounded && (in_coyote - 1)->grounded);
  EXPECT_FALSE(dropping->grounded || in_coyote->grounded);
  EXPECT_GE(dropping->drop_ticks, 14);
  EXPECT_GE(in_coyote->coyote_ticks, 6);
}

TEST(StateSchema, RestoringAnyTickAndReplayingGivesTheSameBits) {
  constexpr int kTicks = 600;
  constexpr int kReplayed = 20;
  for (std::uint64_t seed = 1; seed <= 24; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    const Settings settings = random_settings(seed);
    const World world(random_level(seed, settings), settings);
    Controller controller(world);
    Bot bot(seed, seed % 3 == 0 ? BotProfile::standard : BotProfile::twitchy);
    std::vector<Input> inputs;
    std::vector<CharacterState> before{controller.spawn(seed)};
    for (int tick = 0; tick < kTicks + kReplayed; ++tick) {
      before.push_back(before.back());
      controller.step(before.back(), inputs.emplace_back(bot.next()), Tick{tick});
    }

    for (int start = 0; start < kTicks; ++start) {
      Snapshot snapshot;
      ASSERT_TRUE(decode(snapshot_with(before[start]), {}, world, snapshot)) << "tick " << start;
      CharacterState state = snapshot.header.own->state;
      Controller fresh(world);
      for (int tick = start; tick < start + kReplayed; ++tick) fresh.step(state, inputs[tick], Tick{tick});
      ASSERT_EQ(state, before[start + kReplayed]) << "tick " << start;
    }
  }
}

TEST(StateSchema, AnyFieldOutOfRangeIsRefused) {
  const World world = flat_world();
  const CharacterState good = Controller(world).spawn(0);
  Snapshot snapshot;
  ASSERT_TRUE(decode(snapshot_with(good), {}, world, snapshot));
  for_each_field(
      [&](const char* name, const auto& field) {
        Buffer message = snapshot_with(good);
        const auto* sent =
            reinterpret_cast<const std::uint8_t*>(&wire::GetSnapshot(message.data())->own()->state());
        const auto offset =
            reinterpret_cast<const std::uint8_t*>(&field) - reinterpret_cast<const std::uint8_t*>(&good);
        if (offset >= std::ssize(StateCore{})) return;
        std::fill_n(message.begin() + (sent - message.data()) + offset, sizeof field, 0x7F);
        EXPECT_FALSE(decode(message, {}, world, snapshot)) << name;
      },
      good);
}

}  // namespace
}  // namespace foothold::test
