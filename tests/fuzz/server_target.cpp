// What a server receives. The input scripts a few rogue peers, who share a room with one honest client.
#include <array>

#include "foothold/client.hpp"
#include "foothold/server.hpp"
#include "foothold/simulated_network.hpp"
#include "shared/net/protocol/control.hpp"
#include "shared/net/protocol/input_packet.hpp"
#include "shared/net/protocol/snapshot.hpp"
#include "shared/net/protocol/world_codec.hpp"
#include "shared/net/udp/datagram_filter.hpp"
#include "tests/fuzz/handshakes.hpp"
#include "tests/fuzz/script.hpp"
#include "tests/fuzz/stage.hpp"
#include "tests/support/meddler.hpp"
#include "tests/support/random_player.hpp"

namespace foothold::fuzz {
namespace {

using namespace std::chrono_literals;

enum class Layer : std::uint8_t { game, open_handshake, token_handshake, datagram, count };
enum class Action : std::uint8_t {
  wait,
  pause,
  dial,
  hang_up,
  resume,
  reliable,
  unreliable,
  inputs,
  drain,
  spectate,
  add_guest,
  farewell,
  count,
};

// Enough to outlast every history, and few enough to keep the fuzzer quick.
constexpr int kMaxUpdates = 200;
constexpr std::uint8_t kRogues = 8;

/// Does as a message says: it changes the sender's role, moves it, or kicks it. It refuses some join data.
class Usher final : public Game {
 public:
  explicit Usher(GameRoom& room) : room_(room) {}

  std::optional<std::string> on_join_request(const Attendee& who) override {
    return who.join_data.size() == 1 ? std::optional(who.name) : std::nullopt;
  }
  void on_message(PlayerId id, Bytes message) override {
    const int wish = message.front() % 5;
    if (wish == 0 && !room_.make_player(id)) room_.make_spectator(id);
    if (wish == 1) room_.move(id, "cave", message);
    if (wish == 2) room_.move(id, {});
    if (wish == 3) room_.kick(id);
    if (wish == 4) room_.change_level(room_.world());
  }

 private:
  GameRoom& room_;
};

ServerOptions options_from(int choices) {
  ServerOptions options{.room_size = kRogues,
                        .max_players = kRogues,
                        .first_tick = kFirstTick,
                        .room_spectators = 2,
                        .max_spectators = 3,
                        .local_players = 3};
  if ((choices & 1) != 0) options.snapshot_bytes = 400;
  if ((choices & 2) != 0) options.view = Point{6, 4};
  if ((choices & 4) != 0) options.grace = {};
  if ((choices & 8) != 0) options.room_size = 2;
  if ((choices & 16) != 0) options.snapshot_rate = 1;
  if ((choices & 32) != 0) {
    options.snapshot_bytes = std::max(options.snapshot_bytes, 800);
    options.make_game = test::Meddler::make;
  }
  if ((choices & 128) != 0) {
    options.snapshot_bytes = std::max(options.snapshot_bytes, 800);
    options.make_game = [](GameRoom& room) { return std::make_unique<Usher>(room); };
  }
  if ((choices & 96) == 96) {
    options.abilities = {.room_tick = test::busy_room_abilities().room_tick};
    options.ai_characters = 2;
  }
  return options;
}

const World& world_from(int choices) { return (choices & 64) != 0 ? contact_world() : playground(); }

Hello hello_with(const std::string& ticket, bool with_contact = false) {
  static const std::array digests{digest_of(encode_world(playground())),
                                  digest_of(encode_world(contact_world()))};
  return {.ticket = ticket, .known_world = digests[with_contact ? 1 : 0]};
}

class Siege {
 public:
  explicit Siege(int choices)
      : world_(world_from(choices)),
        server_(world_, network_.server(), options_from(choices)),
        honest_(network_.client(), {.known_world = world_, .abilities = options_from(choices).abilities}),
        wire_(network_.client()) {
    wait(3);
    for (Rogue& rogue : std::span(rogues_).first(2)) join(rogue, {});
    wait(1);
  }

  void run(Step step) {
    const auto action = step.choose<Action>();
    const int number = step.byte();
    Rogue& rogue = rogues_[number % kRogues];
    switch (action) {
      case Action::wait:
        return wait(number);
      case Action::pause:
        return update(number * 125ms);
      case Action::dial:
        rogue.peer = wire_->dial(now_);
        return;
      case Action::hang_up:
        return wire_->close(rogue.peer, step.take<Reason>());
      case Action::resume:
        return join(rogue, rogue.ticket);
      case Action::reliable:
        return wire_->send(rogue.peer, Channel::reliable, step.rest());
      case Action::unreliable:
        return wire_->send(rogue.peer, Channel::unreliable, step.rest());
      case Action::inputs:
        return send_inputs(rogue, step);
      case Action::spectate:
        return join(rogue, {}, true);
      case Action::add_guest:
        return wire_->send(rogue.peer, Channel::reliable,
                           encode(Introduction{step.take<std::uint8_t>(), "guest", step.copy()}));
      case Action::farewell:
        return wire_->send(rogue.peer, Channel::reliable, encode(Farewell{step.take<std::uint8_t>()}));
      default:
        return server_.drain();
    }
  }

  bool finish() {
    wait(2);
    require(honest_.stats().desyncs == 0, "no rogue makes another client disagree with the server");
    require(honest_.stats().malformed_messages == 0, "no rogue makes the server send junk");
    const ServerStats stats = server_.stats();
    require(stats.players >= 0 && stats.players <= kRogues, "the limit on players holds");
    require(stats.spectators >= 0 && stats.spectators <= 3, "the limit on spectators holds");
    for (const Time trip : stats.round_trips) require(trip >= Time{}, "no round trip is negative");
    return stats.malformed_messages == 0 && stats.snapshots > 0;
  }

 private:
  struct Rogue {
    PeerId peer = PeerId::none;
    std::string ticket;
    std::uint16_t sequence = 0;
    Epoch epoch = 0;
  };

  void join(Rogue& rogue, const std::string& ticket, bool spectate = false) {
    rogue.peer = wire_->dial(now_);
    Hello hello = hello_with(ticket, world_.settings().contact.enabled);
    hello.spectate = spectate;
    wire_->send(rogue.peer, Channel::reliable, encode(hello));
  }

  /// Well formed, and near the present: what mutating a message's bytes would seldom keep up for long.
  void send_inputs(Rogue& rogue, Step& step) {
    InputPacket packet{++rogue.sequence, tick_ + step.take<std::int8_t>()};
    packet.acks = Acks{tick_ + step.take<std::int8_t>(), step.take<std::uint16_t>()};
    packet.hash = static_cast<std::uint32_t>(packet.acks->newest.count);  // With contact it acknowledges.
    const int flags = step.byte();
    packet.requests.assign(flags % 2, step.take<Slot>());
    packet.seat = static_cast<SeatNumber>(flags >> 2);
    packet.epoch = rogue.epoch;
    if ((flags & 2) != 0)
      packet.focus = Focus{PlayerId{step.take<std::uint8_t>()}, {{step.take<std::int32_t>()}, {}}};
    while (!step.rest().empty() && packet.inputs.size() < kMaxInputsPerPacket)
      packet.inputs.push_back(step.input());
    Buffer message;
    encode(packet, message);
    wire_->send(rogue.peer, Channel::unreliable, message);
  }

  void wait(int ticks) {
    for (int i = 0; i < ticks; ++i) update(kTickTime);
  }

  void update(Time elapsed) {
    if (++updates_ > kMaxUpdates) return;
    now_ += elapsed;
    honest_.set_input(player_.next());
    honest_.update(now_);
    server_.update(now_);
    while (const std::optional<TransportEvent> event = wire_->poll(now_)) {
      if (event->kind == TransportEvent::Kind::received) check_reply(*event);
    }
  }

  void check_reply(const TransportEvent& event) {
    if (event.channel == Channel::unreliable) {
      require(decode(event.data, tick_, world_, snapshot_), "every snapshot is well formed");
      tick_ = snapshot_.header.tick;
      return;
    }
    const std::optional<ServerMessage> message = decode_server_message(event.data);
    require(message.has_value(), "every control message is well formed");
    const auto* welcome = std::get_if<Welcome>(&*message);
    if (welcome == nullptr) return;
    tick_ = welcome->tick;
    for (Rogue& rogue : rogues_) {
      if (rogue.peer != event.peer) continue;
      rogue.ticket = welcome->ticket;
      rogue.epoch = welcome->epoch;
    }
  }

  const World& world_;
  MemoryNetwork network_;
  Server server_;
  Client honest_;
  test::RandomPlayer player_{1};
  std::unique_ptr<Transport> wire_;
  std::array<Rogue, kRogues> rogues_;
  Snapshot snapshot_;
  Time now_{};
  Tick tick_ = kFirstTick;  // The newest that the rogues have heard of.
  int updates_ = 0;
};

bool run(Bytes input) {
  Step start(input);
  const auto layer = start.choose<Layer>();
  if (layer == Layer::datagram) {
    if (!is_plausible_datagram(start.rest())) return false;
    const std::optional<LonePacket> lone = lone_unreliable_packet(start.rest());
    require(!lone || lone->payload.size() >= 16, "a lone packet is no smaller than any other");
    return true;
  }
  if (layer != Layer::game) return open_handshake(start.rest(), layer == Layer::token_handshake);

  Siege siege(start.byte());
  for (const Step step : steps_of(start.rest())) siege.run(step);
  return siege.finish();
}

Buffer playing_script() {
  Buffer script;
  test::RandomPlayer player(2);
  for (std::uint16_t round = 0; round < 4; ++round) {
    const Tick tick = kFirstTick + 4 + 3 * round;
    InputPacket packet{round, tick + 3, 0, {}, Acks{tick - 1, 0xFFFF}, {0, 1}};
    for (int i = 0; i < 6; ++i) packet.inputs.push_back(player.next());
    packet.view = ViewInfo{round, 70};
    add_step(script, Action::reliable, {0}, encode_to_game(Buffer{1, 2}));
    Buffer message;
    encode(packet, message);
    add_step(script, Action::unreliable, {0}, message);
    add_step(script, Action::inputs, {1, 2, 0, 0xFF, 0xFF, 0, 0, 1, 100, 0, 2, 37, 0xA0, 4, 0x9C, 100});
    add_step(script, Action::wait, {3});
  }
  return script;
}

Buffer crowding_script() {
  Buffer script;
  for (std::uint8_t rogue = 2; rogue < kRogues; ++rogue) add_step(script, Action::resume, {rogue});
  for (std::uint8_t rogue = 0; rogue < kRogues - 1; ++rogue)
    add_step(script, Action::inputs, {rogue, 2, 0, 0, 0, 0, 0, 1, 100, 0});
  add_step(script, Action::wait, {12});
  return script;
}

Buffer coming_and_going_script() {
  Buffer script;
  add_step(script, Action::inputs, {0, 1});
  add_step(script, Action::dial, {2});
  add_step(script, Action::reliable, {2}, encode(Hello{.room = "cave"}));
  add_step(script, Action::wait, {4});
  add_step(script, Action::hang_up, {0, static_cast<std::uint8_t>(Reason::timed_out)});
  add_step(script, Action::pause, {8});
  add_step(script, Action::resume, {0});
  add_step(script, Action::drain);
  add_step(script, Action::dial, {3});
  add_step(script, Action::reliable, {3}, encode(hello_with("2.guess")));
  add_step(script, Action::pause, {130});
  return script;
}

Buffer sofa_and_gallery_script() {
  Buffer script;
  add_step(script, Action::spectate, {2});
  add_step(script, Action::add_guest, {0, 1});
  add_step(script, Action::add_guest, {0, 2, 9});
  for (std::uint8_t wish = 0; wish < 5; ++wish) {
    add_step(script, Action::wait, {2});
    add_step(script, Action::inputs, {0, 2, 0, 0, 0, 4, 0, 100, 0, 1});
    add_step(script, Action::inputs, {2, 2, 0, 0, 0, 2, 0, 1});
    add_step(script, Action::reliable, {static_cast<std::uint8_t>(wish % 2 * 2)},
             encode_to_game(Buffer{wish}));
  }
  add_step(script, Action::farewell, {0, 0});
  return script;
}

std::vector<Buffer> seeds() {
  std::vector<Buffer> seeds{single_step(Layer::open_handshake, good_opening(false)),
                            single_step(Layer::token_handshake, good_opening(true))};
  for (const Buffer& datagram : good_datagrams()) seeds.push_back(single_step(Layer::datagram, datagram));
  for (const Buffer& script : {playing_script(), crowding_script(), coming_and_going_script()}) {
    for (const std::uint8_t choices : Buffer{0, 1, 6, 32, 35, 64, 69, 96})
      add_step(seeds.emplace_back(), Layer::game, {choices}, script);
  }
  for (const std::uint8_t choices : Buffer{0, 32, 130, 192})
    add_step(seeds.emplace_back(), Layer::game, {choices}, sofa_and_gallery_script());
  return seeds;
}

}  // namespace

Target server_target() { return {"server", run, seeds}; }

}  // namespace foothold::fuzz
