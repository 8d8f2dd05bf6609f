#include "client/remote/remote_player.hpp"

#include <algorithm>

#include "client/timing/clocks.hpp"
#include "shared/simulation/math/fixed.hpp"
#include "shared/simulation/world/compiled_world.hpp"

namespace foothold {

namespace {

// Far more than a game gives within the display delay. A hostile server cannot make it keep more.
constexpr std::size_t kMaxWaitingCommands = 512;

int max_extrapolation(const Environment& environment) {
  return static_cast<int>(kMaxExtrapolationSeconds * environment.tick_rate());
}

}  // namespace

RemotePlayer::RemotePlayer(const Environment& environment, const Snapshot& snapshot, const Entry& first,
                           std::vector<ClientEvent>& events, ClientStats& stats)
    : id_(first.player),
      environment_(environment),
      events_(events),
      stats_(stats),
      inputs_(history_ticks(environment.tick_rate())),
      known_through_(first.base),
      newest_keyframe_(first.base),
      timeline_(environment, first.base, {&snapshot.states[first.state_index], 1},
                max_extrapolation(environment) + 1),
      leaps_(timeline_.capacity()),
      exact_(first.base) {}

void RemotePlayer::receive(const Snapshot& snapshot, const Entry& entry) {
  // What is about to be pushed out of the history must be simulated first.
  const Tick oldest_kept = entry.end - inputs_.capacity();
  if (exact_ < oldest_kept) catch_up(oldest_kept);

  if (entry.kind == EntryKind::keyframe) {
    departure_.reset();
    inputs_.put(entry.base, entry.base_input);
    if (entry.base > newest_keyframe_ && entry.base >= exact_) {
      keyframes_.push_back({entry.base, snapshot.states[entry.state_index]});
      newest_keyframe_ = entry.base;
      needs_state_ = false;
    }
  }
  const Input* base_input = inputs_.find(entry.base);
  if (base_input == nullptr) {
    needs_state_ = true;
    return;
  }
  for_each_input(snapshot.changes_of(entry), entry.base, entry.end, *base_input, [&](Tick tick, Input input) {
    if (tick > known_through_) inputs_.put(tick, input);
  });
  take_commands(snapshot.commands_of(entry));
  aim_ = entry.aim;
  known_through_ = std::max(known_through_, entry.end);
}

void RemotePlayer::take_commands(std::span<const Command> commands) {
  timeline_.forget_commands(exact_);
  for (const Command& command : commands) {
    if (command.tick <= known_through_) continue;
    if (timeline_.commands_between(exact_, command.tick).size() < kMaxWaitingCommands) {
      timeline_.schedule(command);
    } else {
      needs_state_ = true;
    }
  }
}

void RemotePlayer::expect(Tick tick, std::uint16_t checksum) {
  if (tick > exact_ && !needs_state_ && (!check_ || check_->tick <= exact_)) check_ = {tick, checksum};
}

/// False when the next input has not come, or a keyframe is due first.
bool RemotePlayer::step_exactly() {
  const Input* input = inputs_.find(exact_ + 1);
  if (input == nullptr || (!keyframes_.empty() && keyframes_.front().tick <= exact_)) return false;
  if (is_extrapolating()) timeline_.rewind(exact_);
  timeline_.advance(*input);
  leaps_.note(timeline_);
  const Pawn& pawn = timeline_.pawn();
  exact_ = timeline_.now();
  exact_move_ = travel_of(timeline_);
  if (entered_) {
    for (const Event& event : pawn.result.events)
      events_.push_back({ClientEvent::Kind::happened, id_, event});
  }
  if (pawn.teleported()) smoothing_.clear();

  const bool about_to_be_replaced = !keyframes_.empty() && keyframes_.front().tick == exact_;
  if (check_ && check_->tick == exact_ && check_->checksum != checksum_of(timeline_.hash()) &&
      !needs_state_ && !about_to_be_replaced) {
    ++stats_.desyncs;
    needs_state_ = true;
  }
  return true;
}

/// Goes as far towards `tick` as inputs and keyframes allow. True if it got anywhere.
bool RemotePlayer::catch_up(Tick tick) {
  bool moved = false;
  for (;; moved = true) {
    if (exact_ < tick && step_exactly()) continue;
    if (keyframes_.empty() || keyframes_.front().tick > tick) return moved;
    const Keyframe& key = keyframes_.front();
    if (key.tick != exact_) exact_move_ = in_one_tick(key.state.character.velocity);
    exact_ = key.tick;
    timeline_.restore(key.tick, {&key.state, 1});
    keyframes_.erase(keyframes_.begin());
  }
}

/// Carries on briefly with the last input, and then stays where it is.
void RemotePlayer::extrapolate_to(Tick tick) {
  const Input* last = inputs_.find(exact_);
  while (timeline_.now() < std::min(tick, exact_ + max_extrapolation(environment_))) {
    timeline_.advance(last != nullptr ? *last : Input{});
    leaps_.note(timeline_);
  }
}

void RemotePlayer::advance(Tick tick) {
  while (!is_extrapolating() && exact_ < tick && step_exactly()) {
  }
  if (exact_ >= tick && keyframes_.empty()) return;
  // First go on as before, and then smooth away whatever difference the new inputs make.
  extrapolate_to(tick);
  const CharacterState expected = timeline_.pawn().state.character;
  const Point warps = leaps_.warps_through(timeline_.now());
  if (!catch_up(tick)) return;
  extrapolate_to(tick);
  const Position resize = leap_of_resize(environment_.world, expected, timeline_.pawn().state.character);
  smoothing_.absorb(to_metres(expected.position + resize), to_metres(position()),
                    leaps_.warps_through(timeline_.now()) - warps);
}

/// The platform is drawn at a later moment than its rider, so the rider is moved along with it.
Point RemotePlayer::ride_offset(const FrameTime& time) {
  const World& world = environment_.world;
  const auto offset_on = [&](ShapeId shape) {
    return shape == ShapeId::none
               ? Point{}
               : offset_at(world, shape, time.world) - offset_at(world, shape, time.others);
  };
  const PieceId piece = timeline_.pawn().state.character.support;
  const Piece* support = piece == PieceId::none ? nullptr : &CompiledWorld::of(world).piece(piece);
  const ShapeId ridden = support != nullptr && support->moving ? support->shape : ShapeId::none;
  if (ridden != ridden_ && entered_ && !timeline_.pawn().teleported())
    smoothing_.absorb(offset_on(ridden_), offset_on(ridden));
  ridden_ = ridden;
  return offset_on(ridden);
}

bool RemotePlayer::show(const FrameTime& time, std::vector<PlayerView>& views) {
  const Tick tick = whole_tick(time.others) + 1;
  if (departure_ && tick > known_through_) {
    catch_up(known_through_);
    report_departure();
    return false;
  }
  if (!entered_ && tick < exact_) return true;

  smoothing_.decay(time.elapsed);
  advance(tick);
  const Point ride = ride_offset(time);
  if (!entered_) {
    smoothing_.clear();
    events_.push_back({ClientEvent::Kind::entered, id_});
  }
  entered_ = true;

  const Pawn& pawn = timeline_.pawn();
  const Position move = !is_extrapolating()       ? exact_move_
                        : timeline_.now() == tick ? travel_of(timeline_)
                                                  : Position{};
  const Point place = blend(position() - move, position(), time.others - std::floor(time.others));
  views.push_back({id_, place + ride + smoothing_.offset(), std::max(tick, exact_), pawn.state.character,
                   pawn.result.ground, !is_extrapolating(), pawn.state.game, aim_});
  return true;
}

void RemotePlayer::report_departure() {
  if (entered_) events_.push_back({departure_.value_or(ClientEvent::Kind::left_view), id_});
  entered_ = false;
}

}  // namespace foothold
