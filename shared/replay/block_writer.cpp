#include "shared/replay/block_writer.hpp"

#include <utility>

#include "shared/simulation/timeline/environment.hpp"

namespace foothold::replay {
namespace {

constexpr int kSegmentsPerState = 10;
static_assert(kSegmentsPerState + 2 < kMaxSegmentsPerState);
// So many that become known in one tick are stored in groups.
constexpr std::size_t kManySwitches = 32;

}  // namespace

// A player without the game's abilities has nothing but the states to go by, so it gets more of them.
BlockWriter::BlockWriter(Sink sink, std::string room, bool by_client, const Abilities& abilities)
    : sink_(std::move(sink)),
      segments_per_state_(has_any(abilities) ? 1 : kSegmentsPerState),
      block_{Header{std::move(room), by_client, FOOTHOLD_VERSION, has_any(abilities), abilities.version}} {}

BlockWriter::~BlockWriter() {
  block_.last = true;
  flush();
}

void BlockWriter::begin_level(const World& world, Tick first) {
  // A level that nobody has entered, and that is not yet written, need never be.
  if (tracks_begun_ > 0 || room_.next()) flush();
  block_ = {.header = std::move(block_.header),
            .world = world,
            .origin = first,
            .attendance = std::move(block_.attendance)};
  tracks_.clear();
  unstored_.clear();
  room_ = RunWriter(segments_per_state_);
  has_contact_ = world.settings().contact.enabled;
  tracks_begun_ = switches_ = 0;
}

void BlockWriter::join(Slot slot, PlayerId player, Tick first, const FullState& state) {
  if (slot >= tracks_.size()) tracks_.resize(slot + 1);
  end_segment(tracks_[slot]);
  tracks_[slot] = {{.track = tracks_begun_++, .first = first}};
  block_.joins.push_back(player);
  keep(slot, state);
}

void BlockWriter::leave(Slot slot, std::string reason) {
  end_segment(tracks_[slot]);
  block_.leaves.push_back({tracks_[slot].segment.track, std::move(reason)});
}

bool BlockWriter::step(Slot slot, Input input, std::span<const Command> commands, std::uint64_t hash) {
  Track& track = tracks_[slot];
  Segment& segment = track.segment;
  if (input != track.input) segment.inputs.push_back({segment.ticks, input});
  track.input = input;
  if (!commands.empty()) segment.commands.insert(segment.commands.end(), commands.begin(), commands.end());
  segment.hash = folded(segment.hash, hash);
  if (++segment.ticks == kMaxSegmentTicks) end_segment(track);
  return track.segments_since_state >= segments_per_state_;
}

void BlockWriter::keep(Slot slot, const FullState& state, bool corrected) {
  Track& track = tracks_[slot];
  end_segment(track);
  track.segment.start = std::make_unique<FullState>(state);
  track.segment.corrected = corrected;
  track.segments_since_state = 0;
}

void BlockWriter::end_segment(Track& track) {
  if (track.segment.ticks == 0) return;
  Segment next{.track = track.segment.track, .first = track.segment.last() + 1};
  block_.segments.push_back(std::exchange(track.segment, std::move(next)));
  track.input = {};
  ++track.segments_since_state;
}

Tick BlockWriter::known_from(Tick stated) const {
  return has_contact_ ? room_.next().value_or(Tick{}) : stated;
}

void BlockWriter::add(const Switch& change) {
  if (known_from(change.known) != unstored_known_) store_switches();
  unstored_known_ = known_from(change.known);
  change.for_each([&](const ShapeSwitch& each) { unstored_.push_back(each); });
}

void BlockWriter::add(Tick known, SwitchGroup group) {
  store_switches();
  store(known_from(known), std::move(group));
}

void BlockWriter::store(Tick known, SwitchGroup group) {
  Switch& stored = block_.switches.emplace_back(Switch{known, {{}, group.from, group.on}});
  if (count_shapes(group.shapes) == 1) {
    stored.change.shape = ShapeId{group.shapes.front().first};
  } else {
    stored.group = std::make_shared<const ShapeRuns>(std::move(group.shapes));
  }
  ++switches_;
}

void BlockWriter::store_switches() {
  if (unstored_.size() >= kManySwitches) {
    for (SwitchGroup& group : grouped(std::exchange(unstored_, {}))) store(unstored_known_, std::move(group));
  }
  for (const ShapeSwitch& change : unstored_) block_.switches.push_back({unstored_known_, change});
  switches_ += static_cast<std::uint32_t>(unstored_.size());
  unstored_.clear();
}

void BlockWriter::add(Correction correction) {
  store_switches();
  correction.switches_known = switches_;
  block_.corrections.push_back(std::move(correction));
}

void BlockWriter::discard() {
  if (block_.header) sink_ = [](const Block&) { return false; };
}

bool BlockWriter::flush() {
  store_switches();
  for (Track& track : tracks_) end_segment(track);
  block_.room_runs = room_.take();
  if (!block_.world && !block_.segments.empty()) block_.origin = block_.segments.front().first;
  weight_ += weight_of(block_);
  return sink_(std::exchange(block_, {}));
}

}  // namespace foothold::replay
