#include "client/contact/predicted_room.hpp"

#include <algorithm>
#include <utility>

#include "client/drawing/interpolation.hpp"
#include "foothold/error.hpp"

namespace foothold {
namespace {

// Of a keyframe, or of the inputs and commands of two seconds.
constexpr std::size_t kMaxRoomDownloadBytes = std::size_t{4} << 20;
// As far as a welcome's tick may go, and as much again.
constexpr Tick kLatestKeyframe{std::int64_t{1} << 43};
// Seconds. An id that is in the room for longer has come back on another connection.
constexpr int kLongestDeparture = 2;

bool has_member(const Seating& party, PlayerId id) {
  return std::any_of(party.members.begin(), party.members.end(),
                     [id](const Seating::Member& member) { return member.player == id; });
}

}  // namespace

PredictedRoom::PredictedRoom(const Environment& environment, std::optional<int> input_delay,
                             const RoomOutputs& outputs)
    : environment_(environment),
      outputs_(outputs),
      delay_(input_delay),
      scene_(environment),
      aims_(kMaxContactCharacters) {}

void PredictedRoom::reseat(std::span<const OwnSeat> seats, const Seating& party) {
  for (const Seating::Member& member : party_.members) {
    if (predictor_ && !has_member(party, member.player))
      departing_[member.player] = predictor_->timeline().now() + kLongestDeparture * environment_.tick_rate();
  }
  party_ = party;
  const std::vector<Own> before = std::exchange(own_, {});
  for (const OwnSeat& seat : seats) {
    const auto kept =
        std::find_if(before.begin(), before.end(), [&](const Own& own) { return own.seat == seat; });
    own_.push_back(kept != before.end() ? *kept : Own{seat});
  }
  if (predictor_) seat_predictor();
}

/// Only a hostile server gives a slot that the room lacks.
void PredictedRoom::seat_predictor() {
  std::erase_if(own_, [&](const Own& own) { return own.seat.slot >= predictor_->timeline().pawns(); });
  std::vector<OwnSeat> seats;
  seats.reserve(own_.size());
  for (const Own& own : own_) seats.push_back(own.seat);
  predictor_->reseat(seats);
}

bool PredictedRoom::receive(const Snapshot& snapshot) {
  const std::vector<RoomEntries::Pawn>& pawns = snapshot.room_entries.pawns;
  if (predictor_ && pawns.size() != predictor_->timeline().pawns()) return false;
  for (Own& own : own_) {
    if (own.seat.number != snapshot.header.seat) continue;
    const RoomSummary before = std::exchange(own.last_summary, snapshot.room).value_or(snapshot.room);
    outputs_.stats.late_inputs += static_cast<std::uint16_t>(snapshot.room.late_inputs - before.late_inputs);
    outputs_.stats.lost_inputs += static_cast<std::uint16_t>(snapshot.room.lost_inputs - before.lost_inputs);
  }
  for (std::size_t pawn = 0; pawn < pawns.size(); ++pawn) aims_[pawn] = pawns[pawn].aim;
  if (predictor_) predictor_->receive(snapshot);
  return true;
}

bool PredictedRoom::receive(const RoomChunk& chunk) {
  const bool fits = download_.size() + chunk.bytes.size() <= kMaxRoomDownloadBytes;
  if (fits) download_.insert(download_.end(), chunk.bytes.begin(), chunk.bytes.end());
  if (!chunk.is_last) return fits;
  if (chunk.is_keyframe) ++keyframes_;
  return take_whole(std::exchange(download_, {}), chunk.is_keyframe);
}

bool PredictedRoom::take_whole(Bytes bytes, bool is_keyframe) {
  try {
    if (!is_keyframe) {
      if (predictor_) predictor_->receive(decode_room_ticks(bytes, predictor_->timeline().pawns()));
      return predictor_.has_value();
    }
    const Keyframe keyframe = decode_keyframe(bytes, environment_.world);
    const std::size_t pawns = keyframe.states.size();
    const auto lacks_pawn = [pawns](const Own& own) { return own.seat.slot >= pawns; };
    if (keyframe.tick < Tick{-1} || keyframe.tick > kLatestKeyframe ||
        std::any_of(own_.begin(), own_.end(), lacks_pawn) ||
        (predictor_ && pawns != predictor_->timeline().pawns()))
      return false;
    if (predictor_) {
      predictor_->receive(keyframe);
    } else {
      predictor_.emplace(environment_, keyframe, outputs_);
      seat_predictor();
    }
    return true;
  } catch (const InputError&) {
    return false;
  }
}

void PredictedRoom::update(const Clocks& clocks, std::optional<Tick> switched, Time elapsed, bool ahead) {
  for (Own& own : own_) own.inputs_taken = 0;
  if (!predictor_) return;
  if (switched) predictor_->resimulate_from(*switched);
  if (!clocks.running()) return;
  const int tick_rate = environment_.tick_rate();
  for (Own& own : own_) {
    InputLatch& input = own.seat.character->input;
    if (own.has_appeared)
      own.inputs_taken = predictor_->inputs().sample(own.seat.slot, whole_tick(clocks.prediction()), input);
    outputs_.stats.ticks += own.inputs_taken;
    aims_[own.seat.slot] = input.aim();
  }

  delay_.steer(time_of(clocks.round_trip(), tick_rate), in_ticks(std::max(elapsed, Time{}), tick_rate));
  const double clock = ahead ? clocks.prediction() - delay_.ticks() : clocks.display() + 1;
  const std::size_t first_event = outputs_.events.size();
  if (predictor_->correct(whole_tick(clock))) scene_.absorb(predictor_->timeline(), predictor_->leaps());
  predictor_->advance(whole_tick(clock));
  predictor_->confirm();
  draw(clock, elapsed, first_event);
}

void PredictedRoom::draw(double clock, Time elapsed, std::size_t first_event) {
  const Timeline& timeline = predictor_->timeline();
  const auto now = static_cast<double>(timeline.now().count);
  const double share = std::clamp(clock - now, 0.0, 1.0);
  world_time_ = now - 1 + share;
  scene_.draw(
      timeline, predictor_->leaps(),
      {share, elapsed, !predictor_->is_adrift() && timeline.now() <= predictor_->inputs().known(), aims_});
  std::erase_if(departing_, [&](const auto& entry) { return entry.second < timeline.now(); });
  others_.clear();
  for (const PlayerView& view : scene_.characters()) {
    const auto own = std::find_if(own_.begin(), own_.end(), [&](const Own& each) {
      return each.seat.player == view.id && timeline.room().players[each.seat.slot] == view.id;
    });
    if (own != own_.end()) {
      own->seat.character->view = view;
      own->has_appeared = true;
    } else if (outputs_.with_others && !has_member(party_, view.id) && !departing_.contains(view.id)) {
      others_.push_back(view);
    }
  }
  report_presence(first_event);
}

/// A player enters before its events of this frame, which begin at `first_event`, and leaves after them.
void PredictedRoom::report_presence(std::size_t first_event) {
  std::vector<ClientEvent>& events = outputs_.events;
  for (const PlayerId id : entered_) {
    if (std::none_of(others_.begin(), others_.end(), [id](const PlayerView& view) { return view.id == id; }))
      events.push_back({ClientEvent::Kind::left_room, id});
  }
  for (const PlayerView& view : others_) {
    if (std::find(entered_.begin(), entered_.end(), view.id) == entered_.end())
      events.insert(events.begin() + static_cast<std::ptrdiff_t>(first_event++),
                    {ClientEvent::Kind::entered, view.id});
  }
  entered_.clear();
  for (const PlayerView& view : others_) entered_.push_back(view.id);
}

void PredictedRoom::write_acknowledgement(Tick welcomed, InputPacket& packet) const {
  // With nothing to acknowledge, it names a tick that is older than any keyframe.
  const Tick known = predictor_ ? predictor_->inputs().known() : welcomed - (1 << 24);
  packet.hash = static_cast<std::uint32_t>(known.count);
  packet.requests.clear();
  if (!predictor_ || predictor_->is_adrift()) packet.requests.push_back(keyframes_);
}

void PredictedRoom::abandon() {
  if (predictor_) predictor_->abandon();
  for (const PlayerId id : std::exchange(entered_, {}))
    outputs_.events.push_back({ClientEvent::Kind::left_view, id});
}

}  // namespace foothold
