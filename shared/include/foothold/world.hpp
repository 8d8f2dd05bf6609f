#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

#include "foothold/level.hpp"
#include "foothold/settings.hpp"
#include "foothold/state.hpp"
#include "foothold/units.hpp"

namespace foothold {

struct CompiledWorld;

/// Besides the standard one.
inline constexpr std::size_t kMaxProfiles = 63;

/// A level and its settings, checked and turned into integers.
/// It never changes: copies share one world, and any thread may read it.
class World {
 public:
  /// Throws `InputError` naming the setting, shape or spawn point that cannot be used.
  ///
  /// `profiles` are further settings that single characters can be switched to: a faster class, or a
  /// power-up. Each has the `tick_rate` and `body.layers` of `settings`, and its `surfaces` are ignored.
  explicit World(Level level, Settings settings = {}, std::vector<Settings> profiles = {});

  [[nodiscard]] const Level& level() const;
  [[nodiscard]] const Settings& settings() const;
  /// Element n is profile n + 1.
  [[nodiscard]] const std::vector<Settings>& profiles() const;
  /// The body of a character with these feet. Throws `std::out_of_range` for a profile that the world lacks.
  [[nodiscard]] Area body(Position feet, ProfileId profile = ProfileId::standard) const;
  /// The body that a character has now, which is lower while it crouches. It throws as `body` does.
  [[nodiscard]] Area body_of(const CharacterState& state) const;
  /// Throws `std::out_of_range` for an id that is not this world's, such as `none`. So does `area`.
  [[nodiscard]] const Marker& marker(MarkerId id) const;
  /// A marker's place in integers, as a tick must use it.
  [[nodiscard]] Area area(MarkerId id) const;
  /// In the level's order.
  [[nodiscard]] std::vector<MarkerId> markers_named(std::string_view name) const;
  /// The shapes that lie wholly in `area` before any path moves them, in order. To find a door, draw a marker
  /// around it. It looks at every shape, so ask once.
  [[nodiscard]] std::vector<ShapeId> shapes_within(Area area) const;
  /// The first marker of this name that touches `area`, or `none`. It allocates nothing.
  [[nodiscard]] MarkerId marker_touching(Area area, std::string_view name) const;
  /// Throws `std::out_of_range` for an id that is not this world's, such as `none`.
  [[nodiscard]] const Surface& surface(SurfaceId id) const;
  /// How far its path has moved a shape after `tick`; zero for a shape without one. For a path that a
  /// room with contact drives, ask `ShapeSwitches::offset`.
  /// Throws `std::out_of_range` for a shape that the level lacks, such as `none`.
  [[nodiscard]] Position offset(ShapeId shape, Tick tick) const;

 private:
  friend CompiledWorld;

  std::shared_ptr<const CompiledWorld> compiled_;
};

}  // namespace foothold
