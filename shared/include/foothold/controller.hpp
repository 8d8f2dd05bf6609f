#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "foothold/event.hpp"
#include "foothold/input.hpp"
#include "foothold/state.hpp"
#include "foothold/units.hpp"
#include "foothold/world.hpp"

namespace foothold {

enum class Side : std::int8_t { left = -1, none = 0, right = 1 };

/// What a character's probes find. In the air the normal is straight up, with no shape and no surface.
struct GroundReport {
  bool grounded = false;
  Vector<Ratio> normal{{}, kOne};
  Angle slope_angle;
  bool on_slope = false;  ///< On ground steeper than one degree.
  ShapeId shape = ShapeId::none;
  SurfaceId surface = SurfaceId::none;
  bool near_edge = false;        ///< Exactly one edge ray finds no ground...
  Side edge = Side::none;        ///< ...this one.
  bool over_void = false;        ///< Neither finds any.
  bool can_drop = false;         ///< Every support is a droppable one-way platform.
  bool passing_through = false;  ///< A one-way platform runs through the body.
  bool can_coyote_jump = false;  ///< A press on the next tick would jump, though the ground is gone.
  Side wall = Side::none;        ///< With walls on both sides, the one that it faces.

  friend constexpr bool operator==(const GroundReport&, const GroundReport&) = default;
};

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

class CandidateCache;

/// Moves characters. Every result is a pure function of the world and the arguments, with the same bits
/// on every platform.
///
/// A controller caches the shapes around its last call, so one per character is fastest. The cache never
/// changes a result, but it does mean that a controller serves one thread at a time.
/// Each `tick` argument names the tick that comes next: it says where moving platforms are.
class Controller {
 public:
  explicit Controller(World world);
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

  /// Runs one tick. It allocates nothing.
  StepResult step(CharacterState& state, Input input, Tick tick);

  /// Moves a character to `position`, or the nearest free place within 0.25 m, at rest.
  /// False, with nothing changed, when there is none.
  bool teleport(CharacterState& state, Position position, Tick tick);
  /// Throws a character into the air. This opens no coyote window.
  void launch(CharacterState& state, Velocity velocity);

  /// The report that the step which made `state` gave.
  [[nodiscard]] GroundReport report(const CharacterState& state, Tick tick);
  /// The report for a character whose feet were at `position`, or on the ground within the foot probe's
  /// reach of it.
  [[nodiscard]] GroundReport probe(Position position, Tick tick = {});
  /// The next landing of a character that holds `input`. Empty when it dies first, or does not land
  /// within `max_ticks`.
  [[nodiscard]] std::optional<Landing> predict_fall(CharacterState state, Input input, Tick tick,
                                                    int max_ticks = 600);

 private:
  World world_;
  std::unique_ptr<CandidateCache> cache_;
};

}  // namespace foothold
