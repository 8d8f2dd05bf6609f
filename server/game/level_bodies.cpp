#include "server/game/level_bodies.hpp"

#include <box2d/b2_edge_shape.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_polygon_shape.h>
#include <box2d/b2_world.h>

#include <algorithm>

namespace foothold {
namespace {

// Box2D aborts on a shape that is much smaller.
constexpr Length kSmallest = kMetre / 50;

}  // namespace

void LevelBodies::cover(const Box& box) {
  // The tree's order varies, and Box2D's results depend on the order of its fixtures.
  std::set<PieceId> fresh;
  CompiledWorld::of(world_).for_each_piece(box, [&](const Piece& piece) {
    if (is_any(piece.role, kObstacles) && !built_.contains(piece.id)) fresh.insert(piece.id);
  });
  for (const PieceId id : fresh) add(CompiledWorld::of(world_).piece(id));
  built_.merge(fresh);
}

void LevelBodies::add(const Piece& piece) {
  const Box& box = piece.box;
  if (std::max(box.width(), box.height()) < kSmallest) return;
  b2Body*& body = bodies_[piece.shape];
  if (body == nullptr) {
    b2BodyDef definition;
    definition.type = piece.moving ? b2_kinematicBody : b2_staticBody;
    body = box2d_.CreateBody(&definition);
  }

  b2PolygonShape area;
  b2EdgeShape edge;
  b2FixtureDef fixture;
  if (piece.slant == 0 && std::min(box.width(), box.height()) >= kSmallest) {
    const b2Vec2 half = 0.5F * to_box2d(box.max - box.min);
    area.SetAsBox(half.x, half.y, to_box2d(box.centre()), 0);
    fixture.shape = &area;
  } else {
    const bool rises = piece.slant >= 0;
    edge.SetTwoSided(to_box2d(Position{box.min.x, rises ? box.min.y : box.max.y}),
                     to_box2d(Position{box.max.x, rises ? box.max.y : box.min.y}));
    fixture.shape = &edge;
  }
  const Surface& surface = world_.surface(piece.surface);
  fixture.friction = static_cast<float>(surface.friction);
  fixture.restitution = static_cast<float>(std::min(surface.bounce, 1.0));
  fixture.filter.categoryBits =
      static_cast<std::uint16_t>(piece.role == Role::solid ? Stuff::solid : Stuff::one_way);
  body->CreateFixture(&fixture);
}

bool LevelBodies::prepare(Tick tick) {
  bool switched = false;
  for (const auto& [shape, body] : bodies_) {
    if (const bool on = switches_->is_on(shape, tick); on != body->IsEnabled()) {
      body->SetEnabled(on);
      switched = true;
    }
    if (body->GetType() != b2_kinematicBody) continue;
    const Position start = switches_->offset(world_, shape, tick - 1);
    body->SetTransform(to_box2d(start), 0);
    body->SetLinearVelocity(static_cast<float>(world_.settings().tick_rate) *
                            to_box2d(switches_->offset(world_, shape, tick) - start));
  }
  return switched;
}

}  // namespace foothold
