#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/content/importers/model/map.hpp"

namespace foothold::importers {

/// The first four are in the order of `ShapeKind`.
enum class Role : std::uint8_t { solid, one_way, ladder, hazard, spawn, marker, ignore, crate, water, zone };

inline constexpr std::array<std::string_view, 10> kRoleNames{"solid",  "one_way", "ladder", "hazard", "spawn",
                                                             "marker", "ignore",  "crate",  "water",  "zone"};

/// It acts on what is inside it, and stops nothing.
constexpr bool is_volume(Role role) { return role == Role::water || role == Role::zone; }
constexpr bool is_shape(Role role) { return role <= Role::hazard || is_volume(role); }

/// Of a role that is a shape's.
constexpr ShapeKind kind_of(Role role) {
  if (!is_volume(role)) return static_cast<ShapeKind>(role);
  return role == Role::water ? ShapeKind::water : ShapeKind::zone;
}

inline bool is_named(const std::optional<std::string>& marker) { return marker && !marker->empty(); }

/// In m/s, along a path that gives none.
inline constexpr double kUsualSpeed = 2;
/// In seconds: the most that a `World` takes for a crumble, a wait or a phase.
inline constexpr double kLongestTime = 3'600;

/// Where a shape moves.
struct Course {
  std::vector<Point> offsets{};  ///< In pixels, with y down.
  std::string property{};        ///< Or else the property that holds the points, or refers to an object.

  bool operator==(const Course&) const = default;
};

struct Crumbling {
  std::optional<double> after{};  ///< In seconds. Empty: it does not crumble.
  std::optional<double> back{};

  bool operator==(const Crumbling&) const = default;
};

/// What a rule or a convention says of a thing. Whatever is said first stands.
struct Meaning {
  std::optional<Role> role{};
  std::optional<std::string> surface{};
  std::optional<Slope> slope{};
  std::optional<Course> path{};
  std::optional<double> speed{};  ///< In pixels a second.
  std::optional<bool> droppable{};
  std::optional<int> collision_layer{};
  // Each of these three is a marker's name, an object's id, or empty for none.
  std::optional<std::string> off_while{};
  std::optional<std::string> on_while{};
  std::optional<std::string> path_while{};
  std::optional<Crumbling> crumble{};
  std::optional<int> pushers{};
  std::optional<Point> wind{};  ///< In pixels a second, with y down.
  std::optional<double> gravity{};
  // Of the path. The times are in seconds.
  std::optional<bool> loop{};
  std::optional<double> wait{};
  std::optional<double> phase{};

  bool operator==(const Meaning&) const = default;

  [[nodiscard]] bool crumbles() const { return crumble && crumble->after; }
  [[nodiscard]] bool has_trigger() const {
    return is_named(off_while) || is_named(on_while) || (path && is_named(path_while)) || crumbles();
  }

  /// Returns whether `later` said anything new.
  bool complete_with(const Meaning& later) {
    bool changed = false;
    const auto fill = [&](auto& own, const auto& other) {
      if (own || !other) return;
      own = other;
      changed = true;
    };
    fill(role, later.role);
    fill(surface, later.surface);
    fill(slope, later.slope);
    fill(path, later.path);
    fill(speed, later.speed);
    fill(droppable, later.droppable);
    fill(collision_layer, later.collision_layer);
    fill(off_while, later.off_while);
    fill(on_while, later.on_while);
    fill(path_while, later.path_while);
    fill(crumble, later.crumble);
    fill(pushers, later.pushers);
    fill(wind, later.wind);
    fill(gravity, later.gravity);
    fill(loop, later.loop);
    fill(wait, later.wait);
    fill(phase, later.phase);
    return changed;
  }

  /// Roughly what a copy takes, besides its own size.
  [[nodiscard]] std::size_t bytes() const {
    const auto size = [](const std::optional<std::string>& text) { return text ? text->size() : 0; };
    return size(surface) + size(off_while) + size(on_while) + size(path_while) +
           (path ? path->offsets.size() * sizeof(Point) + path->property.size() : 0);
  }
};

inline constexpr std::array<std::string_view, 4> kSlopeNames{"rising", "falling", "ceiling_rising",
                                                             "ceiling_falling"};
inline constexpr std::array<Slope, 4> kSlopes{{{0, 1, false}, {1, 0, false}, {1, 0, true}, {0, 1, true}}};

}  // namespace foothold::importers
