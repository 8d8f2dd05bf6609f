#include <gmock/gmock.h>

#include <list>
#include <thread>

#include "shared/support/random.hpp"
#include "tests/support/heap.hpp"
#include "tests/web/stun_samples.hpp"
#include "tests/web/web_port.hpp"

namespace foothold::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;
using Kind = TransportEvent::Kind;

Buffer buffer_of(std::string_view text) { return {text.begin(), text.end()}; }

class WebPort : public testing::Test {
 protected:
  struct Heard {
    TransportEvent event;
    Buffer bytes;
  };

  void serve() {
    now += 16ms;
    while (const std::optional<TransportEvent> event = server->poll(now))
      heard.push_back({*event, {event->data.begin(), event->data.end()}});
    server->flush(now);
  }

  void deliver() {
    for (const auto& [to, datagram] : std::exchange(datagrams.from_server, {})) {
      longest_datagram = std::max(longest_datagram, datagram.size());
      if (random.chance(loss)) continue;
      for (RawBrowser& browser : browsers) {
        if (browser.address.host == to.host && browser.address.port == to.port) browser.receive(datagram);
      }
    }
  }

  void run(int ticks = 10) {
    for (int tick = 0; tick < ticks; ++tick) {
      serve();
      deliver();
    }
  }

  /// usrsctp reads the system's clock to tell whether a packet is overdue, so this goes at that pace.
  void run_in_real_time_until(const std::function<bool()>& is_done) {
    for (int tick = 0; tick < 1'500 && !is_done(); ++tick) {
      std::this_thread::sleep_for(16ms);
      run(1);
    }
  }

  RawBrowser& join(Address from) {
    RawBrowser& browser = browsers.emplace_back(datagrams, from);
    run();
    EXPECT_TRUE(browser.send(Channel::reliable, bytes_of("hello")));
    run();
    return browser;
  }

  /// Its second ClientHello, which has the cookie. The server has not seen it.
  Buffer fetch_cookie(Address from) {
    browsers.emplace_back(datagrams, from);
    run(1);
    return std::exchange(datagrams.to_server, {}).at(0).second;
  }

  /// How many bytes the server sends for that datagram.
  std::size_t answer_to(Address from, const Buffer& datagram) {
    datagrams.to_server.emplace_back(from, datagram);
    serve();
    std::size_t bytes = 0;
    for (const auto& [to, answer] : std::exchange(datagrams.from_server, {})) bytes += answer.size();
    return bytes;
  }

  [[nodiscard]] std::vector<Reason> reasons(Kind kind) const {
    std::vector<Reason> all;
    for (const Heard& each : heard) {
      if (each.event.kind == kind) all.push_back(each.event.reason);
    }
    return all;
  }

  [[nodiscard]] PeerId first_peer() const { return heard.at(0).event.peer; }

  Datagrams datagrams;
  std::shared_ptr<AddressLimit> address_limit = std::make_shared<AddressLimit>(2);
  std::unique_ptr<Transport> server =
      web::web_transport(std::make_unique<MemorySocket>(datagrams), 1'024, address_limit);
  std::list<RawBrowser> browsers;
  std::vector<Heard> heard;
  Time now{};
  Random random{1};
  double loss = 0;
  std::size_t longest_datagram = 0;
};

TEST_F(WebPort, CarriesTheLongestMessageOnEachChannelWithin1200Bytes) {
  RawBrowser& browser = join(address_at(1));
  ASSERT_EQ(heard.size(), 2);
  EXPECT_EQ(heard[0].event.kind, Kind::connected);
  EXPECT_EQ(heard[1].bytes, buffer_of("hello"));

  const Buffer longest(kMaxMessageBytes + 20, 7);
  for (const Channel channel : {Channel::reliable, Channel::unreliable}) {
    browser.send(channel, longest);
    server->send(first_peer(), channel, longest);
    run();
    EXPECT_THAT(browser.messages[static_cast<int>(channel)], ElementsAre(longest));
    EXPECT_EQ(heard.back().event.channel, channel);
    EXPECT_EQ(heard.back().bytes, longest);
  }
  EXPECT_GT(longest_datagram, longest.size()) << "it was split";
  EXPECT_LE(longest_datagram, 1'200);
}

TEST_F(WebPort, QueuesHalfAMebibyteOverLossAndCountsItUntilThePageHasTakenIt) {
  RawBrowser& browser = join(address_at(1));
  loss = 0.05;
  std::vector<Buffer> sent;
  for (int number = 0; number < 512; ++number) {
    server->send(first_peer(), Channel::reliable,
                 sent.emplace_back(1'024, static_cast<std::uint8_t>(number)));
  }
  run_in_real_time_until([&] { return browser.messages[0].size() == sent.size(); });
  EXPECT_TRUE(browser.messages[0] == sent);
  EXPECT_EQ(server->backlog(first_peer()), 512 * 1'024);

  browser.say("ack 523264");
  run();
  EXPECT_EQ(server->backlog(first_peer()), 1'024);
}

TEST_F(WebPort, NeitherResendsNorHoardsSnapshotsWhileTheLinkIsDown) {
  RawBrowser& browser = join(address_at(1));
  loss = 1;
  for (int tick = 0; tick < 120; ++tick) {
    server->send(first_peer(), Channel::unreliable, Buffer(1'000, 0));
    run(1);
  }
  loss = 0;
  const std::vector<Buffer>& arrived = browser.messages[1];
  run_in_real_time_until([&] {
    server->send(first_peer(), Channel::unreliable, bytes_of("fresh"));
    return !arrived.empty() && arrived.back() == buffer_of("fresh");
  });
  EXPECT_THAT(arrived, testing::Contains(buffer_of("fresh")));
  EXPECT_LE(std::count(arrived.begin(), arrived.end(), Buffer(1'000, 0)), 4);
}

TEST_F(WebPort, TellsAPageWhyItIsSentAwayAndThenHearsNoMoreOfIt) {
  RawBrowser& browser = join(address_at(1));
  server->close(first_peer(), Reason::room_full);
  browser.send(Channel::reliable, bytes_of("late"));
  run();
  EXPECT_THAT(browser.texts, ElementsAre(buffer_of("bye 6")));
  EXPECT_EQ(heard.size(), 2);
}

TEST_F(WebPort, TellsLeavingFromBeingLost) {
  join(address_at(1)).say("bye 1");
  join(address_at(2)).close();
  join(address_at(3));
  EXPECT_THAT(reasons(Kind::disconnected), ElementsAre(Reason::left, Reason::timed_out));
  now += 31s;
  serve();
  serve();
  EXPECT_THAT(reasons(Kind::disconnected), ElementsAre(Reason::left, Reason::timed_out, Reason::timed_out));
}

TEST_F(WebPort, EndsAPageThatBreaksTheRules) {
  join(address_at(1)).say("ack 1");
  join(address_at(2)).say("hello");
  join(address_at(3)).send(Channel::reliable, Buffer(5'000));
  run();
  EXPECT_THAT(reasons(Kind::disconnected),
              ElementsAre(Reason::malformed, Reason::malformed, Reason::timed_out));
  EXPECT_EQ(reasons(Kind::received).size(), 3) << "only the greetings";
}

TEST_F(WebPort, EndsAPageThatTakesNothingBeforeItsQueueGrowsWithoutBound) {
  join(address_at(1));
  for (int number = 0; number < 10'000; ++number) server->send(first_peer(), Channel::reliable, Buffer(20));
  serve();
  serve();
  EXPECT_THAT(reasons(Kind::disconnected), ElementsAre(Reason::stalled));
}

TEST_F(WebPort, LimitsTheConnectionsOfOneAddress) {
  join(address_at(1, 1));
  join(address_at(1, 2));
  EXPECT_THAT(join(address_at(1, 3)).texts, ElementsAre(buffer_of("bye 15")));
  EXPECT_THAT(join(address_at(2)).texts, IsEmpty());
  EXPECT_THAT(reasons(Kind::turned_away), ElementsAre(Reason::too_many_connections));
}

TEST_F(WebPort, CountsAnAddressTogetherWithTheOtherPort) {
  ASSERT_TRUE(address_limit->admit(address_at(1).host, now));
  EXPECT_THAT(join(address_at(1, 1)).texts, IsEmpty());
  EXPECT_THAT(join(address_at(1, 2)).texts, ElementsAre(buffer_of("bye 15")));
  EXPECT_FALSE(address_limit->admit(address_at(1).host, now));
  server->close(first_peer(), Reason::kicked);
  EXPECT_TRUE(address_limit->admit(address_at(1).host, now));
}

TEST_F(WebPort, KeepsNothingForAnUnprovenAddressAndSendsItLessThanItSent) {
  browsers.emplace_back(datagrams, address_at(1));
  const Buffer hello = std::exchange(datagrams.to_server, {}).at(0).second;
  const std::array requests{hello, buffer_of(kBindingRequest)};
  for (const Buffer& request : requests) answer_to(address_at(1), request);

  const double before = heap_bytes();
  for (std::uint16_t port = 1; port <= 1'000; ++port) {
    for (const Buffer& request : requests) {
      const std::size_t answer = answer_to(address_at(1, port), request);
      ASSERT_TRUE(answer > 0 && answer <= request.size()) << answer;
    }
  }
  EXPECT_LE(heap_bytes(), before + 8'000);
}

TEST_F(WebPort, ACookieIsGoodOnlyFromItsAddressAndForAWhile) {
  constexpr std::size_t kCookieDatagramBytes = 44;
  const Buffer hello = fetch_cookie(address_at(1));
  EXPECT_EQ(answer_to(address_at(2), hello), kCookieDatagramBytes);
  EXPECT_EQ(answer_to(address_at(1, 4'001), hello), kCookieDatagramBytes);
  EXPECT_GT(answer_to(address_at(1), hello), kCookieDatagramBytes);

  const Buffer stale = fetch_cookie(address_at(3));
  now += 61s;
  EXPECT_EQ(answer_to(address_at(3), stale), kCookieDatagramBytes);
}

TEST_F(WebPort, OneAddressCannotCrowdOutAnotherWithHalfOpenPeers) {
  RawBrowser& patient = browsers.emplace_back(datagrams, address_at(2));
  run();
  for (std::uint16_t port = 1; port <= web::kMaxHalfOpen + 20; ++port) {
    browsers.emplace_back(datagrams, address_at(1, port));
    run(1);
  }
  run();
  for (RawBrowser& browser : browsers) ASSERT_TRUE(browser.send(Channel::reliable, bytes_of("hello")));
  run(2);
  EXPECT_EQ(reasons(Kind::connected).size() + reasons(Kind::turned_away).size(), web::kMaxHalfOpen);
  server->send(first_peer(), Channel::reliable, bytes_of("welcome"));
  run();
  EXPECT_THAT(patient.messages[0], ElementsAre(buffer_of("welcome")));
}

TEST_F(WebPort, ForgetsAPeerThatNeverSpeaks) {
  RawBrowser& browser = browsers.emplace_back(datagrams, address_at(1));
  run();
  ASSERT_TRUE(browser.is_secure());
  now += 10s;
  serve();
  ASSERT_TRUE(browser.send(Channel::reliable, bytes_of("hello")));
  run();
  EXPECT_THAT(heard, IsEmpty());
}

TEST_F(WebPort, JunkEvenFromAPlayersAddressDoesNotDisturbIt) {
  RawBrowser& browser = join(address_at(1));
  browser.send(Channel::unreliable, bytes_of("input"));
  const Buffer genuine = datagrams.to_server.back().second;
  run();
  for (int count = 0; count < 10'000; ++count) {
    Buffer junk = genuine;
    junk.resize(count % 2 == 0 ? junk.size() : random.between(0, 1'600));
    for (int change = 0; change < 3 && !junk.empty(); ++change)
      junk[random.between(0, static_cast<int>(junk.size()) - 1) % (change == 0 ? 13 : 1'600)] =
          static_cast<std::uint8_t>(random.between(0, 255));
    datagrams.to_server.emplace_back(address_at(count % 3 == 0 ? 9 : 1), junk);
  }
  serve();
  EXPECT_GT(datagrams.to_server.size(), 7'000) << "one tick reads only its share";
  run();

  browser.send(Channel::reliable, bytes_of("still here"));
  run();
  ASSERT_EQ(heard.size(), 4);
  EXPECT_EQ(heard.back().bytes, buffer_of("still here"));
}

}  // namespace
}  // namespace foothold::test
