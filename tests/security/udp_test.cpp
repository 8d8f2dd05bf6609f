// Real ENet on loopback. Foothold's own clock is virtual, so no test waits for a timeout.
#include "foothold/udp.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <list>
#include <thread>

#include "foothold/client.hpp"
#include "foothold/files.hpp"
#include "foothold/server.hpp"
#include "shared/net/udp/enet_transport.hpp"
#include "tests/security/raw_socket.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;
using Kind = TransportEvent::Kind;

// More than the slots of a host for one player.
constexpr std::uint32_t kManyCallers = 300;

std::string local(std::uint16_t port) { return "127.0.0.1:" + std::to_string(port); }

/// Calls `round` until it returns true. The limit only keeps a failing test from hanging.
template <class Round>
bool eventually(Round round) {
  for (int i = 0; i < 3'000; ++i) {
    if (round()) return true;
    std::this_thread::sleep_for(1ms);
  }
  return false;
}

class Port : public ::testing::Test {
 protected:
  /// One tick's reading and sending.
  void serve() {
    while (const std::optional<TransportEvent> event = server_.transport->poll(now_)) {
      if (event->kind == Kind::connected) connected_.push_back(event->peer);
      if (event->kind == Kind::turned_away) refusals_.push_back(event->reason);
    }
    server_.transport->flush(now_);
  }

  /// Leaves a connection half open. Throws if the server does not answer.
  Invitation knock(const RawSocket& socket, std::uint32_t mtu = 1'200) {
    socket.send(server_.port, connect_datagram(++knocks_, mtu));
    std::optional<Invitation> invitation;
    eventually([&] {
      serve();
      while (const auto datagram = invitation ? std::nullopt : socket.receive())
        invitation = Invitation::from(datagram->bytes, knocks_);
      return invitation.has_value();
    });
    return invitation.value();
  }

  /// `none` if the server has forgotten the invitation.
  PeerId accept(const RawSocket& socket, const Invitation& invitation) {
    connected_.clear();
    socket.send(server_.port, invitation.acceptance());
    knock(socket);  // Its answer shows that the server has read all before it.
    return connected_.empty() ? PeerId::none : connected_.front();
  }

  UdpListener server_ = listen_enet(resolve(local(0)), 1, std::make_shared<AddressLimit>(64));
  RawSocket rogue_;
  RawSocket honest_{2};
  Time now_{};
  std::uint32_t knocks_ = 0;
  std::vector<PeerId> connected_;
  std::vector<Reason> refusals_;
};

TEST_F(Port, AHalfOpenConnectionLastsThreeSeconds) {
  const Invitation prompt = knock(honest_);
  const Invitation tardy = knock(honest_);
  now_ += 2'900ms;
  serve();
  EXPECT_NE(accept(honest_, prompt), PeerId::none);
  now_ += 200ms;
  serve();
  EXPECT_EQ(accept(honest_, tardy), PeerId::none);
}

TEST_F(Port, HalfOpenConnectionsCannotFillIt) {
  for (std::uint32_t i = 0; i < kManyCallers; ++i, now_ += 1ms) knock(rogue_);
  EXPECT_NE(accept(honest_, knock(honest_)), PeerId::none);
}

TEST_F(Port, OneAddressCannotPushOutAnothersHalfOpenConnection) {
  honest_.send(rogue_.port(), {1});
  std::uint32_t source = 0;
  ASSERT_TRUE(eventually([&] {
    if (const auto datagram = rogue_.receive()) source = datagram->host;
    return source != 0;
  }));
  if (source == resolve(local(0)).host) GTEST_SKIP() << "as under Wine, all of loopback sends from 127.0.0.1";

  const Invitation invitation = knock(honest_);
  for (std::uint32_t i = 0; i < kManyCallers; ++i, now_ += 1ms) knock(rogue_);
  EXPECT_NE(accept(honest_, invitation), PeerId::none);
}

TEST_F(Port, RefusedCallersWhoNeverHangUpCannotFillIt) {
  for (std::uint32_t i = 0; i < kManyCallers; ++i, now_ += 1ms)
    rogue_.send(server_.port, knock(rogue_, 576).acceptance());
  EXPECT_NE(accept(honest_, knock(honest_)), PeerId::none);
  EXPECT_EQ(refusals_, std::vector(kManyCallers, Reason::malformed));
}

// ENet waits for ever to have acknowledged such a goodbye, and even disconnecting the peer does not end that.
TEST_F(Port, AnUnanswerableGoodbyeDoesNotKeepItsSlot) {
  for (std::uint32_t i = 0; i < kManyCallers; ++i, now_ += 4s) {
    const Invitation invitation = knock(rogue_);
    const PeerId peer = accept(rogue_, invitation);
    rogue_.send(server_.port, invitation.unanswerable_goodbye());
    knock(rogue_);
    server_.transport->close(peer, Reason::stalled);
  }
  EXPECT_NE(accept(honest_, knock(honest_)), PeerId::none);
}

// ENet takes an empty datagram for a dry socket, and an oversized one for an error.
TEST_F(Port, EmptyAndOversizedDatagramsDoNotEndATicksReading) {
  constexpr int kJunk = 100;
  const Invitation invitation = knock(honest_);
  for (int i = 0; i < kJunk; ++i) rogue_.send(server_.port, Buffer(i % 10 == 0 ? 5'000 : 0));
  honest_.send(server_.port, invitation.acceptance());
  int ticks = 0;
  EXPECT_TRUE(eventually([&] {
    ++ticks;
    serve();
    return !connected_.empty();
  }));
  EXPECT_LT(ticks, kJunk / 2);
}

class UdpGame : public ::testing::Test {
 protected:
  std::uint16_t start(const Level& level, int max_players) {
    UdpListener listener = listen_udp(local(0), {.max_connections = max_players});
    server_.emplace(World(level), std::move(listener.transport), ServerOptions{.max_players = max_players});
    return listener.port;
  }

  /// True once nobody is still connecting.
  bool run_frame() {
    now_ += 1ms;
    for (Client& client : clients_) client.update(now_);
    server_->update(now_);
    return std::none_of(clients_.begin(), clients_.end(),
                        [](const Client& client) { return client.status() == ClientStatus::connecting; });
  }

  Time now_{};
  std::optional<Server> server_;
  std::list<Client> clients_;
};

TEST_F(UdpGame, CallersBeyondTheLimitAreToldThatItIsFull) {
  const std::uint16_t port = start(builtin_level(), 2);
  for (int i = 0; i < 6; ++i) clients_.emplace_back(connect_udp(local(port)));
  ASSERT_TRUE(eventually([&] { return run_frame(); }));
  EXPECT_EQ(server_->players(), 2);
  EXPECT_EQ(std::count_if(clients_.begin(), clients_.end(),
                          [](const Client& client) { return client.reason() == Reason::server_full; }),
            4);
}

TEST_F(UdpGame, NoDatagramIsOver1200Bytes) {
  Level level = builtin_level();
  level.markers.assign(200, {std::string(200, 'x')});
  const std::uint16_t port = start(level, 32);
  for (int i = 0; i < 15; ++i) clients_.emplace_back(connect_udp(local(port)));
  ASSERT_TRUE(eventually([&] { return run_frame(); }));

  // The last to come is sent the level, and then more states than one snapshot holds.
  const RawSocket relay;
  const Client& client = clients_.emplace_back(connect_udp(local(relay.port())));
  std::uint16_t client_port = 0;
  std::size_t largest = 0;
  EXPECT_TRUE(eventually([&] {
    while (const std::optional<RawSocket::Datagram> datagram = relay.receive()) {
      if (datagram->port != port) client_port = datagram->port;
      largest = std::max(largest, datagram->bytes.size());
      relay.send(datagram->port == port ? client_port : port, datagram->bytes);
    }
    return run_frame() && client.others().size() == 15;
  }));
  EXPECT_GT(largest, 1'050U);
  EXPECT_LE(largest, 1'200U);
}

}  // namespace
}  // namespace foothold::test
