#include "server/game/physics.hpp"

#include <box2d/box2d.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>
#include <numbers>

#include "server/game/level_bodies.hpp"
#include "shared/simulation/math/decimal.hpp"

namespace foothold {
namespace {

constexpr float kCharacterMass = 70;
constexpr double kDegreesPerRadian = 180 / std::numbers::pi;
// Deeper than this, a body is no longer against something but passing through it.
constexpr float kMaxDepth = 0.25F;
// Cut corners ride over the seams between tiles.
constexpr float kBevel = 0.03F;
constexpr Length kCoverMargin = kMetre * 4;

Stuff stuff_of(const b2Fixture& fixture) { return static_cast<Stuff>(fixture.GetFilterData().categoryBits); }

b2PolygonShape crate_of(Point size) {
  // Box2D keeps a skin around each polygon.
  const b2Vec2 half = 0.5F * to_box2d(size) - b2Vec2(b2_polygonRadius, b2_polygonRadius);
  b2PolygonShape shape;
  shape.SetAsBox(half.x, half.y);
  if (std::min(half.x, half.y) < 3 * kBevel) return shape;
  std::array<b2Vec2, 8> corners{};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    corners[i] = {(i / 2 % 2 == 0 ? 1.F : -1.F) * (half.x - (i % 2 == 0 ? kBevel : 0)),
                  (i / 4 == 0 ? 1.F : -1.F) * (half.y - (i % 2 == 0 ? 0 : kBevel))};
  }
  shape.Set(corners.data(), static_cast<int>(corners.size()));
  return shape;
}

void attach(b2Body& body, const b2Shape& shape, Stuff stuff, float mass, b2FixtureDef fixture) {
  b2MassData of_unit_density{};
  shape.ComputeMass(&of_unit_density, 1);
  fixture.shape = &shape;
  fixture.density = mass / of_unit_density.mass;
  fixture.filter.categoryBits = static_cast<std::uint16_t>(stuff);
  body.CreateFixture(&fixture);
}

/// Box2D fills a global table at its first contact, which two rooms' threads must not do at once.
void make_first_contact() {
  b2World world({0, 0});
  b2BodyDef definition;
  definition.type = b2_dynamicBody;
  b2CircleShape circle;
  circle.m_radius = 1;
  for (int i = 0; i < 2; ++i) world.CreateBody(&definition)->CreateFixture(&circle, 1);
  world.Step(0, 1, 1);
}

}  // namespace

class Physics::Bodies final : public b2ContactListener {
 public:
  struct Crate {
    b2Body* body;
    Length radius;
    Box covered = kNowhere;
  };
  struct Stand {
    b2Body* body = nullptr;
    Position size;
    Tick last_seen;
  };

  Bodies(const World& level, std::shared_ptr<const ShapeSwitches> switches)
      : world(level),
        box2d({0, static_cast<float>(-level.settings().jump.gravity)}),
        scenery(box2d, level, std::move(switches)) {
    box2d.SetContactListener(this);
  }

  b2Body* body_of(PropId id) {
    const auto found = crates.find(id);
    return found == crates.end() ? nullptr : found->second.body;
  }

  /// A character is a heavy body that is put back on its true path each tick, so it cannot force a crate
  /// through a wall.
  void stand_in(const Pusher& pusher, Tick tick) {
    Stand& stand = stands[pusher.id];
    const Position size = pusher.body.max - pusher.body.min;
    if (stand.body == nullptr || stand.size != size) {
      if (stand.body != nullptr) box2d.DestroyBody(stand.body);
      b2BodyDef definition;
      definition.type = b2_dynamicBody;
      definition.fixedRotation = true;
      definition.gravityScale = 0;
      definition.allowSleep = false;
      stand = {box2d.CreateBody(&definition), size, tick};
      stand.body->GetUserData().pointer = reinterpret_cast<std::uintptr_t>(&stands.find(pusher.id)->first);
      b2FixtureDef fixture;
      fixture.friction = 0;
      fixture.filter.maskBits = static_cast<std::uint16_t>(Stuff::prop);
      attach(*stand.body, crate_of(to_metres(size)), Stuff::character, kCharacterMass, fixture);
    }
    const Position step = in_one_tick(pusher.velocity);
    stand.body->SetTransform(to_box2d(box_of(pusher.body).centre() - step), 0);
    stand.body->SetLinearVelocity(static_cast<float>(world.settings().tick_rate) * to_box2d(step));
    stand.last_seen = tick;
  }

  void cover(Crate& crate) {
    const b2Vec2 place = crate.body->GetPosition();
    const Position centre{to_length(place.x), to_length(place.y)};
    const Box reach = Box{centre, centre}.grown(crate.radius + to_length(b2_maxTranslation));
    if (crate.covered.contains(reach)) return;
    crate.covered = reach.grown(kCoverMargin);
    scenery.cover(crate.covered);
  }

  void BeginContact(b2Contact* contact) override {
    const auto [prop, other] = sides_of(*contact);
    if (stuff_of(*other) != Stuff::character) return;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is the key in `stands`.
    const PlayerId character = *reinterpret_cast<const PlayerId*>(other->GetBody()->GetUserData().pointer);
    bumps.emplace_back(character, static_cast<PropId>(prop->GetBody()->GetUserData().pointer));
  }

  void EndContact(b2Contact* contact) override { passing_.erase(contact); }

  /// A one-way platform only carries, and a character only pushes sideways: it cannot stand on a prop.
  void PreSolve(b2Contact* contact, const b2Manifold* /*before*/) override {
    const auto [prop, other] = sides_of(*contact);
    const Stuff stuff = stuff_of(*other);
    if (stuff != Stuff::one_way && stuff != Stuff::character) return;
    b2WorldManifold manifold{};
    contact->GetWorldManifold(&manifold);
    const b2Vec2 towards_prop = prop == contact->GetFixtureB() ? manifold.normal : -manifold.normal;
    const bool acts = stuff == Stuff::one_way ? towards_prop.y > 0.1F : std::abs(towards_prop.x) > 0.5F;
    if (!acts || std::min(manifold.separations[0], manifold.separations[1]) < -kMaxDepth)
      passing_.insert(contact);
    contact->SetEnabled(!passing_.contains(contact));
  }

  World world;
  b2World box2d;
  LevelBodies scenery;
  std::map<PropId, Crate> crates;
  std::map<PlayerId, Stand> stands;
  std::vector<std::pair<PlayerId, PropId>> bumps;

 private:
  /// One of them is always a prop's, and comes first.
  static std::pair<b2Fixture*, b2Fixture*> sides_of(b2Contact& contact) {
    if (stuff_of(*contact.GetFixtureA()) == Stuff::prop)
      return {contact.GetFixtureA(), contact.GetFixtureB()};
    return {contact.GetFixtureB(), contact.GetFixtureA()};
  }

  std::set<const b2Contact*> passing_;
};

Physics::Physics(const World& world, std::shared_ptr<const ShapeSwitches> switches)
    : bodies_(std::make_unique<Bodies>(world, std::move(switches))) {
  static std::once_flag once;
  std::call_once(once, make_first_contact);
}

Physics::~Physics() = default;

void Physics::add(const Prop& prop, const PropBody& body) {
  b2BodyDef definition;
  definition.type = b2_dynamicBody;
  definition.gravityScale = static_cast<float>(body.gravity_scale);
  definition.userData.pointer = static_cast<std::uintptr_t>(prop.id);
  const double diameter = body.round ? body.size.x : std::hypot(body.size.x, body.size.y);
  b2Body& made = *bodies_->box2d.CreateBody(&definition);
  bodies_->crates.emplace(prop.id, Bodies::Crate{&made, to_length(diameter / 2)});
  place(prop);

  b2FixtureDef fixture;
  fixture.friction = static_cast<float>(body.friction);
  fixture.restitution = static_cast<float>(body.bounce);
  if (body.round) {
    b2CircleShape circle;
    circle.m_radius = static_cast<float>(diameter / 2);
    attach(made, circle, Stuff::prop, static_cast<float>(body.mass), fixture);
  } else {
    attach(made, crate_of(body.size), Stuff::prop, static_cast<float>(body.mass), fixture);
  }
}

void Physics::place(const Prop& prop) {
  b2Body* body = bodies_->body_of(prop.id);
  if (body == nullptr) return;
  body->SetTransform(to_box2d(prop.position),
                     static_cast<float>(std::fmod(prop.angle, 360) / kDegreesPerRadian));
  body->SetAwake(true);
}

bool Physics::set_velocity(PropId id, Point velocity) {
  b2Body* body = bodies_->body_of(id);
  if (body != nullptr) body->SetLinearVelocity(to_box2d(velocity));
  return body != nullptr;
}

void Physics::remove(PropId id) {
  if (const auto found = bodies_->crates.extract(id)) bodies_->box2d.DestroyBody(found.mapped().body);
}

Physics::Outcome Physics::step(Tick tick, std::span<const Pusher> pushers) {
  Bodies& all = *bodies_;
  for (const Pusher& pusher : pushers) all.stand_in(pusher, tick);
  std::erase_if(all.stands, [&](const auto& entry) {
    if (entry.second.last_seen != tick) all.box2d.DestroyBody(entry.second.body);
    return entry.second.last_seen != tick;
  });
  for (auto& [id, crate] : all.crates) all.cover(crate);
  if (all.scenery.prepare(tick)) {
    for (auto& [id, crate] : all.crates) crate.body->SetAwake(true);
  }
  all.box2d.Step(1.F / static_cast<float>(all.world.settings().tick_rate), 8, 3);

  Outcome outcome{.moved = {}, .lost = {}, .bumps = std::exchange(all.bumps, {})};
  const Box& bounds = CompiledWorld::of(all.world).bounds;
  for (const auto& [id, crate] : all.crates) {
    const Point place{crate.body->GetPosition().x, crate.body->GetPosition().y};
    if (in_range(place.x, to_metres(bounds.min.x), to_metres(bounds.max.x)) &&
        in_range(place.y, to_metres(bounds.min.y), to_metres(bounds.max.y))) {
      if (crate.body->IsAwake())
        outcome.moved.push_back({id, place, crate.body->GetAngle() * kDegreesPerRadian});
    } else {
      outcome.lost.push_back(id);
    }
  }
  for (const PropId id : outcome.lost) remove(id);
  return outcome;
}

}  // namespace foothold
