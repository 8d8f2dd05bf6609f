#include "tests/determinism/scenarios.hpp"

#include <array>

#include "foothold/files.hpp"
#include "shared/simulation/timeline/timeline.hpp"
#include "tests/determinism/digest.hpp"
#include "tests/support/busy_game.hpp"
#include "tests/support/busy_primitives.hpp"
#include "tests/support/busy_room.hpp"

namespace foothold::test {
namespace {

struct Scenario {
  const char* name;
  const char* level;   // From the project's root.
  const char* config;  // In worlds/; empty for the defaults.
  Tick first_tick{};
};

constexpr const char* kPlayground = "levels/playground.json";
constexpr const char* kFarQuarry = "tests/determinism/worlds/far_quarry.json";
// More than 32 bits hold.
constexpr Tick kYearsLater{5'000'000'000};

constexpr std::array kScenarios{
    Scenario{"playground_default", kPlayground, ""},
    Scenario{"playground_20hz", kPlayground, "careful_20hz.toml"},
    Scenario{"playground_144hz", kPlayground, "bouncy_144hz.toml", kYearsLater},
    Scenario{"playground_240hz", kPlayground, "extreme_240hz.toml"},
    Scenario{"quarry_default", kFarQuarry, "", kYearsLater},
    Scenario{"quarry_20hz", kFarQuarry, "careful_20hz.toml"},
    Scenario{"quarry_144hz", kFarQuarry, "bouncy_144hz.toml"},
    Scenario{"quarry_240hz", kFarQuarry, "extreme_240hz.toml"},
};
constexpr int kCharacters = 40;
constexpr int kTicks = 4'000;

// Now and then, one of the calls that a game or its AI makes between ticks.
void intervene(Controller& controller, CharacterState& state, Tick tick, RandomPlayer& player,
               Digest& digest) {
  const int choice = player.between(0, 1'500);
  if (choice > 3) return;
  // Drawn one statement at a time, since compilers evaluate arguments in different orders.
  const double x = player.between(-160, 160) / 8.0;
  const double y = player.between(-40, 160) / 8.0;
  const Position nearby = state.position + to_position({x / 8, y / 8});
  if (choice == 0) controller.launch(state, to_velocity({x, y}, controller.world().settings().tick_rate));
  if (choice == 1 && controller.teleport(state, nearby, tick)) digest.add(controller.report(state, tick));
  if (choice == 2) digest.add(controller.probe({nearby.x, state.position.y}, tick));
  if (choice == 3) {
    if (const auto landing = controller.predict_fall(state, player.next(), tick)) digest.add(*landing);
  }
}

void play_character(const World& world, Tick first_tick, int index, const Observer& observe, Digest& digest) {
  Controller controller(world);
  RandomPlayer player(static_cast<std::uint64_t>(index));
  CharacterState state = controller.spawn(static_cast<std::size_t>(index), first_tick);
  for (Tick tick = first_tick; tick < first_tick + kTicks; ++tick) {
    intervene(controller, state, tick, player, digest);
    const StepResult result = controller.step(state, player.next(), tick);
    digest.add(state);
    digest.add(result.ground);
    for (const Event& event : result.events) digest.add(event);
    if (result.ground.grounded) digest.add(world.offset(result.ground.shape, tick));
    if (observe) observe(world, state, result);
  }
}

/// With abilities, profiles, and shapes that come and go.
std::string play_game(const World& world, const Abilities& abilities) {
  Digest digest;
  for (int index = 0; index < kCharacters; ++index) {
    const auto switches = std::make_shared<ShapeSwitches>();
    Controller controller(world, abilities, switches);
    BusyPlayer player(static_cast<std::uint64_t>(index));
    Random random(static_cast<std::uint64_t>(index));
    CharacterState state = controller.spawn(static_cast<std::size_t>(index));
    GameState game;
    for (Tick tick; tick.count < kTicks; ++tick) {
      const auto shape =
          static_cast<ShapeId>(random.between(0, static_cast<int>(world.level().shapes.size()) - 1));
      switches->set(shape, random.between(0, 5) > 0, tick);
      switches->forget_before(tick - 1);
      const StepResult result = controller.step(state, game, player.next(), tick);
      digest.add(state);
      digest.add(game);
      digest.add(result.ground);
      for (const Event& event : result.events) digest.add(event);
    }
  }
  return digest.hex();
}

/// A room with contact, whose players come and go.
std::string play_room(const World& world, const Abilities& abilities, Tick first_tick) {
  constexpr std::size_t kPawns = 8;
  const Environment environment{world, abilities, nullptr};
  Timeline timeline(environment, opening_keyframe(environment, first_tick - 1, kPawns, 7), 1);
  std::vector<BusyPlayer> players;
  while (players.size() < kPawns) players.emplace_back(players.size());
  std::vector<Input> inputs(kPawns);

  Digest digest;
  const auto add_event = [&](const Event& event) {
    digest.add(event);
    digest.add(event.position);
    digest.add(static_cast<std::uint64_t>(event.other) ^ static_cast<std::uint64_t>(event.object));
  };
  for (Tick tick = first_tick; tick < first_tick + 3 * kTicks; ++tick) {
    for (std::size_t pawn = 0; pawn < kPawns; ++pawn) {
      inputs[pawn] = players[pawn].next();
      const std::int64_t phase = (tick - first_tick) % 2'000 - static_cast<std::int64_t>(pawn) * 9;
      if (phase != 0 && phase != 1'900) continue;
      timeline.schedule({.tick = tick,
                         .kind = phase == 0 ? Command::Kind::join : Command::Kind::leave,
                         .position = to_position(world.level().spawns[pawn]),
                         .pawn = pawn,
                         .player = PlayerId{pawn + 1}});
    }
    timeline.advance(inputs);
    digest.add(timeline.room_hash(tick));
    for (std::size_t pawn = 0; pawn < kPawns; ++pawn) {
      digest.add(timeline.pawn(pawn).result.ground);
      for (const Event& event : timeline.pawn(pawn).result.events) add_event(event);
    }
    for (const RoomEvent& each : timeline.room_events()) add_event(each.event);
  }
  return digest.hex();
}

std::string play_rooms(const std::string& project) {
  const std::string worlds = project + "/tests/determinism/worlds/";
  const World plain = load_world(worlds + "warehouse.json", worlds + "contact.toml");
  const World stomping = load_world(worlds + "warehouse.json", worlds + "stomping_144hz.toml");
  return "warehouse played=" + play_room(plain, {}, {}) +
         "\nwarehouse_144hz played=" + play_room(stomping, {}, kYearsLater) +
         "\nwarehouse_game played=" + play_room(plain, busy_room_game(), kYearsLater) + "\n";
}

std::string play_terrain(const std::string& project) {
  const std::string worlds = project + "/tests/determinism/worlds/";
  const World lagoon = load_world(worlds + "lagoon.json", worlds + "terrain.toml");
  Digest digest;
  for (int i = 0; i < kCharacters / 2; ++i) play_character(lagoon, kYearsLater, i, {}, digest);

  Level level = lagoon.level();
  level.objects = {{.min = {-11, 0}, .max = {-10, 1}}, {.min = {7, 3}, .max = {7.75, 3.5}}};
  Settings settings = lagoon.settings();
  settings.contact.enabled = true;
  return "lagoon played=" + digest.hex() + "\nlagoon_game played=" + play_game(lagoon, busy_primitives()) +
         "\nlagoon_room played=" + play_room(World(level, settings), busy_primitives(), {}) + "\n";
}

}  // namespace

std::string play_scenarios(const std::string& project, const Observer& observe) {
  std::string lines;
  for (const Scenario& scenario : kScenarios) {
    const std::string config = project + "/tests/determinism/worlds/" + scenario.config;
    const World world = load_world(project + "/" + scenario.level, *scenario.config == '\0' ? "" : config);
    Digest loaded;
    loaded.add(world.level());
    loaded.add(world.settings());
    Digest played;
    for (int index = 0; index < kCharacters; ++index) {
      play_character(world, scenario.first_tick, index, observe, played);
    }
    lines += std::string(scenario.name) + " loaded=" + loaded.hex() + " played=" + played.hex() + "\n";
  }
  const World playground(load_level(project + "/" + kPlayground), {}, busy_profiles());
  return lines + "playground_game played=" + play_game(playground, busy_abilities()) + "\n" +
         play_rooms(project) + play_terrain(project);
}

}  // namespace foothold::test
