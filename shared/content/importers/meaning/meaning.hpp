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
enum class Role : std::uint8_t { solid, one_way, ladder, hazard, spawn, marker, ignore };

inline constexpr std::array<std::string_view, 7> kRoleNames{"solid", "one_way", "ladder", "hazard",
                                                            "spawn", "marker",  "ignore"};

constexpr bool is_shape(Role role) { return role <= Role::hazard; }

/// In m/s, along a path that gives none.
inline constexpr double kUsualSpeed = 2;

/// Where a shape moves.
struct Course {
  std::vector<Point> offsets{};  ///< In pixels, with y down.
  std::string property{};        ///< Or else the property that holds the points, or refers to an object.

  bool operator==(const Course&) const = default;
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

  bool operator==(const Meaning&) const = default;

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
    return changed;
  }

  /// Roughly what a copy takes.
  [[nodiscard]] std::size_t bytes() const {
    return sizeof(Meaning) + (surface ? surface->size() : 0) +
           (path ? path->offsets.size() * sizeof(Point) + path->property.size() : 0);
  }
};

inline constexpr std::array<std::string_view, 4> kSlopeNames{"rising", "falling", "ceiling_rising",
                                                             "ceiling_falling"};
inline constexpr std::array<Slope, 4> kSlopes{{{0, 1, false}, {1, 0, false}, {1, 0, true}, {0, 1, true}}};

}  // namespace foothold::importers
