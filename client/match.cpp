#include "client/match.hpp"

#include <algorithm>
#include <utility>

namespace foothold {
namespace {

// An older snapshot would put the clocks wrong.
constexpr Time kLongestWaitForSwitches = std::chrono::milliseconds(250);

Acks with_snapshot(const std::optional<Acks>& acks, Tick tick) {
  const std::int64_t advance = acks ? tick - acks->newest : 64;
  return {tick, static_cast<std::uint16_t>(advance > 16 ? 0 : (acks->earlier * 2U + 1) << (advance - 1))};
}

}  // namespace

Match::Match(Environment environment, const Welcome& welcome, std::span<const Seating> own,
             const std::optional<PlayerView>& shown, std::vector<ClientEvent>& events, ClientStats& stats,
             ClientRecording* recording)
    : environment_(std::move(environment)),
      welcome_(welcome),
      tick_rate_(environment_.tick_rate()),
      stats_(stats),
      clocks_(tick_rate_, welcome.snapshot_rate),
      others_(environment_, events, stats),
      props_(tick_rate_),
      switches_(environment_, recording) {
  for (const Seating& seating : own) {
    const bool is_first = players_.empty();
    players_.emplace_back(environment_, seating, is_first ? shown : std::nullopt, events, stats,
                          is_first ? recording : nullptr);
    others_.ignore(seating.slot);
  }
  // Any start would do. This one lets a test make every counter wrap by setting the server's first tick.
  packet_.sequence = low_bits(welcome.tick);
  packet_.epoch = welcome.epoch;
}

Match::Match(Environment environment, const Welcome& welcome, const std::optional<PlayerView>& shown,
             std::optional<int> input_delay, RoomOutputs outputs, ClientRecording* recording)
    : Match(std::move(environment), welcome, {}, shown, outputs.events, outputs.stats, recording) {
  if (recording != nullptr) outputs.recording = recording->contact();
  room_ = std::make_unique<PredictedRoom>(environment_, Seating{welcome.player, welcome.slot}, shown,
                                          input_delay, outputs);
}

bool Match::receive(Bytes message, Time now, bool with_others) {
  if (!decode(message, packet_.acks ? packet_.acks->newest : welcome_.tick, environment_.world, snapshot_,
              welcome_.epoch))
    return false;
  const SnapshotHeader& header = snapshot_.header;
  if (header.epoch != welcome_.epoch) return true;
  // One that has been overtaken is not acknowledged, so the server goes on sending what it held.
  if (packet_.acks && header.tick <= packet_.acks->newest) return true;
  if (const std::uint32_t batches = snapshot_.game.batches; batches > switches_.batches()) {
    // The one that can be taken soonest is kept, or a batch with each snapshot would let none through.
    if (!early_ || batches <= early_->batches || now - early_->arrival > kLongestWaitForSwitches)
      early_ = EarlySnapshot{{message.begin(), message.end()}, batches, now};
    return true;
  }
  if (switches_.is_too_early(header.tick)) return true;

  if (!switches_.receive(snapshot_.game, header.tick) || (room_ && !room_->receive(snapshot_))) return false;

  ++stats_.snapshots;
  packet_.acks = with_snapshot(packet_.acks, header.tick);
  clocks_.note_snapshot(header, now);
  if (with_others) {
    if (!room_) others_.receive(snapshot_);
    props_.receive(header.tick, snapshot_.game.props);
  }
  if (header.player < players_.size()) players_[header.player].receive(snapshot_);
  return true;
}

bool Match::receive(const SwitchChunk& chunk, Time now, bool with_others) {
  if (!switches_.receive(chunk)) return false;
  if (!early_ || early_->batches > switches_.batches()) return true;
  const EarlySnapshot early = *std::exchange(early_, std::nullopt);
  if (now - early.arrival <= kLongestWaitForSwitches && !receive(early.message, early.arrival, with_others))
    ++stats_.malformed_messages;
  return true;
}

void Match::abandon() {
  if (room_) room_->abandon();
  others_.remove_all();
  for (LocalPlayer& player : players_) player.abandon(static_cast<std::int64_t>(clocks_.round_trip()));
}

bool Match::is_predicting() const {
  if (room_) return room_->is_predicting();
  return clocks_.running() && std::all_of(players_.begin(), players_.end(),
                                          [](const LocalPlayer& player) { return player.is_predicting(); });
}

void Match::update(Time now, std::span<InputLatch> inputs, bool ahead, FunctionRef<Bytes> send) {
  ahead_ = ahead;
  const double last_shown = clocks_.display();
  const Time elapsed = now - std::exchange(last_update_, now).value_or(now);
  const bool jumped = clocks_.advance(now);
  if (room_) return update_room(now, elapsed, jumped, inputs.front(), send);
  const Tick present = whole_tick(clocks_.prediction());
  for (LocalPlayer& player : players_) {
    if (clocks_.running()) player.follow_clock(present);
  }

  const bool has_inputs = is_predicting() && !players_.empty();
  if (!has_inputs && (!last_sent_ || now - *last_sent_ >= duration_of(1, tick_rate_)))
    send(write_empty_packet(now));
  if (!is_predicting()) return;

  const std::optional<Tick> switched = switches_.take_earliest();
  for (std::size_t index = 0; index < players_.size(); ++index)
    players_[index].predict(present, switched, jumped, elapsed, inputs[index]);
  const FrameTime time{clocks_.display(), world_time(), elapsed};
  others_.show(time);
  props_.show(time);

  for (std::size_t index = 0; index < players_.size(); ++index) {
    LocalPlayer& player = players_[index];
    player.draw(clocks_.prediction(), ahead ? std::nullopt : std::optional(world_time()),
                inputs[index].aim());
    const Tick first = player.first_new_tick();
    if (first > present) continue;
    // A press goes to the first tick of its frame.
    const double lag =
        std::clamp((static_cast<double>(first.count) - last_shown) * kViewLagSteps, 0.0, 65'535.0);
    if (welcome_.has_game) packet_.view = {inputs[index].aim(), static_cast<std::uint16_t>(std::lround(lag))};
    packet_.player = static_cast<std::uint8_t>(index);
    player.write_inputs(welcome_.grace_ticks, packet_);
    others_.list_requests(packet_.requests);
    send(write_packet(now, jumped ? 0 : clocks_.prediction() - static_cast<double>(first.count)));
  }
}

void Match::update_room(Time now, Time elapsed, bool jumped, InputLatch& input, FunctionRef<Bytes> send) {
  const int taken = room_->update(clocks_, switches_.take_earliest(), elapsed, ahead_, input);
  if (clocks_.running()) props_.show({clocks_.display(), world_time(), elapsed});
  room_->write_acknowledgement(welcome_.tick, packet_);
  if (taken > 0) {
    room_->predictor()->inputs().write_own(useful_inputs(welcome_.grace_ticks, tick_rate_), packet_);
    if (welcome_.has_game) packet_.view = {input.aim()};
    const Tick first = packet_.newest - (taken - 1);
    send(write_packet(now, jumped ? 0 : clocks_.prediction() - static_cast<double>(first.count)));
  } else if (!is_predicting() && (!last_sent_ || now - *last_sent_ >= duration_of(1, tick_rate_))) {
    send(write_packet(now, 0));
  }
}

/// It has no inputs. Its answer gives the server's clock, and the states that prediction can start from.
Bytes Match::write_empty_packet(Time now) {
  packet_.inputs.clear();
  packet_.requests.clear();
  if (players_.empty()) others_.list_requests(packet_.requests);
  for (const LocalPlayer& player : players_) {
    if (!player.is_predicting() && packet_.requests.size() < kMaxRequestsPerPacket)
      packet_.requests.push_back(player.slot());
  }
  return write_packet(now, 0);
}

Bytes Match::write_packet(Time now, double wait) {
  clocks_.note_sent(++packet_.sequence, now, wait);
  last_sent_ = now;
  encode(packet_, message_);
  return message_;
}

}  // namespace foothold
