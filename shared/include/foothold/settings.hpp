// How characters move, in metres, seconds and degrees. The members are the keys of the config file.
// A `World` rounds each to a millionth, and refuses one outside the range given beside it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace foothold {

/// What a shape is made of. The names are for the game to look up and play.
struct Surface {
  std::string name;
  double friction = 0.8;  ///< 0 to 10. Scales how fast speed is gained and lost, not the top speed.
  double bounce = 0;      ///< 0 to 2. The share of a landing's speed that rebounds.
  std::string footstep = "Footstep_Stone";
  double footstep_volume = 1;  ///< 0 to 10.
  std::string landing_effect{};
  std::string footstep_effect{};
  double belt =
      0;  ///< -300 to 300 m/s along the surface, positive to the right. It carries as a platform does.
};

/// stone, wood, metal, grass, shallow_water and ice.
std::vector<Surface> default_surfaces();

struct Settings {
  int tick_rate = 60;  ///< 20 to 240 ticks a second.

  struct Body {
    double width = 0.5;        ///< 0.05 to 20 m.
    double height = 1.0;       ///< 0.05 to 20 m.
    std::uint16_t layers = 1;  ///< Bit n set: it meets, and its probes see, shapes on layer n.
  } body{};

  struct Ground {
    std::optional<double> probe_width{};  ///< 0.001 to 20 m; 0.9 x `body.width` unless set.
    double probe_offset = -0.02;          ///< -1 to 1 m. The foot probe starts this far above the feet...
    double probe_depth = 0.08;            ///< 0 to 2 m. ...and reaches this much further down.
    std::optional<double> edge_offset{};  ///< 0 to 20 m; 0.44 x `body.width` unless set.
    double edge_depth = 0.6;              ///< 0 to 20 m. The length of the two edge rays.
    bool stop_at_ledge = false;           ///< Walking stops before the leading ray loses the ground.
    double coyote_time = 0.12;            ///< 0 to 0.3 s.
    double step_height = 0.15;            ///< 0 to 5 m.
    double stride = 1.2;                  ///< 0.05 to 100 m between footsteps.
  } ground{};

  struct Slope {
    double max_angle = 50;   ///< 0 to 80 degrees. A steeper face is a wall.
    double uphill = 0.85;    ///< 0 to 2, x `run.speed`.
    double downhill = 1.0;   ///< 0 to 2, x `run.speed`.
    double stick_speed = 5;  ///< 0 to 300 m/s. How hard a walk is pulled onto ground that falls away.
  } slope{};

  struct OneWay {
    double drop_time = 0.25;  ///< 0.05 to 1 s for which a drop ignores its platforms.
    double drop_speed = 2;    ///< 0 to 300 m/s.
  } one_way{};

  struct Run {
    double speed = 7;              ///< 0 to 300 m/s.
    double acceleration = 80;      ///< 0 to 10,000 m/s², x the surface's friction.
    double deceleration = 100;     ///< 0 to 10,000 m/s², x the surface's friction.
    double air_acceleration = 40;  ///< 0 to 10,000 m/s².
  } run{};

  struct Jump {
    double height = 2.5;         ///< 0 to 100 m, as long as the take-off stays under 300 m/s.
    double gravity = 40;         ///< 0.5 to 1,000 m/s².
    double max_fall = 20;        ///< 0.1 to 300 m/s.
    double buffer_time = 0.1;    ///< 0 to 1 s.
    double release_cut = 0.5;    ///< 0 to 1. What is left of the rise when the button is let go.
    double corner_nudge = 0.12;  ///< 0 to 5 m.
    int air_jumps = 0;           ///< 0 to 255 ordinary jumps in the air, refilled as the dash is.
    double fall_gravity = 1;     ///< 0 to 10, x gravity while falling.
    double apex_gravity = 1;  ///< 0 to 10, x gravity while jump is held and the vertical speed is within...
    double apex_speed = 2;    ///< ...this, 0 to 300 m/s.
  } jump{};

  struct Wall {
    bool enabled = true;
    double slide_speed = 2.5;  ///< 0 to 300 m/s.
    double jump_out = 7;       ///< 0 to 300 m/s.
    double jump_up = 13;       ///< 0 to 300 m/s.
    double lock_time = 0.15;   ///< 0 to 1 s without steering after a wall jump.
    double climb_speed = 3;    ///< 0 to 300 m/s.
    double stamina = 2;        ///< 0 to 240 s of holding on.
    double coyote_time = 0;    ///< 0 to 0.3 s after leaving a wall, in which a wall jump is still allowed.
  } wall{};

  struct Dash {
    bool enabled = true;
    double speed = 18;      ///< 0 to 300 m/s.
    double time = 0.15;     ///< 0.01 to 1 s, and at least one tick.
    double cooldown = 0.3;  ///< 0 to 240 s from the start of one dash to the next.
  } dash{};

  struct Ladder {
    double speed = 4;        ///< 0 to 300 m/s.
    double regrab_time = 0;  ///< 0 to 1 s after a jump from a ladder, in which none is caught.
  } ladder{};

  /// 1 to 1,024, with distinct names (letter case aside). The first is for shapes that name none.
  std::vector<Surface> surfaces = default_surfaces();

  /// Characters that touch, crates, projectiles and triggers. A profile cannot change these.
  struct Contact {
    bool enabled = false;    ///< The room is stepped as one. All the rest needs it.
    bool heads = true;       ///< Characters can stand on each other...
    bool sides = true;       ///< ...and block each other sideways. It needs `heads`.
    double push_speed = 3;   ///< 0 to 300 m/s: the fastest that a shove moves a body. 0 only blocks.
    double stomp_speed = 0;  ///< 0 to 300 m/s of rebound from a head. 0 stands on it.

    friend constexpr bool operator==(const Contact&, const Contact&) = default;
  } contact{};

  struct Hazard {
    double inset = 0;  ///< For hazards the body is this much smaller on every side: 0 to under half its size.
  } hazard{};

  struct Crouch {
    bool enabled = false;
    double height = 0.5;  ///< 0.05 m to `body.height`.
    double speed = 3;     ///< 0 to 300 m/s.
  } crouch{};

  struct Swim {
    double speed = 4;          ///< 0 to 300 m/s.
    double sink_speed = 1;     ///< 0 to 300 m/s, while the stick is neither up nor down.
    double acceleration = 30;  ///< 0 to 10,000 m/s².
  } swim{};
};

}  // namespace foothold
