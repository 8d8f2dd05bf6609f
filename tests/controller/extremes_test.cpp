// The ends of every range. These say most under UBSan, which sees any overflow.
#include <type_traits>

#include "foothold/error.hpp"
#include "shared/simulation/world/compiled_world.hpp"
#include "shared/simulation/world/setting_table.hpp"
#include "shared/support/random.hpp"
#include "tests/controller/property.hpp"

namespace foothold::test {
namespace {

constexpr double kRim = kMaxCoordinate;
constexpr double kInset = 40;

/// Shapes as long as the world is wide, of every kind, and platforms that cross it at top speed.
Level level_to_the_rim() {
  const Path across{{{0, 0}, {2 * kRim - kInset, 2 * kRim - kInset}}, kMaxSpeed};
  const Path shaking{{{0, 0}, {-kInset, kInset}, {0, kInset / 2}}, kMaxSpeed};
  Level level;
  level.shapes = {
      {ShapeKind::solid, Geometry::polygon, {{-kRim, -kRim}, {kRim, -kRim}, {kRim, -kRim + 5}}},
      {ShapeKind::solid, Geometry::line, {{-kRim, -kRim}, {-kRim + 5, kRim}, {kRim, kRim - 5}}},
      {ShapeKind::solid, Geometry::line, {{-kRim, -kRim}, {kRim, kRim - kInset * 2}}},
      {ShapeKind::one_way, Geometry::line, {{-kRim, kRim - kInset * 2}, {kRim, -kRim}}},
      {ShapeKind::ladder, Geometry::polygon, {{kRim, -kRim}, {kRim, kRim}, {kRim - kInset * 3, kRim}}},
      {ShapeKind::hazard, Geometry::polygon, {{-kRim, kRim - 1}, {kRim, -kRim + 300}, {kRim, -kRim + 301}}},
  };
  for (const ShapeKind kind : {ShapeKind::solid, ShapeKind::one_way, ShapeKind::hazard}) {
    const std::vector<Point> wedge{{-kRim, -kRim}, {-kRim + kInset, -kRim}, {-kRim, -kRim + kInset}};
    level.shapes.push_back({kind, Geometry::polygon, wedge, "", 0, true, across});
    level.shapes.push_back(
        {kind, Geometry::line, {{-kRim + kInset, -kRim}, {kRim, -kRim + 9}}, "", 0, true, shaking});
  }
  return level;
}

/// Sets the `index`th number, a surface's included, to an end of its range. False when there is none.
bool set_to_end(Settings& settings, int index, bool high) {
  const auto visit = [&](SettingKey key, auto& value) {
    using Value = std::remove_reference_t<decltype(value)>;
    const double end = high ? key.max : key.min;
    if (index-- != 0) return;
    if constexpr (std::is_arithmetic_v<Value>) {
      value = static_cast<Value>(end);
    } else if constexpr (!std::is_same_v<Value, std::string>) {
      value = end;
    }
  };
  for_each_setting(settings, visit);
  for_each_surface_setting(settings.surfaces.front(), visit);
  return index < 0;
}

bool is_accepted(const Settings& settings) {
  try {
    check_settings(settings);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

void play_the_corners(const Settings& settings, std::uint64_t seed) {
  const World world(level_to_the_rim(), settings);
  Controller controller(world);
  int games = 0;
  for (const Point corner : {Point{-1, -1}, Point{-1, 1}, Point{1, -1}, Point{1, 1}}) {
    const Position place = to_position({corner.x * (kRim - kInset * 1.5), corner.y * (kRim - kInset)});
    const Velocity outwards = to_velocity({corner.x * kMaxSpeed, corner.y * kMaxSpeed}, settings.tick_rate);
    const std::optional<CharacterState> state = controller.start(place, outwards);
    if (!state) continue;
    ++games;
    play_randomly(controller, *state, seed, [&](const Moment& moment) {
      ASSERT_TRUE(is_valid(moment.after, CompiledWorld::of(world))) << moment;
    });
  }
  EXPECT_GT(games, 0);
}

TEST(Extremes, EachSettingAtEachEndPlaysInTheCornersOfTheWorld) {
  int accepted = 0;
  for (const bool high : {false, true}) {
    Settings settings;
    for (int index = 0; set_to_end(settings, index, high); ++index, settings = {}) {
      SCOPED_TRACE("setting " + std::to_string(index) + (high ? " at its highest" : " at its lowest"));
      if (!is_accepted(settings)) continue;
      ++accepted;
      play_the_corners(settings, index);
    }
  }
  EXPECT_GT(accepted, 85);
}

/// As many settings at an end as can be honoured together.
Settings extreme_settings(std::uint64_t seed) {
  Random random(seed);
  Settings settings;
  Settings next;
  for (int index = 0; set_to_end(next, index, random.chance(0.6)); ++index, next = settings) {
    if (next.body.layers != 0 && is_accepted(next)) settings = next;
  }
  return settings;
}

TEST(Extremes, ManySettingsAtTheirEndsPlayInTheCornersOfTheWorld) {
  for_each_seed(30, [](std::uint64_t seed) { play_the_corners(extreme_settings(seed), seed); });
}

/// Scrambles fields one at a time, and keeps each change that `is_valid` lets through.
CharacterState forged(CharacterState state, const CompiledWorld& world, Random& random) {
  CharacterState trial = state;
  const auto any_number = [&]() -> std::int64_t {
    const std::int64_t sign = random.chance(0.5) ? 1 : -1;
    const int roll = random.between(0, 4);
    if (roll == 0) return sign * world.tuning.max_speed.raw;
    if (roll == 1) return sign * kMetre.raw * (kMaxCoordinate + random.between(-100, 100));
    return sign * static_cast<std::int64_t>(random.next() >> random.between(33, 63));
  };
  for_each_field(
      [&](const char* /*name*/, auto& field, auto& kept) {
        if (random.chance(0.5)) field = static_cast<std::remove_reference_t<decltype(field)>>(any_number());
        if (!is_valid(trial, world)) field = kept;
        kept = field;
      },
      trial, state);
  return state;
}

TEST(Extremes, AnyValidStateCanBeSteppedAndStaysValid) {
  for_each_seed(40, [](std::uint64_t seed) {
    const World world = seed % 4 < 2 ? world_for(seed) : World(level_to_the_rim(), extreme_settings(seed));
    Controller controller(world);
    Random random(seed);
    RandomPlayer player(seed);
    CharacterState state;
    for (int round = 0; round < 500; ++round) {
      if (round % 4 == 0 && !world.level().spawns.empty()) state = controller.spawn(round / 4);
      state = forged(forged(state, CompiledWorld::of(world), random), CompiledWorld::of(world), random);
      Tick tick{static_cast<std::int64_t>(random.next() >> random.between(2, 63))};
      ASSERT_TRUE(state.grounded || !controller.report(state, tick).grounded) << text_of(state);
      for (int step = 0; step < 3; ++step, ++tick) {
        const CharacterState before = state;
        controller.step(state, player.next(), tick);
        ASSERT_TRUE(is_valid(state, CompiledWorld::of(world))) << text_of(before) << "\n" << text_of(state);
      }
    }
  });
}

}  // namespace
}  // namespace foothold::test
