#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "foothold/controller.hpp"

namespace foothold::test {

/// Counts the ticks on which each mode, event, surface and situation occurs.
class FeatureCounts {
 public:
  FeatureCounts() {
    // The later modes and events need settings or shapes that the levels counted here do not have.
    for (int i = 0; i <= static_cast<int>(Mode::dead); ++i) note(name_of(static_cast<Mode>(i)), false);
    for (int i = 0; i <= static_cast<int>(EventType::respawned); ++i) {
      note(name_of(static_cast<EventType>(i)), false);
    }
    for (const Surface& surface : default_surfaces()) note(surface.name, false);
  }

  void add(const World& world, const CharacterState& state, const StepResult& result) {
    const GroundReport& report = result.ground;
    const Shape none;
    const Shape& ground =
        report.grounded ? world.level().shapes.at(static_cast<std::size_t>(report.shape)) : none;
    const bool one_way = ground.kind == ShapeKind::one_way;
    ++ticks_;
    note(name_of(state.mode), true);
    for (const Event& event : result.events) note(name_of(event.type), true);
    if (report.grounded) note(world.surface(report.surface).name, true);
    note("slope", report.on_slope);
    note("wedged", report.grounded && is_in(world, "v_pit", to_metres(state.position)));
    note("near edge", report.near_edge);
    note("over void", report.over_void);
    note("passing through", report.passing_through);
    note("coyote window", report.can_coyote_jump);
    note("sloped one-way", one_way && report.on_slope);
    note("undroppable one-way", one_way && !report.can_drop && !ground.droppable);
    note("ladder top", ground.kind == ShapeKind::ladder);
    note("riding a solid", ground.path && !one_way);
    note("riding a one-way", ground.path && one_way);
    note("speed from a platform", state.carried_speed != Speed{});
  }

  [[nodiscard]] int ticks() const { return ticks_; }

  [[nodiscard]] std::vector<std::string> rarer_than(int ticks) const {
    std::vector<std::string> rare;
    for (const auto& [feature, count] : counts_) {
      if (count < ticks) rare.push_back(feature);
    }
    return rare;
  }

 private:
  static bool is_in(const World& world, std::string_view area, Point at) {
    const std::vector<Marker>& markers = world.level().markers;
    return std::any_of(markers.begin(), markers.end(), [&](const Marker& marker) {
      return at.x > marker.min.x && at.x < marker.max.x && at.y > marker.min.y && at.y < marker.max.y &&
             marker.name == area;
    });
  }

  void note(std::string_view feature, bool occurs) {
    auto entry = counts_.find(feature);
    if (entry == counts_.end()) entry = counts_.emplace(feature, 0).first;
    if (occurs) ++entry->second;
  }

  std::map<std::string, int, std::less<>> counts_;
  int ticks_ = 0;
};

}  // namespace foothold::test
