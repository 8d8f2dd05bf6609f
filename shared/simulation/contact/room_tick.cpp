#include "shared/simulation/contact/room_tick.hpp"

#include <algorithm>

#include "shared/simulation/controller/game/actions.hpp"
#include "shared/simulation/controller/sensing/ray.hpp"
#include "shared/support/random.hpp"

namespace foothold {
namespace {

/// `pawns.size()` for one that is not there.
std::size_t pawn_of(const RoomContext& room, PlayerId id) {
  const std::vector<PlayerId>& players = room.state.players;
  return id == PlayerId::none
             ? players.size()
             : static_cast<std::size_t>(std::find(players.begin(), players.end(), id) - players.begin());
}

/// False if that character is not there, or `change` is.
template <class Change>
bool change_pawn(RoomContext& room, PlayerId id, Change change) {
  const std::size_t index = pawn_of(room, id);
  if (index == room.pawns.size()) return false;
  Pawn& pawn = room.pawns[index];
  Actions actions(ControllerInternals::of(pawn.controller), pawn.state.character, room.tick + 1, room.tick,
                  pawn.result.events);
  if (!change(actions, pawn.state.game)) return false;

  room.has_moved_bodies = true;
  pawn.result.ground = pawn.controller.report(pawn.state.character, room.tick + 1);
  for (RoomCharacter& character : room.characters) {
    if (character.id != id) continue;
    const std::uint16_t pressed = character.pressed;
    character = sight_of(pawn, id);
    character.pressed = pressed;
  }
  return true;
}

/// It is made of the tick and the maker, so that a replay in which others make more or fewer gives the same.
template <class Object>
ObjectId fresh_id(Tick tick, std::size_t maker, const std::vector<Object>& made) {
  auto id = static_cast<std::uint64_t>(tick.count + 1) << 20 | maker << 12;
  const auto is_taken = [&](const Object& object) { return object.id == ObjectId{id}; };
  while (std::any_of(made.begin(), made.end(), is_taken)) ++id;
  return ObjectId{id};
}

template <class Object, std::size_t kCount>
bool mark(const std::vector<Object>& objects, ObjectId id, std::bitset<kCount>& removed) {
  for (std::size_t i = 0; i < objects.size(); ++i) {
    if (objects[i].id != id || removed[i]) continue;
    removed[i] = true;
    return true;
  }
  return false;
}

/// The crates after it move down a place, and so do the pieces that stand for them.
void erase_crate(RoomContext& room, std::size_t index) {
  const CompiledWorld& world = CompiledWorld::of(room.world);
  const PieceId gone = world.body_piece(kMaxContactCharacters + index);
  const PieceId nobody = world.body_piece(kMaxBodies);
  const auto renumber = [&](PieceId& support) {
    if (support >= gone && support < nobody)
      support = support == gone ? nobody : PieceId{static_cast<std::uint32_t>(support) - 1};
  };
  room.state.crates.erase(room.state.crates.begin() + static_cast<std::ptrdiff_t>(index));
  for (Crate& crate : room.state.crates) renumber(crate.support);
  for (Pawn& pawn : room.pawns) renumber(pawn.state.character.support);
  room.has_moved_bodies = true;
}

}  // namespace

RoomCharacter sight_of(const Pawn& pawn, PlayerId id) {
  const auto& [state, game] = pawn.state;
  return {id, state, game, pawn.result.ground, pawn.controller.world().body_of(state), pawn.input};
}

void RoomContext::run(const std::function<void(RoomTick&)>& room_tick) {
  RoomTick handle(*this);
  room_tick(handle);
  for (std::size_t i = state.crates.size(); removed_crates.any() && i-- > 0;) {
    if (removed_crates[i]) erase_crate(*this, i);
  }
  for (std::size_t i = state.projectiles.size(); removed_projectiles.any() && i-- > 0;) {
    if (removed_projectiles[i])
      state.projectiles.erase(state.projectiles.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

Tick RoomTick::tick() const { return context_.tick; }

const World& RoomTick::world() const { return context_.world; }

Speed RoomTick::per_second(Length distance) const {
  return foothold::per_second(within(distance, kMetre * kMaxSpeed), world().settings().tick_rate);
}

RoomData& RoomTick::data() { return context_.state.data.front(); }

std::span<const RoomCharacter> RoomTick::characters() const { return context_.characters; }

std::span<const Event> RoomTick::events(PlayerId character) const {
  const std::size_t pawn = pawn_of(context_, character);
  if (pawn == context_.pawns.size()) return {};
  const Events& events = context_.pawns[pawn].result.events;
  return {events.begin(), events.size()};
}

std::span<const Crate> RoomTick::crates() const { return context_.state.crates; }

std::span<const Projectile> RoomTick::projectiles() const { return context_.state.projectiles; }

std::span<const ProjectileHit> RoomTick::hits() const { return context_.hits; }

bool RoomTick::is_pressed(std::string_view marker) const {
  const auto presses = [&](Area area) { return world().marker_touching(area, marker) != MarkerId::none; };
  return std::any_of(characters().begin(), characters().end(),
                     [&](const RoomCharacter& each) {
                       return each.state.mode != Mode::dead && presses(each.body);
                     }) ||
         std::any_of(crates().begin(), crates().end(),
                     [&](const Crate& each) { return !each.waiting && presses(each.box()); });
}

std::optional<RayHit> RoomTick::cast_ray(Position from, Position to) const {
  return first_solid(CompiledWorld::of(world()), in_use(&context_.switches), from, to, tick() + 1);
}

bool RoomTick::launch(PlayerId character, Velocity velocity) {
  return change_pawn(context_, character, [&](Actions& actions, GameState&) {
    actions.launch(velocity);
    return true;
  });
}

bool RoomTick::teleport(PlayerId character, Position feet) {
  return change_pawn(context_, character,
                     [&](Actions& actions, GameState&) { return actions.teleport(actions.fit(feet)); });
}

bool RoomTick::set_spawn(PlayerId character, Position feet) {
  return change_pawn(context_, character,
                     [&](Actions& actions, GameState&) { return actions.set_spawn(actions.fit(feet)); });
}

bool RoomTick::respawn(PlayerId character) {
  return change_pawn(context_, character, [](Actions& actions, GameState&) {
    actions.respawn();
    return true;
  });
}

bool RoomTick::freeze(PlayerId character, Tick until) {
  return change_pawn(context_, character, [&](Actions&, GameState& game) {
    game.frozen_until = until > tick() + 1 ? until : Tick{};
    return true;
  });
}

bool RoomTick::set_game_state(PlayerId character, const GameState& game) {
  return change_pawn(context_, character, [&](Actions&, GameState& own) {
    own.bytes = game.bytes;
    return true;
  });
}

std::optional<ObjectId> RoomTick::add(const Crate& crate) {
  std::vector<Crate>& crates = context_.state.crates;
  if (crates.size() == kMaxCrates || !is_in_range(crate, CompiledWorld::of(world()))) return std::nullopt;
  const std::optional<Position> place = context_.crate_mover.fit(crate, tick() + 1);
  if (!place) return std::nullopt;
  const ObjectId id = fresh_id(tick(), kMaxContactCharacters + 1, crates);
  crates.push_back(
      {*place, {crate.size.x / 2 * 2, crate.size.y}, crate.velocity, crate.pushers, crate.code, id, *place});
  context_.has_moved_bodies = true;
  return id;
}

std::optional<ObjectId> RoomTick::add(const Projectile& projectile) {
  std::vector<Projectile>& projectiles = context_.state.projectiles;
  if (projectiles.size() == kMaxProjectiles || !is_in_range(projectile, CompiledWorld::of(world())))
    return std::nullopt;
  const ObjectId id = fresh_id(tick(), pawn_of(context_, projectile.owner), projectiles);
  return projectiles.emplace_back(projectile).id = id;
}

bool RoomTick::remove(ObjectId object) {
  return mark(context_.state.crates, object, context_.removed_crates) ||
         mark(context_.state.projectiles, object, context_.removed_projectiles);
}

bool RoomTick::switch_shape(ShapeId shape, bool on) {
  if (static_cast<std::size_t>(shape) >= world().level().shapes.size()) return false;
  std::vector<ShapeId>& off = context_.state.machinery.off_next;
  const auto place = std::lower_bound(off.begin(), off.end(), shape);
  const bool is_off = place != off.end() && *place == shape;
  if (on && is_off) off.erase(place);
  if (on || is_off) return true;
  if (off.size() == kMaxShapesOff) return false;
  off.insert(place, shape);
  return true;
}

bool RoomTick::run_path(ShapeId shape, bool running) {
  const CompiledWorld& compiled = CompiledWorld::of(world());
  if (static_cast<std::size_t>(shape) >= compiled.shapes.size() || compiled.shape(shape).route == kNoRoute)
    return false;
  std::vector<PathClock>& clocks = context_.state.machinery.clocks;
  if (PathClock* clock = find_by_shape(clocks, shape)) {
    clock->stopped = !running;
  } else if (!running) {
    if (clocks.size() == kMaxDrivenPaths) return false;
    const auto place = std::partition_point(clocks.begin(), clocks.end(),
                                            [&](const PathClock& each) { return each.shape < shape; });
    clocks.insert(place, {shape, tick().count + 1, true});
  }
  return true;
}

std::int32_t RoomTick::random(std::int32_t low, std::int32_t high) {
  Random random(context_.state.random);
  context_.state.random = random.next();
  return random.between(std::min(low, high), std::max(low, high));
}

void RoomTick::emit(std::uint16_t code, std::int32_t value, Position position) {
  if (context_.emitted++ >= kMaxEmitted) return;
  context_.events.push_back(
      {PlayerId::none,
       {.tick = tick(), .type = EventType::game, .code = code, .value = value, .position = position}});
}

}  // namespace foothold
