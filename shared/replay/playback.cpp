#include "shared/replay/playback.hpp"

#include <algorithm>
#include <utility>

namespace foothold::replay {
namespace {

/// The last piece with a state that begins at or before `tick`.
const Piece& piece_to_start_from(const Track& track, Tick tick) {
  auto piece = std::partition_point(track.pieces.begin(), track.pieces.end(),
                                    [&](const Piece& each) { return each.last() < tick; });
  while (!piece->start) --piece;
  return *piece;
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
  switch_reader_.restart(stage_->switches);
  cursors_.clear();
  characters_.clear();
  Tick from = tick;
  const std::vector<Track>& tracks = stage_->tracks;
  for (next_track_ = 0; next_track_ < tracks.size() && tracks[next_track_].first <= tick; ++next_track_) {
    const Track& track = tracks[next_track_];
    if (track.last < tick) continue;
    enter(track, piece_to_start_from(track, tick));
    from = std::min(from, cursors_.back().piece->first);
  }
  for (; from <= tick; ++from) run(from);
}

std::optional<Tick> Playback::next_tick() const {
  for (const Cursor& cursor : cursors_) {
    if (cursor.track->last > tick_) return tick_ + 1;
  }
  if (next_track_ < stage_->tracks.size()) return stage_->tracks[next_track_].first;
  for (const Stage* stage = stage_; stage != &recording_.stages.back();) {
    if (!(++stage)->tracks.empty()) return stage->tracks.front().first;
  }
  return std::nullopt;
}

bool Playback::step() {
  const std::optional<Tick> next = next_tick();
  if (!next) return false;
  if (stage_ != &recording_.stages.back() && *next >= std::next(stage_)->first) {
    seek(*next);
    return true;
  }
  for (std::size_t i = cursors_.size(); i-- > 0;) {
    if (cursors_[i].track->last >= *next) continue;
    cursors_.erase(cursors_.begin() + static_cast<std::ptrdiff_t>(i));
    characters_.erase(characters_.begin() + static_cast<std::ptrdiff_t>(i));
  }
  const std::vector<Track>& tracks = stage_->tracks;
  for (; next_track_ < tracks.size() && tracks[next_track_].first == *next; ++next_track_)
    enter(tracks[next_track_], tracks[next_track_].pieces.front());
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

void Playback::enter(const Track& track, const Piece& piece) {
  cursors_.push_back({&track, &piece, Controller(stage_->world, abilities_, switches_)});
  characters_.emplace_back().id = track.player;
}

void Playback::run(Tick tick) {
  tick_ = tick;
  switch_reader_.advance(tick);
  for (std::size_t i = 0; i < cursors_.size(); ++i) {
    if (tick >= cursors_[i].piece->first) run(cursors_[i], characters_[i]);
  }
}

void Playback::run(Cursor& cursor, ReplayCharacter& character) {
  if (tick_ > cursor.piece->last()) ++cursor.piece;
  const Piece& piece = *cursor.piece;
  if (tick_ == piece.first) {
    cursor.next_input = cursor.next_command = cursor.hash = 0;
    character.input = {};
    if (const State* start = piece.start.get()) {
      if (cursor.has_run && !piece.corrected && *start != State{character.state, character.game})
        diverge({character.id, tick_ - 1, tick_ - 1});
      character.state = start->character;
      character.game = start->game;
    }
    cursor.has_run = true;
  }

  if (cursor.next_input < piece.inputs.size() &&
      piece.inputs[cursor.next_input].offset == tick_ - piece.first)
    character.input = piece.inputs[cursor.next_input++].input;
  const std::size_t first_command = cursor.next_command;
  while (cursor.next_command < piece.commands.size() && piece.commands[cursor.next_command].tick == tick_)
    ++cursor.next_command;
  const StepResult result =
      step_with(cursor.controller, character.state, character.game, character.input, tick_,
                std::span(piece.commands).subspan(first_command, cursor.next_command - first_command));
  character.ground = result.ground;
  character.events = result.events;

  cursor.hash = folded(cursor.hash, hash_of(character.state, character.game));
  if (tick_ == piece.last() && cursor.hash != piece.hash) diverge({character.id, piece.first, tick_});
}

void Playback::diverge(const Divergence& found) {
  if (!divergence_ || found.last < divergence_->last) divergence_ = found;
}

}  // namespace foothold::replay
