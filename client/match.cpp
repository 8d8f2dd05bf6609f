#include "client/match.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace foothold {
namespace {

// An older snapshot would put the clocks wrong.
constexpr Time kLongestWaitForSwitches = std::chrono::milliseconds(250);
// A spectator has only acknowledgements to send.
constexpr Time kSpectatorInterval = std::chrono::milliseconds(60);

Acks with_snapshot(const std::optional<Acks>& acks, Tick tick) {
  const std::int64_t advance = acks ? tick - acks->newest : 64;
  return {tick, static_cast<std::uint16_t>(advance > 16 ? 0 : (acks->earlier * 2U + 1) << (advance - 1))};
}

}  // namespace

Match::Match(Environment environment, const Welcome& welcome, std::optional<int> input_delay,
             RoomOutputs outputs, ClientRecording* recording)
    : environment_(std::move(environment)),
      welcome_(welcome),
      tick_rate_(environment_.tick_rate()),
      outputs_(outputs),
      recording_(recording),
      schedule_{tick_rate_, welcome.snapshot_rate, welcome.snapshot_phase},
      clocks_(tick_rate_, welcome.snapshot_rate),
      loss_(schedule_),
      others_(environment_, outputs.events, outputs.stats),
      props_(tick_rate_),
      switches_(environment_, recording) {
  // Any start would do. This one lets a test make every counter wrap by setting the server's first tick.
  packet_.sequence = low_bits(welcome.tick);
  packet_.epoch = welcome.epoch;
  if (recording != nullptr) outputs.recording = recording->contact();
  if (environment_.has_contact()) room_ = std::make_unique<PredictedRoom>(environment_, input_delay, outputs);
}

void Match::reseat(std::span<const OwnSeat> seats, const Seating& party) {
  seating_version_ = party.version;
  if (room_) return room_->reseat(seats, party);
  SlotSet own;
  for (const Seating::Member& member : party.members) {
    if (member.slot) own[*member.slot] = true;
  }
  others_.ignore(own);
  players_.remove_if([&](const LocalPlayer& each) {
    return std::find(seats.begin(), seats.end(), each.seat()) == seats.end();
  });
  for (const OwnSeat& seat : seats) {
    if (player(seat.player) != nullptr) continue;
    const bool is_recorded =
        std::none_of(players_.begin(), players_.end(), std::mem_fn(&LocalPlayer::is_recorded));
    players_.emplace_back(environment_, seat, InputPacer(schedule_, welcome_.grace_ticks, welcome_.has_game),
                          outputs_.events, outputs_.stats, is_recorded ? recording_ : nullptr);
  }
}

LocalPlayer* Match::player(PlayerId id) {
  const auto found = std::find_if(players_.begin(), players_.end(),
                                  [id](const LocalPlayer& each) { return each.seat().player == id; });
  return found == players_.end() ? nullptr : &*found;
}

bool Match::is_predicting(PlayerId id) const {
  if (room_) {
    return std::any_of(room_->own().begin(), room_->own().end(), [id](const PredictedRoom::Own& own) {
      return own.seat.player == id && own.has_appeared;
    });
  }
  return std::any_of(players_.begin(), players_.end(), [id](const LocalPlayer& each) {
    return each.seat().player == id && each.is_predicting();
  });
}

bool Match::receive(Bytes message, Time now) {
  if (!decode(message, packet_.acks ? packet_.acks->newest : welcome_.tick, environment_.world, snapshot_,
              welcome_.epoch))
    return false;
  const SnapshotHeader& header = snapshot_.header;
  // Under another seating, an entry about an own character could be taken for another's.
  if (header.epoch != welcome_.epoch || header.seating != seating_version_) return true;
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

  ++outputs_.stats.snapshots;
  packet_.acks = with_snapshot(packet_.acks, header.tick);
  clocks_.note_snapshot(header, now);
  if (outputs_.with_others) {
    if (!room_) others_.receive(snapshot_);
    props_.receive(header.tick, snapshot_.game.props);
  }
  bool lacked_input = false;
  for (LocalPlayer& each : players_) {
    if (each.seat().number != header.seat) continue;
    each.receive(snapshot_);
    lacked_input = header.own_final < header.tick && each.pacer().was_sent_for(header.tick);
  }
  loss_.note_snapshot(header.tick, lacked_input);
  return true;
}

bool Match::receive(const SwitchChunk& chunk, Time now) {
  if (!switches_.receive(chunk)) return false;
  if (!early_ || early_->batches > switches_.batches()) return true;
  const EarlySnapshot early = *std::exchange(early_, std::nullopt);
  if (now - early.arrival <= kLongestWaitForSwitches && !receive(early.message, early.arrival))
    ++outputs_.stats.malformed_messages;
  return true;
}

void Match::abandon() {
  if (room_) room_->abandon();
  others_.remove_all();
  for (LocalPlayer& each : players_) each.abandon(static_cast<std::int64_t>(clocks_.round_trip()));
}

void Match::update(Time now, bool ahead, const Focus& focus, FunctionRef<Bytes> send) {
  const bool is_spectator = room_ ? room_->own().empty() : players_.empty();
  ahead_ = ahead && !is_spectator;
  packet_.focus = is_spectator ? std::optional(focus) : std::nullopt;
  const double last_shown = clocks_.display();
  const Time elapsed = now - std::exchange(last_update_, now).value_or(now);
  const Frame frame{now, elapsed, clocks_.advance(now), last_shown};
  room_ ? update_room(frame, send) : update_characters(frame, send);
}

void Match::update_characters(const Frame& frame, FunctionRef<Bytes> send) {
  const Tick present = whole_tick(clocks_.prediction());
  packet_.requests.clear();
  for (LocalPlayer& each : players_) {
    if (clocks_.running()) each.follow_clock(present);
    if (!each.is_predicting()) packet_.requests.push_back(each.seat().slot);
  }
  const bool has_inputs = packet_.requests.size() < players_.size();
  if (players_.empty()) others_.list_requests(packet_.requests);
  if (players_.empty() || !packet_.requests.empty()) send_empty_packet(frame.now, send);
  is_showing_ = is_showing_ || has_inputs || (players_.empty() && clocks_.running());
  if (!is_showing_) return;

  const std::optional<Tick> switched = switches_.take_earliest();
  for (LocalPlayer& each : players_) {
    if (each.is_predicting()) each.predict(present, switched, frame.jumped, frame.elapsed);
  }
  const FrameTime time{clocks_.display(), world_time(), frame.elapsed};
  others_.show(time);
  props_.show(time);

  for (LocalPlayer& each : players_) {
    if (!each.is_predicting()) continue;
    each.draw(clocks_.prediction(), ahead_ ? std::nullopt : std::optional(world_time()));
    const Tick first = each.first_new_tick();
    if (first > present) continue;
    const std::optional<int> held_back = each.pacer().take_turn(first, present, loss_.share(), frame.jumped);
    if (!held_back) continue;
    packet_.held_back = *held_back;
    // A press goes to the first tick of its frame.
    const double lag =
        std::clamp((static_cast<double>(first.count) - frame.last_shown) * kViewLagSteps, 0.0, 65'535.0);
    if (welcome_.has_game)
      packet_.view = {each.seat().character->input.aim(), static_cast<std::uint16_t>(std::lround(lag))};
    packet_.seat = each.seat().number;
    each.write_inputs(welcome_.grace_ticks, packet_);
    others_.list_requests(packet_.requests);
    send(write_packet(frame.now, wait_of(first, frame)));
  }
}

void Match::update_room(const Frame& frame, FunctionRef<Bytes> send) {
  room_->update(clocks_, switches_.take_earliest(), frame.elapsed, ahead_);
  if (clocks_.running()) props_.show({clocks_.display(), world_time(), frame.elapsed});
  room_->write_acknowledgement(welcome_.tick, packet_);
  bool has_inputs = false;
  for (const PredictedRoom::Own& own : room_->own()) {
    has_inputs = has_inputs || own.has_appeared;
    if (own.inputs_taken == 0) continue;
    room_->predictor()->inputs().write_own(own.seat.slot, useful_inputs(welcome_.grace_ticks, tick_rate_),
                                           packet_);
    if (welcome_.has_game) packet_.view = {own.seat.character->input.aim()};
    packet_.seat = own.seat.number;
    const Tick first = packet_.newest - (own.inputs_taken - 1);
    send(write_packet(frame.now, wait_of(first, frame)));
  }
  if (!has_inputs) send_empty_packet(frame.now, send);
  is_showing_ = is_showing_ || has_inputs || (room_->own().empty() && room_->world_time());
}

/// For how many ticks an input has been due. That is unknown when the clock has just jumped.
double Match::wait_of(Tick input, const Frame& frame) const {
  return frame.jumped ? 0 : clocks_.prediction() - static_cast<double>(input.count);
}

/// It has no inputs. Its answer gives the server's clock, and the states that it asks for.
void Match::send_empty_packet(Time now, FunctionRef<Bytes> send) {
  const Time interval = packet_.focus && is_showing_ ? kSpectatorInterval : duration_of(1, tick_rate_);
  if (last_empty_packet_ && now - *last_empty_packet_ < interval) return;
  last_empty_packet_ = now;
  packet_.inputs.clear();
  packet_.held_back = 0;
  packet_.view.reset();
  send(write_packet(now, 0));
}

Bytes Match::write_packet(Time now, double wait) {
  clocks_.note_sent(++packet_.sequence, now, wait);
  encode(packet_, message_);
  return message_;
}

}  // namespace foothold
