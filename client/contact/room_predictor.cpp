#include "client/contact/room_predictor.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace foothold {
namespace {

constexpr double kVisibleMetres = 0.1;

double metres_between(Position a, Position b) {
  const Point apart = to_metres(a) - to_metres(b);
  return std::hypot(apart.x, apart.y);
}

}  // namespace

RoomPredictor::RoomPredictor(const Environment& environment, const Keyframe& start,
                             const RoomOutputs& outputs)
    : outputs_(outputs),
      timeline_(environment, start, history_ticks(environment.tick_rate())),
      leaps_(timeline_.pawns(), LeapHistory(timeline_.capacity())),
      inputs_(environment, start),
      events_(environment.tick_rate() / 6, outputs.events),
      hashes_(2 * timeline_.capacity()),
      sightings_(timeline_.capacity() * timeline_.pawns()),
      next_inputs_(timeline_.pawns()),
      confirmed_(start.tick),
      newest_(start.tick) {
  if (outputs_.recording != nullptr) outputs_.recording->interrupted();
}

void RoomPredictor::reseat(std::span<const OwnSeat> seats) {
  std::vector<Own> before = std::exchange(own_, {});
  for (const OwnSeat& seat : seats) {
    const auto kept =
        std::find_if(before.begin(), before.end(), [&](const Own& own) { return own.seat == seat; });
    own_.push_back(kept != before.end() ? *kept : Own{seat});
    if (kept != before.end()) before.erase(kept);
  }
  for (const Own& gone : before) inputs_.forget_presses(gone.seat.slot);
}

bool RoomPredictor::is_own(std::size_t pawn, PlayerId player) const {
  return std::any_of(own_.begin(), own_.end(),
                     [&](const Own& own) { return own.seat.slot == pawn && own.seat.player == player; });
}

std::optional<Position> RoomPredictor::confirmed_position(PlayerId player) const {
  const auto own =
      std::find_if(own_.begin(), own_.end(), [&](const Own& each) { return each.seat.player == player; });
  return own != own_.end() ? own->confirmed_position : std::nullopt;
}

void RoomPredictor::receive(const Snapshot& snapshot) {
  const Tick known = inputs_.known();
  inputs_.add(snapshot.room_entries, snapshot.header.own_final);
  schedule_commands_after(known);
  hashes_.put(snapshot.header.own_final, snapshot.room.hash);
}

void RoomPredictor::receive(const RoomTicks& ticks) {
  const Tick known = inputs_.known();
  inputs_.add(ticks);
  schedule_commands_after(known);
}

void RoomPredictor::receive(const Keyframe& keyframe) {
  if (keyframe.tick > inputs_.known()) {
    inputs_.skip_to(keyframe);
  } else if (!is_adrift_ || !inputs_.reaches(keyframe.tick)) {
    return;  // Snapshots have overtaken it.
  }
  keyframe_ = keyframe;
}

void RoomPredictor::schedule_commands_after(Tick tick) {
  if (!inputs_.reaches(confirmed_)) {
    is_adrift_ = true;
    // Or a server could fill the timeline with commands for ticks that it never reaches.
    timeline_.forget_commands(Tick{kForever});
    return;
  }
  const std::span<const Command> commands = inputs_.commands_after(tick);
  for (const Command& command : commands) timeline_.schedule(command);
  if (!commands.empty()) resimulate_from(commands.front().tick);
}

Tick RoomPredictor::oldest() const { return std::max(confirmed_, newest_ - timeline_.capacity() + 1); }

std::optional<Tick> RoomPredictor::first_difference() const {
  for (Tick tick = oldest() + 1; tick <= timeline_.now(); ++tick) {
    if (first_changed_ && tick >= *first_changed_) return tick;
    for (std::size_t pawn = 0; pawn < timeline_.pawns(); ++pawn) {
      if (timeline_.input_at(tick, pawn) != inputs_.at(tick, pawn)) return tick;
    }
  }
  return std::nullopt;
}

void RoomPredictor::restore(const Keyframe& keyframe) {
  // Nobody can tell any more which of the earlier events happened.
  events_.cancel_through(keyframe.tick);
  events_.doubt_after(keyframe.tick);
  timeline_.forget_commands(Tick{kForever});
  timeline_.restore(keyframe);
  confirmed_ = newest_ = keyframe.tick;
  is_adrift_ = false;
  if (outputs_.recording != nullptr) outputs_.recording->interrupted();
  schedule_commands_after(keyframe.tick);
}

bool RoomPredictor::correct(Tick target) {
  ticks_left_ = 2 * timeline_.capacity();
  const Tick present = timeline_.now();
  for (Own& own : own_) {
    own.before_correction.reset();
    if (timeline_.room().players[own.seat.slot] == own.seat.player)
      own.before_correction = timeline_.pawn(own.seat.slot).state;
  }

  if (keyframe_) {
    restore(*std::exchange(keyframe_, std::nullopt));
  } else {
    const Tick back_to = std::max(oldest(), std::min(target, first_difference().value_or(present + 1) - 1));
    first_changed_.reset();
    if (back_to >= present) return false;
    events_.doubt_after(back_to);
    timeline_.rewind(back_to);
  }
  first_changed_.reset();
  advance(std::min(present, target));
  if (timeline_.now() == present) count_corrections();
  return true;
}

void RoomPredictor::count_corrections() {
  for (const Own& own : own_) {
    const FullState& after = timeline_.pawn(own.seat.slot).state;
    if (!own.before_correction || after == *own.before_correction) continue;
    ++outputs_.stats.corrections;
    if (outputs_.recording != nullptr && &own == own_.data()) outputs_.recording->resimulated(timeline_);
    if (metres_between(own.before_correction->character.position, after.character.position) > kVisibleMetres)
      ++outputs_.stats.visible_corrections;
  }
}

void RoomPredictor::advance(Tick target) {
  for (; timeline_.now() < target && ticks_left_ > 0; --ticks_left_) run_tick();
}

RoomPredictor::Sighting& RoomPredictor::sighting(Tick tick, std::size_t pawn) {
  const std::size_t row =
      static_cast<std::size_t>(tick.count) % static_cast<std::size_t>(timeline_.capacity());
  return sightings_[row * timeline_.pawns() + pawn];
}

void RoomPredictor::run_tick() {
  const Tick tick = timeline_.now() + 1;
  for (std::size_t pawn = 0; pawn < next_inputs_.size(); ++pawn) next_inputs_[pawn] = inputs_.at(tick, pawn);
  timeline_.advance(next_inputs_);
  newest_ = std::max(newest_, tick);
  if (oldest() > confirmed_) is_adrift_ = true;

  const std::vector<PlayerId>& players = timeline_.room().players;
  for (std::size_t pawn = 0; pawn < players.size(); ++pawn) {
    if (players[pawn] == PlayerId::none) continue;
    leaps_[pawn].note(timeline_, pawn);
    const Pawn& ran = timeline_.pawn(pawn);
    if (Sighting& first = sighting(tick, pawn); first.tick != tick)
      first = {tick, players[pawn], ran.state.character.position};
    if (!outputs_.with_others && !is_own(pawn, players[pawn])) continue;
    for (const Event& event : ran.result.events) events_.add(players[pawn], event);
  }
  for (const auto& [player, event] : timeline_.room_events()) events_.add(player, event);
}

void RoomPredictor::confirm() {
  const std::optional<std::size_t> first_own =
      own_.empty() ? std::nullopt : std::optional<std::size_t>(own_[0].seat.slot);
  Tick tick = std::min(timeline_.now(), inputs_.known());
  while (!is_adrift_ && tick > confirmed_ && hashes_.find(tick) == nullptr) tick = tick - 1;
  if (!is_adrift_ && tick > confirmed_) {
    is_adrift_ = hashes_[tick] != static_cast<std::uint32_t>(timeline_.room_hash(tick));
    if (is_adrift_) {
      ++outputs_.stats.desyncs;
      if (outputs_.recording != nullptr)
        outputs_.recording->desynced(timeline_, first_own.value_or(0), confirmed_, tick);
    } else {
      settle(tick);
    }
  }
  events_.cancel_overdue(timeline_.now());
  if (outputs_.recording != nullptr) outputs_.recording->predicted(timeline_, first_own, oldest());
  if (!is_adrift_) return;
  events_.cancel_through(oldest());
  timeline_.forget_commands(oldest());
}

/// The ticks up to this one become final here.
void RoomPredictor::settle(Tick tick) {
  while (confirmed_ < tick) {
    const std::vector<PlayerId>& players = timeline_.room_at(++confirmed_).players;
    if (outputs_.recording != nullptr) outputs_.recording->confirmed(timeline_, confirmed_);
    for (std::size_t pawn = 0; pawn < players.size(); ++pawn) {
      const Sighting& first = sighting(confirmed_, pawn);
      if (first.tick == confirmed_ && first.player == players[pawn] && !is_own(pawn, first.player))
        outputs_.errors.add(
            metres_between(first.position, timeline_.character_at(confirmed_, pawn).position));
    }
  }
  for (Own& own : own_) {
    if (timeline_.room_at(tick).players[own.seat.slot] == own.seat.player)
      own.confirmed_position = timeline_.character_at(tick, own.seat.slot).position;
  }
  events_.confirm_through(tick);
  timeline_.forget_commands(tick);
}

}  // namespace foothold
