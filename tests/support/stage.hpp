// A server and its clients on a virtual clock, with a hand on every wire.
#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <vector>

#include "client/bots/bot.hpp"
#include "foothold/client.hpp"
#include "foothold/server.hpp"
#include "foothold/simulated_network.hpp"
#include "shared/net/transport/forwarding_transport.hpp"

namespace foothold::test {

/// Sits between a client and its link.
class Tap final : public ForwardingTransport {
 public:
  using ForwardingTransport::ForwardingTransport;

  /// Return false to lose the message.
  std::function<bool(Channel, Bytes)> on_send;
  std::function<bool(Channel, Bytes)> on_receive;
  /// In memory a dial connects at once, even to a server that has stalled. Over UDP it would get no answer.
  bool can_dial = true;

  /// Sends as if the client had.
  void inject(Channel channel, Bytes message) { inner().send(peer_, channel, message); }
  /// The present connection goes dead both ways, with no word to either end, as when an address changes.
  void cut() { dead_ = peer_; }

  PeerId dial(Time now) override { return can_dial ? inner().dial(now) : PeerId::none; }
  std::optional<TransportEvent> poll(Time now) override;
  void send(PeerId peer, Channel channel, Bytes message) override;
  void close(PeerId peer, Reason reason) override;

 private:
  PeerId peer_ = PeerId::none;
  PeerId dead_ = PeerId::none;
};

struct Actor {
  SimulatedLink& link;
  Tap& tap;
  Client client;
  Time next_frame;
  double frames_per_second = 61;  // Slides past the server's ticks, so that every phase is met.
  double clock_rate = 1;
  /// The input for the tick after the one shown. It is asked once for each tick shown.
  std::function<Input(const PlayerView&)> script{};
  std::function<void()> after_frame{};
  std::vector<ClientEvent> events{};
  bool keeps_events = true;
  std::optional<Tick> scripted{};
  Time clock_offset = -std::chrono::hours(1'000);

  void play_as(const Bot& bot);
  [[nodiscard]] const PlayerView& self() const { return *client.self(); }
  [[nodiscard]] const PlayerView* other(PlayerId id) const;
  [[nodiscard]] int count(ClientEvent::Kind kind, PlayerId player, std::optional<EventType> type = {}) const;
  [[nodiscard]] std::uint8_t slot() const;
  /// Changes the newest prediction, as a bug would.
  void corrupt(const std::function<void(CharacterState&)>& change);
  /// What it predicted, or has since been told, for a recent tick.
  [[nodiscard]] const CharacterState* belief(Tick tick);
};

class Stage {
 public:
  explicit Stage(const World& world, const ServerOptions& options = {}, std::uint64_t seed = 1);

  Actor& join(const Link& link = {}, const ClientOptions& options = {});
  /// Joins, and waits until the clocks have settled.
  Actor& settle(const Link& link = {}, const ClientOptions& options = {});
  void leave(const Actor& actor);

  void run_for(Time duration);
  /// How long it took; empty if `limit` passed first. It looks after every frame and tick.
  std::optional<Time> run_until(const std::function<bool()>& done, Time limit);
  void pause_server(Time duration) { next_tick_ = now_ + duration; }

  [[nodiscard]] Time now() const { return now_; }
  [[nodiscard]] Server& server() { return *server_; }
  void stop_server() { server_.reset(); }
  [[nodiscard]] MemoryNetwork& network() { return network_; }
  [[nodiscard]] std::list<Actor>& actors() { return actors_; }

  /// The server's own record of a recent tick, or null.
  [[nodiscard]] const CharacterState* truth(PlayerId player, Tick tick);
  [[nodiscard]] bool has_character(PlayerId player);
  [[nodiscard]] Tick final_tick(PlayerId player);
  /// Whether the client's belief about the server's newest tick is right.
  [[nodiscard]] bool agrees(Actor& actor);
  /// In milliseconds, by the true clock.
  [[nodiscard]] double lead_of(Actor& actor);

 private:
  void run_frame(Actor& actor);

  std::uint64_t seed_;
  int tick_rate_;
  MemoryNetwork network_;
  std::optional<Server> server_;
  std::list<Actor> actors_;
  Time now_{};
  Time next_tick_{};
};

Shape solid(double x0, double y0, double x1, double y1);
Shape platform(double x0, double x1, double y);
/// Boxes of any place and size above a floor, which hardly compress: about 12 bytes each.
Level scattered_level(int shapes);
/// A floor 4 km wide, with everyone starting at the origin.
World flat_world(const Settings& settings = {});
/// The built-in level.
World playground(const Settings& settings = {});

}  // namespace foothold::test
