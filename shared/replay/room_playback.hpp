#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "foothold/replay.hpp"
#include "shared/net/protocol/room_codec.hpp"
#include "shared/replay/recording.hpp"
#include "shared/simulation/timeline/timeline.hpp"

namespace foothold::replay {

/// A place in a level with contact, reached by simulating the whole room from a stored keyframe.
class RoomPlayback {
 public:
  /// Its next tick is the first recorded one from `tick` on, and the stage has such a one. It starts
  /// `switches` afresh. The stage and the abilities must outlive it.
  RoomPlayback(const Stage& stage, const Abilities& abilities, std::shared_ptr<ShapeSwitches> switches,
               Tick tick);

  /// Runs the next recorded tick, which there must be.
  void advance();
  /// Whether the last tick ended a run, so that all up to it have been checked.
  [[nodiscard]] bool is_checked() const { return timeline_->now() == ticks_.last(); }

  /// It remembers the last two ticks, and their commands.
  [[nodiscard]] const Timeline& timeline() const { return *timeline_; }
  void list_characters(std::vector<ReplayCharacter>& characters) const;
  /// The first since it was made.
  [[nodiscard]] const std::optional<Divergence>& divergence() const { return divergence_; }

 private:
  void begin_run(std::size_t index);
  void diverge(Tick first, Tick last);

  const RoomLog& log_;
  Environment environment_;
  SwitchReader switch_reader_;
  std::optional<Timeline> timeline_;
  std::size_t run_ = 0;
  RoomTicks ticks_;
  std::size_t next_change_ = 0;
  std::vector<Input> inputs_;
  std::uint32_t hash_ = 0;
  std::optional<Divergence> divergence_;
};

}  // namespace foothold::replay
