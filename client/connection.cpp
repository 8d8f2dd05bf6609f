#include "client/connection.hpp"

#include <algorithm>
#include <utility>

#include "client/timing/input_delay.hpp"
#include "foothold/error.hpp"
#include "shared/net/protocol/world_codec.hpp"

namespace foothold {
namespace {

using namespace std::chrono_literals;

constexpr Time kAnswerTime = 4'500ms;
// A transport cannot tell a stall from a changed address, so after this much silence a second connection is
// tried beside the first. Whichever answers first is kept.
constexpr Time kSuspiciousSilence = 3s;
constexpr Time kRedialInterval = 1s;
constexpr Time kLongestFrame = 1s;
constexpr std::size_t kMaxAttempts = 4;
constexpr int kMaxHellos = 3;

}  // namespace

Connection::Connection(std::unique_ptr<Transport> transport, ClientOptions options, LocalParty& party,
                       ClientStats& stats)
    : transport_(std::move(transport)), options_(std::move(options)), party_(party), stats_(stats) {
  if (!transport_) throw InputError("transport", "a client needs one");
  check_room_name(options_.room);
  if (options_.ticket.size() > kMaxTicketBytes) throw InputError("ticket", "this is not a ticket");
  if (options_.timeout < 1s) throw InputError("timeout", "it must be a second or more");
  if (options_.input_delay && (*options_.input_delay < 0 || *options_.input_delay > kMaxInputDelay))
    throw InputError("input_delay", "it must be 0 to 30 ticks");
  check_game_version(options_.abilities.version);
  if (options_.known_world) world_digest_ = digest_of(encode_world(*options_.known_world));
  welcome_.ticket = options_.ticket;
}

Connection::~Connection() {
  if (!ending_) end(Reason::left);
}

std::optional<Connection::Incoming> Connection::poll(Time now) {
  // Time in which the game did not update does not count as the server's silence.
  heard_ = dialled_ ? heard_ + std::max(Time{}, now - now_ - kLongestFrame) : now;
  now_ = now;
  while (const std::optional<TransportEvent> event = transport_->poll(now)) {
    if (ending_) continue;
    if (event->kind == TransportEvent::Kind::connected) greet(event->peer);
    if (event->kind == TransportEvent::Kind::disconnected) take_disconnection(*event);
    if (event->kind != TransportEvent::Kind::received || event->peer != peer_) continue;
    if (event->channel == Channel::unreliable && seated_) return Incoming{.snapshot = event->data};
    if (event->channel != Channel::reliable) continue;
    if (std::optional<Incoming> incoming = take_message(event->data)) return incoming;
  }
  if (!ending_) watch_silence();
  return std::nullopt;
}

void Connection::suspend() {
  if (!ending_) end(Reason::timed_out);
}

void Connection::refuse() {
  ++stats_.malformed_messages;
  end(Reason::malformed);
}

void Connection::note_heard() {
  heard_ = now_;
  hang_up_attempts();
}

void Connection::send_input(Bytes message) {
  if (seated_) transport_->send(peer_, Channel::unreliable, message);
}

bool Connection::send_to_game(Bytes message, LocalNumber from) {
  if (!welcomed_ || !world_ || peer_ == PeerId::none || !game_messages_.spend(now_)) return false;
  transport_->send(peer_, Channel::reliable, encode_to_game(message, from));
  return true;
}

void Connection::flush() {
  if (!ending_ && party_.people().empty()) end(Reason::left);
  if (welcomed_ && peer_ != PeerId::none) {
    for (const Buffer& request : party_.take_requests()) transport_->send(peer_, Channel::reliable, request);
  }
  transport_->flush(now_);
}

void Connection::greet(PeerId peer) {
  if (std::erase(attempts_, peer) == 0) return;
  hang_up(Reason::timed_out);  // For any other reason the server would give the seat away.
  peer_ = peer;
  answered_ = true;
  ++hellos_;
  welcomed_ = changed_level_ = seated_ = false;
  note_heard();
  Hello hello{kProtocolVersion, options_.room, welcome_.ticket, world_digest_, options_.abilities.version};
  hello.spectate = options_.spectate;
  const std::vector<Buffer> companions = party_.greet(hello);
  transport_->send(peer, Channel::reliable, encode(hello));
  for (const Buffer& companion : companions) transport_->send(peer, Channel::reliable, companion);
}

void Connection::take_disconnection(const TransportEvent& event) {
  const bool current = event.peer == peer_;
  if (!current && std::erase(attempts_, event.peer) == 0) return;
  if (current) {
    peer_ = PeerId::none;
    seated_ = false;
  }
  const bool may_resume = event.reason == Reason::timed_out && (!current || !welcome_.ticket.empty());
  // A server gives a handshake and a hello only seconds, which a few losses on a long link use up.
  const bool was_too_slow =
      event.reason == Reason::stalled && !(current && welcomed_) && hellos_ < kMaxHellos;
  answered_ = answered_ || was_too_slow;
  if (peer_ == PeerId::none && !may_resume && !was_too_slow) end(event.reason);
}

bool Connection::is_out_of_place(const ServerMessage& message) const {
  if (std::holds_alternative<WorldChunk>(message)) return !welcomed_ || seated_;
  if (std::holds_alternative<Seating>(message) || std::holds_alternative<RosterChanges>(message))
    return !welcomed_;
  return (std::holds_alternative<RoomChunk>(message) || std::holds_alternative<SwitchChunk>(message)) &&
         !seated_;
}

std::optional<Connection::Incoming> Connection::take_message(Bytes bytes) {
  std::optional<ServerMessage> message = decode_server_message(bytes);
  if (!message || is_out_of_place(*message)) {
    ++stats_.malformed_messages;
    return std::nullopt;
  }
  note_heard();
  if (auto* game = std::get_if<GameMessage>(&*message)) return Incoming{.message = std::move(*game)};
  if (auto* part = std::get_if<RoomChunk>(&*message)) return Incoming{.chunk = std::move(*part)};
  if (auto* part = std::get_if<SwitchChunk>(&*message)) return Incoming{.switches = std::move(*part)};
  if (auto* changes = std::get_if<RosterChanges>(&*message)) return Incoming{.roster = std::move(*changes)};
  if (const auto* seating = std::get_if<Seating>(&*message)) party_.take(*seating);
  if (const auto* dismissal = std::get_if<Dismissal>(&*message)) party_.take(*dismissal);
  draining_ = draining_ || std::holds_alternative<Draining>(*message);
  const auto* welcome = std::get_if<Welcome>(&*message);
  const auto* chunk = std::get_if<WorldChunk>(&*message);
  const bool has_world =
      welcome != nullptr ? take_welcome(*welcome) : chunk != nullptr && take_chunk(chunk->bytes);
  if (!has_world) return std::nullopt;
  take_seat();
  return Incoming{.seated = true};
}

/// True if the level is known already, and need not be downloaded.
bool Connection::take_welcome(const Welcome& welcome) {
  welcome_ = welcome;
  party_.take(welcome.seating);
  hellos_ = 0;
  changed_level_ = std::exchange(welcomed_, true);
  seated_ = false;
  download_ = WorldUnpacker(welcome.world_bytes);
  welcomed_at_ = now_;
  return options_.known_world && world_digest_ == welcome_.world_digest;
}

void Connection::take_seat() {
  world_ = options_.known_world;
  // Snapshots give 16 bits of their tick, and a download can outlast those.
  welcome_.tick =
      welcome_.tick + static_cast<std::int64_t>(in_ticks(now_ - welcomed_at_, world_->settings().tick_rate));
  seated_ = true;
}

bool Connection::take_chunk(const Buffer& chunk) {
  try {
    download_.add(chunk);
    if (!download_.is_whole()) return false;
    options_.known_world = decode_world(std::exchange(download_, WorldUnpacker()).world());
  } catch (const InputError&) {
    refuse();
    return false;
  }
  world_digest_ = welcome_.world_digest;
  return true;
}

void Connection::watch_silence() {
  for (const PeerId attempt : attempts_) answered_ = answered_ || transport_->is_answered(attempt);
  if (silence() >= (answered_ ? options_.timeout : std::min(options_.timeout, kAnswerTime))) {
    end(answered_ ? Reason::timed_out : Reason::unreachable);
    return;
  }
  // Without a ticket, a second hello would be a second player.
  const bool needs_another =
      peer_ == PeerId::none || (silence() >= kSuspiciousSilence && !welcome_.ticket.empty());
  if (needs_another && (!dialled_ || now_ - *dialled_ >= kRedialInterval)) dial();
}

/// The oldest attempt that has had no answer makes way. One that is making progress is left to finish.
void Connection::dial() {
  if (attempts_.size() == kMaxAttempts) {
    const auto unanswered = std::find_if(attempts_.begin(), attempts_.end(),
                                         [&](PeerId attempt) { return !transport_->is_answered(attempt); });
    if (unanswered == attempts_.end()) return;
    transport_->close(*unanswered, Reason::left);
    attempts_.erase(unanswered);
  }
  if (const PeerId attempt = transport_->dial(now_); attempt != PeerId::none) attempts_.push_back(attempt);
  dialled_ = now_;
}

void Connection::hang_up(Reason reason) {
  if (peer_ != PeerId::none) transport_->close(std::exchange(peer_, PeerId::none), reason);
}

void Connection::hang_up_attempts() {
  for (const PeerId attempt : attempts_) transport_->close(attempt, Reason::left);
  attempts_.clear();
}

void Connection::end(Reason reason) {
  ending_ = reason;
  seated_ = false;
  hang_up_attempts();
  hang_up(reason);
  transport_->flush(now_);
}

}  // namespace foothold
