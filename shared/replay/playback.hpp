#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "foothold/replay.hpp"
#include "shared/replay/recording.hpp"
#include "shared/replay/room_playback.hpp"
#include "shared/simulation/timeline/timeline.hpp"

namespace foothold::replay {

/// A place in a recording, reached by simulating from the stored states.
class Playback {
 public:
  /// The recording must outlive it.
  Playback(const Recording& recording, Abilities abilities);

  bool step();
  void seek(Tick tick);
  std::optional<Divergence> verify();

  [[nodiscard]] Tick tick() const { return tick_; }
  [[nodiscard]] const World& world() const { return stage_->world; }
  [[nodiscard]] const std::shared_ptr<ShapeSwitches>& switches() const { return switches_; }
  [[nodiscard]] const std::vector<ReplayCharacter>& characters() const { return characters_; }
  /// Empty without contact, and at a tick that is not recorded.
  [[nodiscard]] const RoomState& room() const;
  [[nodiscard]] const Abilities& abilities() const { return abilities_; }
  [[nodiscard]] const std::optional<Divergence>& divergence() const { return divergence_; }

 private:
  /// Where one of `characters_` is in its track.
  struct Cursor {
    const Track* track;
    const Segment* segment;
    Timeline timeline;
    std::size_t next_input = 0;
    std::uint32_t hash = 0;
  };

  [[nodiscard]] std::optional<Tick> next_tick() const;
  void enter(const Track& track, const Segment& segment);
  void run(Tick tick);
  void run(Cursor& cursor, ReplayCharacter& character);
  void run_room();
  void diverge(const Divergence& found);

  const Recording& recording_;
  Abilities abilities_;
  std::shared_ptr<ShapeSwitches> switches_ = std::make_shared<ShapeSwitches>();
  SwitchReader switch_reader_{*switches_};
  const Stage* stage_ = nullptr;
  std::size_t next_track_ = 0;
  Tick tick_;
  std::vector<Cursor> cursors_;
  std::optional<RoomPlayback> room_;  // In place of cursors, once a tick with contact has run.
  std::vector<ReplayCharacter> characters_;
  std::optional<Divergence> divergence_;
};

}  // namespace foothold::replay

namespace foothold {

/// What is behind a `Replay`.
struct ReplayInternals {
  static ReplayInternals& of(Replay& replay) { return *replay.internals_; }

  ReplayInternals(replay::Recording whole, Abilities abilities);

  replay::Recording recording;
  ReplayInfo info;
  replay::Playback playback;
};

}  // namespace foothold
