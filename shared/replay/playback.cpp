#include "shared/replay/playback.hpp"

#include <algorithm>
#include <utility>

namespace foothold::replay {
namespace {

/// The last segment with a state that begins at or before `tick`.
const Segment& segment_to_start_from(const Track& track, Tick tick) {
  auto segment = std::partition_point(track.segments.begin(), track.segments.end(),
                                      [&](const Segment& each) { return each.last() < tick; });
  while (!segment->start) --segment;
  return *segment;
}

}  // namespace

Playback::Playback(const Recording& recording, Abilities abilities)
    : recording_(recording), abilities_(std::move(abilities)) {
  seek(recording.first);
}

void Playback::seek(Tick tick) {
  tick = std::clamp(tick, recording_.first, recording_.last);
  stage_ = &*std::prev(std::partition_point(recording_.stages.begin(), recording_.stages.end(),
                                            [&](const Stage& stage) { return stage.first <= tick; }));
  switch_reader_.restart(*stage_);
  cursors_.clear();
  characters_.clear();
  room_.reset();
  if (const RoomLog& log = stage_->room;
      log.run_reaching(tick) < log.runs().size() && log.runs()[log.run_reaching(tick)].first <= tick) {
    next_track_ = 0;
    room_.emplace(*stage_, abilities_, switches_, tick);
    return run_room();
  }
  Tick from = tick;
  const std::vector<Track>& tracks = stage_->tracks;
  for (next_track_ = 0; next_track_ < tracks.size() && tracks[next_track_].first <= tick; ++next_track_) {
    const Track& track = tracks[next_track_];
    if (track.last < tick) continue;
    enter(track, segment_to_start_from(track, tick));
    from = std::min(from, cursors_.back().segment->first);
  }
  for (; from <= tick; ++from) run(from);
}

std::optional<Tick> Playback::next_tick() const {
  for (const Cursor& cursor : cursors_) {
    if (cursor.track->last > tick_) return tick_ + 1;
  }
  if (next_track_ < stage_->tracks.size()) return stage_->tracks[next_track_].first;
  if (const std::size_t run = stage_->room.run_reaching(tick_ + 1); run < stage_->room.runs().size())
    return std::max(tick_ + 1, stage_->room.runs()[run].first);
  for (const Stage* stage = stage_; stage != &recording_.stages.back();) {
    if (const std::optional<Tick> first = (++stage)->first_played()) return first;
  }
  return std::nullopt;
}

bool Playback::step() {
  const std::optional<Tick> next = next_tick();
  if (!next) return false;
  const bool is_in_later_stage = stage_ != &recording_.stages.back() && *next >= std::next(stage_)->first;
  if (is_in_later_stage || (!room_ && !stage_->room.runs().empty())) {
    seek(*next);
    return true;
  }
  if (room_) {
    run_room();
    return true;
  }
  for (std::size_t i = cursors_.size(); i-- > 0;) {
    if (cursors_[i].track->last >= *next) continue;
    cursors_.erase(cursors_.begin() + static_cast<std::ptrdiff_t>(i));
    characters_.erase(characters_.begin() + static_cast<std::ptrdiff_t>(i));
  }
  const std::vector<Track>& tracks = stage_->tracks;
  for (; next_track_ < tracks.size() && tracks[next_track_].first == *next; ++next_track_)
    enter(tracks[next_track_], tracks[next_track_].segments.front());
  run(*next);
  return true;
}

std::optional<Divergence> Playback::verify() {
  divergence_.reset();
  seek(recording_.first);
  while (!divergence_ && step()) {
  }
  return divergence_;
}

void Playback::enter(const Track& track, const Segment& segment) {
  cursors_.push_back(
      {&track, &segment,
       Timeline({stage_->world, abilities_, switches_}, segment.first - 1, {segment.start.get(), 1}, 1)});
  characters_.emplace_back().id = track.player;
}

void Playback::run(Tick tick) {
  tick_ = tick;
  switch_reader_.advance(tick);
  for (std::size_t i = 0; i < cursors_.size(); ++i) {
    if (tick >= cursors_[i].segment->first) run(cursors_[i], characters_[i]);
  }
}

void Playback::run(Cursor& cursor, ReplayCharacter& character) {
  if (tick_ > cursor.segment->last()) ++cursor.segment;
  const Segment& segment = *cursor.segment;
  Timeline& timeline = cursor.timeline;
  if (tick_ == segment.first) {
    cursor.next_input = cursor.hash = 0;
    character.input = {};
    if (const FullState* start = segment.start.get(); start != nullptr && *start != timeline.pawn().state) {
      if (!segment.corrected) diverge({character.id, tick_ - 1, tick_ - 1});
      timeline.restore(tick_ - 1, {start, 1});
    }
    timeline.forget_commands(tick_ - 1);
    for (const Command& command : segment.commands) timeline.schedule(command);
  }

  if (cursor.next_input < segment.inputs.size() &&
      segment.inputs[cursor.next_input].offset == tick_ - segment.first)
    character.input = segment.inputs[cursor.next_input++].input;
  timeline.advance(character.input);
  const Pawn& pawn = timeline.pawn();
  character = {character.id,    pawn.input,         pawn.state.character,
               pawn.state.game, pawn.result.ground, pawn.result.events};

  cursor.hash = folded(cursor.hash, timeline.hash());
  if (tick_ == segment.last() && cursor.hash != segment.hash) diverge({character.id, segment.first, tick_});
}

void Playback::run_room() {
  room_->advance();
  tick_ = room_->timeline().now();
  room_->list_characters(characters_);
  if (room_->divergence()) diverge(*room_->divergence());
}

const RoomState& Playback::room() const {
  static const RoomState kNoRoom;
  return room_ ? room_->timeline().room() : kNoRoom;
}

void Playback::diverge(const Divergence& found) {
  if (!divergence_ || found.last < divergence_->last) divergence_ = found;
}

}  // namespace foothold::replay
