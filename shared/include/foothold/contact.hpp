// Rooms that are one simulation: what is in them, and a game's own code for the whole room. docs/contact.md
// has the rules.
#pragma once

#include <array>
#include <cstdint>
#include <new>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

#include "foothold/event.hpp"
#include "foothold/game_state.hpp"
#include "foothold/ground.hpp"
#include "foothold/input.hpp"
#include "foothold/world.hpp"

namespace foothold {

/// Players and AI together, in a room with contact.
inline constexpr std::size_t kMaxContactCharacters = 64;
inline constexpr std::size_t kMaxProjectiles = 256;
/// Shapes that `RoomTick::switch_shape` has off at one time.
inline constexpr std::size_t kMaxShapesOff = 1'024;
inline constexpr std::size_t kRoomDataBytes = 4'096;

/// What a game adds to a room's state. Keyframes, rollback, hashes and recordings cover it.
struct RoomData {
  /// All zero when a level begins.
  alignas(8) std::array<unsigned char, kRoomDataBytes> bytes{};

  /// `bytes` as the game's struct. Its default member values do not apply.
  template <class Own>
  [[nodiscard]] Own& as() {
    static_assert(sizeof(Own) <= kRoomDataBytes, "the state is too large");
    static_assert(alignof(Own) <= 8, "the state is over-aligned");
    static_assert(std::has_unique_object_representations_v<Own>,
                  "the state must be plain integers, with no padding between them");
    return *std::launder(reinterpret_cast<Own*>(bytes.data()));
  }
  template <class Own>
  [[nodiscard]] const Own& as() const {
    return const_cast<RoomData*>(this)->as<Own>();
  }

  friend constexpr bool operator==(const RoomData&, const RoomData&) = default;
};

/// An upright box that falls, stacks, and is shoved and stood on.
struct Crate {
  Position position{};            ///< The centre of its underside.
  Position size{kMetre, kMetre};  ///< 0.05 to 20 m each way.
  Velocity velocity{};            ///< Its own, without that of what it rides.
  int pushers = 1;                ///< 1 to 64: how many must shove it together.
  std::int32_t code = 0;          ///< The game's own.

  // The room sets the rest.
  ObjectId id = ObjectId::none;
  Position start{};                 ///< Where it starts again, once crushed or out of the level.
  Speed carried_speed{};            ///< Sideways speed taken from what it rode, until it lands.
  PieceId support = PieceId::none;  ///< What it rests on.
  bool waiting = false;             ///< It is out of the world, while a solid covers its start.
  bool upside_down = false;         ///< A zone makes it fall upward. `position` is still its underside.

  [[nodiscard]] constexpr Area box() const {
    return {{position.x - size.x / 2, position.y}, {position.x + size.x / 2, position.y + size.y}};
  }

  friend constexpr bool operator==(const Crate&, const Crate&) = default;
};

/// A point or a box that flies until it strikes a solid, a crate, or any character but its owner.
struct Projectile {
  Position position{};  ///< Its centre.
  Velocity velocity{};
  PlayerId owner = PlayerId::none;
  Speed gravity{};            ///< What each tick takes off its upward speed.
  Position size{};            ///< 0 to 20 m each way.
  std::uint16_t ticks = 600;  ///< For how many more it flies.
  std::uint16_t code = 0;     ///< The game's own, as is `value`.
  std::int32_t value = 0;

  ObjectId id = ObjectId::none;  ///< The room sets it.

  friend constexpr bool operator==(const Projectile&, const Projectile&) = default;
};

struct ProjectileHit {
  Projectile projectile;  ///< Where it struck. It is gone from the room.
  Vector<Ratio> normal;
  // One of these is what it struck.
  PlayerId character = PlayerId::none;
  ObjectId crate = ObjectId::none;
  ShapeId shape = ShapeId::none;
};

struct RoomCharacter {
  PlayerId id{};
  CharacterState state;
  GameState game;
  GroundReport ground;
  Area body;
  Input input;  ///< Of its last tick.
  /// For a `RoomTick`: the `input.buttons` that are new. None while it is frozen.
  std::uint16_t pressed = 0;
};

struct RoomContext;

/// A whole room at the end of one tick, after everything has moved. It lasts for the call that it is passed
/// to, and allocates nothing. Its spans stay good during that call.
///
/// A call about something that is not there, or with an argument out of range, does nothing and gives false
/// or nothing.
class RoomTick {
 public:
  RoomTick(const RoomTick&) = delete;
  RoomTick& operator=(const RoomTick&) = delete;

  [[nodiscard]] Tick tick() const;
  [[nodiscard]] const World& world() const;
  /// The speed that covers `distance` in a second.
  [[nodiscard]] Speed per_second(Length distance) const;

  [[nodiscard]] RoomData& data();
  /// The game's own state, as in `RoomData::as`.
  template <class Own>
  [[nodiscard]] Own& own() {
    return data().as<Own>();
  }

  /// Players and AI, in the order of their slots. The calls below keep them up to date.
  [[nodiscard]] std::span<const RoomCharacter> characters() const;
  /// This tick's so far.
  [[nodiscard]] std::span<const Event> events(PlayerId character) const;
  [[nodiscard]] std::span<const Crate> crates() const;
  [[nodiscard]] std::span<const Projectile> projectiles() const;
  /// This tick's.
  [[nodiscard]] std::span<const ProjectileHit> hits() const;
  /// Whether a living character or a crate now touches a marker of exactly this name.
  [[nodiscard]] bool is_pressed(std::string_view marker) const;
  /// As `Controller::cast_ray`.
  [[nodiscard]] std::optional<RayHit> cast_ray(Position from, Position to) const;

  // As `AbilityTick`'s.
  bool launch(PlayerId character, Velocity velocity);
  bool teleport(PlayerId character, Position feet);
  bool set_spawn(PlayerId character, Position feet);
  bool respawn(PlayerId character);
  // As `GameRoom`'s.
  bool freeze(PlayerId character, Tick until);
  bool set_game_state(PlayerId character, const GameState& game);

  /// There, or up to 0.25 m straight up, down or aside. Empty when it does not fit, or the room has
  /// `kMaxCrates`.
  std::optional<ObjectId> add(const Crate& crate);
  /// It first moves on the next tick. Empty when the room has `kMaxProjectiles`.
  std::optional<ObjectId> add(const Projectile& projectile);
  /// It goes when this call of the game's returns.
  bool remove(ObjectId object);

  // These two act from the next tick.
  /// False when `kMaxShapesOff` are off already.
  bool switch_shape(ShapeId shape, bool on);
  /// Stops a shape where it is on its path, or lets it go on. False beyond `kMaxDrivenPaths`.
  bool run_path(ShapeId shape, bool running);

  /// From `low` to `high`, both included. The server seeds it, and every client draws the same.
  [[nodiscard]] std::int32_t random(std::int32_t low, std::int32_t high);
  /// Adds an `EventType::game` of `PlayerId::none`, for the server's hook and every client. At most 64 a
  /// tick.
  void emit(std::uint16_t code, std::int32_t value = 0, Position position = {});

 private:
  friend RoomContext;
  explicit RoomTick(RoomContext& context) : context_(context) {}

  RoomContext& context_;
};

}  // namespace foothold
