// Who gets in, through a real server and real clients on a virtual clock.
#include <gtest/gtest.h>

#include <algorithm>
#include <list>

#include "foothold/client.hpp"
#include "foothold/encryption.hpp"
#include "foothold/files.hpp"
#include "foothold/server.hpp"
#include "foothold/simulated_network.hpp"
#include "shared/net/protocol/control.hpp"
#include "shared/net/security/handshake.hpp"
#include "shared/net/security/secure.hpp"
#include "tests/security/bytes.hpp"
#include "tests/security/wiretap.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;
using WallTime = std::chrono::system_clock::time_point;

const TokenKey kNewKey = counting_key(1);
const TokenKey kOldKey = counting_key(2);
constexpr WallTime kStart(1'800'000'000s);

class Admission : public ::testing::Test {
 protected:
  Admission() { start({kNewKey, kOldKey}); }

  void start(std::vector<TokenKey> keys) {
    server_.reset();
    server_.emplace(
        World(builtin_level()),
        secure_server(network_.server(), {std::move(keys), "eu-1", [this] { return kStart + now_; }}));
  }

  static ClientToken token(TokenClaims claims = {PlayerId{7}}, const TokenKey& key = kNewKey) {
    claims.expires = kStart + 10s;
    return parse_token(issue_token(key, claims));
  }

  Client& join(const ClientToken& token = {}, const ClientOptions& options = {}) {
    wire_.clear();
    auto tap = std::make_unique<Wiretap>(network_.client(), wire_);
    tap_ = tap.get();
    Client& client = clients_.emplace_back(secure_client(std::move(tap), token), options);
    run_for(300ms);
    return client;
  }

  /// "playing", or why not.
  static std::string_view fate(const Client& client) {
    return client.status() == ClientStatus::playing ? "playing" : name_of(client.reason());
  }

  /// How the server ends a connection on which these bytes, and nothing else, are sent.
  std::string_view fate_of_sending(const std::vector<Buffer>& messages) {
    const std::unique_ptr<Transport> raw = network_.client();
    const PeerId peer = raw->dial(now_);
    for (const Buffer& message : messages) {
      raw->send(peer, Channel::reliable, message);
      run_for(20ms);
    }
    run_for(5'500ms);
    while (const std::optional<TransportEvent> event = raw->poll(now_)) {
      if (event->kind == TransportEvent::Kind::disconnected) return name_of(event->reason);
    }
    return "still connected";
  }

  /// The opening of a client that never reaches the server.
  static Buffer opening_of(const ClientToken& token) {
    MemoryNetwork elsewhere;
    const std::unique_ptr<Transport> server = elsewhere.server();
    std::vector<Wiretap::Message> sent;
    const auto client = secure_client(std::make_unique<Wiretap>(elsewhere.client(), sent), token);
    client->dial({});
    client->poll({});
    return sent.at(0).bytes;
  }

  [[nodiscard]] bool is_on_the_wire(Bytes secret) const {
    return std::any_of(wire_.begin(), wire_.end(), [&](const Wiretap::Message& message) {
      const Buffer& bytes = message.bytes;
      return std::search(bytes.begin(), bytes.end(), secret.begin(), secret.end()) != bytes.end();
    });
  }

  void run_for(Time duration) {
    for (const Time end = now_ + duration; now_ < end; now_ += 17ms) {
      for (Client& client : clients_) client.update(now_);
      server_->update(now_);
    }
  }

  Time now_{};
  MemoryNetwork network_;
  std::optional<Server> server_;
  std::vector<Wiretap::Message> wire_;  // Since the last `join`.
  Wiretap* tap_ = nullptr;
  std::list<Client> clients_;
};

TEST_F(Admission, ATokenSaysWhoAndWhere) {
  const Client& client = join(token({PlayerId{7}, "cave"}), {.room = "vault"});
  ASSERT_EQ(fate(client), "playing");
  EXPECT_EQ(client.self()->id, PlayerId{7});
  EXPECT_EQ(client.room(), "cave");
}

TEST_F(Admission, ATokenWithoutARoomLeavesTheChoice) {
  EXPECT_EQ(join(token(), {.room = "vault"}).room(), "vault");
}

TEST_F(Admission, AServerWithKeysNeedsAToken) { EXPECT_EQ(fate(join()), "token_required"); }

TEST_F(Admission, AnOpenServerCannotPassForOneWithTheKey) {
  start({});
  EXPECT_EQ(fate(join()), "playing");
  EXPECT_EQ(fate(join(token())), "token_invalid");
}

TEST_F(Admission, AnOldKeyServesUntilItIsRemoved) {
  EXPECT_EQ(fate(join(token({PlayerId{1}}, kOldKey))), "playing");
  EXPECT_EQ(fate(join(token({PlayerId{2}}, counting_key(3)))), "token_invalid");
  start({kNewKey});
  EXPECT_EQ(fate(join(token({PlayerId{3}}, kOldKey))), "token_invalid");
  EXPECT_EQ(fate(join(token({PlayerId{4}}, kNewKey))), "playing");
}

TEST_F(Admission, ATokenThatNamesAServerIsGoodOnlyThere) {
  EXPECT_EQ(fate(join(token({.server = "eu-2"}))), "token_invalid");
  EXPECT_EQ(fate(join(token({.server = "eu-1"}))), "playing");
}

TEST_F(Admission, ATokenExpiresButItsPlayerStays) {
  run_for(9'500ms);
  const Client& in_time = join(token({PlayerId{1}}));
  run_for(300ms);
  EXPECT_EQ(fate(join(token({PlayerId{2}}))), "token_expired");
  EXPECT_EQ(fate(in_time), "playing");
}

TEST_F(Admission, ATokenServesOnce) {
  const ClientToken once = token();
  const Client& first = join(once);
  EXPECT_EQ(fate(join(once)), "token_used");
  EXPECT_EQ(fate(first), "playing");
  clients_.clear();
  run_for(8s);
  EXPECT_EQ(fate(join(once)), "token_used");
  run_for(70s);  // By now the server has forgotten it.
  EXPECT_EQ(fate(join(once)), "token_expired");
}

TEST_F(Admission, ANewTokenOfTheSamePlayerReplacesTheOld) {
  const Client& first = join(token());
  EXPECT_EQ(fate(join(token())), "playing");
  EXPECT_EQ(fate(first), "replaced");
  EXPECT_EQ(server_->players(), 1);
}

TEST_F(Admission, TheSealedPartWithoutItsSecretSpendsNothing) {
  const ClientToken genuine = token();
  EXPECT_EQ(fate(join({counting_key(9), genuine.sealed})), "token_invalid");
  EXPECT_EQ(fate(join(genuine)), "playing");
}

TEST_F(Admission, AnOverheardOpeningSpendsNothing) {
  const ClientToken genuine = token();
  EXPECT_EQ(fate_of_sending({opening_of(genuine), encode(Hello{})}), "stalled");
  EXPECT_EQ(fate(join(genuine)), "playing");
}

TEST_F(Admission, AReplayedConnectionIsNoPlayer) {
  start({});
  join();
  std::vector<Buffer> overheard;
  for (const Wiretap::Message& message : wire_) {
    if (message.outgoing && message.channel == Channel::reliable) overheard.push_back(message.bytes);
  }
  ASSERT_EQ(overheard.size(), 2U);
  EXPECT_EQ(fate_of_sending(overheard), "stalled");
  EXPECT_EQ(server_->stats().joins, 1U);
}

TEST_F(Admission, TheTicketResumesWithItsSpentAndExpiredToken) {
  const ClientToken spent = token();
  const std::string ticket = join(spent).ticket();
  run_for(11s);
  const Client& resumed = join(spent, {.ticket = ticket});
  ASSERT_EQ(fate(resumed), "playing");
  EXPECT_EQ(resumed.self()->id, PlayerId{7});
  EXPECT_EQ(server_->stats().resumes, 1U);
}

TEST_F(Admission, ResumingNeedsBothTheTicketAndItsToken) {
  const ClientToken spent = token();
  const Client& owner = join(spent);
  std::string guess = owner.ticket();
  guess.back() ^= 1;
  EXPECT_EQ(fate(join(spent, {.ticket = guess})), "resume_failed");
  EXPECT_EQ(fate(join(spent, {.ticket = "7."})), "resume_failed");
  EXPECT_EQ(fate(join(token(), {.ticket = owner.ticket()})), "resume_failed");
  EXPECT_EQ(fate(owner), "playing");
}

TEST_F(Admission, ABadOpeningIsToldWhy) {
  EXPECT_EQ(fate_of_sending({}), "stalled");
  EXPECT_EQ(fate_of_sending({from_text("GET / HTTP/1.1\r\n\r\n")}), "malformed");
  EXPECT_EQ(fate_of_sending({encode(Handshake{kProtocolVersion + 1})}), "wrong_version");
}

TEST_F(Admission, ACrowdOfOpeningsIsServedAFewATick) {
  start({});
  const auto crowd = secure_client(network_.client());
  const auto count_connected = [&] {
    int count = 0;
    while (crowd->poll(now_)) ++count;
    return count;
  };
  for (int i = 0; i < 40; ++i) crowd->dial(now_);
  EXPECT_EQ(count_connected(), 0);
  for (const int expected : {16, 16, 8}) {
    run_for(1ms);
    EXPECT_EQ(count_connected(), expected);
  }
}

TEST_F(Admission, NoSecretIsOnTheWire) {
  const ClientToken genuine = token({PlayerId{7}, "secret-room"});
  const Client& client = join(genuine);
  ASSERT_EQ(fate(client), "playing");
  EXPECT_TRUE(is_on_the_wire(genuine.sealed));
  EXPECT_FALSE(is_on_the_wire(genuine.secret));
  EXPECT_FALSE(is_on_the_wire(from_text(client.room())));
  EXPECT_FALSE(is_on_the_wire(from_text(client.ticket())));
}

TEST_F(Admission, AnOpenServerEncryptsToo) {
  start({});
  const Client& client = join({}, {.room = "secret-room"});
  ASSERT_EQ(fate(client), "playing");
  EXPECT_FALSE(is_on_the_wire(from_text(client.room())));
  EXPECT_FALSE(is_on_the_wire(from_text(client.ticket())));
  EXPECT_FALSE(is_on_the_wire(from_text(client.world()->settings().surfaces[0].footstep)));
}

TEST_F(Admission, ReplaysAreIgnoredAndForgeriesEndTheConnection) {
  const Client& client = join(token());
  const Wiretap::Message input =
      *std::find_if(wire_.rbegin(), wire_.rend(), [](const auto& message) { return message.outgoing; });
  for (int i = 0; i < 20; ++i) tap_->send(input.peer, input.channel, input.bytes);
  run_for(100ms);
  EXPECT_EQ(fate(client), "playing");
  EXPECT_EQ(server_->stats().malformed_messages, 0U);

  for (int i = 0; i < 20; ++i) tap_->send(input.peer, input.channel, with_bit_flipped(input.bytes, 20));
  run_for(100ms);
  EXPECT_EQ(fate(client), "malformed");
}

TEST(OwnTransport, TakesTokensAndEncryption) {
  const TokenKey key{1, 2, 3};
  MemoryNetwork network;
  Server server(World(builtin_level()), encrypt_server(network.server(), {key}));
  const TokenClaims claims{.player = PlayerId{42}, .expires = std::chrono::system_clock::now() + 1h};
  Client holder(encrypt_client(network.client(), issue_token(key, claims)));
  Client stranger(encrypt_client(network.client()));
  for (Time now{}; now < 2s; now += 10ms) {
    server.update(now);
    holder.update(now);
    stranger.update(now);
  }
  EXPECT_EQ(holder.self()->id, PlayerId{42});
  EXPECT_EQ(stranger.reason(), Reason::token_required);
}

}  // namespace
}  // namespace foothold::test
