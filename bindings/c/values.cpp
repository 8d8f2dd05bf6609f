#include "bindings/c/values.hpp"

#include <algorithm>
#include <cstring>

#include "shared/simulation/controller/state/state.hpp"
#include "shared/simulation/world/compiled_world.hpp"

namespace foothold::c {
namespace {

// The core of a `CharacterState` lies whole in a `foothold_state`, and its tail at the end.
constexpr std::size_t kStart = offsetof(foothold_state, position);
static_assert(offsetof(foothold_state, frozen_until) == kStart + sizeof(StateCore));
constexpr std::size_t kTail = offsetof(foothold_state, crouched);
static_assert(kTail + kStateTailBytes <= sizeof(foothold_state), "append to foothold_state");
static_assert(offsetof(foothold_state, velocity) == kStart + offsetof(CharacterState, velocity));
static_assert(offsetof(foothold_state, spawn) == kStart + offsetof(CharacterState, spawn));
static_assert(offsetof(foothold_state, mode) == kStart + offsetof(CharacterState, mode));
static_assert(offsetof(foothold_state, facing) == kStart + offsetof(CharacterState, facing));
static_assert(offsetof(foothold_state, grounded) == kStart + offsetof(CharacterState, grounded));
static_assert(offsetof(foothold_state, profile) == kStart + offsetof(CharacterState, profile));
constexpr std::size_t kTailShift = kTail - sizeof(StateCore);
static_assert(offsetof(foothold_state, crouched) == kTailShift + offsetof(CharacterState, crouched));
static_assert(offsetof(foothold_state, in_water) == kTailShift + offsetof(CharacterState, in_water));
static_assert(offsetof(foothold_state, upside_down) == kTailShift + offsetof(CharacterState, upside_down));
static_assert(offsetof(foothold_state, extra_gravity) ==
              kTailShift + offsetof(CharacterState, extra_gravity));
static_assert(sizeof(foothold_game_state) == kGameStateBytes);
static_assert(sizeof(foothold_room_data) == kRoomDataBytes);
static_assert(sizeof(foothold_prop::data) == sizeof(PropData));

static_assert(FOOTHOLD_METRE == kMetre.raw && FOOTHOLD_METRE_PER_TICK == kMetrePerTick.raw);
static_assert(FOOTHOLD_ONE == kOne.raw && FOOTHOLD_DEGREE == kDegree.raw && FOOTHOLD_FULL_AXIS == kFullAxis);
static_assert(FOOTHOLD_MAX_MESSAGE_BYTES == kMaxGameMessageBytes);
static_assert(FOOTHOLD_MAX_CONTACT_CHARACTERS == kMaxContactCharacters);
static_assert(FOOTHOLD_MAX_CRATES == kMaxCrates && FOOTHOLD_MAX_PROJECTILES == kMaxProjectiles);
static_assert(PlayerId{FOOTHOLD_NO_PLAYER} == PlayerId::none &&
              ObjectId{FOOTHOLD_NO_OBJECT} == ObjectId::none);
static_assert(FOOTHOLD_OBJECT_PROJECTILE == static_cast<int>(ObjectKind::projectile));
static_assert(FOOTHOLD_MODE_SWIM == static_cast<int>(Mode::swim));
static_assert(FOOTHOLD_EVENT_WARPED == static_cast<int>(EventType::warped));
static_assert(FOOTHOLD_REASON_ROLE_CHANGED == static_cast<int>(Reason::role_changed));
static_assert(FOOTHOLD_MAX_NAME_BYTES == kMaxPlayerNameBytes &&
              FOOTHOLD_MAX_JOIN_DATA_BYTES == kMaxJoinDataBytes);
static_assert(FOOTHOLD_MAX_LOCAL_PLAYERS == kMaxLocalPlayers);

template <class T>
Vector<T> vector_within(foothold_vector vector, T limit, std::string_view name) {
  for (const std::int32_t part : {vector.x, vector.y}) ranged(part, -limit.raw, limit.raw, name);
  return vector_of<T>(vector);
}

}  // namespace

Position position_of(foothold_vector position, std::string_view name) {
  return vector_within(position, kMetre * kMaxCoordinate, name);
}

Velocity velocity_of(foothold_vector velocity, const World& world, std::string_view name) {
  return vector_within(velocity, CompiledWorld::of(world).tuning.max_speed, name);
}

Point point_of(foothold_point point, std::string_view name) {
  return {finite_number(point.x, name), finite_number(point.y, name)};
}

Area area_of(foothold_area area) {
  if (area.min.x > area.max.x || area.min.y > area.max.y) refuse("area", "its min is beyond its max");
  return {position_of(area.min, "area.min"), position_of(area.max, "area.max")};
}

Tick tick_of(foothold_tick tick, std::string_view name) { return {ranged(tick, 0, kLastTick, name)}; }

Time moment_of(foothold_time now) {
  constexpr foothold_time kFurthest = foothold_time{1} << 60;
  return Time(ranged(now, -kFurthest, kFurthest, "now"));
}

ProfileId profile_of(std::int32_t profile) { return ranged<ProfileId>(profile, 0, kMaxProfiles, "profile"); }

ShapeId shape_of(std::int32_t shape, const World& world) {
  return ranged<ShapeId>(shape, 0, std::ssize(world.level().shapes) - 1, "shape");
}

Bytes message_of(const void* data, std::size_t length) {
  if (length == 0 || length > kMaxGameMessageBytes) refuse("length", "a message is 1 to 1024 bytes long");
  return {&required(static_cast<const std::uint8_t*>(data), "data"), length};
}

std::vector<std::uint8_t> optional_data(const void* data, std::size_t length, std::size_t most,
                                        std::string_view name) {
  if (length == 0) return {};
  if (length > most) refuse(name, "it is over " + std::to_string(most) + " bytes long");
  const std::uint8_t* const first = &required(static_cast<const std::uint8_t*>(data), name);
  return {first, first + length};
}

Input input_of(const foothold_input* given) {
  const foothold_input input = read(given, "input");
  return {.x = ranged<std::int8_t>(input.x, -kFullAxis, kFullAxis, "input.x"),
          .y = ranged<std::int8_t>(input.y, -kFullAxis, kFullAxis, "input.y"),
          .jump = input.jump != 0,
          .dash = input.dash != 0,
          .grab = input.grab != 0,
          .buttons = ranged<std::uint16_t>(input.buttons, 0, UINT16_MAX, "input.buttons"),
          .aim = ranged<std::uint16_t>(input.aim, 0, UINT16_MAX, "input.aim")};
}

Prop prop_of(const foothold_prop* given) {
  const foothold_prop prop = read(given, "prop");
  return {PropId{prop.id}, point_of(prop.position, "prop.position"), finite_number(prop.angle, "prop.angle"),
          std::to_array(prop.data)};
}

Crate crate_of(const foothold_crate* given) {
  const foothold_crate crate = read(given, "crate");
  Crate made{.position = vector_of<Length>(crate.position),
             .velocity = vector_of<Speed>(crate.velocity),
             .code = crate.code};
  if (crate.extent.x != 0) made.size.x = {crate.extent.x};
  if (crate.extent.y != 0) made.size.y = {crate.extent.y};
  if (crate.pushers != 0) made.pushers = crate.pushers;
  return made;
}

Projectile projectile_of(const foothold_projectile* given) {
  const foothold_projectile projectile = read(given, "projectile");
  Projectile made{.position = vector_of<Length>(projectile.position),
                  .velocity = vector_of<Speed>(projectile.velocity),
                  .owner = PlayerId{projectile.owner},
                  .gravity = {projectile.gravity},
                  .size = vector_of<Length>(projectile.extent),
                  .code = ranged<std::uint16_t>(projectile.code, 0, UINT16_MAX, "projectile.code"),
                  .value = projectile.value};
  if (projectile.ticks != 0)
    made.ticks = ranged<std::uint16_t>(projectile.ticks, 1, UINT16_MAX, "projectile.ticks");
  return made;
}

FullState state_of(const foothold_state* given) {
  const foothold_state state = read(given, "state");
  ranged(state.grounded, 0, 1, "state.grounded");  // Any other byte is not a bool.
  FullState whole;
  StateCore core;
  std::memcpy(core.data(), reinterpret_cast<const char*>(&state) + kStart, sizeof core);
  set_core(whole.character, core);
  std::memcpy(whole_tail_of(whole.character).data(), reinterpret_cast<const char*>(&state) + kTail,
              kStateTailBytes);
  whole.game = {std::to_array(state.game.bytes),
                {state.frozen_until},
                ranged<std::uint16_t>(state.held_buttons, 0, UINT16_MAX, "state.held_buttons")};
  return whole;
}

FullState state_of(const foothold_state* given, const World& world) {
  const FullState whole = state_of(given);
  if (!is_valid(whole.character, CompiledWorld::of(world)))
    refuse("state", "no character of this world can have it");
  return whole;
}

foothold_input to_c(const Input& input) {
  return {sizeof(foothold_input), input.x,  input.y, input.jump, input.dash, input.grab,
          input.buttons,          input.aim};
}

foothold_state to_c(const CharacterState& character, const GameState& game) {
  foothold_state state = FOOTHOLD_INIT(foothold_state);
  std::memcpy(reinterpret_cast<char*>(&state) + kStart, &character, sizeof(StateCore));
  const Bytes tail = tail_of(character);
  std::copy(tail.begin(), tail.end(), reinterpret_cast<std::uint8_t*>(&state) + kTail);
  std::copy(game.bytes.begin(), game.bytes.end(), state.game.bytes);
  state.frozen_until = game.frozen_until.count;
  state.held_buttons = game.held;
  return state;
}

void give_whole(foothold_state* given, const FullState& state) {
  const Answer answer(given, "state");
  const std::size_t tail = tail_of(state.character).size();
  if (tail > 0 && given->size < kTail + tail) {
    refuse("state", "its size of " + std::to_string(given->size) +
                        " has no room for what this world or these abilities use: build the game with the "
                        "headers of version " FOOTHOLD_VERSION);
  }
  answer.give(to_c(state.character, state.game));
}

foothold_ground to_c(const GroundReport& ground) {
  return {.size = sizeof(foothold_ground),
          .grounded = ground.grounded,
          .normal = to_c(ground.normal),
          .slope_angle = ground.slope_angle.raw,
          .on_slope = ground.on_slope,
          .shape = to_c(ground.shape),
          .surface = to_c(ground.surface),
          .near_edge = ground.near_edge,
          .edge = static_cast<std::int32_t>(ground.edge),
          .over_void = ground.over_void,
          .can_drop = ground.can_drop,
          .passing_through = ground.passing_through,
          .can_coyote_jump = ground.can_coyote_jump,
          .wall = static_cast<std::int32_t>(ground.wall),
          .reserved = 0,
          .on_character = to_c(ground.on_character),
          .on_object = to_c(ground.on_object)};
}

foothold_ray_hit to_c(const RayHit& hit) {
  return {sizeof(foothold_ray_hit), to_c(hit.position), to_c(hit.normal), to_c(hit.shape), to_c(hit.surface)};
}

foothold_event to_c(const Event& event) {
  return {.size = sizeof(foothold_event),
          .type = static_cast<std::int32_t>(event.type),
          .tick = event.tick.count,
          .foot = static_cast<std::int32_t>(event.foot),
          .surface = to_c(event.surface),
          .speed = event.speed.raw,
          .code = event.code,
          .value = event.value,
          .reserved = 0,
          .other = to_c(event.other),
          .object = to_c(event.object),
          .position = to_c(event.position)};
}

foothold_prop to_c(const Prop& prop) {
  foothold_prop made{sizeof made, static_cast<std::uint32_t>(prop.id), to_c(prop.position), prop.angle, {}};
  std::copy(prop.data.begin(), prop.data.end(), made.data);
  return made;
}

foothold_crate to_c(const Crate& crate) {
  return {.size = sizeof(foothold_crate),
          .pushers = crate.pushers,
          .position = to_c(crate.position),
          .extent = to_c(crate.size),
          .velocity = to_c(crate.velocity),
          .code = crate.code,
          .waiting = crate.waiting,
          .id = to_c(crate.id),
          .start = to_c(crate.start),
          .upside_down = crate.upside_down,
          .reserved = 0};
}

foothold_projectile to_c(const Projectile& projectile) {
  return {.size = sizeof(foothold_projectile),
          .gravity = projectile.gravity.raw,
          .position = to_c(projectile.position),
          .velocity = to_c(projectile.velocity),
          .extent = to_c(projectile.size),
          .owner = to_c(projectile.owner),
          .ticks = projectile.ticks,
          .code = projectile.code,
          .value = projectile.value,
          .reserved = 0,
          .id = to_c(projectile.id)};
}

bool give_character(std::span<const RoomCharacter> characters, std::int32_t index, Tick tick,
                    foothold_character* character, foothold_state* state, foothold_ground* ground,
                    foothold_input* input) {
  const auto character_answer = Answer<foothold_character>::optional(character, "character");
  const auto state_answer = Answer<foothold_state>::optional(state, "state");
  const auto ground_answer = Answer<foothold_ground>::optional(ground, "ground");
  const auto input_answer = Answer<foothold_input>::optional(input, "input");
  if (!is_listed(index, characters.size())) return false;
  const RoomCharacter& found = characters[index];
  character_answer.give({.size = 0,
                         .pressed = found.pressed,
                         .tick = tick.count,
                         .body = to_c(found.body),
                         .id = to_c(found.id)});
  state_answer.give(to_c(found.state, found.game));
  ground_answer.give(to_c(found.ground));
  input_answer.give(to_c(found.input));
  return true;
}

}  // namespace foothold::c
