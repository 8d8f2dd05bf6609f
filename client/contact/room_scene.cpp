#include "client/contact/room_scene.hpp"

#include <algorithm>
#include <cmath>

#include "client/drawing/interpolation.hpp"
#include "shared/simulation/world/compiled_world.hpp"

namespace foothold {
namespace {

// How far sideways a rider may be drawn from its place on a shape.
constexpr double kRiderSlackMetres = 0.1;

/// The first that passes the test, looking from `hint` on and round. Lists change little from tick to tick.
template <class T, class Test>
const T* find_near(const std::vector<T>& list, std::size_t hint, Test is_wanted) {
  for (std::size_t step = 0; step < list.size(); ++step) {
    const T& each = list[(hint + step) % list.size()];
    if (is_wanted(each)) return &each;
  }
  return nullptr;
}

template <class Object>
const Object* find_object(const std::vector<Object>& objects, ObjectId id, std::size_t hint) {
  return find_near(objects, hint, [id](const Object& object) { return object.id == id; });
}

}  // namespace

const RoomScene::Mover* RoomScene::find(const std::vector<Mover>& movers, Sort sort, std::uint64_t id,
                                        std::size_t hint) {
  return find_near(movers, hint, [&](const Mover& mover) { return mover.sort == sort && mover.id == id; });
}

std::optional<Point> RoomScene::offset_of(ShapeId shape) const {
  const Mover* mover = find(movers_, Sort::shape, static_cast<std::uint64_t>(shape));
  return mover != nullptr ? std::optional(mover->drawn) : std::nullopt;
}

void RoomScene::list(const Timeline& timeline, Leaps leaps) {
  const Tick now = timeline.now();
  const bool has_past = timeline.remembers(now - 1);
  const RoomState& room = timeline.room();
  movers_.clear();
  for (std::size_t pawn = 0; pawn < room.players.size(); ++pawn) {
    if (!room.is_present(pawn)) continue;
    const Pawn& ran = timeline.pawn(pawn);
    Mover& mover = movers_.emplace_back(Mover{Sort::character, static_cast<std::uint64_t>(room.players[pawn]),
                                              pawn, ran.state.character.position});
    mover.is_placed = ran.teleported();
    if (has_past && timeline.room_at(now - 1).players[pawn] == room.players[pawn])
      mover.move = travel_of(timeline, pawn);
    mover.warps = leaps[pawn].warps_through(now);
    mover.height = environment_.world.body_of(ran.state.character).max.y - mover.position.y;
    mover.is_upside_down = ran.state.character.upside_down != 0;
  }
  list_objects(timeline);
}

void RoomScene::list_objects(const Timeline& timeline) {
  const Tick now = timeline.now();
  const RoomState& room = timeline.room();
  const RoomState& past = timeline.remembers(now - 1) ? timeline.room_at(now - 1) : room;
  for (std::size_t index = 0; index < room.crates.size(); ++index) {
    const Crate& crate = room.crates[index];
    if (crate.waiting) continue;
    Mover& mover =
        movers_.emplace_back(Mover{Sort::crate, static_cast<std::uint64_t>(crate.id), index, crate.position});
    const Crate* before = find_object(past.crates, crate.id, index);
    if (before == nullptr) continue;
    const Point move = to_metres(crate.position) - to_metres(before->position);
    const bool started_again = crate.position == crate.start && std::hypot(move.x, move.y) > 1;
    mover.is_placed = before->waiting || started_again;
    if (!mover.is_placed) mover.move = crate.position - before->position;
  }
  for (std::size_t index = 0; index < room.machinery.clocks.size(); ++index) {
    const ShapeId shape = room.machinery.clocks[index].shape;
    const Position offset = environment_.switches->offset(environment_.world, shape, now);
    movers_.push_back({Sort::shape, static_cast<std::uint64_t>(shape), index, offset,
                       offset - environment_.switches->offset(environment_.world, shape, now - 1)});
  }
  for (std::size_t index = 0; index < room.projectiles.size(); ++index) {
    const Projectile& shot = room.projectiles[index];
    Position move{};
    if (const Projectile* before = find_object(past.projectiles, shot.id, index)) {
      move = shot.position - before->position;
    } else if (const Mover* owner = find(movers_, Sort::character, static_cast<std::uint64_t>(shot.owner))) {
      move = owner->move;  // It is still in the hand.
    }
    movers_.push_back({Sort::projectile, static_cast<std::uint64_t>(shot.id), index, shot.position, move});
  }
}

/// Lists the movers anew. Each keeps its offset, and if it `absorbs`, adds to that how far it has been moved.
void RoomScene::relist(const Timeline& timeline, Leaps leaps, bool absorbs) {
  std::swap(before_, movers_);
  list(timeline, leaps);
  std::size_t hint = 0;
  for (Mover& mover : movers_) {
    const Mover* before = find(before_, mover.sort, mover.id, hint);
    if (before == nullptr) continue;
    hint = before - before_.data();
    mover.is_new = before->is_new;
    if (!mover.is_placed) mover.smoothing = before->smoothing;
    if (!absorbs || mover.is_placed || mover.is_new) continue;
    // Upside down it is the top edge, with the feet, that must not jump.
    const Position was =
        before->position + Position{{}, mover.is_upside_down ? before->height - mover.height : Length{}};
    if (was != mover.position)
      mover.smoothing.absorb(to_metres(was), to_metres(mover.position), mover.warps - before->warps);
  }
}

void RoomScene::absorb(const Timeline& timeline, Leaps leaps) { relist(timeline, leaps, true); }

/// Only upright solids that stand still count. On a slope it would cut every fade short.
void RoomScene::keep_out_of_solids(std::size_t index, Area box, Tick now) {
  const TouchKeeper::Body& body = bodies_[index];
  if (body.offset == Point{}) return;
  const double reach = std::hypot(body.offset.x, body.offset.y) + std::hypot(body.move.x, body.move.y);
  const Box near = box_of(box).grown(kMetre * static_cast<int>(std::ceil(reach)));
  CompiledWorld::of(environment_.world).for_each_piece(near, [&](const Piece& piece) {
    if (piece.role == Role::solid && piece.slant == 0 && !piece.moving &&
        environment_.switches->is_on(piece.shape, now))
      touches_.keep_out(index, to_metres(piece.box.min), to_metres(piece.box.max));
  });
}

void RoomScene::keep_touching(const Timeline& timeline, double share) {
  const CompiledWorld& world = CompiledWorld::of(environment_.world);
  bodies_.clear();
  std::size_t solid = 0;
  for (const Mover& mover : movers_) {
    if (mover.sort == Sort::projectile) break;
    TouchKeeper::Body& body = bodies_.emplace_back(TouchKeeper::Body{{}, {}, mover.smoothing.offset()});
    if (mover.sort == Sort::shape) continue;
    const Crate* crate = mover.sort == Sort::crate ? &timeline.room().crates[mover.index] : nullptr;
    const CharacterState* state = crate != nullptr ? nullptr : &timeline.pawn(mover.index).state.character;
    const Area box = crate != nullptr ? crate->box() : environment_.world.body_of(*state);
    const Point shift = mover.drawn - to_metres(mover.position);
    body.min = to_metres(box.min) + shift;
    body.max = to_metres(box.max) + shift;
    body.move = to_metres(mover.move);
    keep_out_of_solids(solid, box, timeline.now());

    const PieceId support = crate != nullptr ? crate->support : state->support;
    if (static_cast<std::size_t>(support) < world.pieces.size() && world.piece(support).moving) {
      if (const Mover* shape =
              find(movers_, Sort::shape, static_cast<std::uint64_t>(world.piece(support).shape)))
        touches_.tie(solid, shape - movers_.data(), {kRiderSlackMetres, 0});
    }
    ++solid;
  }
  TouchKeeper::round_corners(std::span(bodies_).first(solid), share);
  touches_.settle(bodies_, solid);
  for (std::size_t index = 0; index < bodies_.size(); ++index) {
    const TouchKeeper::Body& body = bodies_[index];
    Mover& mover = movers_[index];
    mover.smoothing.set(body.offset);
    mover.drawn = mover.drawn + body.offset + Point{body.aside, 0};
  }
}

/// Another player's shot is first heard of some way into its flight. It starts from the hand all the same.
void RoomScene::leave_hand(const Timeline& timeline, Leaps leaps, Mover& shot) const {
  const Projectile* first = &timeline.room().projectiles[shot.index];
  const Mover* owner = find(movers_, Sort::character, static_cast<std::uint64_t>(first->owner));
  if (owner == nullptr) return;
  for (Tick tick = timeline.now(); timeline.remembers(tick - 1); tick = tick - 1) {
    const Projectile* earlier = find_object(timeline.room_at(tick - 1).projectiles, first->id, shot.index);
    if (earlier != nullptr) {
      first = earlier;
      continue;
    }
    if (timeline.room_at(tick).players[owner->index] != first->owner) return;
    const Point hand =
        to_metres(first->position) - to_metres(timeline.character_at(tick, owner->index).position);
    const Point warped_since = owner->warps - leaps[owner->index].warps_through(tick);
    return shot.smoothing.set(owner->drawn - warped_since + hand - shot.drawn);
  }
}

void RoomScene::draw(const Timeline& timeline, Leaps leaps, const Frame& frame) {
  for (Mover& mover : movers_) mover.smoothing.decay(frame.elapsed);
  relist(timeline, leaps, false);
  for (Mover& mover : movers_) mover.drawn = blend(mover.position - mover.move, mover.position, frame.share);
  keep_touching(timeline, frame.share);
  for (Mover& mover : movers_) {
    if (mover.sort == Sort::projectile && mover.is_new) leave_hand(timeline, leaps, mover);
    if (mover.sort == Sort::projectile) mover.drawn = mover.drawn + mover.smoothing.offset();
    mover.is_new = false;
  }
  write_views(timeline, frame);
}

void RoomScene::write_views(const Timeline& timeline, const Frame& frame) {
  const auto per_second = [rate = environment_.tick_rate()](Velocity velocity) {
    return Point{to_metres_per_second(velocity.x, rate), to_metres_per_second(velocity.y, rate)};
  };
  characters_.clear();
  objects_.clear();
  for (const Mover& mover : movers_) {
    if (mover.sort == Sort::character) {
      const Pawn& pawn = timeline.pawn(mover.index);
      characters_.push_back({static_cast<PlayerId>(mover.id), mover.drawn, timeline.now(),
                             pawn.state.character, pawn.result.ground, frame.exact, pawn.state.game,
                             frame.aims[mover.index]});
    } else if (mover.sort == Sort::crate) {
      const Crate& crate = timeline.room().crates[mover.index];
      const Point size = to_metres(crate.size);
      objects_.push_back({crate.id, ObjectKind::crate, mover.drawn + Point{0, size.y / 2}, size,
                          per_second(crate.velocity), PlayerId::none, crate.code, crate.pushers,
                          crate.upside_down});
    } else if (mover.sort == Sort::projectile) {
      const Projectile& shot = timeline.room().projectiles[mover.index];
      objects_.push_back({shot.id, ObjectKind::projectile, mover.drawn, to_metres(shot.size),
                          per_second(shot.velocity), shot.owner, shot.code});
    }
  }
}

}  // namespace foothold
