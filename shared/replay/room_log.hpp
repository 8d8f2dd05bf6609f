#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "shared/replay/block.hpp"

namespace foothold::replay {

/// The ticks that one character spent in one level.
struct Stay {
  PlayerId player;
  Tick first{};
  Tick last{};
  std::size_t commands = 0;
  std::string left{};  ///< Why, if it did.
};

/// All that is recorded of a room with contact in one level, checked and in order of time.
class RoomLog {
 public:
  /// It stays encoded until it is played, since it may unfold to many times its size.
  struct Run {
    RoomRun stored;
    Tick first;
    Tick last;
  };

  // These two throw `InputError`.
  void add(RoomRun run, const World& world);
  void add(RoomLeave leave);
  /// Forgets the ticks from `end` on. Nothing is added afterwards.
  void cut(Tick end);

  /// Each has a keyframe, or follows directly on the one before.
  [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }
  /// The index of the first run that lasts until `tick` or beyond, or else the number of runs.
  [[nodiscard]] std::size_t run_reaching(Tick tick) const;
  [[nodiscard]] const std::vector<Stay>& stays() const { return stays_; }

 private:
  void seat(std::size_t pawn, PlayerId player, Tick first);

  std::vector<Run> runs_;
  int runs_since_keyframe_ = 0;
  std::vector<Stay> stays_;
  // Indices into `stays_`.
  std::vector<std::optional<std::size_t>> seated_;  // By pawn.
  std::map<PlayerId, std::size_t> newest_;
};

}  // namespace foothold::replay
