#include "shared/simulation/world/tuning.hpp"

#include <algorithm>
#include <string>

#include "foothold/error.hpp"
#include "shared/simulation/math/decimal.hpp"
#include "shared/simulation/math/exact.hpp"
#include "shared/simulation/math/fixed.hpp"
#include "shared/simulation/world/setting_table.hpp"
#include "shared/simulation/world/settings.hpp"
#include "shared/support/text.hpp"

namespace foothold {
namespace {

/// By way of millionths, which is what a client receives.
Length rounded(double metres) { return scale(kMetre, to_millionths(metres), kMillion); }

/// So that a 0.6 m body fits every 0.6 m gap, however the gap's sides were rounded.
Length rounded_down(double metres) {
  return {static_cast<std::int32_t>(to_millionths(metres) * kMetre.raw / kMillion)};
}

/// Rounding the two sides of a ledge apart can add this much to it.
Length rounded_up(double metres) {
  return to_millionths(metres) > 0 ? rounded_down(metres) + kUnit : Length{};
}

bool rises_to(Length height, Speed take_off, Speed gravity) {
  Length risen{};
  for (Speed speed = take_off - gravity; speed > Speed{} && risen < height; speed -= gravity) {
    risen += in_one_tick(speed);
  }
  return risen >= height;
}

class TuningMaker {
 public:
  explicit TuningMaker(const Settings& settings) : settings_(settings), rate_(settings.tick_rate) {}

  Tuning make() {
    tuning_.max_speed = to_speed(kMaxSpeed, rate_);
    body_and_probes();
    running();
    jumping();
    moves();
    feel();
    crouching();
    swimming();
    contact();
    surfaces();
    return tuning_;
  }

  Tuning make_crouched() {
    make();
    if (!tuning_.crouches) return tuning_;
    tuning_.height = rounded_down(settings_.crouch.height);
    set_ground_speed(speed("crouch.speed", settings_.crouch.speed));
    return tuning_;
  }

 private:
  [[nodiscard]] InputError cannot(const std::string& key, const std::string& cause) const {
    return {key, cause + " at " + std::to_string(rate_) + " ticks a second"};
  }

  [[nodiscard]] Speed honoured(const char* key, Speed speed, bool wanted) const {
    if (speed > tuning_.max_speed) throw InputError(key, "this makes a speed over 300 m/s");
    if (wanted && in_one_tick(speed) == Length{}) throw cannot(key, "this is too slow to move at all");
    return speed;
  }

  [[nodiscard]] Speed speed(const char* key, double metres_per_second) const {
    return honoured(key, to_speed(metres_per_second, rate_), to_millionths(metres_per_second) > 0);
  }

  /// More than a full reversal in one tick makes no difference, and would not fit.
  [[nodiscard]] Speed acceleration(const std::string& key, double per_second_squared,
                                   double friction = 1) const {
    const std::int64_t millionths =
        divide_rounded(to_millionths(per_second_squared) * to_millionths(friction), kMillion);
    const std::int64_t per_tick = divide_rounded(millionths * kMetrePerTick.raw, kMillion * rate_ * rate_);
    if (per_tick == 0 && millionths > 0) throw cannot(key, "this is too small to change a speed");
    return {static_cast<std::int32_t>(std::min<std::int64_t>(per_tick, (tuning_.max_speed * 2).raw))};
  }

  [[nodiscard]] std::uint8_t few_ticks(double seconds) const {
    return static_cast<std::uint8_t>(to_ticks(seconds, rate_));
  }
  [[nodiscard]] std::uint16_t ticks(double seconds) const {
    return static_cast<std::uint16_t>(to_ticks(seconds, rate_));
  }

  void body_and_probes() {
    const Settings::Ground& ground = settings_.ground;
    const Length width = rounded_down(settings_.body.width);
    tuning_.half_width = width / 2;
    tuning_.height = rounded_down(settings_.body.height);
    tuning_.layers = settings_.body.layers;
    tuning_.probe_half_width =
        (ground.probe_width ? rounded(*ground.probe_width) : scale(width, kProbeWidthPercent, 100)) / 2;
    tuning_.probe_reach = std::max(Length{}, rounded(ground.probe_depth) - rounded(ground.probe_offset));
    tuning_.edge_offset =
        ground.edge_offset ? rounded(*ground.edge_offset) : scale(width, kEdgeOffsetPercent, 100);
    tuning_.edge_depth = rounded_up(ground.edge_depth);
    tuning_.stop_at_ledge = ground.stop_at_ledge;
    tuning_.step_height = rounded_up(ground.step_height);
    tuning_.stride = rounded(ground.stride);
  }

  void set_ground_speed(Speed level) {
    tuning_.ground_speed = level;
    tuning_.uphill_speed = honoured("slope.uphill", level * to_ratio(settings_.slope.uphill), false);
    tuning_.downhill_speed = honoured("slope.downhill", level * to_ratio(settings_.slope.downhill), false);
  }

  void running() {
    const Settings::Slope& slope = settings_.slope;
    tuning_.max_angle = scale(kDegree, to_millionths(slope.max_angle), kMillion);
    tuning_.max_gradient = gradient_of(tuning_.max_angle);
    tuning_.min_pull =
        std::max(tuning_.probe_reach + in_one_tick(to_speed(slope.stick_speed, rate_)), tuning_.step_height);
    tuning_.run_speed = speed("run.speed", settings_.run.speed);
    set_ground_speed(tuning_.run_speed);
    tuning_.air_acceleration = acceleration("run.air_acceleration", settings_.run.air_acceleration);
  }

  void jumping() {
    const Settings::Jump& jump = settings_.jump;
    tuning_.gravity = acceleration("jump.gravity", jump.gravity);
    tuning_.max_fall = speed("jump.max_fall", jump.max_fall);
    tuning_.jump_speed = take_off_speed(rounded_up(jump.height));
    tuning_.release_cut = to_ratio(jump.release_cut);
    tuning_.corner_nudge = rounded_up(jump.corner_nudge);
    // A rebound that one tick of gravity undoes would land again on every tick, for ever.
    tuning_.min_rebound = std::max(to_speed(1, rate_), tuning_.gravity);
    tuning_.coyote_ticks = few_ticks(settings_.ground.coyote_time);
    tuning_.buffer_ticks = few_ticks(jump.buffer_time);
    tuning_.drop_speed = speed("one_way.drop_speed", settings_.one_way.drop_speed);
    tuning_.drop_ticks = few_ticks(settings_.one_way.drop_time);
  }

  /// Found by jumping, not by formula, so that the peak is the same at every tick rate.
  [[nodiscard]] Speed take_off_speed(Length height) const {
    Speed low{};
    Speed high = tuning_.max_speed;
    if (!rises_to(height, high, tuning_.gravity)) {
      throw InputError("jump.height", "against jump.gravity " + number_text(settings_.jump.gravity) +
                                          " this needs a take-off over 300 m/s");
    }
    while (low < high) {
      const Speed middle = low + (high - low) / 2;
      if (rises_to(height, middle, tuning_.gravity)) {
        high = middle;
      } else {
        low = middle + Speed{1};
      }
    }
    return low;
  }

  void moves() {
    const Settings::Wall& wall = settings_.wall;
    tuning_.walls = wall.enabled;
    tuning_.wall_slide_speed = speed("wall.slide_speed", wall.slide_speed);
    tuning_.wall_jump = {speed("wall.jump_out", wall.jump_out), speed("wall.jump_up", wall.jump_up)};
    tuning_.wall_climb_speed = speed("wall.climb_speed", wall.climb_speed);
    tuning_.lock_ticks = few_ticks(wall.lock_time);
    tuning_.stamina_ticks = ticks(wall.stamina);

    const Settings::Dash& dash = settings_.dash;
    tuning_.dashes = dash.enabled;
    tuning_.dash_speed = speed("dash.speed", dash.speed);
    tuning_.dash_ticks = few_ticks(dash.time);
    if (dash.enabled && tuning_.dash_ticks == 0) throw cannot("dash.time", "this is less than one tick");
    tuning_.dash_cooldown_ticks = ticks(dash.cooldown);
    tuning_.ladder_speed = speed("ladder.speed", settings_.ladder.speed);
  }

  void feel() {
    const Settings::Jump& jump = settings_.jump;
    tuning_.air_jumps = static_cast<std::uint8_t>(jump.air_jumps);
    tuning_.fall_gravity = to_ratio(jump.fall_gravity);
    tuning_.apex_gravity = to_ratio(jump.apex_gravity);
    tuning_.bends_gravity = tuning_.fall_gravity != kOne || tuning_.apex_gravity != kOne;
    tuning_.apex_speed = to_speed(jump.apex_speed, rate_);
    tuning_.wall_coyote_ticks = few_ticks(settings_.wall.enabled ? settings_.wall.coyote_time : 0);
    tuning_.regrab_ticks = few_ticks(settings_.ladder.regrab_time);
    tuning_.hazard_inset = rounded(settings_.hazard.inset);
    check_inset(std::min(tuning_.half_width * 2, tuning_.height), "the body");
  }

  void check_inset(Length size, const char* what) const {
    if (tuning_.hazard_inset * 2 >= size)
      throw InputError("hazard.inset",
                       number_text(settings_.hazard.inset) + " on every side leaves nothing of " + what);
  }

  void crouching() {
    const Settings::Crouch& crouch = settings_.crouch;
    tuning_.crouches = crouch.enabled;
    if (!crouch.enabled) return;
    if (rounded_down(crouch.height) > tuning_.height) {
      throw InputError("crouch.height", number_text(crouch.height) +
                                            " is taller than body.height, which is " +
                                            number_text(settings_.body.height));
    }
    check_inset(rounded_down(crouch.height), "crouch.height");
    const Speed pace = speed("crouch.speed", crouch.speed);
    static_cast<void>(honoured(
        "crouch.speed", pace * to_ratio(std::max(settings_.slope.uphill, settings_.slope.downhill)), false));
  }

  void swimming() {
    const Settings::Swim& swim = settings_.swim;
    tuning_.swim_speed = speed("swim.speed", swim.speed);
    tuning_.sink_speed = speed("swim.sink_speed", swim.sink_speed);
    tuning_.swim_acceleration = acceleration("swim.acceleration", swim.acceleration);
  }

  void contact() {
    const Settings::Contact& contact = settings_.contact;
    if (contact.enabled && contact.sides && !contact.heads)
      throw InputError("contact.sides", "it needs contact.heads; set both to false, or neither");
    tuning_.push_speed = speed("contact.push_speed", contact.push_speed);
    tuning_.stomp_speed = speed("contact.stomp_speed", contact.stomp_speed);
  }

  void surfaces() {
    const Settings::Run& run = settings_.run;
    for (const Surface& surface : settings_.surfaces) {
      const std::string friction = " x surfaces." + surface.name + ".friction";
      tuning_.surfaces.push_back(
          {acceleration("run.acceleration" + friction, run.acceleration, surface.friction),
           acceleration("run.deceleration" + friction, run.deceleration, surface.friction),
           to_ratio(surface.bounce), to_speed(surface.belt, rate_)});
      tuning_.has_belts |= tuning_.surfaces.back().belt != Speed{};
    }
  }

  const Settings& settings_;
  int rate_;
  Tuning tuning_{};
};

}  // namespace

Tuning make_tuning(const Settings& settings) {
  check_ranges(settings);
  return TuningMaker(settings).make();
}

Tuning make_crouched_tuning(const Settings& settings) { return TuningMaker(settings).make_crouched(); }

void check_settings(const Settings& settings) { make_tuning(settings); }

}  // namespace foothold
