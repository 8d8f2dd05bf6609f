#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "foothold/units.hpp"

namespace foothold {

/// Later releases append to it.
enum class EventType : std::uint8_t {
  jumped,
  landed,
  left_ground,  ///< For any reason, a jump too.
  dropped,
  footstep,
  wall_jumped,
  dashed,
  crushed,
  hazard,
  respawned,
  teleported,
  game,  ///< From `AbilityTick::emit` or `RoomTick::emit`.
  stomped,
  hit,  ///< A projectile has struck something. It is an event of the projectile's owner.
  entered_water,
  left_water,
  warped,  ///< By `AbilityTick::warp_by`.
};

namespace detail {
inline constexpr std::array kEventNames{"jumped",      "landed", "left_ground", "dropped", "footstep",
                                        "wall_jumped", "dashed", "crushed",     "hazard",  "respawned",
                                        "teleported",  "game",   "stomped",     "hit",     "entered_water",
                                        "left_water",  "warped"};
}  // namespace detail

enum class Foot : std::uint8_t { left, right };

std::string_view name_of(EventType type);
std::string_view name_of(Foot foot);

struct Event {
  Tick tick;
  EventType type = EventType::jumped;
  Foot foot = Foot::left;               ///< Of a `footstep`.
  SurfaceId surface = SurfaceId::none;  ///< Of a `footstep` or `landed`.
  Speed speed{};                        ///< Of `landed`: downward, relative to the ground.
  std::uint16_t code = 0;               ///< Of `game`, and the game's to define, as is `value`.
  std::int32_t value = 0;
  // Only in a room with contact. A `hit` has the projectile's `code` and `value`.
  PlayerId other = PlayerId::none;   ///< Whom it has `landed` on, `stomped` or `hit`.
  ObjectId object = ObjectId::none;  ///< The crate that it has `landed` on, or the projectile that has `hit`.
  /// Of a `hit`, and of `game` from `RoomTick::emit`. Of `warped`, in any room, it is the offset.
  Position position{};

  friend constexpr bool operator==(const Event&, const Event&) = default;
};

/// The events of one tick, in order. It never allocates.
class Events {
 public:
  /// The controller's busiest tick has 8, which leaves a game as many. Any more are lost.
  static constexpr std::size_t kCapacity = 16;

  Events() {}  // NOLINT(modernize-use-equals-default): it would be deleted.

  void push(const Event& event) {
    if (size_ < events_.size()) events_[size_++] = event;
  }

  void clear() { size_ = 0; }

  [[nodiscard]] const Event* begin() const { return events_.data(); }
  [[nodiscard]] const Event* end() const { return events_.data() + size_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool contains(EventType type) const;

 private:
  std::size_t size_ = 0;
  union {  // Left uninitialised: most ticks have no event.
    std::array<Event, kCapacity> events_;
  };
};

}  // namespace foothold
