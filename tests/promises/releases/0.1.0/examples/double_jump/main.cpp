// A double jump and a spring pad, predicted over a bad link. It takes both to reach the ledge.
#include <foothold/client.hpp>
#include <foothold/server.hpp>
#include <foothold/simulated_network.hpp>
#include <iostream>

using namespace foothold;
using namespace std::chrono_literals;

namespace {

struct Moves {
  std::uint8_t air_jumps;
};

enum Sound : std::uint16_t { flap, boing };

void double_jump(AbilityTick& tick) {
  std::uint8_t& air_jumps = tick.own<Moves>().air_jumps;
  if (tick.ground().grounded) {
    air_jumps = 1;
  } else if (tick.pressed_jump() && air_jumps > 0 && !tick.ground().can_coyote_jump) {
    --air_jumps;
    tick.jump();
    tick.emit(flap);
  }
}

void spring_pad(AbilityTick& tick) {
  if (!tick.state().grounded || tick.touching("spring") == MarkerId::none) return;
  tick.launch({tick.state().velocity.x, tick.per_second(kMetre * 20)});
  tick.emit(boing);
}

// The spring throws a character 5 m up, and a jump adds 2.5.
const Level kLevel{
    .spawns = {{0, 0}},
    .shapes = {{.points = {{-5, -1}, {12, 0}}}, {.kind = ShapeKind::one_way, .points = {{8, 6}, {14, 6.5}}}},
    .markers = {{"spring", {4, 0}, {5, 0.2}}}};
constexpr ShapeId kLedge{1};

// Runs right, and jumps at the top of the spring's throw. Off the ledge's far end, it falls and respawns.
Input play(const PlayerView& self) {
  const bool near_the_top = self.position.y > 4.5 && self.position.x < 10;
  return {.x = kFullAxis, .jump = near_the_top};
}

}  // namespace

int main() {
  const Abilities abilities{.version = "1", .before_move = double_jump, .after_move = spring_pad};
  MemoryNetwork network;
  Server server(World(kLevel), network.server(), {.abilities = abilities});
  const Link mobile = link_named("mobile").value_or(Link{});
  Client client(std::make_unique<SimulatedLink>(network.client(), mobile), {.abilities = abilities});

  int flaps = 0;
  int boings = 0;
  int arrivals = 0;
  for (Time now{}; now < 60s; now += 4ms) {
    server.update(now);
    client.update(now);
    if (const PlayerView* self = client.self()) client.set_input(play(*self));

    for (const auto& [kind, player, event] : client.events()) {
      if (kind != ClientEvent::Kind::happened) continue;
      if (event.type == EventType::game) ++(event.code == flap ? flaps : boings);
      if (event.type == EventType::landed && client.self()->ground.shape == kLedge) ++arrivals;
    }
  }

  const ClientStats stats = client.stats();
  std::cout << boings << " springs, " << flaps << " double jumps, " << arrivals << " times on the ledge; "
            << stats.corrections << " corrections and " << stats.desyncs << " desyncs in " << stats.ticks
            << " ticks\n";
  return arrivals >= 10 && stats.corrections == 0 && stats.desyncs == 0 ? 0 : 1;
}
