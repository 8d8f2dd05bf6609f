// A game's calls about characters and the level: each checks its arguments, and hands them to the room.
#include <algorithm>

#include "foothold/error.hpp"
#include "server/game/game_host.hpp"
#include "server/game/lag_compensation.hpp"
#include "shared/simulation/controller/sensing/ray.hpp"
#include "shared/simulation/math/decimal.hpp"

namespace foothold {
namespace {

using Kind = Command::Kind;

constexpr int kMaxNoticeSeconds = 3'600;
constexpr double kMaxPropSpeed = 100;

bool give(GameHost& host, PlayerId id, const Command& command) {
  const std::optional<Slot> slot = host.slot_of(id);
  return slot && host.room().roster()[*slot]->avatar->apply(command);
}

/// Null for nobody, and for a player who is not there.
const Avatar* avatar_of(GameHost& host, std::optional<PlayerId> id) {
  const std::optional<Slot> slot = id ? host.slot_of(*id) : std::nullopt;
  return slot ? host.room().avatars()[*slot] : nullptr;
}

std::vector<CharacterHit> seen_by(GameHost& host, const Avatar* viewer) {
  return characters_seen(host.room(), viewer, host.room().now() - host.max_rewind_ticks());
}

void check_shape(const World& world, ShapeId shape) {
  if (static_cast<std::size_t>(shape) >= world.level().shapes.size())
    throw InputError("shape", "the level has no such shape");
}

void check_prop(const Prop& prop) {
  check_range("prop.position.x", prop.position.x, -kMaxCoordinate, kMaxCoordinate);
  check_range("prop.position.y", prop.position.y, -kMaxCoordinate, kMaxCoordinate);
  check_range("prop.angle", prop.angle, -1e9, 1e9);
}

void check_body(const PropBody& body) {
  check_range("body.size.x", body.size.x, 0.05, 50);
  if (!body.round) check_range("body.size.y", body.size.y, 0.05, 50);
  check_range("body.mass", body.mass, 0.01, 100'000);
  check_range("body.friction", body.friction, 0, 10);
  check_range("body.bounce", body.bounce, 0, 1);
  check_range("body.gravity_scale", body.gravity_scale, -10, 10);
}

}  // namespace

const std::string& GameRoom::name() const { return host_.room().name(); }

Tick GameRoom::tick() const { return host_.room().now(); }

const World& GameRoom::world() const { return host_.room().world(); }

Controller& GameRoom::controller() { return host_.controller(); }

std::vector<PlayerId> GameRoom::characters() const {
  std::vector<PlayerId> ids;
  for (const Avatar* avatar : host_.room().avatars()) {
    if (avatar != nullptr) ids.push_back(avatar->player());
  }
  return ids;
}

std::optional<CharacterView> GameRoom::character(PlayerId id) const {
  const std::optional<Slot> slot = host_.slot_of(id);
  return slot ? std::optional(host_.view_of(*slot)) : std::nullopt;
}

bool GameRoom::teleport(PlayerId id, Position feet) { return give(host_, id, {{}, Kind::teleport, feet}); }

bool GameRoom::launch(PlayerId id, Velocity velocity) {
  return give(host_, id, {{}, Kind::launch, {}, velocity});
}

bool GameRoom::push(PlayerId id, Velocity change) { return give(host_, id, {{}, Kind::push, {}, change}); }

bool GameRoom::freeze(PlayerId id, Tick until) {
  return give(host_, id, {.tick = {}, .kind = Kind::freeze, .until = until > tick() ? until : Tick{}});
}

bool GameRoom::respawn(PlayerId id) { return give(host_, id, {{}, Kind::respawn}); }

bool GameRoom::set_spawn(PlayerId id, Position feet) { return give(host_, id, {{}, Kind::set_spawn, feet}); }

bool GameRoom::set_profile(PlayerId id, ProfileId profile) {
  return give(host_, id, {.tick = {}, .kind = Kind::set_profile, .profile = profile});
}

bool GameRoom::set_game_state(PlayerId id, const GameState& game) {
  return give(host_, id, {.tick = {}, .kind = Kind::set_game_state, .bytes = game.bytes});
}

std::optional<PlayerId> GameRoom::add_ai(Position feet) {
  const std::optional<CharacterState> state = controller().start(feet, {}, tick() + 1);
  Room& room = host_.room();
  const std::optional<Slot> slot =
      state ? room.roster().add_ai(tick(), room.island() != nullptr ? kMaxContactCharacters : kMaxRoomSize)
            : std::nullopt;
  if (!slot) return std::nullopt;
  room.spawn(*slot, tick(), {*state});
  return room.roster()[*slot]->id;
}

bool GameRoom::set_input(PlayerId id, Input input) {
  check_range("input.x", input.x, -kFullAxis, kFullAxis);
  check_range("input.y", input.y, -kFullAxis, kFullAxis);
  const std::optional<Slot> slot = is_ai(id) ? host_.slot_of(id) : std::nullopt;
  if (!slot) return false;
  Player& player = *host_.room().roster()[*slot];
  player.ai_input = input;
  player.avatar->view().aim = input.aim;
  return true;
}

std::vector<CharacterHit> GameRoom::overlapping(Area area, std::optional<PlayerId> viewer) const {
  const Box box = box_around(inside_the_rim(area.min), inside_the_rim(area.max));
  const Avatar* const avatar = avatar_of(host_, viewer);
  if (viewer && avatar == nullptr) return {};
  std::vector<CharacterHit> hits = seen_by(host_, avatar);
  std::erase_if(hits, [&](const CharacterHit& hit) { return !box_of(hit.body).touches(box); });
  return hits;
}

std::optional<CharacterHit> GameRoom::cast_ray(Position from, Position to,
                                               std::optional<PlayerId> viewer) const {
  from = inside_the_rim(from);
  to = inside_the_rim(to);
  const Avatar* const avatar = avatar_of(host_, viewer);
  if (viewer && avatar == nullptr) return std::nullopt;
  const Tick moment = avatar != nullptr ? avatar->final_tick() : tick();
  if (const std::optional<RayHit> wall = host_.controller().cast_ray(from, to, moment + 1))
    to = wall->position;

  std::optional<CharacterHit> first;
  std::int64_t nearest = 0;
  for (const CharacterHit& seen : seen_by(host_, avatar)) {
    const std::optional<Crossing> found = crossing(box_of(seen.body), from, to);
    if (!found || (first && found->share >= nearest)) continue;
    nearest = found->share;
    first = {seen.id, seen.body, found->position};
  }
  return first;
}

void GameRoom::switch_shape(ShapeId shape, bool on, Tick from) {
  check_shape(world(), shape);
  if (from > tick() + std::int64_t{kMaxNoticeSeconds} * world().settings().tick_rate)
    throw InputError("from", "it is over an hour ahead");
  // Some characters may have run this tick already.
  from = std::max(from, tick() + 1);
  const bool changes_nothing =
      from == tick() + 1 && host_.room().environment().switches->is_set_on(shape, from) == on;
  if (!changes_nothing) host_.room().switch_shape({shape, from, on});
}

bool GameRoom::is_on(ShapeId shape) const {
  check_shape(world(), shape);
  return host_.room().environment().switches->is_on(shape, tick());
}

void GameRoom::change_level(World world) {
  check_playable(world);
  check_room_size(world, host_.room().rules().size);
  if (world.settings().tick_rate != this->world().settings().tick_rate)
    throw InputError("tick_rate", "a room's cannot change");
  host_.change_level(std::move(world));
}

std::span<const Crate> GameRoom::crates() const {
  const RoomIsland* const island = host_.room().island();
  return island != nullptr ? island->timeline().room().crates : std::span<const Crate>();
}

std::span<const Projectile> GameRoom::projectiles() const {
  const RoomIsland* const island = host_.room().island();
  return island != nullptr ? island->timeline().room().projectiles : std::span<const Projectile>();
}

const RoomData& GameRoom::room_data() const {
  static constexpr RoomData kNone;
  const RoomIsland* const island = host_.room().island();
  return island != nullptr ? island->data() : kNone;
}

bool GameRoom::set_room_data(std::size_t offset, Bytes bytes) {
  if (offset > kRoomDataBytes || bytes.size() > kRoomDataBytes - offset)
    throw InputError("offset", "the bytes must lie within the room's 4096");
  RoomIsland* const island = host_.room().island();
  if (island == nullptr || !host_.room().environment().abilities.room_tick) return false;
  island->set_data(offset, bytes);
  return true;
}

std::optional<PropId> GameRoom::add_prop(const Prop& prop, const std::optional<PropBody>& body) {
  check_prop(prop);
  if (body) check_body(*body);
  const std::optional<PropId> id = host_.room().replication().props().add(prop, tick());
  if (!id || !body) return id;
  std::unique_ptr<Physics>& physics = host_.physics();
  if (!physics) physics = std::make_unique<Physics>(world(), host_.room().environment().switches);
  physics->add(*host_.room().replication().props().find(*id), *body);
  return id;
}

std::optional<Prop> GameRoom::prop(PropId id) const {
  const Prop* found = host_.room().replication().props().find(id);
  return found == nullptr ? std::nullopt : std::optional(*found);
}

bool GameRoom::set_prop(const Prop& prop) {
  check_prop(prop);
  const Prop* before = host_.room().replication().props().find(prop.id);
  if (before == nullptr) return false;
  if (host_.physics() && (prop.position != before->position || prop.angle != before->angle))
    host_.physics()->place(prop);
  return host_.room().replication().props().set(prop, tick());
}

bool GameRoom::set_prop_velocity(PropId id, Point velocity) {
  check_range("velocity.x", velocity.x, -kMaxPropSpeed, kMaxPropSpeed);
  check_range("velocity.y", velocity.y, -kMaxPropSpeed, kMaxPropSpeed);
  return host_.physics() && host_.physics()->set_velocity(id, velocity);
}

bool GameRoom::remove_prop(PropId id) {
  if (host_.physics()) host_.physics()->remove(id);
  return host_.room().replication().props().remove(id, tick());
}

}  // namespace foothold
