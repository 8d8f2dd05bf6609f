// What must hold in any room with contact, on random levels with random players.
#include <algorithm>

#include "shared/simulation/timeline/timeline.hpp"
#include "tests/controller/counted_new.hpp"
#include "tests/controller/oracle.hpp"
#include "tests/controller/property.hpp"
#include "tests/support/busy_game.hpp"
#include "tests/support/busy_room.hpp"
#include "tests/support/random_room.hpp"
#include "tests/support/random_terrain.hpp"

namespace foothold::test {
namespace {

/// Two seeds in five have belts, zones, water and crouching too.
World room_for(std::uint64_t seed, bool moving, bool triggers) {
  const bool has_terrain = seed % 5 >= 3;
  const Settings plain = random_contact_settings(seed);
  const Settings settings = has_terrain ? with_terrain(plain, seed) : plain;
  // Few shapes leave the bodies room to meet.
  const LevelRecipe recipe{
      .shapes = seed % 3 == 0 ? 6 : 24, .moving = moving, .machinery = moving && seed % 4 >= 2};
  const Level level = random_room(seed, settings, recipe, triggers);
  return World(has_terrain ? with_terrain(level, seed, moving) : level, settings);
}

/// Pawn n starts at spawn point `order[n]`, and plays as that one's player does.
class Match {
 public:
  Match(const World& world, std::uint64_t seed, Abilities abilities = {}, int x_sign = 1,
        const std::vector<std::size_t>& order = {0, 1, 2, 3, 4, 5})
      : abilities_(std::move(abilities)), x_sign_(x_sign), inputs_(order.size()) {
    std::vector<FullState> states;
    for (const std::size_t spawn : order) {
      states.push_back({Controller(world).spawn(spawn)});
      states.back().character.facing = static_cast<std::int8_t>(x_sign);
      players_.emplace_back(seed * 8 + spawn);
    }
    timeline.emplace(Environment{world, abilities_, nullptr}, Tick{-1}, states, 16);
  }

  void step() {
    for (std::size_t pawn = 0; pawn < inputs_.size(); ++pawn) {
      inputs_[pawn] = players_[pawn].next();
      inputs_[pawn].x = static_cast<std::int8_t>(inputs_[pawn].x * x_sign_);
    }
    timeline->advance(inputs_);
  }

  std::optional<Timeline> timeline;

 private:
  Abilities abilities_;
  int x_sign_;
  std::vector<BusyPlayer> players_;
  std::vector<Input> inputs_;
};

struct Seen {
  Box box;
  bool is_crate;
  bool is_there;
  bool has_appeared;  ///< It did not move there.
  bool upside_down;

  friend std::ostream& operator<<(std::ostream& out, const Seen& seen) {
    return out << "\n"
               << seen.box.min.x.raw << " " << seen.box.min.y.raw << " to " << seen.box.max.x.raw << " "
               << seen.box.max.y.raw << (seen.upside_down ? ", upside down" : "");
  }
};

std::vector<Seen> bodies_of(const Timeline& timeline, const World& world) {
  std::vector<Seen> bodies;
  for (std::size_t index = 0; index < timeline.pawns(); ++index) {
    const Pawn& pawn = timeline.pawn(index);
    bodies.push_back({box_of(world.body_of(pawn.state.character)), false,
                      pawn.state.character.mode != Mode::dead, pawn.teleported(),
                      pawn.state.character.upside_down != 0});
  }
  for (const Crate& crate : timeline.room().crates) {
    const bool is_at_start =
        crate.position.x == crate.start.x && abs(crate.position.y - crate.start.y) < kMetre / 512;
    bodies.push_back({box_of(crate.box()), true, !crate.waiting, is_at_start, crate.upside_down});
  }
  return bodies;
}

bool overlap(const Box& a, const Box& b) {
  return a.overlaps_along<Axis::x>(b) && a.overlaps_along<Axis::y>(b);
}

/// Whether `a` has gone from one side of `b` to the other, while in line with it before and after.
template <Axis kAxis>
bool passed(const Box& a, const Box& b, const Box& next_a, const Box& next_b) {
  return a.overlaps_along<other(kAxis)>(b) && next_a.overlaps_along<other(kAxis)>(next_b) &&
         along<kAxis>(a.max) <= along<kAxis>(b.min) && along<kAxis>(next_a.min) >= along<kAxis>(next_b.max);
}

bool tunnelled(const Seen& a, const Seen& b, const Seen& next_a, const Seen& next_b) {
  const auto passed_either_way = [](const Box& from_a, const Box& from_b, const Box& to_a, const Box& to_b) {
    return passed<Axis::x>(from_a, from_b, to_a, to_b) || passed<Axis::y>(from_a, from_b, to_a, to_b);
  };
  if (next_a.upside_down == next_b.upside_down)
    return passed_either_way(a.box, b.box, next_a.box, next_b.box);
  // The upright one moves first.
  const Box& between_a = next_a.upside_down ? a.box : next_a.box;
  const Box& between_b = next_b.upside_down ? b.box : next_b.box;
  return passed_either_way(a.box, b.box, between_a, between_b) ||
         passed_either_way(between_a, between_b, next_a.box, next_b.box);
}

TEST(ContactProperties, BodiesNeverOverlapOrPassThroughEachOther) {
  int touches = 0;
  for_each_seed(35, [&](std::uint64_t seed) {
    const World world = room_for(seed, seed % 8 >= 2, seed % 8 >= 6);
    Match match(world, seed);
    std::vector<Seen> before = bodies_of(*match.timeline, world);
    for (int tick = 0; tick < kTicksPerGame; ++tick) {
      match.step();
      const std::vector<Seen> now = bodies_of(*match.timeline, world);
      for (std::size_t a = 0; a < now.size(); ++a) {
        for (std::size_t b = 0; b < now.size(); ++b) {
          const bool block = a != b && (world.settings().contact.sides || now[a].is_crate || now[b].is_crate);
          const bool have_moved =
              !now[a].has_appeared && !now[b].has_appeared && before[a].is_there && before[b].is_there;
          if (!block || !have_moved || overlap(before[a].box, before[b].box)) continue;
          touches += now[a].box.touches(now[b].box) ? 1 : 0;
          const bool is_wrong =
              overlap(now[a].box, now[b].box) || tunnelled(before[a], before[b], now[a], now[b]);
          if (is_wrong)
            FAIL() << "bodies " << a << " and " << b << " at tick " << tick << before[a] << now[a]
                   << before[b] << now[b];
        }
      }
      before = now;
    }
  });
  EXPECT_GT(touches, 25'000);
}

TEST(ContactProperties, NoBodyIsEverInsideASolid) {
  for_each_seed(10, [](std::uint64_t seed) {
    const World world = room_for(seed, true, false);
    std::vector<Oracle> oracles(6, Oracle(world));
    for (const LevelObject& crate : world.level().objects) {
      Settings settings = world.settings();
      settings.crouch.enabled = false;
      settings.body = {crate.max.x - crate.min.x, crate.max.y - crate.min.y};
      oracles.emplace_back(World({.shapes = world.level().shapes}, settings));
    }
    Settings low = world.settings();
    if (low.crouch.enabled) low.body.height = low.crouch.height;
    const Oracle crouched(World({.shapes = world.level().shapes}, low));
    Match match(world, seed);
    for (Tick tick; tick.count < kTicksPerGame; ++tick) {
      match.step();
      const std::vector<Seen> bodies = bodies_of(*match.timeline, world);
      for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Position feet{bodies[i].box.centre().x, bodies[i].box.min.y};
        const bool crouches = !bodies[i].is_crate && match.timeline->pawn(i).state.character.crouched != 0;
        if (bodies[i].is_there && (crouches ? crouched : oracles[i]).solid_around(feet, tick))
          FAIL() << "body " << i << " at tick " << tick.count;
      }
    }
  });
}

bool stands_on_its_opposite(const Timeline& timeline, const CharacterState& state) {
  const CompiledWorld& world = CompiledWorld::of(timeline.pawn().controller.world());
  const std::size_t body = world.body_of(state.support);
  if (!world.is_body(state.support) || body == kMaxBodies) return false;
  const bool upside_down = is_crate(body) ? timeline.room().crates[body - kMaxContactCharacters].upside_down
                                          : timeline.pawn(body).state.character.upside_down != 0;
  return upside_down != (state.upside_down != 0);
}

TEST(ContactProperties, BodiesNeverCrushEachOtherAndARiderStandsOnItsCarrier) {
  int rides = 0;
  for_each_seed(35, [&](std::uint64_t seed) {
    const World world = room_for(seed, false, false);
    Match match(world, seed);
    for (int tick = 0; tick < kTicksPerGame; ++tick) {
      match.step();
      const Timeline& timeline = *match.timeline;
      bool any_died = false;
      for (const Seen& body : bodies_of(timeline, world))
        any_died = any_died || (body.has_appeared && !body.is_crate);
      for (std::size_t index = 0; index < timeline.pawns(); ++index) {
        const Pawn& pawn = timeline.pawn(index);
        const CharacterState& state = pawn.state.character;
        // What it stood on may just have died or, being the other way up, have left without it. What wedged
        // it on a steep face may have moved away.
        const bool may_have_lost_ground =
            any_died || (state.grounded && (CompiledWorld::of(world).piece(state.support).slant != 0 ||
                                            stands_on_its_opposite(timeline, state)));
        const bool is_wrong = pawn.result.events.contains(EventType::crushed) ||
                              (!may_have_lost_ground && state.grounded != pawn.result.ground.grounded);
        if (is_wrong) FAIL() << "pawn " << index << " at tick " << tick << text_of(pawn.state.character);
        rides += pawn.result.ground.grounded && pawn.result.ground.shape == ShapeId::none ? 1 : 0;
      }
    }
  });
  EXPECT_GT(rides, 3'000);
}

/// Two bodies that pass through each other can end up with their heads in the very same place.
bool has_an_exact_tie(const std::vector<Seen>& bodies) {
  for (std::size_t a = 0; a < bodies.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      if (bodies[a].box.max == bodies[b].box.max && bodies[a].box.min.x == bodies[b].box.min.x) return true;
    }
  }
  return false;
}

/// The twin has the players in `order`, and the crates the other way round if `reversed`.
void expect_twins(Match& match, Match& twin, int x_sign, const std::vector<std::size_t>& order,
                  bool reversed) {
  const auto turned = [x_sign](auto vector) { return decltype(vector){vector.x * x_sign, vector.y}; };
  for (int tick = 0; tick < kTicksPerGame; ++tick) {
    if (reversed && has_an_exact_tie(bodies_of(*match.timeline, match.timeline->controller().world())))
      return;
    match.step();
    twin.step();
    for (std::size_t pawn = 0; pawn < order.size(); ++pawn) {
      const CharacterState& one = match.timeline->pawn(order[pawn]).state.character;
      const CharacterState& two = twin.timeline->pawn(pawn).state.character;
      if (turned(one.position) != two.position || turned(one.velocity) != two.velocity ||
          one.mode != two.mode)
        FAIL() << "pawn " << order[pawn] << " at tick " << tick << "\n"
               << text_of(one) << "\n"
               << text_of(two);
    }
    const std::vector<Crate>& crates = match.timeline->room().crates;
    for (std::size_t i = 0; i < crates.size(); ++i) {
      if (turned(crates[i].position) !=
          twin.timeline->room().crates[reversed ? crates.size() - 1 - i : i].position)
        FAIL() << "crate " << i << " at tick " << tick;
    }
  }
}

TEST(ContactProperties, AMirroredRoomPlaysMirrored) {
  for_each_seed(25, [](std::uint64_t seed) {
    const World world = room_for(seed, seed % 8 >= 2, seed % 8 >= 6);
    Match match(world, seed);
    Match twin(World(mirror_image(world.level()), mirror_image(world.settings())), seed, {}, -1);
    expect_twins(match, twin, -1, {0, 1, 2, 3, 4, 5}, false);
  });
}

TEST(ContactProperties, TheOrderOfPlayersAndCratesMakesNoDifference) {
  for_each_seed(25, [](std::uint64_t seed) {
    const World world = room_for(seed, seed % 8 >= 2, seed % 8 >= 6);
    Level reversed = world.level();
    std::reverse(reversed.objects.begin(), reversed.objects.end());
    std::vector<std::size_t> order{0, 1, 2, 3, 4, 5};
    Random random(seed);
    for (int i = 5; i > 0; --i) std::swap(order[i], order[random.between(0, i - 1)]);
    Match match(world, seed);
    Match twin(World(reversed, world.settings()), seed, {}, 1, order);
    expect_twins(match, twin, 1, order, true);
  });
}

TEST(ContactProperties, AKeyframeOrARewindGivesTheSameFuture) {
  for_each_seed(10, [](std::uint64_t seed) {
    const World world = room_for(seed, true, true);
    const Abilities game = busy_room_game();
    Match match(world, seed, game);
    Timeline& timeline = *match.timeline;
    for (int round = 0; round < 40; ++round) {
      for (int tick = 0; tick < 15; ++tick) match.step();
      const Tick end = timeline.now();
      const Keyframe expected = timeline.keyframe(end);
      ASSERT_TRUE(is_valid(expected, world));

      Timeline fresh({world, game, nullptr}, timeline.keyframe(end - 1 - round % 8), 1);
      while (fresh.now() < end) fresh.advance(timeline.keyframe(fresh.now() + 1).inputs);
      ASSERT_TRUE(fresh.keyframe(end) == expected && fresh.room_hash(end) == timeline.room_hash(end))
          << end.count;
      ASSERT_NE(timeline.room_hash(end), timeline.room_hash(end - 15));

      timeline.rewind(end - 12);
      while (timeline.now() < end) timeline.resimulate();
      ASSERT_TRUE(timeline.keyframe(end) == expected) << end.count;
    }
  });
}

TEST(ContactProperties, NeitherATickNorARewindAllocates) {
  std::size_t made = 0;
  for_each_seed(5, [&](std::uint64_t seed) {
    const std::size_t before_loading = allocations();
    Match match(room_for(seed, true, true), seed, busy_room_game());
    const std::size_t before = allocations();
    ASSERT_GT(before, before_loading) << "allocations are not being counted";
    for (int tick = 0; tick < 1'500; ++tick) {
      match.step();
      if (tick % 50 == 49) match.timeline->rewind(match.timeline->now() - 9);
      made += match.timeline->room().projectiles.size();
    }
    EXPECT_EQ(allocations(), before);
  });
  EXPECT_GT(made, 1'000);
}

}  // namespace
}  // namespace foothold::test
