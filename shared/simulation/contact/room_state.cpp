#include "shared/simulation/contact/room_state.hpp"

#include <algorithm>
#include <cstring>

#include "shared/simulation/contact/triggers.hpp"
#include "shared/simulation/controller/game/ability.hpp"

namespace foothold {
namespace {

class Hasher {
 public:
  template <class... Values>
  void add(Values... values) {
    (mix(word_of(values)), ...);
  }

  [[nodiscard]] std::uint64_t hash() const { return hash_; }

 private:
  template <class Unit>
  static std::uint64_t word_of(Vector<Quantity<Unit>> pair) {
    return std::uint64_t{static_cast<std::uint32_t>(pair.x.raw)} << 32 |
           static_cast<std::uint32_t>(pair.y.raw);
  }
  template <class Whole>
  static std::uint64_t word_of(Whole value) {
    return static_cast<std::uint64_t>(value);
  }

  void mix(std::uint64_t word) {
    hash_ = (hash_ + word + 1) * 0x9E37'79B9'7F4A'7C15;
    hash_ ^= hash_ >> 32;
  }

  std::uint64_t hash_ = 0;
};

// A body can be nudged, or end a fall, a little outside the level's range.
bool is_a_place(Position place) { return is_within(place, kMetre * (kMaxCoordinate + 100)); }

bool is_a_speed(Speed speed, const CompiledWorld& world) {
  return speed >= -world.tuning.max_speed && speed <= world.tuning.max_speed;
}

bool is_a_size(Position size, Length least) {
  return std::min(size.x, size.y) >= least && std::max(size.x, size.y) <= kLargestCrate;
}

bool is_a_crate(const Crate& crate, const CompiledWorld& world) {
  return is_in_range(crate, world) && crate.size.x.raw % 2 == 0 && is_a_place(crate.start) &&
         is_a_speed(crate.carried_speed, world) &&
         (crate.support == PieceId::none || static_cast<std::size_t>(crate.support) < world.pieces.size());
}

}  // namespace

void RoomState::reserve() {
  crates.reserve(kMaxCrates);
  projectiles.reserve(kMaxProjectiles);
  machinery.clocks.reserve(kMaxDrivenPaths);
  machinery.off.reserve(kMaxShapesOff);
  machinery.off_next.reserve(kMaxShapesOff);
}

const RoomData& RoomState::game_data() const { return data.empty() ? kNoRoomData : data.front(); }

std::uint64_t hash_of(const RoomState& room) {
  Hasher hasher;
  const MachineState& machinery = room.machinery;
  hasher.add(room.random, room.crates.size(), room.projectiles.size(), machinery.off.size(),
             machinery.off_next.size());
  for (const PlayerId player : room.players) hasher.add(player);
  for (const auto& [position, size, velocity, pushers, code, id, start, carried_speed, support, waiting,
                    upside_down] : room.crates) {
    hasher.add(position, size, velocity, pushers, code, id, start, carried_speed.raw, support, waiting);
    if (upside_down) hasher.add(upside_down);
  }
  for (const auto& [position, velocity, owner, gravity, size, ticks, code, value, id] : room.projectiles)
    hasher.add(position, velocity, owner, gravity.raw, size, ticks, code, value, id);

  for (std::size_t signal = 0; machinery.pressed.any() && signal < machinery.pressed.size(); ++signal) {
    if (machinery.pressed[signal]) hasher.add(signal);
  }
  for (const std::int32_t timer : machinery.crumbling) hasher.add(timer);
  for (const auto& [shape, ticks, stopped] : machinery.clocks) hasher.add(shape, ticks, stopped);
  for (const ShapeId shape : machinery.off) hasher.add(shape);
  for (const ShapeId shape : machinery.off_next) hasher.add(shape);

  for (const RoomData& data : room.data) {
    for (std::size_t at = 0; at < data.bytes.size(); at += sizeof(std::uint64_t)) {
      std::uint64_t word = 0;
      std::memcpy(&word, &data.bytes[at], sizeof word);
      if (word != 0) hasher.add(at, word);
    }
  }
  return hasher.hash();
}

bool is_in_range(const Crate& crate, const CompiledWorld& world) {
  return is_a_place(crate.position) && is_a_size(crate.size, kSmallestCrate) &&
         is_a_speed(crate.velocity.x, world) && is_a_speed(crate.velocity.y, world) && crate.pushers >= 1 &&
         crate.pushers <= static_cast<int>(kMaxContactCharacters);
}

bool is_in_range(const Projectile& projectile, const CompiledWorld& world) {
  return is_within(projectile.position, kMetre * kMaxCoordinate) && is_a_size(projectile.size, {}) &&
         is_a_speed(projectile.velocity.x, world) && is_a_speed(projectile.velocity.y, world) &&
         is_a_speed(projectile.gravity, world) && projectile.ticks > 0;
}

bool is_valid(const Keyframe& keyframe, const World& world) {
  const CompiledWorld& compiled = CompiledWorld::of(world);
  const RoomState& room = keyframe.room;
  const std::size_t pawns = room.players.size();
  const bool counts = compiled.settings.contact.enabled && pawns <= kMaxContactCharacters &&
                      keyframe.states.size() == pawns && keyframe.inputs.size() == pawns &&
                      room.crates.size() <= kMaxCrates && room.projectiles.size() <= kMaxProjectiles &&
                      room.data.size() <= 1;
  const auto all = [](const auto& list, auto is_good) {
    return std::all_of(list.begin(), list.end(), is_good);
  };
  return counts && is_valid(room.machinery, compiled) &&
         all(keyframe.states, [&](const FullState& state) { return is_valid(state.character, compiled); }) &&
         all(room.crates, [&](const Crate& crate) { return is_a_crate(crate, compiled); }) &&
         all(room.projectiles,
             [&](const Projectile& projectile) { return is_in_range(projectile, compiled); });
}

}  // namespace foothold
