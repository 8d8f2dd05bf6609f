#pragma once

#include <cstdint>
#include <vector>

#include "foothold/settings.hpp"
#include "shared/simulation/math/box.hpp"

namespace foothold {

struct SurfaceTuning {
  Speed acceleration;
  Speed deceleration;
  Ratio bounce;
  Speed belt;
};

/// `Settings` as a tick uses them: integers, per tick. An acceleration is the speed that one tick adds.
struct Tuning {
  Length half_width;
  Length height;
  std::uint16_t layers;
  Speed max_speed;

  Length probe_half_width;
  Length probe_reach;  ///< Below the feet.
  Length edge_offset;
  Length edge_depth;
  bool stop_at_ledge;
  Length step_height;
  Length stride;

  Angle max_angle;
  Ratio max_gradient;
  Length min_pull;  ///< However slow the walk, the feet follow ground this far down.
  Speed run_speed;
  Speed ground_speed;  ///< On the level. It is `run_speed`, unless it crouches.
  Speed uphill_speed;
  Speed downhill_speed;
  Speed air_acceleration;

  Speed gravity;
  Speed max_fall;
  Speed jump_speed;
  Ratio release_cut;
  Length corner_nudge;
  Speed min_rebound;
  Speed drop_speed;
  std::uint8_t coyote_ticks;
  std::uint8_t buffer_ticks;
  std::uint8_t drop_ticks;

  bool walls;
  Speed wall_slide_speed;
  Velocity wall_jump;
  Speed wall_climb_speed;
  std::uint8_t lock_ticks;
  std::uint16_t stamina_ticks;

  bool dashes;
  Speed dash_speed;
  std::uint8_t dash_ticks;
  std::uint16_t dash_cooldown_ticks;
  Speed ladder_speed;

  Speed push_speed;
  Speed stomp_speed;

  Length hazard_inset;
  bool has_belts;
  bool crouches;
  bool bends_gravity;  ///< One of the next two is not 1.
  Ratio fall_gravity;
  Ratio apex_gravity;
  Speed apex_speed;
  std::uint8_t air_jumps;
  std::uint8_t wall_coyote_ticks;
  std::uint8_t regrab_ticks;

  Speed swim_speed;
  Speed sink_speed;
  Speed swim_acceleration;

  std::vector<SurfaceTuning> surfaces;

  [[nodiscard]] const SurfaceTuning& surface(SurfaceId id) const {
    return surfaces[static_cast<std::size_t>(id)];
  }
  [[nodiscard]] Box body_at(Position feet) const {
    return {{feet.x - half_width, feet.y}, {feet.x + half_width, feet.y + height}};
  }
  [[nodiscard]] Position centre_at(Position feet) const { return {feet.x, feet.y + height / 2}; }
  /// What a hazard must touch.
  [[nodiscard]] Box hurt_box_at(Position feet) const { return body_at(feet).grown(-hazard_inset); }
};

/// Throws `InputError` for a setting that is out of range or cannot be honoured.
Tuning make_tuning(const Settings& settings);
/// For a character that crouches. The settings have passed `make_tuning`.
Tuning make_crouched_tuning(const Settings& settings);

}  // namespace foothold
