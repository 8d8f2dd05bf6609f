// What a client receives. The input scripts its server, from just after the welcome.
#include <snapshot_generated.h>

#include <cmath>
#include <utility>

#include "foothold/client.hpp"
#include "foothold/error.hpp"
#include "foothold/server.hpp"
#include "foothold/simulated_network.hpp"
#include "shared/net/protocol/control.hpp"
#include "shared/net/protocol/input_packet.hpp"
#include "shared/net/protocol/room_codec.hpp"
#include "shared/net/protocol/snapshot.hpp"
#include "shared/net/protocol/switch_batch.hpp"
#include "shared/net/protocol/world_codec.hpp"
#include "shared/net/protocol/world_packing.hpp"
#include "shared/simulation/timeline/timeline.hpp"
#include "tests/fuzz/handshakes.hpp"
#include "tests/fuzz/script.hpp"
#include "tests/fuzz/stage.hpp"
#include "tests/support/busy_game.hpp"
#include "tests/support/meddler.hpp"

namespace foothold::fuzz {
namespace {

using namespace std::chrono_literals;

enum class Layer : std::uint8_t { game, world, states, handshake, contact, keyframe, count };
enum class Action : std::uint8_t { wait, pause, hang_up, reliable, snapshot, restamped_snapshot, count };

constexpr int kMaxUpdates = 200;
// A server can make a client predict half a minute in one frame. Doing so over and over finds nothing new.
constexpr std::uint64_t kMaxPredictedTicks = 2'000;

Welcome first_welcome(bool with_contact = false) {
  static const std::array worlds{encode_world(playground()), encode_world(contact_world())};
  static const std::array digests{digest_of(worlds[0]), digest_of(worlds[1])};
  const Buffer& world = worlds[with_contact ? 1 : 0];
  const std::uint64_t digest = digests[with_contact ? 1 : 0];
  return {{0, {{PlayerId{1}, 0, 0}}}, "cave", "1.ticket", kFirstTick, 30, 9, digest, world.size(), 0, true};
}

bool is_finite(Point point) { return std::isfinite(point.x) && std::isfinite(point.y); }

class Deception {
 public:
  explicit Deception(bool with_contact)
      : wire_(network_.server()),
        client_(network_.client(), {.known_world = with_contact ? contact_world() : playground(),
                                    .abilities = test::busy_room_abilities()}) {
    wait(2);
    wire_->send(peer_, Channel::reliable, encode(first_welcome(with_contact)));
    wait(1);
  }

  void run(Step step) {
    switch (step.choose<Action>()) {
      case Action::wait:
        return wait(step.byte());
      case Action::pause:
        return update(step.byte() * 50ms);
      case Action::hang_up:
        return wire_->close(peer_, step.take<Reason>());
      case Action::reliable:
        return wire_->send(peer_, Channel::reliable, step.rest());
      case Action::snapshot:
        return wire_->send(peer_, Channel::unreliable, step.rest());
      default:
        return send_restamped(step);
    }
  }

  bool finish() {
    wait(2);
    return client_.stats().malformed_messages == 0 && client_.stats().ticks > 0;
  }

 private:
  /// With a later tick and a true echo, so that a snapshot still counts when a mutation has moved it.
  void send_restamped(Step& step) {
    tick_ = tick_ + step.take<std::int16_t>();
    const std::array stamp{low_bits(tick_), packet_.sequence};  // The header's first two fields.
    Buffer message = step.copy();
    flatbuffers::Verifier verifier(message.data(), message.size());
    if (wire::VerifySnapshotBuffer(verifier)) {
      const void* header = wire::GetSnapshot(message.data())->header();
      if (header != nullptr) std::memcpy(const_cast<void*>(header), stamp.data(), sizeof stamp);
    }
    wire_->send(peer_, Channel::unreliable, message);
  }

  void wait(int ticks) {
    for (int i = 0; i < ticks; ++i) update(kTickTime);
  }

  void update(Time elapsed) {
    if (++updates_ > kMaxUpdates || client_.stats().ticks > kMaxPredictedTicks) return;
    now_ += elapsed;
    client_.set_input(player_.next());
    client_.update(now_);
    draw();
    while (const std::optional<TransportEvent> event = wire_->poll(now_)) {
      if (event->kind == TransportEvent::Kind::connected) peer_ = event->peer;
      if (event->kind != TransportEvent::Kind::received) continue;
      require(event->channel == Channel::reliable ? decode_client_message(event->data).has_value()
                                                  : decode(event->data, tick_, packet_),
              "all that a client sends is well formed");
    }
  }

  /// Reads what a game would.
  void draw() const {
    require(!describe(client_.reason()).empty(), "every reason has words");
    const PlayerView* self = client_.self();
    require(self != nullptr || client_.status() != ClientStatus::playing, "a player has a character");
    if (self == nullptr) return;
    require(is_finite(self->position), "the own character is somewhere");
    for (const PlayerView& other : client_.others()) require(is_finite(other.position), "so are the others");
    for (const Prop& prop : client_.props())
      require(is_finite(prop.position) && prop.angle >= 0 && prop.angle <= 360, "and the props");
    for (const ObjectView& object : client_.objects()) require(is_finite(object.position), "and the objects");
    require(is_finite(client_.confirmed_position().value()), "and the confirmed character");
    if (self->ground.shape != ShapeId::none)
      require(is_finite(client_.draw_offset(self->ground.shape)), "so is the ground");
  }

  MemoryNetwork network_;
  std::unique_ptr<Transport> wire_;
  Client client_;
  test::BusyPlayer player_{1};
  PeerId peer_ = PeerId::none;
  InputPacket packet_;
  Time now_{};
  Tick tick_ = kFirstTick;
  int updates_ = 0;
};

bool run_world(const Buffer& bytes) {
  try {
    play_briefly(decode_world(bytes));
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// Any state that a snapshot may carry must be safe to play on from. This tries far more than a client can.
bool run_states(Bytes message) {
  Snapshot snapshot;
  if (!decode(message, kFirstTick, playground(), snapshot)) return false;
  Controller controller(playground());
  if (snapshot.header.own) play_briefly(controller, snapshot.header.own->state);
  for (const auto& [state, game] : snapshot.states) play_briefly(controller, state);
  return true;
}

/// The same for a whole room, which a client gets only in chunks.
bool run_keyframe(const Buffer& bytes) {
  static const Abilities abilities = test::busy_room_abilities();
  try {
    const Keyframe keyframe = decode_keyframe(bytes, contact_world());
    Timeline timeline({contact_world(), abilities, std::make_shared<ShapeSwitches>()}, keyframe, 2);
    test::BusyPlayer player(1);
    std::vector<Input> inputs(timeline.pawns());
    for (int tick = 0; tick < 20; ++tick) {
      for (Input& input : inputs) input = player.next();
      timeline.advance(inputs);
    }
    return true;
  } catch (const InputError&) {
    return false;
  }
}

bool run(Bytes input) {
  Step start(input);
  const auto layer = start.choose<Layer>();
  if (layer == Layer::world) return run_world(start.copy());
  if (layer == Layer::states) return run_states(start.rest());
  if (layer == Layer::handshake) return answer_handshake(start.rest());
  if (layer == Layer::keyframe) return run_keyframe(start.copy());

  Deception deception(layer == Layer::contact);
  for (const Step step : steps_of(start.rest())) deception.run(step);
  return deception.finish();
}

bool is_switch_chunk(const TransportEvent& event) {
  return event.kind == TransportEvent::Kind::received && event.channel == Channel::reliable &&
         std::holds_alternative<SwitchChunk>(decode_server_message(event.data).value());
}

/// What a real server tells its first player, while two others play and one of them leaves. The script
/// starts after `skipped` ticks, and `acknowledging` off makes every entry a keyframe.
Buffer recorded_script(int skipped, bool acknowledging, bool with_game = false) {
  MemoryNetwork network;
  ServerOptions options{.first_tick = kFirstTick};
  if (with_game) options.make_game = test::Meddler::make;
  Server server(playground(), network.server(), options);
  const auto wire = network.client();
  const PeerId peer = wire->dial({});
  wire->send(peer, Channel::reliable, encode(Hello{}));
  std::vector<Client> others;
  while (others.size() < 2) others.emplace_back(network.client());

  Buffer script;
  Buffer message;
  InputPacket packet;
  test::RandomPlayer player(skipped);
  for (int i = 0; i < skipped + 14; ++i) {
    const Time now = i * kTickTime;
    packet = {static_cast<std::uint16_t>(i), kFirstTick + i, 0, {player.next()}, packet.acks, {1}};
    encode(packet, message);
    if (i % 4 != 3) wire->send(peer, Channel::unreliable, message);
    if (i == skipped + 10) others.pop_back();
    for (Client& other : others) {
      other.set_input(player.next());
      other.update(now);
    }
    server.update(now);
    while (const std::optional<TransportEvent> event = wire->poll(now)) {
      if (is_switch_chunk(*event)) add_step(script, Action::reliable, {}, event->data);
      if (event->channel != Channel::unreliable || i < skipped) continue;
      if (acknowledging) packet.acks = Acks{kFirstTick + i, 0xFFFF};
      add_step(script, Action::restamped_snapshot, {2, 0}, event->data);
      add_step(script, Action::wait, {2});
    }
  }
  return script;
}

/// All that a real room with contact tells its first player, and the keyframe that it asks for at the end.
std::pair<Buffer, Buffer> recorded_room(int ticks, bool acknowledging) {
  MemoryNetwork network;
  const Abilities abilities = test::busy_room_abilities();
  Server server(contact_world(), network.server(),
                {.room_size = 3,
                 .first_tick = kFirstTick,
                 .abilities = abilities,
                 .make_game = test::RoomMeddler::maker({}, 1),
                 .ai_characters = 1});
  const auto wire = network.client();
  const PeerId peer = wire->dial({});
  wire->send(peer, Channel::reliable,
             encode(Hello{.known_world = first_welcome(true).world_digest, .game = abilities.version}));
  Client other(network.client(), {.abilities = abilities});

  Buffer script;
  Buffer keyframe;
  Buffer message;
  test::BusyPlayer player(ticks);
  for (int i = 0; i < ticks; ++i) {
    const Tick tick = kFirstTick + i;
    const auto known = static_cast<std::uint32_t>(acknowledging ? tick.count - 4 : 0);
    InputPacket packet{static_cast<std::uint16_t>(i), tick, known, {player.next()}};
    if (i >= ticks - 4) packet.requests = {1};
    encode(packet, message);
    wire->send(peer, Channel::unreliable, message);
    other.set_input(player.next());
    other.update(i * kTickTime);
    server.update(i * kTickTime);
    while (const std::optional<TransportEvent> event = wire->poll(i * kTickTime)) {
      if (event->kind != TransportEvent::Kind::received) continue;
      if (event->channel == Channel::unreliable) {
        add_step(script, Action::restamped_snapshot, {static_cast<std::uint8_t>(script.empty() ? i : 2), 0},
                 event->data);
        add_step(script, Action::wait, {2});
        continue;
      }
      const ServerMessage reliable = decode_server_message(event->data).value();
      const auto* chunk = std::get_if<RoomChunk>(&reliable);
      if (is_switch_chunk(*event)) add_step(script, Action::reliable, {}, event->data);
      if (chunk == nullptr) continue;
      add_step(script, Action::reliable, {}, event->data);
      if (chunk->is_keyframe && i >= ticks - 4)
        keyframe.insert(keyframe.end(), chunk->bytes.begin(), chunk->bytes.end());
    }
  }
  return {script, keyframe};
}

/// Goes on to lose the connection, and to come back to another world.
Buffer with_new_world(Buffer script, const Buffer& world) {
  Welcome welcome = first_welcome();
  welcome.world_digest = digest_of(world);
  welcome.world_bytes = world.size();
  add_step(script, Action::reliable, {}, encode(Draining{}));
  add_step(script, Action::reliable, {}, encode_from_game(Buffer{1, 2}));
  add_step(script, Action::hang_up, {static_cast<std::uint8_t>(Reason::timed_out)});
  add_step(script, Action::pause, {30});
  add_step(script, Action::wait, {2});
  add_step(script, Action::reliable, {}, encode(welcome));
  const Buffer packed = pack_world(world);
  for (Bytes rest = packed; !rest.empty();) {
    const Bytes chunk = rest.first(std::min(rest.size(), kWorldChunkBytes));
    add_step(script, Action::reliable, {}, encode(WorldChunk{{chunk.begin(), chunk.end()}}));
    rest = rest.subspan(chunk.size());
  }
  return script;
}

/// Goes on to a batch of switches in two chunks, and between them a snapshot that needs it.
Buffer with_batch(Buffer script) {
  const Buffer batch =
      encode(SwitchBatch{kFirstTick + 14,
                         SwitchBase{kFirstTick - 128, {{1, 2}, {5, 1}}},
                         {{kFirstTick + 3, true, {{2, 1}}}, {kFirstTick + 40, false, {{3, 4}}}}});
  GameDeltaWriter delta;
  delta.start(kFirstTick, nullptr, {});
  delta.require_batches(1);
  delta.add(ShapeSwitch{ShapeId{4}, kFirstTick + 9, true}, kMaxMessageBytes);
  SnapshotWriter writer;
  writer.start({.tick = kFirstTick, .own_final = kFirstTick, .game_delta = delta.finish()});
  Buffer snapshot;
  writer.finish(0, 0, snapshot);
  add_step(script, Action::reliable, {}, encode(SwitchChunk{{batch.begin(), batch.begin() + 4}}));
  add_step(script, Action::restamped_snapshot, {2, 0}, snapshot);
  add_step(script, Action::wait, {1});
  add_step(script, Action::reliable, {}, encode(SwitchChunk{{batch.begin() + 4, batch.end()}, true}));
  add_step(script, Action::wait, {2});
  return script;
}

Buffer snapshot_after(int ticks) {
  Controller controller(playground());
  test::RandomPlayer player(ticks);
  CharacterState state = controller.spawn(ticks);
  for (Tick tick; tick.count < ticks; ++tick) controller.step(state, player.next(), tick);
  SnapshotWriter writer;
  writer.start({.tick = kFirstTick, .own_final = kFirstTick, .own = OwnState{state}});
  Buffer message;
  writer.finish(0, 0, message);
  return message;
}

std::vector<Buffer> seeds() {
  const Buffer world = encode_world(load_world(source_path("tests/formats/samples/level_v1.json"),
                                               source_path("tests/formats/samples/config_v1.toml")));
  std::vector<Buffer> seeds{single_step(Layer::handshake, recorded_answer()),
                            single_step(Layer::world, world),
                            single_step(Layer::game, with_new_world(recorded_script(0, true), world))};
  seeds.push_back(single_step(Layer::game, with_batch(recorded_script(0, true))));
  for (const int skipped : {0, 40, 150, 400}) {
    for (const bool acknowledging : {false, true}) {
      seeds.push_back(single_step(Layer::game, recorded_script(skipped, acknowledging)));
      seeds.push_back(single_step(Layer::game, recorded_script(skipped / 10, acknowledging, true)));
    }
  }
  for (const int ticks : {40, 90}) {
    const auto [script, keyframe] = recorded_room(ticks, ticks > 40);
    seeds.push_back(single_step(Layer::contact, script));
    seeds.push_back(single_step(Layer::keyframe, keyframe));
  }
  for (int ticks = 0; ticks < 600; ticks += 37)
    seeds.push_back(single_step(Layer::states, snapshot_after(ticks)));
  return seeds;
}

}  // namespace

Target client_target() { return {"client", run, seeds}; }

}  // namespace foothold::fuzz
