#include "tests/bench/box2d_game.hpp"

#include <box2d/b2_distance.h>

#include <algorithm>

namespace foothold::bench {
namespace {

constexpr float kStep = 1.0F / 60;
constexpr float kGravity = 40;
constexpr float kJumpSpeed = 14.48F;  // Peaks at 2.5 m.
constexpr float kMaxFall = 20;
constexpr float kRunSpeed = 7;
constexpr float kHalfHeight = 0.5F;
constexpr float kProbeReach = 0.1F;
constexpr float kWalkableNormal = 0.64F;  // The cosine of 50 degrees.
constexpr float kPlatformThickness = 0.1F;
constexpr std::uintptr_t kOneWay = 1;

b2Vec2 to_box2d(Point point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

bool is_one_way(const b2Fixture& fixture) {
  return const_cast<b2Fixture&>(fixture).GetUserData().pointer == kOneWay;
}

float approach(float value, float target, float step) {
  return value + std::clamp(target - value, -step, step);
}

template <class Report>
struct FixtureQuery : b2QueryCallback {
  explicit FixtureQuery(Report function) : report(function) {}
  bool ReportFixture(b2Fixture* fixture) override {
    report(*fixture);
    return true;
  }
  Report report;
};

struct SceneryRay : b2RayCastCallback {
  float ReportFixture(b2Fixture* fixture, const b2Vec2& /*point*/, const b2Vec2& /*normal*/,
                      float /*fraction*/) override {
    if (fixture->GetBody()->GetType() != b2_staticBody) return -1;
    hit = true;
    return 0;
  }
  bool hit = false;
};

}  // namespace

Box2dGame::Box2dGame(const Level& level) : world_({0, -kGravity}), players_(level.spawns.size()) {
  world_.SetContactListener(this);
  const b2BodyDef still;
  scenery_ = world_.CreateBody(&still);
  for (const Shape& shape : level.shapes) add_shape(shape);
  foot_.SetAsBox(0.225F, 0.01F);

  b2PolygonShape box;
  box.SetAsBox(0.25F, kHalfHeight);
  b2FixtureDef fixture;
  fixture.shape = &box;
  fixture.density = 1;
  fixture.friction = 0;
  fixture.filter.groupIndex = -1;
  for (std::size_t i = 0; i < players_.size(); ++i) {
    b2BodyDef body;
    body.type = b2_dynamicBody;
    body.fixedRotation = true;
    body.position = to_box2d(level.spawns[i]) + b2Vec2{0, kHalfHeight};
    body.userData.pointer = i;
    players_[i].body = world_.CreateBody(&body);
    players_[i].body->CreateFixture(&fixture);
  }
}

/// Box2D's polygons are convex, so the merged ground becomes a convex slab under each stretch of its top.
void Box2dGame::add_shape(const Shape& shape) {
  const auto add_convex = [&](const std::vector<b2Vec2>& corners) {
    b2PolygonShape polygon;
    polygon.Set(corners.data(), static_cast<int32>(corners.size()));
    b2FixtureDef fixture;
    fixture.shape = &polygon;
    fixture.friction = 0;
    fixture.userData.pointer = shape.kind == ShapeKind::one_way ? kOneWay : 0;
    scenery_->CreateFixture(&fixture);
  };
  const auto add_slab = [&](b2Vec2 a, b2Vec2 b, float bottom) {
    add_convex({a, b, {b.x, bottom}, {a.x, bottom}});
  };

  const b2Vec2 first = to_box2d(shape.points[0]);
  const b2Vec2 second = to_box2d(shape.points[1]);
  if (shape.geometry == Geometry::box) {
    add_slab({first.x, second.y}, second, first.y);
  } else if (shape.geometry == Geometry::line) {
    add_slab(first, second, first.y - kPlatformThickness);
  } else if (shape.points.size() == 3) {
    add_convex({first, second, to_box2d(shape.points[2])});
  } else {
    for (std::size_t i = 1; i < shape.points.size(); ++i) {
      const Point from = shape.points[i - 1];
      const Point to = shape.points[i];
      if (to.x < from.x) add_slab(to_box2d(from), to_box2d(to), first.y);
    }
  }
}

bool Box2dGame::is_solid_for(const Player& player, const b2Fixture& fixture) {
  if (!is_one_way(fixture)) return true;
  const float top = fixture.GetAABB(0).upperBound.y;
  return player.drop_ticks == 0 && player.feet >= top - 4 * b2_linearSlop;
}

Box2dGame::Ground Box2dGame::cast_feet(const Player& player) const {
  // A cast that starts in contact finds nothing, so it starts a little above the soles.
  const b2Vec2 start{player.body->GetPosition().x, player.feet + 0.05F};
  b2ShapeCastInput cast;
  cast.proxyB.Set(&foot_, 0);
  cast.transformA.SetIdentity();
  cast.transformB.Set(start, 0);
  cast.translationB = {0, -kProbeReach};

  Ground ground;
  float nearest = 1;
  FixtureQuery query([&](const b2Fixture& fixture) {
    if (fixture.GetBody() != scenery_ || !is_solid_for(player, fixture)) return;
    cast.proxyA.Set(fixture.GetShape(), 0);
    b2ShapeCastOutput hit;
    if (!b2ShapeCast(&hit, &cast) || hit.lambda > nearest || hit.normal.y < kWalkableNormal) return;
    nearest = hit.lambda;
    ground = {&fixture, hit.normal};
  });
  world_.QueryAABB(&query, {start - b2Vec2{0.225F, kProbeReach}, start + b2Vec2{0.225F, 0}});
  return ground;
}

bool Box2dGame::ray_finds_ground(const Player& player, float offset) const {
  const b2Vec2 start{player.body->GetPosition().x + offset, player.feet + 0.02F};
  SceneryRay ray;
  world_.RayCast(&ray, start, start - b2Vec2{0, 0.6F});
  return ray.hit;
}

bool Box2dGame::try_jump(Player& player, Input input, const Ground& ground, b2Vec2& velocity) {
  if (input.jump && !player.jump_was_held) player.buffer_ticks = 7;
  player.jump_was_held = input.jump;
  if (player.buffer_ticks == 0 || player.coyote_ticks == 0) return false;

  player.buffer_ticks = player.coyote_ticks = 0;
  player.rising = input.y >= 0 || ground.fixture == nullptr || !is_one_way(*ground.fixture);
  if (!player.rising) player.drop_ticks = 15;
  velocity.y = player.rising ? kJumpSpeed : -2;
  return player.rising;
}

void Box2dGame::control(Player& player, Input input, Tally& tally) {
  for (int* timer : {&player.coyote_ticks, &player.buffer_ticks, &player.drop_ticks}) {
    *timer = std::max(*timer - 1, 0);
  }
  player.feet = player.body->GetPosition().y - kHalfHeight;
  b2Vec2 velocity = player.body->GetLinearVelocity();
  const Ground ground = cast_feet(player);
  const bool grounded = ground.fixture != nullptr && b2Dot(velocity, ground.normal) < kRunSpeed;
  const float target = kRunSpeed * static_cast<float>(input.x) / kFullAxis;
  if (grounded) {
    ++tally.grounded;
    if (ray_finds_ground(player, -0.22F) != ray_finds_ground(player, 0.22F)) ++tally.near_edge;
    player.coyote_ticks = 8;
    player.rising = false;
    const b2Vec2 tangent{ground.normal.y, -ground.normal.x};
    velocity = approach(b2Dot(velocity, tangent), target, 64 * kStep) * tangent;
  } else {
    velocity.x = approach(velocity.x, target, 40 * kStep);
  }

  if (try_jump(player, input, ground, velocity)) ++tally.jumps;
  if (player.rising && !input.jump) {
    if (velocity.y > 0) velocity.y *= 0.5F;
    player.rising = false;
  }
  player.body->SetLinearVelocity({velocity.x, std::max(velocity.y, -kMaxFall)});
}

void Box2dGame::PreSolve(b2Contact* contact, const b2Manifold* /*old_manifold*/) {
  b2Fixture* scenery = contact->GetFixtureA();
  b2Fixture* character = contact->GetFixtureB();
  if (character->GetBody() == scenery_) std::swap(scenery, character);
  contact->SetEnabled(is_solid_for(players_[character->GetBody()->GetUserData().pointer], *scenery));
}

void Box2dGame::tick(const Input* inputs, Tally& tally) {
  for (Player& player : players_) control(player, *inputs++, tally);
  world_.Step(kStep, 8, 3);
}

}  // namespace foothold::bench
