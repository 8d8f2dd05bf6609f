// A client that misbehaves hurts nobody else.
#include <gtest/gtest.h>

#include "shared/net/protocol/control.hpp"
#include "tests/support/stage.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;

class Limits : public testing::Test {
 protected:
  Limits() { bystander_.play_as(Bot(1, BotProfile::twitchy)); }

  ~Limits() override {
    const ClientStats stats = bystander_.client.stats();
    EXPECT_EQ(bystander_.client.status(), ClientStatus::playing);
    EXPECT_EQ(stats.corrections + stats.late_inputs + stats.desyncs, 0);
  }

  Stage& stage() { return stage_; }

 private:
  Stage stage_{playground()};
  Actor& bystander_ = stage_.settle({.rtt = 50ms});
};

TEST_F(Limits, AMalformedPacketIsCountedAndDropped) {
  Actor& actor = stage().settle();
  for (const Buffer& junk : {Buffer{}, Buffer(40, 0xFF), Buffer(5'000, 1), encode(Hello{})}) {
    actor.tap.inject(Channel::unreliable, junk);
    actor.tap.inject(Channel::reliable, junk);
  }
  stage().run_for(1s);
  EXPECT_EQ(stage().server().stats().malformed_messages, 8);
  EXPECT_EQ(actor.client.status(), ClientStatus::playing);
}

TEST_F(Limits, OneThatKeepsSendingJunkIsDropped) {
  Actor& actor = stage().settle();
  actor.after_frame = [&] { actor.tap.inject(Channel::unreliable, Buffer(40, 0xFF)); };
  stage().run_for(1s);
  EXPECT_EQ(actor.client.reason(), Reason::malformed);
  EXPECT_EQ(stage().server().players(), 1);
}

TEST_F(Limits, OneThatFloodsIsDropped) {
  Actor& actor = stage().settle();
  actor.tap.on_send = [&](Channel channel, Bytes message) {
    for (int i = 0; i < 400; ++i) actor.tap.inject(channel, message);
    return true;
  };
  stage().run_for(1s);
  EXPECT_EQ(actor.client.reason(), Reason::flooding);
  EXPECT_EQ(stage().server().stats().rooms.at(0).waiting, 0);
}

TEST_F(Limits, OneThatNeverSaysHelloOrNeverPlaysIsDropped) {
  Actor& mute = stage().join();
  mute.tap.on_send = [](Channel, Bytes) { return false; };
  Actor& squatter = stage().join({}, {.timeout = 60s});
  squatter.tap.on_send = [](Channel channel, Bytes) { return channel == Channel::reliable; };
  squatter.after_frame = [&] { squatter.next_frame += squatter.client.world() != nullptr ? 20s : 0s; };
  stage().run_for(6s);
  EXPECT_EQ(stage().server().stats().refusals.at(Reason::stalled), 1);
  stage().run_for(15s);
  EXPECT_EQ(mute.client.reason(), Reason::stalled) << "it tries three times";
  EXPECT_EQ(squatter.client.reason(), Reason::stalled);
  EXPECT_EQ(stage().server().players(), 1);
}

TEST_F(Limits, ASilentClientsCharacterStillTakesOneStepATick) {
  Actor& actor = stage().settle();
  const PlayerId id = actor.self().id;
  actor.tap.on_send = [](Channel, Bytes) { return false; };
  stage().run_for(1s);
  const Tick before = stage().final_tick(id);
  stage().run_for(1s);
  EXPECT_EQ(stage().final_tick(id) - before, 60);
}

TEST(Backlog, NoMoreOfTheLevelIsQueuedThanAClientTakes) {
  Level level{{{0, 0}}};
  for (int i = -5'000; i < 5'000; ++i) level.shapes.push_back(solid(i, -1, i + 1, 0));
  Stage stage{World(level)};
  const std::unique_ptr<Transport> deaf = stage.network().client();
  deaf->send(deaf->dial({}), Channel::reliable, encode(Hello{}));
  stage.run_for(10s);
  EXPECT_EQ(stage.server().players(), 1);
  EXPECT_LT(stage.server().stats().traffic.bytes_sent, 40'000);
  stage.run_for(6s);
  EXPECT_EQ(stage.server().stats().refusals.at(Reason::stalled), 1);
}

TEST(Overload, APausedServerCatchesUpByAQuarterOfASecondAndSaysSo) {
  std::vector<ServerNotice> notices;
  MemoryNetwork network;
  Server server(flat_world(), network.server(),
                {.on_notice = [&](const ServerNotice& notice) { notices.push_back(notice); }});
  server.update(0s);
  server.update(200ms);
  EXPECT_EQ(server.stats().ticks, 13);
  EXPECT_TRUE(notices.empty());

  EXPECT_LE(server.update(10s), 10s + 17ms);
  EXPECT_EQ(server.stats().ticks, 13 + 16);
  ASSERT_EQ(notices.size(), 1);
  EXPECT_EQ(notices[0].kind, ServerNotice::Kind::fell_behind);
  EXPECT_NEAR(static_cast<double>(notices[0].skipped.count()), 9.53e6, 1e4);
}

}  // namespace
}  // namespace foothold::test
