#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "shared/simulation/timeline/environment.hpp"
#include "shared/simulation/timeline/island.hpp"
#include "shared/support/prefetch.hpp"

namespace foothold {

/// An island with its recent history: the inputs, commands and states of each tick. It can go back to one of
/// those ticks, and simulate again from there.
///
/// The server only ever advances, and reads the history for snapshots and lag compensation. Prediction and
/// the other players go back when the server corrects them. Playback restores the states that a recording
/// holds. Where a function takes `pawn`, that is an index into the island.
class Timeline {
 public:
  /// The island begins just after `tick`, with a pawn for each state. At least `ticks_kept` are remembered.
  /// With contact, the pawns are players 0, 1 and so on, and the level's crates are at their starts.
  Timeline(const Environment& environment, Tick tick, std::span<const FullState> states, int ticks_kept);
  /// For a room with contact, from a keyframe that `is_valid`. It ties the room's triggers into
  /// `environment.switches`, so no two such timelines may share those.
  Timeline(const Environment& environment, const Keyframe& start, int ticks_kept);

  [[nodiscard]] Tick now() const { return island_.tick; }
  [[nodiscard]] const Pawn& pawn(std::size_t pawn = 0) const { return island_.pawns[pawn]; }
  [[nodiscard]] Controller& controller(std::size_t pawn = 0) { return island_.pawns[pawn].controller; }
  [[nodiscard]] std::uint64_t hash(std::size_t pawn = 0) const {
    const FullState& state = island_.pawns[pawn].state;
    return island_.has_game_state ? state.hash() : hash_of(state.character);
  }

  /// Runs the next tick, with an input for each pawn and the commands scheduled for it.
  void advance(std::span<const Input> inputs);
  void advance(Input input) { advance({&input, 1}); }
  /// Runs the next tick again, with the inputs that the history has for it.
  void resimulate();

  /// Goes back to just after a tick that it remembers. The later ticks' inputs stay, for `resimulate`.
  void rewind(Tick tick);
  /// Puts these states in place of those after `tick`, which may be any tick, and goes there.
  void restore(Tick tick, std::span<const FullState> states);

  // These are for a room with contact. An empty pawn's input is kept, but not used.
  [[nodiscard]] std::size_t pawns() const { return island_.pawns.size(); }
  [[nodiscard]] const RoomState& room() const { return island_.contact->state(); }
  [[nodiscard]] const RoomState& room_at(Tick tick) const {
    return rooms_[static_cast<std::size_t>(tick.count) & mask_];
  }
  /// Those of the last tick.
  [[nodiscard]] std::span<const RoomEvent> room_events() const { return island_.contact->events(); }
  /// Of all its characters and all the rest, after a tick that it remembers.
  [[nodiscard]] std::uint64_t room_hash(Tick tick) const;
  [[nodiscard]] Keyframe keyframe(Tick tick) const;
  /// Forgets the history, and goes there. It `is_valid`, and has as many pawns.
  void restore(const Keyframe& keyframe);

  /// Its tick is not before that of any command still scheduled.
  void schedule(const Command& command) { commands_.push_back(command); }
  /// Those for the ticks after `base`, up to `end`.
  [[nodiscard]] std::span<const Command> commands_between(Tick base, Tick end) const;
  /// The ticks up to this one will not be run or asked about again.
  void forget_commands(Tick through);

  [[nodiscard]] int capacity() const { return static_cast<int>(mask_ + 1); }
  [[nodiscard]] bool remembers(Tick tick) const { return tick >= oldest_ && tick <= island_.tick; }
  // These are for a tick that it remembers, and give what was there after it.
  [[nodiscard]] Input input_at(Tick tick, std::size_t pawn = 0) const {
    return frames_[index(tick, pawn)].input;
  }
  [[nodiscard]] const CharacterState& character_at(Tick tick, std::size_t pawn = 0) const {
    return frames_[index(tick, pawn)].character;
  }
  [[nodiscard]] FullState state_at(Tick tick, std::size_t pawn = 0) const {
    return {character_at(tick, pawn), games_.empty() ? GameState{} : games_[index(tick, pawn)]};
  }
  void set_input(Tick tick, Input input, std::size_t pawn = 0) { frames_[index(tick, pawn)].input = input; }

  // Waiting for memory is most of a tick's cost. Whoever steps many islands calls the first of these for
  // each, and then the second, so that all the waits overlap. The island has a pawn.
  void prefetch() const {
    foothold::prefetch(pawn(), 2 * sizeof(CharacterState));
    foothold::prefetch(pawn().result, sizeof(GroundReport) + sizeof(std::size_t));
    foothold::prefetch(frames_[index(now() + 1, 0)]);
  }
  void prefetch_surroundings() const;

 private:
  struct Frame {
    CharacterState character;
    Input input;
  };

  [[nodiscard]] std::size_t index(Tick tick, std::size_t pawn) const {
    return (static_cast<std::size_t>(tick.count) & mask_) * inputs_.size() + pawn;
  }
  /// The pawns have no states yet.
  Timeline(Environment environment, Tick tick, std::size_t pawns, int ticks_kept);
  void run_tick(std::span<const Input> inputs);
  /// Adds the island as it now is to the history.
  void remember();

  Island island_;
  bool has_game_;
  Tick oldest_;
  std::size_t mask_;
  std::vector<Frame> frames_;     // A ring of ticks, each with a frame for every pawn.
  std::vector<GameState> games_;  // The same, but empty without game state: it is twice the size of a frame.
  std::vector<RoomState> rooms_;  // A ring of ticks. Empty without contact.
  std::vector<Command> commands_;
  std::vector<Input> inputs_;  // One tick's, side by side.
};

/// A room with contact as a level begins, just after `tick`: `pawns` empty places, and the crates at their
/// starts.
Keyframe opening_keyframe(const Environment& environment, Tick tick, std::size_t pawns, std::uint64_t seed);

}  // namespace foothold
