#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "shared/simulation/contact/room_tick.hpp"
#include "shared/simulation/controller/game/ability.hpp"

namespace foothold {

/// Steps a room with contact as one. A tick is, in order:
///
/// 1. the triggers, by where the bodies ended the last tick
/// 2. the commands
/// 3. every character's `before_move`
/// 4. crouching and turning over; the move of all bodies together, which `Crowd` explains; then respawns
/// 5. every character's `after_move`
/// 6. the projectiles
/// 7. the game's `room_tick`
///
/// Only its constructor allocates.
class ContactRoom final : Crowd::Mover {
 public:
  /// The pawns, whose controllers have these `switches`, must stay where they are. Call `restore` next.
  ContactRoom(World world, std::shared_ptr<ShapeSwitches> switches, const Abilities& abilities,
              std::span<Pawn> pawns);
  ContactRoom(const ContactRoom&) = delete;
  ContactRoom& operator=(const ContactRoom&) = delete;

  [[nodiscard]] const RoomState& state() const { return state_; }
  [[nodiscard]] std::span<const RoomEvent> events() const { return events_; }

  /// Goes to just after `tick`. The pawns have their states of then already, and get their ground reports.
  void restore(const RoomState& state, Tick tick);
  /// For a room that begins just after `tick`: puts the waiting crates at their starts, and stands on its
  /// feet whatever is exactly on top of a body.
  void settle(Tick tick);
  void step(Tick tick, std::span<const Input> inputs, std::span<const Command> commands);

 private:
  /// A character's latest run of the tick.
  struct Trial {
    std::optional<AbilityContext> abilities;
    CharacterState start;
    Events events;
    Fate fate = Fate::alive;
  };

  template <class Visit>
  void for_each_pawn(Visit visit);
  void place_character(std::size_t pawn, Position move);
  void place_crate(std::size_t crate, Position move);
  /// Lists every body where it now is.
  void place_bodies();
  void report_ground();
  void list_characters();

  void run_triggers();
  void carry_out(const Command& command);
  void begin_abilities(std::span<const Input> inputs);
  [[nodiscard]] bool still_bears(PieceId support, std::size_t body) const;
  void take_stances();
  BodySet wake_bodies();
  BodySet move_crowds(const BodySet& awake);
  Attempt attempt(std::size_t body, const Company& company) override;
  void move_bodies();
  void fly_projectiles();
  void run_game();

  World world_;
  const CompiledWorld& compiled_;
  std::shared_ptr<ShapeSwitches> switches_;
  std::shared_ptr<Machinery> machinery_;
  Abilities abilities_;
  std::span<Pawn> pawns_;

  Tick tick_;
  RoomState state_;
  Bodies bodies_;
  std::vector<Company> companies_;           // By pawn: what its controller meets between moves.
  std::vector<Company> upturned_companies_;  // The same while it is upside down.
  Crowd crowd_;
  Bodies upturned_bodies_;  // The mirror image, in which those that are upside down move.
  Crowd upturned_crowd_;
  CrateMover crate_mover_;

  // These last for a tick.
  std::vector<Trial> trials_;
  std::vector<Crate> crates_at_start_;
  std::vector<RoomCharacter> characters_;
  std::vector<ProjectileHit> hits_;
  std::vector<RoomEvent> events_;
  std::array<std::uint16_t, kMaxContactCharacters> held_before_{};
};

}  // namespace foothold
