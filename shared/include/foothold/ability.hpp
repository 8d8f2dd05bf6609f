// A game's own movement: code that runs inside every character's tick, on the server and in every client.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "foothold/contact.hpp"
#include "foothold/event.hpp"
#include "foothold/game_state.hpp"
#include "foothold/ground.hpp"
#include "foothold/input.hpp"
#include "foothold/math.hpp"
#include "foothold/world.hpp"

namespace foothold {

struct AbilityContext;

/// One character during one tick. It lasts for the call that it is passed to, and allocates nothing.
class AbilityTick {
 public:
  AbilityTick(const AbilityTick&) = delete;
  AbilityTick& operator=(const AbilityTick&) = delete;

  [[nodiscard]] Tick tick() const;
  [[nodiscard]] const World& world() const;
  /// The speed that covers `distance` in a second.
  [[nodiscard]] Speed per_second(Length distance) const;

  /// Change it in `before_move`, and the controller gets the changed one.
  [[nodiscard]] Input& input();
  /// Whether the game's button (0 to 15) is held now, and was not on the tick before.
  [[nodiscard]] bool pressed(int button) const;
  [[nodiscard]] bool pressed_jump() const;

  [[nodiscard]] const CharacterState& state() const;
  [[nodiscard]] GameState& game();
  /// The game's own state, as in `GameState::as`.
  template <class Own>
  [[nodiscard]] Own& own() {
    return game().as<Own>();
  }
  /// As the character stands now.
  [[nodiscard]] const GroundReport& ground();
  /// This tick's so far.
  [[nodiscard]] const Events& events() const;

  /// The first marker of this name that the body touches, or `none`.
  [[nodiscard]] MarkerId touching(std::string_view marker) const;
  /// As `Controller::cast_ray`.
  [[nodiscard]] std::optional<RayHit> cast_ray(Position from, Position to) const;
  /// Whether the body would be clear of solids with its feet there.
  [[nodiscard]] bool fits(Position feet) const;
  /// Whether `GameState::frozen_until` holds it during this tick.
  [[nodiscard]] bool is_frozen() const;
  /// Its own, which multiplies a zone's.
  [[nodiscard]] Ratio gravity_scale() const;

  // In a room with contact, these give it as it was when the tick began. Elsewhere there is nobody and
  // nothing.
  /// This character's own, among `characters()`.
  [[nodiscard]] PlayerId id() const;
  [[nodiscard]] std::span<const RoomCharacter> characters() const;
  [[nodiscard]] std::span<const Crate> crates() const;
  [[nodiscard]] const RoomData& room_data() const;

  /// An ordinary jump, with its event and variable height, from wherever the character is.
  void jump();
  /// As `Controller::launch`. Speeds are cut to `kMaxSpeed`.
  void launch(Velocity velocity);
  /// A character on the ground stays there unless the velocity is upward.
  void set_velocity(Velocity velocity);
  /// To `feet`, or up to 0.25 m straight up, down or aside from there. It arrives as at a spawn: at rest,
  /// with any jump or dash ended, and its dash and stamina refilled. False, with nothing changed, when the
  /// body does not fit. So for the next two.
  bool teleport(Position feet);
  bool set_spawn(Position feet);
  bool set_profile(ProfileId profile);
  void respawn();

  // These four leave its speed, jumps, dashes, stamina and footsteps as they are.
  /// Moves it as far as solids allow, by at most 15 m each way, and returns how far that was. On the ground
  /// it follows slopes and steps, unless the offset is upward. A hazard on the way counts.
  Position move_by(Position offset);
  /// Puts it there, or up to 0.25 m straight up, down or aside, whatever lies between. It is drawn without a
  /// streak. False, with nothing changed, when the body does not fit.
  bool warp_by(Position offset);
  /// Adds to this tick's move, as a zone's wind does. In `after_move` it is too late, and does nothing.
  void add_wind(Velocity wind);
  /// It lasts until it is set again, through respawns too, and is cut to `kMaxGravityScale`. Under a negative
  /// one the character is upside down from its next move.
  void set_gravity_scale(Ratio scale);

  /// Adds an `EventType::game`, which reaches the server's hook and every client that sees the character.
  void emit(std::uint16_t code, std::int32_t value = 0);

 private:
  friend AbilityContext;
  explicit AbilityTick(AbilityContext& context) : context_(context) {}

  AbilityContext& context_;
};

/// Each function must be pure: it reads nothing but its `AbilityTick` and constants, keeps nothing outside
/// the game state, and computes in integers. It is run again for ticks that are predicted anew, and on
/// several threads at once. An exception ends the room on a server, and leaves `update` in a client.
/// They run while the character is frozen too, with a neutral input.
struct Abilities {
  /// At most 64 bytes. A server refuses a client whose version differs: change it whenever the code changes.
  std::string version{};
  std::function<void(AbilityTick&)> before_move{};
  std::function<void(AbilityTick&)> after_move{};
  /// Only in a room with contact: once a tick, after all the characters.
  std::function<void(RoomTick&)> room_tick{};
};

}  // namespace foothold
