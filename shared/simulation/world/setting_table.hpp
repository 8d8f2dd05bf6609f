// Every setting's key and range, listed once. Checking, reading and sending follow from this list.
#pragma once

#include <cstddef>
#include <string_view>

#include "foothold/settings.hpp"
#include "foothold/units.hpp"

namespace foothold {

inline constexpr std::size_t kMaxSurfaces = 1'024;
/// Of any name or label in a level or its settings.
inline constexpr std::size_t kMaxNameBytes = 256;

/// Of `body.width`, in percent, for the two settings that follow it unless they are set.
inline constexpr int kProbeWidthPercent = 90;
inline constexpr int kEdgeOffsetPercent = 44;

struct SettingKey {
  /// As in a config file. It also names the setting on the wire and in recordings, so it never changes.
  std::string_view name;
  double min = 0;
  double max = 1;
};

/// Calls `visit(key, member)`, where the member is an `int`, a `bool`, a `double`, an optional `double` or
/// the layer mask. Keep a section's keys together. A default never changes, since it is not sent or stored.
template <class MaybeConstSettings, class Visit>
void for_each_setting(MaybeConstSettings& settings, Visit visit) {
  auto& s = settings;
  visit(SettingKey{"tick_rate", 20, 240}, s.tick_rate);
  visit(SettingKey{"body.width", 0.05, 20}, s.body.width);
  visit(SettingKey{"body.height", 0.05, 20}, s.body.height);
  visit(SettingKey{"body.layers", 0, 0xFFFF}, s.body.layers);
  visit(SettingKey{"ground.probe_width", 0.001, 20}, s.ground.probe_width);
  visit(SettingKey{"ground.probe_offset", -1, 1}, s.ground.probe_offset);
  visit(SettingKey{"ground.probe_depth", 0, 2}, s.ground.probe_depth);
  visit(SettingKey{"ground.edge_offset", 0, 20}, s.ground.edge_offset);
  visit(SettingKey{"ground.edge_depth", 0, 20}, s.ground.edge_depth);
  visit(SettingKey{"ground.stop_at_ledge"}, s.ground.stop_at_ledge);
  visit(SettingKey{"ground.coyote_time", 0, 0.3}, s.ground.coyote_time);
  visit(SettingKey{"ground.step_height", 0, 5}, s.ground.step_height);
  visit(SettingKey{"ground.stride", 0.05, 100}, s.ground.stride);
  visit(SettingKey{"slope.max_angle", 0, 80}, s.slope.max_angle);
  visit(SettingKey{"slope.uphill", 0, 2}, s.slope.uphill);
  visit(SettingKey{"slope.downhill", 0, 2}, s.slope.downhill);
  visit(SettingKey{"slope.stick_speed", 0, kMaxSpeed}, s.slope.stick_speed);
  visit(SettingKey{"one_way.drop_time", 0.05, 1}, s.one_way.drop_time);
  visit(SettingKey{"one_way.drop_speed", 0, kMaxSpeed}, s.one_way.drop_speed);
  visit(SettingKey{"run.speed", 0, kMaxSpeed}, s.run.speed);
  visit(SettingKey{"run.acceleration", 0, 10'000}, s.run.acceleration);
  visit(SettingKey{"run.deceleration", 0, 10'000}, s.run.deceleration);
  visit(SettingKey{"run.air_acceleration", 0, 10'000}, s.run.air_acceleration);
  visit(SettingKey{"jump.height", 0, 100}, s.jump.height);
  visit(SettingKey{"jump.gravity", 0.5, 1'000}, s.jump.gravity);
  visit(SettingKey{"jump.max_fall", 0.1, kMaxSpeed}, s.jump.max_fall);
  visit(SettingKey{"jump.buffer_time", 0, 1}, s.jump.buffer_time);
  visit(SettingKey{"jump.release_cut", 0, 1}, s.jump.release_cut);
  visit(SettingKey{"jump.corner_nudge", 0, 5}, s.jump.corner_nudge);
  visit(SettingKey{"jump.air_jumps", 0, 255}, s.jump.air_jumps);
  visit(SettingKey{"jump.fall_gravity", 0, 10}, s.jump.fall_gravity);
  visit(SettingKey{"jump.apex_gravity", 0, 10}, s.jump.apex_gravity);
  visit(SettingKey{"jump.apex_speed", 0, kMaxSpeed}, s.jump.apex_speed);
  visit(SettingKey{"wall.enabled"}, s.wall.enabled);
  visit(SettingKey{"wall.slide_speed", 0, kMaxSpeed}, s.wall.slide_speed);
  visit(SettingKey{"wall.jump_out", 0, kMaxSpeed}, s.wall.jump_out);
  visit(SettingKey{"wall.jump_up", 0, kMaxSpeed}, s.wall.jump_up);
  visit(SettingKey{"wall.lock_time", 0, 1}, s.wall.lock_time);
  visit(SettingKey{"wall.climb_speed", 0, kMaxSpeed}, s.wall.climb_speed);
  visit(SettingKey{"wall.stamina", 0, 240}, s.wall.stamina);
  visit(SettingKey{"wall.coyote_time", 0, 0.3}, s.wall.coyote_time);
  visit(SettingKey{"dash.enabled"}, s.dash.enabled);
  visit(SettingKey{"dash.speed", 0, kMaxSpeed}, s.dash.speed);
  visit(SettingKey{"dash.time", 0.01, 1}, s.dash.time);
  visit(SettingKey{"dash.cooldown", 0, 240}, s.dash.cooldown);
  visit(SettingKey{"ladder.speed", 0, kMaxSpeed}, s.ladder.speed);
  visit(SettingKey{"ladder.regrab_time", 0, 1}, s.ladder.regrab_time);
  visit(SettingKey{"hazard.inset", 0, 10}, s.hazard.inset);
  visit(SettingKey{"crouch.enabled"}, s.crouch.enabled);
  visit(SettingKey{"crouch.height", 0.05, 20}, s.crouch.height);
  visit(SettingKey{"crouch.speed", 0, kMaxSpeed}, s.crouch.speed);
  visit(SettingKey{"swim.speed", 0, kMaxSpeed}, s.swim.speed);
  visit(SettingKey{"swim.sink_speed", 0, kMaxSpeed}, s.swim.sink_speed);
  visit(SettingKey{"swim.acceleration", 0, 10'000}, s.swim.acceleration);
  visit(SettingKey{"contact.enabled"}, s.contact.enabled);
  visit(SettingKey{"contact.heads"}, s.contact.heads);
  visit(SettingKey{"contact.sides"}, s.contact.sides);
  visit(SettingKey{"contact.push_speed", 0, kMaxSpeed}, s.contact.push_speed);
  visit(SettingKey{"contact.stomp_speed", 0, kMaxSpeed}, s.contact.stomp_speed);
}

/// The same for the keys of one `[surfaces.NAME]` table, whose members are `double` or `std::string`.
/// These are sent and stored in this order, so a new one goes at the end.
template <class MaybeConstSurface, class Visit>
void for_each_surface_setting(MaybeConstSurface& surface, Visit visit) {
  visit(SettingKey{"friction", 0, 10}, surface.friction);
  visit(SettingKey{"bounce", 0, 2}, surface.bounce);
  visit(SettingKey{"footstep"}, surface.footstep);
  visit(SettingKey{"footstep_volume", 0, 10}, surface.footstep_volume);
  visit(SettingKey{"landing_effect"}, surface.landing_effect);
  visit(SettingKey{"footstep_effect"}, surface.footstep_effect);
  visit(SettingKey{"belt", -kMaxSpeed, kMaxSpeed}, surface.belt);
}

/// Throws `InputError`, whose place is the key, for a value that is out of range or cannot be honoured.
void check_settings(const Settings& settings);

}  // namespace foothold
