// A screen that wraps round, and a rope over a pit, predicted over a bad link.
#include <foothold/client.hpp>
#include <foothold/math.hpp>
#include <foothold/server.hpp>
#include <foothold/simulated_network.hpp>
#include <iostream>
#include <set>

using namespace foothold;
using namespace std::chrono_literals;

namespace {

constexpr Length kScreen = kMetre * 30;
constexpr Position kHook{kMetre * 16, kMetre * 6};
constexpr ProfileId kSwinging{1};  // Nothing brakes it in the air.

struct Rope {
  Length length;  // Zero once it is let go.
};

void wrap(AbilityTick& tick) {
  if (tick.state().position.x < Length{}) tick.warp_by({kScreen, {}});
  if (tick.state().position.x >= kScreen) tick.warp_by({-kScreen, {}});
}

// Gravity does the swinging. The rope only pulls back whoever has gone beyond its length.
void swing(AbilityTick& tick) {
  Length& rope = tick.own<Rope>().length;
  const Position arm = kHook - tick.state().position;
  const Length reach = length_of(arm);
  if (tick.pressed(0) && tick.set_profile(kSwinging)) rope = reach;
  if (tick.input().buttons == 0) rope = {};
  if (tick.state().grounded) tick.set_profile(ProfileId::standard);
  if (rope == Length{} || reach <= rope) return;
  const int excess = (reach - rope).raw;
  const Position pull = tick.move_by({scale(arm.x, excess, reach.raw), scale(arm.y, excess, reach.raw)});
  tick.set_velocity(tick.state().velocity + Velocity{per_tick(pull.x), per_tick(pull.y)});
}

World make_world() {
  Settings swinging;
  swinging.run.air_acceleration = 0;
  return World(
      {.spawns = {{5, 0}}, .shapes = {{.points = {{-2, -1}, {10, 0}}}, {.points = {{20, -1}, {32, 0}}}}}, {},
      {swinging});
}

// Runs right, and makes the same short hop on level ground, through the screen's edge, and up to the rope.
Input play(const CharacterState& self) {
  const auto [x, y] = to_metres(self.position);
  const bool takes_off = (x > 24 && x < 25) || x > 29.7 || (x > 9.7 && x < 11);
  const bool hops = self.grounded ? takes_off : self.velocity.y > Speed{} && y < 1;
  return {.x = kFullAxis, .jump = hops, .buttons = x > 11.5 && x < 18.7};
}

}  // namespace

int main() {
  const auto both = [](AbilityTick& tick) {
    swing(tick);
    wrap(tick);
  };
  const Abilities abilities{.version = "1", .after_move = both};
  MemoryNetwork network;
  Server server(make_world(), network.server(), {.abilities = abilities});
  const Link mobile = link_named("mobile").value_or(Link{});
  Client client(std::make_unique<SimulatedLink>(network.client(), mobile), {.abilities = abilities});

  int wraps = 0;
  int swings = 0;  // That end on the far side, at the speed that left the rope.
  std::set<Length> hop_heights;
  Length peak{};
  Speed release{};
  for (Time now{}; now < 60s; now += 4ms) {
    server.update(now);
    client.update(now);
    if (client.self() == nullptr) continue;
    const CharacterState& self = client.self()->state;
    client.set_input(play(self));
    peak = std::max(peak, self.position.y);
    if (client.self()->game.as<Rope>().length != Length{}) release = self.velocity.x;

    for (const auto& [kind, player, event] : client.events()) {
      if (event.type == EventType::warped) ++wraps;
      if (event.type != EventType::landed) continue;
      if (release == Speed{}) hop_heights.insert(peak);
      if (release != Speed{} && self.velocity.x == release) ++swings;
      peak = {};
      release = {};
    }
  }

  const ClientStats stats = client.stats();
  std::cout << swings << " swings, " << wraps << " wraps, " << hop_heights.size() << " height of a hop; "
            << stats.corrections << " corrections and " << stats.desyncs << " desyncs in " << stats.ticks
            << " ticks\n";
  return swings >= 10 && wraps >= 10 && hop_heights.size() == 1 && stats.corrections + stats.desyncs == 0 ? 0
                                                                                                          : 1;
}
