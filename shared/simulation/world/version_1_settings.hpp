#pragma once

#include <array>

namespace foothold {

/// The settings of the first release, in the order that its recordings store them. Never edit this list.
// clang-format off
inline constexpr std::array kVersion1Settings{
    "tick_rate", "body.width", "body.height", "body.layers", "ground.probe_width", "ground.probe_offset",
    "ground.probe_depth", "ground.edge_offset", "ground.edge_depth", "ground.stop_at_ledge",
    "ground.coyote_time", "ground.step_height", "ground.stride", "slope.max_angle", "slope.uphill",
    "slope.downhill", "slope.stick_speed", "one_way.drop_time", "one_way.drop_speed", "run.speed",
    "run.acceleration", "run.deceleration", "run.air_acceleration", "jump.height", "jump.gravity",
    "jump.max_fall", "jump.buffer_time", "jump.release_cut", "jump.corner_nudge", "wall.enabled",
    "wall.slide_speed", "wall.jump_out", "wall.jump_up", "wall.lock_time", "wall.climb_speed",
    "wall.stamina", "dash.enabled", "dash.speed", "dash.time", "dash.cooldown", "ladder.speed"};
// clang-format on

}  // namespace foothold
