// A whole recording, checked and put in order of time.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "shared/net/protocol/protocol.hpp"
#include "shared/replay/block.hpp"
#include "shared/replay/room_log.hpp"

namespace foothold::replay {

/// One character's stay in one level.
struct Track {
  PlayerId player;
  Tick first{};
  Tick last{};  ///< A client may have predicted further, and then taken that back.
  std::vector<Segment> segments{};
  std::string left{};  ///< Why, if it did.
};

/// The time that a room spent in one level.
struct Stage {
  /// The first that has a character, or with contact the first at all.
  [[nodiscard]] std::optional<Tick> first_played() const;

  World world;
  Tick first;
  std::vector<Track> tracks{};     ///< By their first ticks.
  std::vector<Switch> switches{};  ///< In the order that they became known.
  std::vector<Correction> corrections{};
  // With contact, in place of tracks and their corrections:
  RoomLog room{};
  std::vector<RoomCorrection> room_corrections{};
  /// For each switch, no later one in the list is for a tick before this.
  std::vector<Tick> switch_horizons{};
  std::size_t switch_count = 0;  ///< With each shape of a group counted.
};

struct Recording {
  Header header;
  std::vector<Stage> stages;  ///< At least one.
  Tick first;
  Tick last;
  bool cut_short = true;
  std::size_t switch_count = 0;  ///< Of all its stages.
  std::vector<AttendanceNote> attendance{};
  /// Each one's names, by the tick from which it had them.
  std::map<PlayerId, std::map<Tick, std::string>> names{};
};

/// Throws `InputError`, naming `name`.
Recording read_recording(Bytes file, const std::string& name);

/// The most that a reader of this stage keeps at a time. A client keeps more than its room.
std::size_t max_switches_kept(const Stage& stage);

/// Follows a stage's switches through time, remembering no more of them than a room would.
class SwitchReader {
 public:
  explicit SwitchReader(ShapeSwitches& switches) : switches_(switches) {}

  void restart(const Stage& stage);
  /// Takes in those that were known when `tick` ran. Throws `InputError` for more than any room has.
  void advance(Tick tick);

 private:
  void tidy();

  ShapeSwitches& switches_;
  const Stage* stage_ = nullptr;
  std::size_t next_ = 0;
  std::size_t tidy_at_ = 0;
};

}  // namespace foothold::replay
