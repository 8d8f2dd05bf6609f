// The real programs over loopback: who gets to play, and what the others are told.
#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "foothold/files.hpp"
#include "foothold/udp.hpp"
#include "server/internals.hpp"
#include "shared/net/protocol/control.hpp"
#include "shared/net/security/handshake.hpp"
#include "shared/net/udp/enet_transport.hpp"
#include "shared/support/random.hpp"
#include "tests/end_to_end/server_process.hpp"
#include "tests/end_to_end/sockets.hpp"

namespace foothold::test {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;
using ::testing::Not;

Process bots(const std::string& address, int count, Words flags = {}) {
  flags.insert(flags.end(),
               {"--connect", address, "--count", std::to_string(count), "--seconds", "600", "--json"});
  return {"foothold-bots", flags};
}

/// Lets them play until their progress line shows them all in, and counts some ticks.
void expect_good_play(Process& swarm, int count) {
  const std::string all = std::to_string(count) + "/" + std::to_string(count) + " playing";
  ASSERT_TRUE(eventually([&] {
    const std::string progress = swarm.errors();
    const std::size_t line = progress.rfind(all);
    return line != std::string::npos && progress.find(" ticks", line) != std::string::npos &&
           progress.ends_with('\n');
  })) << swarm.errors();
  swarm.signal(SIGINT);
  ASSERT_EQ(swarm.wait(), 0) << swarm.errors();
  const json report = json::parse(swarm.output());
  EXPECT_EQ(report.at("connected"), count);
  EXPECT_GT(report.at("ticks"), 0);
  EXPECT_EQ(report.at("desyncs"), 0);
}

void expect_failure(Process process, int status, const std::string& message) {
  EXPECT_EQ(process.wait(), status);
  EXPECT_THAT(process.errors(), HasSubstr(message));
}

std::string tool(const Words& arguments) {
  Process process("foothold", arguments);
  EXPECT_EQ(process.wait(), 0) << process.errors();
  return process.output().substr(0, process.output().find('\n'));
}

std::string new_key_file(const ScratchFolder& folder, const std::string& name) {
  std::string path = folder.path() / name;
  tool({"token", "keygen", "-o", path});
  return path;
}

/// Serves a bot from this process, and keeps moving its character behind the simulation's back.
void expect_exit_after_desyncs(const ServerOptions& options, int status) {
  UdpListener listener = listen_udp("127.0.0.1:0");
  Server server(World(builtin_level()), std::move(listener.transport), options);
  Process swarm = bots("127.0.0.1:" + std::to_string(listener.port), 1);
  ASSERT_TRUE(eventually([&] {
    server.update(steady_now());
    if (const Avatar* avatar = ServerInternals::of(server).avatar(PlayerId{1}))
      const_cast<Pawn&>(avatar->pawn()).state.character.velocity.y = {};
    return testing::Value(swarm.errors(), testing::ContainsRegex(" [1-9][0-9]* desyncs"));
  }));
  swarm.signal(SIGINT);
  EXPECT_EQ(swarm.wait(), status) << swarm.errors();
  EXPECT_EQ(swarm.errors().find("1 of 1 bots: desynced") != std::string::npos, status == 1);
}

TEST(Play, BotsFailOnADesyncUnlessTheRoomHasAGameWhichTheyLack) {
  expect_exit_after_desyncs({}, 1);
  expect_exit_after_desyncs({.make_game = [](GameRoom&) { return std::make_unique<Game>(); }}, 0);
}

TEST(Play, BotsPlayOnOneThreadAndInSeveralRoomsOnTwo) {
  const ScratchFolder folder;
  const std::string key = new_key_file(folder, "key");
  ServerProcess plain;
  ServerProcess threaded({"--threads", "2", "--room-size", "2", "--key-file", key});
  Process few = bots(plain.address(), 3, {"--link", "wifi"});
  Process many = bots(threaded.address(), 8, {"--key-file", key, "--blind"});
  EXPECT_TRUE(eventually([&] { return threaded.metric("foothold_rooms") == 4; }));
  expect_good_play(few, 3);
  expect_good_play(many, 8);
  EXPECT_TRUE(eventually([&] { return threaded.metric("foothold_rooms") == 0; }));
}

TEST(Play, ATokenLetsItsPlayerInOnceAndNoSecretIsShown) {
  const ScratchFolder folder;
  const std::string key = new_key_file(folder, "key");
  const std::string token = tool({"token", "issue", "--key-file", key, "--player", "42", "--room", "attic"});
  const std::string forged =
      tool({"token", "issue", "--key-file", new_key_file(folder, "other"), "--player", "7"});
  ServerProcess server({"--key-file", key});

  const Client& holder = server.join("", token);
  ASSERT_EQ(holder.status(), ClientStatus::playing);
  EXPECT_EQ(holder.self()->id, PlayerId{42});
  EXPECT_EQ(holder.room(), "attic");
  EXPECT_EQ(server.join("", token).reason(), Reason::token_used);
  EXPECT_EQ(server.join("", forged).reason(), Reason::token_invalid);
  EXPECT_EQ(server.join().reason(), Reason::token_required);

  const std::string pages = server.get("/rooms").body + server.get("/metrics").body;
  server.signal(SIGINT);
  ASSERT_EQ(server.wait(), 0);
  EXPECT_EQ(server.events("refused").size(), 3);
  for (const std::string& secret : {file_contents(key), token, forged, holder.ticket()}) {
    for (std::size_t start = 0; start + 16 <= secret.size(); ++start) {
      ASSERT_THAT(server.errors() + server.output() + pages, Not(HasSubstr(secret.substr(start, 16))));
    }
  }
}

TEST(Play, JunkAndOversizedDatagramsHurtNobody) {
  ServerProcess server;
  const Client& player = server.join();
  const Socket stranger(SOCK_DGRAM);
  stranger.connect(server.address());
  Random random(1);
  for (const int size : {0, 1, 4, 12, 52, 1'200, 1'201, 4'096, 4'097, 65'507}) {
    for (int repeat = 0; repeat < 20; ++repeat) {
      std::string junk(size, '\xFF');  // As it is, this starts as a new connection's datagram does.
      for (std::size_t i = repeat; i < junk.size(); ++i) junk[i] = static_cast<char>(random.next());
      stranger.send(junk);
    }
  }
  EXPECT_TRUE(server.keeps_serving(player));
  EXPECT_EQ(player.stats().desyncs, 0);
  EXPECT_EQ(server.join().status(), ClientStatus::playing);
  EXPECT_EQ(server.events("left").size() + server.events("dropped").size(), 0);
}

TEST(Refusal, BotsSayThatAServerIsUnreachable) {
  const Socket deaf(SOCK_DGRAM);
  expect_failure(bots(deaf.address().text(), 1), 1, "the server is unreachable");
}

TEST(Refusal, BotsSayThatAServerIsFull) {
  ServerProcess server({"--max-players", "1"});
  server.join();
  Process late = bots(server.address(), 1);
  ASSERT_TRUE(server.play_until([&] { return !late.running(); }));
  EXPECT_EQ(late.wait(), 1);
  EXPECT_THAT(late.errors(), HasSubstr("the server is full"));
  EXPECT_TRUE(
      eventually([&] { return server.metric(R"(foothold_refusals_total{reason="server_full"})") == 1; }));
}

TEST(Refusal, BotsSayThatAServerHasAnotherVersion) {
  const UdpListener newer = listen_enet(resolve("127.0.0.1:0"), 1, std::make_shared<AddressLimit>(1));
  Process old = bots("127.0.0.1:" + std::to_string(newer.port), 1);
  ASSERT_TRUE(eventually([&] {
    while (const auto event = newer.transport->poll(steady_now())) {
      if (event->kind == TransportEvent::Kind::received)
        newer.transport->close(event->peer, Reason::wrong_version);
    }
    newer.transport->flush(steady_now());
    return !old.running();
  }));
  EXPECT_EQ(old.wait(), 1);
  EXPECT_THAT(old.errors(), HasSubstr("a different protocol version"));
}

TEST(Refusal, TheServerTellsAClientThatItHasAnotherVersion) {
  const ServerProcess server;
  const std::unique_ptr<Transport> newer = connect_enet(resolve(server.address()));
  const PeerId peer = newer->dial(steady_now());
  Reason reason = Reason::none;
  ASSERT_TRUE(eventually([&] {
    while (const auto event = newer->poll(steady_now())) {
      if (event->kind == TransportEvent::Kind::connected) {
        newer->send(peer, Channel::reliable, encode(Handshake{kProtocolVersion + 1}));
      }
      reason = event->reason;
    }
    newer->flush(steady_now());
    return reason != Reason::none;
  }));
  EXPECT_EQ(reason, Reason::wrong_version);
}

TEST(Refusal, APortInUseIsNamed) {
  const ServerProcess first;
  expect_failure({"foothold-server", {"--listen", first.address()}}, 1,
                 first.address() + ": Address already in use");
  expect_failure({"foothold-server", {"--listen", "127.0.0.1:0", "--admin", first.admin()}}, 1,
                 first.admin() + ": Address already in use");
}

TEST(Refusal, ListeningBeyondLoopbackNeedsAKeyOrOpen) {
  expect_failure({"foothold-server", {"--listen", "0.0.0.0:0"}}, 2, "--open");
}

TEST(Environment, SetsAFlagUnlessTheCommandLineDoes) {
  ServerProcess server({"--max-players", "2"},
                       {.environment = {"FOOTHOLD_ROOM_SIZE=1", "FOOTHOLD_MAX_PLAYERS=1"}});
  EXPECT_EQ(server.join("cell").status(), ClientStatus::playing);
  EXPECT_EQ(server.join("cell").reason(), Reason::room_full);
  EXPECT_EQ(server.join().status(), ClientStatus::playing);
}

TEST(Environment, ABadValueIsNamed) {
  for (const std::string name : {"FOOTHOLD_THREADS", "AGONES_SDK_HTTP_PORT"}) {
    expect_failure({"foothold-server", {"--listen", "127.0.0.1:0"}, {.environment = {name + "=many"}}}, 2,
                   name);
  }
}

}  // namespace
}  // namespace foothold::test
