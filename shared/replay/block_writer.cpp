#include "shared/replay/block_writer.hpp"

#include <utility>

#include "shared/simulation/timeline/environment.hpp"

namespace foothold::replay {
namespace {

constexpr int kSegmentsPerState = 10;
static_assert(kSegmentsPerState + 2 < kMaxSegmentsPerState);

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
  block_ = {std::move(block_.header), world, first};
  tracks_.clear();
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

void BlockWriter::add(Switch change) {
  if (has_contact_) change.known = room_.next().value_or(Tick{});
  block_.switches.push_back(change);
  ++switches_;
}

void BlockWriter::add(Correction correction) {
  correction.switches_known = switches_;
  block_.corrections.push_back(std::move(correction));
}

bool BlockWriter::flush() {
  for (Track& track : tracks_) end_segment(track);
  block_.room_runs = room_.take();
  if (!block_.world && !block_.segments.empty()) block_.origin = block_.segments.front().first;
  weight_ += weight_of(block_);
  return sink_(std::exchange(block_, {}));
}

}  // namespace foothold::replay
