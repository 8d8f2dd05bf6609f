#include "client/others/remote_player.hpp"

#include <algorithm>

#include "client/timing/clocks.hpp"
#include "shared/math/fixed.hpp"
#include "shared/world/compiled_world.hpp"

namespace foothold {

namespace {

// Far more than a game gives in the time that one waits. A hostile server cannot make it keep more.
constexpr std::size_t kMaxWaitingCommands = 512;

}  // namespace

RemotePlayer::RemotePlayer(const Arena& arena, const Snapshot& snapshot, const Entry& first,
                           std::vector<ClientEvent>& events, ClientStats& stats)
    : id_(first.player),
      controller_(arena.controller()),
      events_(events),
      stats_(stats),
      inputs_(history_ticks(arena.tick_rate())),
      known_through_(first.base),
      newest_keyframe_(first.base),
      exact_(Pose::at(controller_, first.base, snapshot.states[first.state_index],
                      snapshot.games[first.state_index])) {}

void RemotePlayer::receive(const Snapshot& snapshot, const Entry& entry) {
  // What is about to be pushed out of the history must be replayed first.
  const Tick oldest_kept = entry.end - inputs_.capacity();
  if (exact_.tick < oldest_kept) catch_up(oldest_kept);

  if (entry.kind == EntryKind::keyframe) {
    farewell_.reset();
    inputs_.put(entry.base, entry.base_input);
    if (entry.base > newest_keyframe_ && entry.base >= exact_.tick) {
      keyframes_.push_back(
          {entry.base, snapshot.states[entry.state_index], snapshot.games[entry.state_index]});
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
  std::erase_if(commands_, [&](const Command& command) { return command.tick <= exact_.tick; });
  for (const Command& command : commands) {
    if (command.tick <= known_through_) continue;
    if (commands_.size() < kMaxWaitingCommands) {
      commands_.push_back(command);
    } else {
      needs_state_ = true;
    }
  }
}

void RemotePlayer::expect(Tick tick, std::uint16_t checksum) {
  if (tick > exact_.tick && !needs_state_ && (!check_ || check_->tick <= exact_.tick))
    check_ = {tick, checksum};
}

/// False when the next input has not come, or a keyframe is due first.
bool RemotePlayer::step_exactly() {
  const Input* input = inputs_.find(exact_.tick + 1);
  if (input == nullptr || (!keyframes_.empty() && keyframes_.front().tick <= exact_.tick)) return false;
  const Events events = exact_.step(controller_, *input, commands_);
  if (entered_) {
    for (const Event& event : events) events_.push_back({ClientEvent::Kind::happened, id_, event});
  }
  if (exact_.teleported) fade_.clear();

  const bool about_to_be_replaced = !keyframes_.empty() && keyframes_.front().tick == exact_.tick;
  if (check_ && check_->tick == exact_.tick && check_->checksum != checksum_of(exact_.hash()) &&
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
    if (exact_.tick < tick && step_exactly()) continue;
    if (keyframes_.empty() || keyframes_.front().tick > tick) return moved;
    const Keyframe& key = keyframes_.front();
    const Position step =
        key.tick == exact_.tick ? exact_.state.position - exact_.from : in_one_tick(key.state.velocity);
    exact_ = Pose::at(controller_, key.tick, key.state, key.game);
    exact_.from = key.state.position - step;
    keyframes_.erase(keyframes_.begin());
  }
}

/// Carries on briefly with the last input, and then holds.
void RemotePlayer::guess_up_to(Tick tick) {
  if (exact_.tick >= tick) return;
  if (!guess_) guess_ = exact_;
  const Input* last = inputs_.find(exact_.tick);
  const Tick limit =
      exact_.tick + static_cast<int>(kMaxGuessSeconds * controller_.world().settings().tick_rate);
  while (guess_->tick < std::min(tick, limit)) guess_->step(controller_, last != nullptr ? *last : Input{});
  if (guess_->tick == tick) return;
  guess_->tick = tick;
  guess_->from = guess_->state.position;
}

void RemotePlayer::advance(Tick tick) {
  while (!guess_ && exact_.tick < tick && step_exactly()) {
  }
  if (exact_.tick >= tick && keyframes_.empty()) {
    guess_.reset();
    return;
  }
  // First go on as before, and then fade whatever difference the news makes.
  guess_up_to(tick);
  const Position expected = guess_.value_or(exact_).state.position;
  if (!catch_up(tick)) return;
  guess_.reset();
  guess_up_to(tick);
  fade_.absorb(to_metres(expected), to_metres(guess_.value_or(exact_).state.position));
}

/// The platform is drawn at a later moment than its rider, so the rider is moved along with it.
Point RemotePlayer::ride_offset(const FrameTime& time) {
  const World& world = controller_.world();
  const auto offset_on = [&](ShapeId shape) {
    return shape == ShapeId::none
               ? Point{}
               : offset_at(world, shape, time.world) - offset_at(world, shape, time.others);
  };
  const Pose& pose = guess_ ? *guess_ : exact_;
  const Piece* support =
      pose.state.support == PieceId::none ? nullptr : &CompiledWorld::of(world).piece(pose.state.support);
  const ShapeId ridden = support != nullptr && support->moving ? support->shape : ShapeId::none;
  if (ridden != ridden_ && entered_ && !pose.teleported) fade_.absorb(offset_on(ridden_), offset_on(ridden));
  ridden_ = ridden;
  return offset_on(ridden);
}

bool RemotePlayer::show(const FrameTime& time, std::vector<PlayerView>& views) {
  const Tick tick = whole_tick(time.others) + 1;
  if (farewell_ && tick > known_through_) {
    catch_up(known_through_);
    say_farewell();
    return false;
  }
  if (!entered_ && tick < exact_.tick) return true;

  fade_.decay(time.elapsed);
  advance(tick);
  const Point ride = ride_offset(time);
  if (!entered_) {
    fade_.clear();
    events_.push_back({ClientEvent::Kind::entered, id_});
  }
  entered_ = true;

  const Pose& pose = guess_ ? *guess_ : exact_;
  const Point place = blend(pose.from, pose.state.position, time.others - std::floor(time.others));
  views.push_back(
      {id_, place + ride + fade_.offset(), pose.tick, pose.state, pose.ground, !guess_, pose.game, aim_});
  return true;
}

void RemotePlayer::say_farewell() {
  if (entered_) events_.push_back({farewell_.value_or(ClientEvent::Kind::left_view), id_});
  entered_ = false;
}

}  // namespace foothold
