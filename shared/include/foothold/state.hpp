#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "foothold/units.hpp"

namespace foothold {

/// What an animator needs to know. Later releases append to it.
enum class Mode : std::uint8_t {
  idle,
  run,
  jump,
  fall,
  wall_slide,
  wall_grab,
  dash,
  climb,
  dead,
  crouch,
  swim
};

namespace detail {
inline constexpr std::array kModeNames{"idle", "run",   "jump", "fall",   "wall_slide", "wall_grab",
                                       "dash", "climb", "dead", "crouch", "swim"};
}  // namespace detail

std::string_view name_of(Mode mode);

/// All that a character remembers from one tick to the next: plain integers. Copy it to save it.
/// Make one with `Controller::start`, and change it only through a `Controller`.
struct CharacterState {
  Position position;  ///< The centre of the body's lower edge: the feet, unless it is upside down.
  Velocity velocity;  ///< The character's own, without that of a platform.
  Position spawn;
  Position drop_from;                  ///< Where the running drop-through began.
  ShapeId drop_shape = ShapeId::none;  ///< The ground that it began on.
  PieceId support = PieceId::none;     ///< What the character stands on or holds.
  Speed carried_speed;                 ///< Sideways speed taken from a platform, until the next landing.
  Length walked;                       ///< Since the last footstep.
  std::uint16_t stamina_ticks = 0;
  std::uint16_t dash_cooldown_ticks = 0;
  Mode mode = Mode::fall;
  std::int8_t facing = 1;  ///< -1 left, 1 right.
  bool grounded = false;
  std::uint8_t coyote_ticks = 0;  ///< On how many coming ticks a press still jumps.
  std::uint8_t drop_ticks = 0;    ///< For how much longer the dropped platforms are ignored.
  std::uint8_t buffer_ticks = 0;  ///< For how much longer an early press is kept.
  std::uint8_t lock_ticks = 0;    ///< For how much longer steering is ignored.
  std::uint8_t dash_ticks = 0;
  std::int8_t dash_direction = 0;  ///< Of the running dash: x + 3y, where each is -1, 0 or 1.
  ProfileId profile = ProfileId::standard;
  std::uint8_t held = 0;   ///< The buttons of the tick before. The bits are the controller's own.
  std::uint8_t flags = 0;  ///< The bits are the controller's own.
  // The 64 bytes above never change. Later fields go here, and are zero in a game that does not use them.
  std::uint8_t crouched = 0;     ///< 1 while it has the lower body, which may be in the air too.
  std::uint8_t in_water = 0;     ///< 1 while its centre is.
  std::uint8_t upside_down = 0;  ///< 1 while it falls upward. `position` is then the top of its head.
  std::uint8_t air_jumps_used = 0;
  std::uint8_t wall_coyote_ticks = 0;  ///< On how many coming ticks a press still jumps off...
  std::int8_t wall_side = 0;           ///< ...the wall that was on this side.
  std::uint8_t regrab_ticks = 0;       ///< For how much longer no ladder is caught.
  std::uint8_t spare = 0;
  Ratio extra_gravity{};  ///< Its own gravity scale, less one.

  friend constexpr bool operator==(const CharacterState&, const CharacterState&) = default;
};

/// The same on every platform. It detects accidents, not attacks.
std::uint64_t hash_of(const CharacterState& state);

}  // namespace foothold
