#pragma once

#include <memory>

#include "foothold/level.hpp"
#include "foothold/settings.hpp"
#include "foothold/units.hpp"

namespace foothold {

struct CompiledWorld;

/// A level and its settings, checked and turned into integers.
/// It never changes: copies share one world, and any thread may read it.
class World {
 public:
  /// Throws `InputError` naming the setting, shape or spawn point that cannot be used.
  explicit World(Level level, Settings settings = {});

  [[nodiscard]] const Level& level() const;
  [[nodiscard]] const Settings& settings() const;
  /// Throws `std::out_of_range` for an id that is not this world's, such as `none`.
  [[nodiscard]] const Surface& surface(SurfaceId id) const;
  /// How far its path has moved a shape after `tick`; zero for a shape without one.
  /// Throws `std::out_of_range` for a shape that the level lacks, such as `none`.
  [[nodiscard]] Position offset(ShapeId shape, Tick tick) const;

  /// For Foothold's own layers; the type is not public.
  [[nodiscard]] const CompiledWorld& compiled() const { return *compiled_; }

 private:
  std::shared_ptr<const CompiledWorld> compiled_;
};

}  // namespace foothold
