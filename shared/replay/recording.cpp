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

// A client keeps up to four times as many as a room.
constexpr std::size_t kMaxSwitchesKept = 5 * kMaxSwitches;
constexpr std::size_t kSwitchesBetweenTidying = 64;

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

void add_block(Recording& recording, Block block) {
  const bool is_first = recording.stages.empty();
  require(recording.cut_short, "it goes on after its end");
  require(block.header.has_value() == is_first && (block.world || !is_first), "a block is out of place");
  if (block.header) recording.header = std::move(*block.header);
  if (block.world) recording.stages.push_back({std::move(*block.world), block.origin});
  recording.cut_short = !block.last;

  Stage& stage = recording.stages.back();
  add_room(stage, block);
  for (const PlayerId player : block.joins) stage.tracks.push_back({player});
  for (Segment& segment : block.segments) add_segment(stage, std::move(segment));
  for (Leave& leave : block.leaves) track_of(stage, leave.track).left = std::move(leave.reason);
  for (const Switch& each : block.switches) {
    require(static_cast<std::size_t>(each.change.shape) < stage.world.level().shapes.size(),
            "it switches a shape that the level lacks");
    stage.switches.push_back(each);
  }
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

  for (std::size_t i = stage.switches.size(); i > 1; --i)
    stage.switches[i - 2].known = std::min(stage.switches[i - 2].known, stage.switches[i - 1].known);
  ShapeSwitches switches;
  SwitchReader reader(switches);
  reader.restart(stage.switches);
  if (!stage.switches.empty()) reader.advance(stage.switches.back().known);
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

void SwitchReader::restart(const std::vector<Switch>& list) {
  switches_ = {};
  rest_ = list;
  tidy_at_ = kSwitchesBetweenTidying;
}

void SwitchReader::advance(Tick tick) {
  for (; !rest_.empty() && rest_.front().known <= tick; rest_ = rest_.subspan(1)) {
    const auto& [known, change] = rest_.front();
    switches_.set(change.shape, change.on, change.from);
    if (switches_.size() < tidy_at_) continue;
    switches_.forget_before(known - 1);
    require(switches_.size() <= kMaxSwitchesKept, "it has more switches than any room");
    tidy_at_ = switches_.size() + switches_.size() / 2 + kSwitchesBetweenTidying;
  }
}

}  // namespace foothold::replay
