#include "shared/replay/recording.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <queue>
#include <utility>

#include "shared/replay/block_codec.hpp"
#include "shared/replay/container.hpp"
#include "shared/simulation/controller/state/state.hpp"
#include "shared/simulation/world/compiled_world.hpp"
#include "shared/support/require.hpp"

namespace foothold::replay {
namespace {

constexpr std::size_t kSwitchesBetweenTidying = 64;
// A room goes on in a new file before it has so many.
constexpr std::size_t kMaxAttendanceNotes = std::size_t{1} << 22;

void check(const FullState& state, const World& world) {
  require(is_valid(state.character, CompiledWorld::of(world)), "a state is out of range");
}

Track& track_of(Stage& stage, std::uint32_t number) {
  require(number < stage.tracks.size(), "it tells of a character that never joined");
  return stage.tracks[number];
}

void add_segment(Stage& stage, Segment segment) {
  Track& track = track_of(stage, segment.track);
  if (track.segments.empty()) track.first = segment.first;
  require(track.segments.empty() || segment.first == track.last + 1, "a character's ticks have a gap");
  if (segment.start) check(*segment.start, stage.world);
  track.last = segment.last();
  track.segments.push_back(std::move(segment));
  const auto recent =
      std::span(track.segments).last(std::min<std::size_t>(track.segments.size(), kMaxSegmentsPerState));
  require(
      std::any_of(recent.begin(), recent.end(), [](const Segment& each) { return each.start != nullptr; }),
      "a character's state is missing");
}

void add_room(Stage& stage, Block& block) {
  require(!stage.world.settings().contact.enabled || (block.joins.empty() && block.corrections.empty()),
          "it has a single character's ticks in a level with contact");
  for (RoomRun& run : block.room_runs) stage.room.add(std::move(run), stage.world);
  for (RoomLeave& leave : block.room_leaves) stage.room.add(std::move(leave));
  for (RoomCorrection& correction : block.room_corrections) {
    check(correction.predicted.state, stage.world);
    check(correction.actual.state, stage.world);
    stage.room_corrections.push_back(std::move(correction));
  }
}

void add_switch(Recording& recording, Switch each) {
  Stage& stage = recording.stages.back();
  const auto is_in_level = [&](std::size_t end) { return end <= stage.world.level().shapes.size(); };
  require(each.group ? each.group->empty() || is_in_level(each.group->back().first + each.group->back().count)
                     : is_in_level(static_cast<std::size_t>(each.change.shape) + 1),
          "it switches a shape that the level lacks");
  const std::size_t count = each.count();
  stage.switch_count += count;
  recording.switch_count += count;
  require(recording.switch_count <= kMaxSwitchesInAFile, "it has more switches than any recording");
  stage.switches.push_back(std::move(each));
}

void add_note(Recording& recording, AttendanceNote note) {
  require(recording.attendance.size() < kMaxAttendanceNotes,
          "it has more comings and goings than any recording");
  if (note.kind <= AttendanceNote::Kind::named) recording.names[note.player][note.tick] = note.name;
  recording.attendance.push_back(std::move(note));
}

void add_block(Recording& recording, Block block) {
  const bool is_first = recording.stages.empty();
  require(recording.cut_short, "it goes on after its end");
  require(block.header.has_value() == is_first && (block.world || !is_first), "a block is out of place");
  if (block.header) recording.header = std::move(*block.header);
  if (block.world) recording.stages.push_back({std::move(*block.world), block.origin});
  recording.cut_short = !block.last;

  Stage& stage = recording.stages.back();
  add_room(stage, block);
  for (AttendanceNote& note : block.attendance) add_note(recording, std::move(note));
  for (const PlayerId player : block.joins) stage.tracks.push_back({player});
  for (Segment& segment : block.segments) add_segment(stage, std::move(segment));
  for (Leave& leave : block.leaves) track_of(stage, leave.track).left = std::move(leave.reason);
  for (Switch& each : block.switches) add_switch(recording, std::move(each));
  for (Correction& correction : block.corrections) {
    require(correction.switches_known <= stage.switches.size(), "a correction is out of place");
    for (const Step& step : correction.predicted) check(step.state, stage.world);
    for (const Step& step : correction.rerun) check(step.state, stage.world);
    if (correction.told) check(*correction.told, stage.world);
    stage.corrections.push_back(std::move(correction));
  }
}

void check_crowding(const std::vector<Track>& tracks) {
  std::priority_queue<Tick, std::vector<Tick>, std::greater<>> ends;
  for (const Track& track : tracks) {
    while (!ends.empty() && ends.top() < track.first) ends.pop();
    ends.push(track.last);
    require(ends.size() <= kMaxRoomSize, "it has more characters at once than any room");
  }
}

void settle_switches(Stage& stage) {
  std::vector<Switch>& list = stage.switches;
  stage.switch_horizons.assign(list.size(), Tick{std::numeric_limits<std::int64_t>::max()});
  for (std::size_t i = list.size(); i > 1; --i) {
    list[i - 2].known = std::min(list[i - 2].known, list[i - 1].known);
    stage.switch_horizons[i - 2] = std::min(stage.switch_horizons[i - 1], list[i - 1].change.from);
  }
  ShapeSwitches switches;
  SwitchReader reader(switches);
  reader.restart(stage);
  if (!list.empty()) reader.advance(list.back().known);
}

/// A client runs ahead, and may go back: into the next level, or with its clock. What it did later counts.
/// Nothing lasts until `end`, which moves to the stage's start.
void settle(Stage& stage, bool by_client, std::optional<Tick>& end) {
  std::erase_if(stage.tracks, [](const Track& track) { return track.segments.empty(); });
  for (auto track = stage.tracks.rbegin(); track != stage.tracks.rend(); ++track) {
    if (end) track->last = std::min(track->last, *end - 1);
    if (by_client) end = std::min(end.value_or(track->first), track->first);
    stage.first = std::min(stage.first, track->first);
  }
  stage.room.cut(end.value_or(Tick{std::numeric_limits<std::int64_t>::max()}));
  if (stage.room.runs().empty()) {
    stage.room_corrections.clear();
  } else {
    // The level was announced ahead of its final ticks, and the level before may have those in between.
    stage.first = stage.room.runs().front().first;
  }
  end = stage.first = std::min(end.value_or(stage.first), stage.first);
  std::erase_if(stage.tracks, [](const Track& track) { return track.last < track.first; });
  std::stable_sort(stage.tracks.begin(), stage.tracks.end(),
                   [](const Track& a, const Track& b) { return a.first < b.first; });
  check_crowding(stage.tracks);

  settle_switches(stage);
}

void settle(Recording& recording) {
  std::optional<Tick> end;
  for (auto stage = recording.stages.rbegin(); stage != recording.stages.rend(); ++stage)
    settle(*stage, recording.header.by_client, end);
  std::optional<Tick> first;
  const auto cover = [&](Tick from, Tick to) {
    recording.last = first ? std::max(recording.last, to) : to;
    first = first.value_or(from);
  };
  for (const Stage& stage : recording.stages) {
    for (const Track& track : stage.tracks) cover(track.first, track.last);
    for (const RoomLog::Run& run : stage.room.runs()) cover(run.first, run.last);
  }
  recording.first = first.value_or(recording.stages.front().first);
  if (!first) recording.last = recording.first;
}

}  // namespace

std::optional<Tick> Stage::first_played() const {
  if (!room.runs().empty()) return room.runs().front().first;
  if (!tracks.empty()) return tracks.front().first;
  return std::nullopt;
}

Recording read_recording(Bytes file, const std::string& name) {
  std::size_t offset = 0;  // Of the block that is being read, if any.
  try {
    Unpacker blocks(file);
    Recording recording;
    for (offset = blocks.offset(); const std::optional<Buffer> bytes = blocks.next();
         offset = blocks.offset())
      add_block(recording, decode_block(*bytes));
    require(recording.cut_short || offset == file.size(), "it goes on after its end");
    offset = 0;
    require(!recording.stages.empty(), "it was cut short before its first tick");
    settle(recording);
    return recording;
  } catch (const InputError& error) {
    if (offset == 0) throw InputError({}, error.cause(), name);
    throw InputError("byte " + std::to_string(offset), std::string("damaged: ") + error.what(), name);
  }
}

std::size_t max_switches_kept(const Stage& stage) {
  return 3 * max_recent_switches(stage.world.level().shapes.size());
}

void SwitchReader::restart(const Stage& stage) {
  switches_ = {};
  stage_ = &stage;
  next_ = 0;
  tidy_at_ = kSwitchesBetweenTidying;
}

void SwitchReader::advance(Tick tick) {
  for (; next_ < stage_->switches.size() && stage_->switches[next_].known <= tick; ++next_) {
    stage_->switches[next_].for_each(
        [&](const ShapeSwitch& change) { switches_.set(change.shape, change.on, change.from); });
    if (switches_.size() >= tidy_at_) tidy();
  }
}

void SwitchReader::tidy() {
  const Tick last = stage_->switches[next_].known - 1;
  // A client may hear late of a switch, which must then go before the shape's later ones.
  switches_.forget_before(std::min(last, stage_->switch_horizons[next_]));
  if (switches_.size() > max_switches_kept(*stage_)) switches_.forget_before(last);
  require(switches_.size() <= max_switches_kept(*stage_), "it has more switches than any room");
  tidy_at_ = switches_.size() + switches_.size() / 2 + kSwitchesBetweenTidying;
}

}  // namespace foothold::replay
