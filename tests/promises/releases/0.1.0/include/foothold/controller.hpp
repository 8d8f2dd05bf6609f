#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "foothold/ability.hpp"
#include "foothold/event.hpp"
#include "foothold/ground.hpp"
#include "foothold/input.hpp"
#include "foothold/state.hpp"
#include "foothold/switches.hpp"
#include "foothold/units.hpp"
#include "foothold/world.hpp"

namespace foothold {

struct StepResult {
  GroundReport ground;
  Events events;
};

struct Landing {
  Tick tick;
  Position position;
  SurfaceId surface = SurfaceId::none;
  Speed speed;  ///< Downward, relative to the ground.
};

struct ControllerInternals;

/// Moves characters. Every result is a pure function of the world and the arguments, with the same bits
/// on every platform.
///
/// A controller caches the shapes around its last call, so one per character is fastest. The cache never
/// changes a result, but it does mean that a controller serves one thread at a time.
/// Each `tick` argument names the tick that comes next: it says where moving platforms are.
class Controller {
 public:
  /// Whoever else holds `switches` may change them between calls.
  explicit Controller(World world, Abilities abilities = {},
                      std::shared_ptr<const ShapeSwitches> switches = {});
  Controller(Controller&&) noexcept;
  Controller& operator=(Controller&&) noexcept;
  ~Controller();

  [[nodiscard]] const World& world() const { return world_; }

  /// A new character whose spawn point is `position`, or the nearest free place within 0.25 m.
  /// Empty when there is none.
  [[nodiscard]] std::optional<CharacterState> start(Position position, Velocity velocity = {},
                                                    Tick tick = {});
  /// A new character at one of the level's spawn points, counted round and round. While a moving solid
  /// covers the point, it waits in `Mode::dead`. Throws `InputError` when the level has no spawn point.
  [[nodiscard]] CharacterState spawn(std::size_t index, Tick tick = {});

  /// Runs one tick, without the abilities. It allocates nothing.
  StepResult step(CharacterState& state, Input input, Tick tick);
  /// Runs one tick with them.
  StepResult step(CharacterState& state, GameState& game, Input input, Tick tick);

  /// Moves a character to `position`, or the nearest free place within 0.25 m, at rest.
  /// False, with nothing changed, when there is none.
  bool teleport(CharacterState& state, Position position, Tick tick);
  /// Throws a character into the air. This opens no coyote window.
  void launch(CharacterState& state, Velocity velocity);
  /// Moves its spawn point to `position`, or the nearest free place within 0.25 m. False when there is none.
  bool set_spawn(CharacterState& state, Position position, Tick tick);
  void respawn(CharacterState& state, Tick tick);
  /// False, with nothing changed, for a profile that the world lacks, or whose body does not fit here or at
  /// the spawn point.
  bool set_profile(CharacterState& state, ProfileId profile, Tick tick);

  /// The report that the step which made `state` gave.
  [[nodiscard]] GroundReport report(const CharacterState& state, Tick tick);
  /// The report for a character whose feet were at `position`, or on the ground within the foot probe's
  /// reach of it.
  [[nodiscard]] GroundReport probe(Position position, Tick tick = {});
  /// The next landing of a character that holds `input`, abilities aside.
  /// Empty when it dies first, or does not land within `max_ticks`.
  [[nodiscard]] std::optional<Landing> predict_fall(CharacterState state, Input input, Tick tick,
                                                    int max_ticks = 600);
  /// The first solid on the body's layers between two points. A ray that starts inside a box hits at once.
  [[nodiscard]] std::optional<RayHit> cast_ray(Position from, Position to, Tick tick = {}) const;

 private:
  friend ControllerInternals;

  World world_;
  std::unique_ptr<ControllerInternals> internals_;
};

}  // namespace foothold
