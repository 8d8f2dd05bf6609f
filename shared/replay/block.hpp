// What a recording is made of, as plain data. schemas/replay.fbs says how it is stored.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "foothold/replay.hpp"
#include "shared/net/protocol/switch_batch.hpp"
#include "shared/simulation/controller/game/command.hpp"
#include "shared/simulation/controller/state/state.hpp"
#include "shared/support/buffer.hpp"

namespace foothold::replay {

inline constexpr int kMaxSegmentTicks = 255;
/// A track stores its state at least this often, and a room its keyframe, which bounds the cost of seeking.
inline constexpr int kMaxSegmentsPerState = 16;
/// Commands or switches in one explanation.
inline constexpr std::size_t kMaxNamedCauses = 4;
/// Of a file, with each shape of a group counted. It bounds the time that a small file can take to open.
inline constexpr std::size_t kMaxSwitchesInAFile = std::size_t{1} << 26;

/// A tick's input, and the state after it.
struct Step {
  Input input;
  FullState state;
};

/// A segment's hash takes in every tick, so that even a passing difference shows.
constexpr std::uint32_t folded(std::uint32_t so_far, std::uint64_t hash) {
  return static_cast<std::uint32_t>((hash + so_far) * 0x9E37'79B9'7F4A'7C15 >> 32);
}

/// Consecutive ticks of one character.
struct Segment {
  struct Change {
    int offset;
    Input input;
  };

  [[nodiscard]] Tick last() const { return first + (ticks - 1); }

  std::uint32_t track = 0;
  std::uint32_t hash = 0;
  Tick first{};
  int ticks = 0;
  bool corrected = false;                    ///< `start` does not follow from the segment before.
  std::unique_ptr<const FullState> start{};  ///< Just before `first`. Most segments have none.
  std::vector<Change> inputs{};              ///< It begins with nothing held.
  std::vector<Command> commands{};
};

/// One shape's switch, or a group's.
struct Switch {
  [[nodiscard]] std::size_t count() const { return group ? count_shapes(*group) : 1; }
  template <class Visit>
  void for_each(const Visit& visit) const {
    if (!group) return visit(change);
    for_each_shape(*group, [&](ShapeId shape) { visit(ShapeSwitch{shape, change.from, change.on}); });
  }

  Tick known;  ///< The first tick that was run with knowledge of it.
  ShapeSwitch change;
  std::shared_ptr<const ShapeRuns> group{};  ///< In place of `change.shape`.
};

/// A client's prediction that turned out wrong. Both lists begin at `base`, which was still right.
struct Correction {
  [[nodiscard]] Tick last() const { return base + (static_cast<std::int64_t>(predicted.size()) - 1); }

  Tick base;
  std::vector<Step> predicted{};
  std::vector<Step> rerun{};  ///< With all that the client had just been told.
  std::vector<Command> commands{};
  std::optional<FullState> told{};  ///< The server's, at the last tick. Empty when the cause was a switch.
  bool complete = true;             ///< The client was told all that the server applied.
  bool inputs_lost = false;
  std::uint32_t switches_known = 0;
};

/// Consecutive final ticks of a room with contact, as room_codec.hpp encodes them.
struct RoomRun {
  Buffer keyframe{};  ///< Of the tick before them. Most runs have none.
  Buffer ticks{};
  std::uint32_t hash = 0;
  bool corrected = false;  ///< `keyframe` does not follow from the run before.
};

struct RoomLeave {
  PlayerId player;
  std::string reason;
};

/// A rollback of a room with contact that changed the client's own character.
struct RoomCorrection {
  Explanation::Cause cause = Explanation::Cause::not_deterministic;
  Tick base{};  ///< The ticks after it and up to `last` had been predicted.
  Tick right_until{};
  Tick tick{};
  Tick last{};
  // The character after `tick`. If the cause is an input, also that of `player` at `input_tick`.
  Step predicted{};
  Step actual{};
  PlayerId player = PlayerId::none;
  Tick input_tick{};
  bool alone = true;  ///< The cause gives the actual state with nothing else corrected.
  // The first few that came late, if they are the cause.
  std::vector<Command::Kind> commands{};
  std::vector<ShapeSwitch> switches{};
};

struct Header {
  std::string room;
  bool by_client = false;
  std::string release{};
  bool has_abilities = false;
  std::string game_version{};
};

struct Leave {
  std::uint32_t track;
  std::string reason;
};

/// About a second of a recording.
struct Block {
  std::optional<Header> header{};
  std::optional<World> world{};  ///< It begins a level at `origin`.
  Tick origin{};
  std::vector<PlayerId> joins{};  ///< Each begins a track. A level's tracks count from 0.
  std::vector<Segment> segments{};
  std::vector<Switch> switches{};
  std::vector<Leave> leaves{};
  std::vector<Correction> corrections{};
  bool last = false;
  // With contact, in place of tracks and their corrections:
  std::vector<RoomRun> room_runs{};
  std::vector<RoomLeave> room_leaves{};
  std::vector<RoomCorrection> room_corrections{};

  std::vector<AttendanceNote> attendance{};
};

/// Roughly the memory that it takes, without its world, which is shared.
inline std::size_t weight_of(const Block& block) {
  std::size_t bytes = sizeof block + block.switches.size() * sizeof(Switch);
  // As if no two shapes were neighbours, so that a room goes on in a new file before `kMaxSwitchesInAFile`.
  for (const Switch& each : block.switches) bytes += each.group ? each.count() * sizeof(ShapeRun) : 0;
  for (const Segment& segment : block.segments) {
    bytes += sizeof segment + (segment.start ? sizeof(FullState) : 0) +
             segment.inputs.size() * sizeof(Segment::Change) + segment.commands.size() * sizeof(Command);
  }
  for (const Correction& each : block.corrections)
    bytes += 2 * each.predicted.size() * sizeof(Step) + each.commands.size() * sizeof(Command);
  for (const RoomRun& run : block.room_runs) bytes += sizeof run + run.keyframe.size() + run.ticks.size();
  for (const AttendanceNote& note : block.attendance)
    bytes += sizeof note + note.name.size() + note.transport.size() + note.other_room.size();
  return bytes + block.room_corrections.size() * sizeof(RoomCorrection);
}

}  // namespace foothold::replay
