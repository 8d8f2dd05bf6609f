#include "server/room/room.hpp"

#include <algorithm>
#include <exception>
#include <utility>

#include "server/recording/room_recording.hpp"
#include "shared/protocol/control.hpp"

namespace foothold {
namespace {

constexpr std::uint64_t kFirstAiId = std::uint64_t{0xFFFF'FFFF} << 32;

}  // namespace

/// Runs work that may reach a game's code. After an exception nothing of the game runs again.
template <class Work>
void Room::guarded(Work work) {
  if (failed_) return;
  try {
    work();
    return;
  } catch (const std::exception& error) {
    requests_.failure = error.what();
  } catch (...) {
    requests_.failure = "an exception that is no std::exception";
  }
  failed_ = true;
}

Room::Room(const RoomRules& rules, std::string name, std::uint64_t number, const Tick& clock)
    : rules_(rules),
      now_(clock),
      name_(std::move(name)),
      number_(number),
      world_(rules.world),
      members_(rules.slots),
      newsroom_{.rules = rules, .cast = std::vector<const Avatar*>(rules.slots)} {
  if (rules.recorder != nullptr) record_from(now_);
  if (!rules.make_hooks) return;
  guarded([&] {
    hooks_ = rules.make_hooks(*this);
    if (next_world_) enter_next_level(now_);
    outbox_.announce(epoch());  // Nobody has been told of the one before.
    hooks_->level_began();
  });
}

Room::~Room() = default;

void Room::record_from(Tick first) {
  recording_ = std::make_unique<RoomRecording>(*rules_.recorder, *this, newsroom_.switches, first);
}

Arena Room::arena() const {
  return {world_, rules_.abilities, rules_.has_game ? newsroom_.switches.switches() : nullptr};
}

std::vector<PlayerId> Room::players() const {
  std::vector<PlayerId> players;
  for (const std::unique_ptr<Member>& member : std::span(members_).first(rules_.size)) {
    if (member) players.push_back(member->player);
  }
  return players;
}

Slot Room::add(PlayerId player) {
  const auto free = std::find(members_.begin(), members_.end(), nullptr);
  *free = std::make_unique<Member>(Member{player, Pilot(rules_)});
  ++size_;
  return static_cast<Slot>(free - members_.begin());
}

void Room::remove(Slot slot, Reason reason) {
  if (hooks_ && members_[slot]->avatar) guarded([&] { hooks_->leaving(slot, reason); });
  if (recording_ && members_[slot]->avatar) recording_->left(slot, reason);
  members_[slot].reset();
  set_cast(slot, nullptr);
  if (slot < rules_.size) --size_;
}

void Room::set_cast(Slot slot, const Avatar* avatar) {
  newsroom_.cast[slot] = avatar;
  for (const std::unique_ptr<Member>& member : members_) {
    if (member && member->watcher) member->watcher->notice_new_cast();
  }
}

void Room::make_avatar(Slot slot, const Avatar::Start& start) {
  Member& member = *members_[slot];
  set_cast(slot, &member.avatar.emplace(arena().controller(), member.player, ++avatars_made_, start));
  if (recording_) recording_->appeared(slot, *member.avatar);
}

void Room::connect(Slot slot, PeerId peer) {
  Member& member = *members_[slot];
  member.connect(rules_, peer);
  member.resuming = member.avatar.has_value();
}

/// A character appears only when its client has the level, and can move it.
void Room::admit(Slot slot) {
  Member& member = *members_[slot];
  if (std::exchange(member.resuming, false) && hooks_) guarded([&] { hooks_->resumed(slot); });
  if (member.avatar) return;
  const std::optional<GameState> game = rules_.has_game ? std::optional(GameState{}) : std::nullopt;
  make_avatar(slot, {now_ - 1, arena().controller().spawn(slot, now_), game});
  if (hooks_) guarded([&] { hooks_->joined(slot); });
}

void Room::receive(Slot slot, const InputPacket& packet, Tick arrival) {
  Member& member = *members_[slot];
  if (packet.epoch != newsroom_.epoch || !member.pilot.receive(packet, now_, arrival, counts_)) return;
  if (!member.watcher) admit(slot);
  member.listen(packet, slot, now_, newsroom_);
}

void Room::receive_message(Slot slot, Bytes message) {
  admit(slot);
  if (hooks_) guarded([&] { hooks_->message(slot, message); });
}

bool Room::is_snapshot_tick() const {
  const auto phase = static_cast<std::uint64_t>(now_.count) + number_;
  return phase * rules_.snapshot_rate % rules_.tick_rate < static_cast<std::uint64_t>(rules_.snapshot_rate);
}

void Room::tick() {
  guarded([&] {
    step_all();
    if (hooks_) end_game_tick();
    const bool due = is_snapshot_tick();
    for (const std::unique_ptr<Member>& member : members_) {
      if (!member || !member->watcher || !(due || member->pilot.has_news())) continue;
      member->write_snapshot(now_, newsroom_);
      ++counts_.snapshots;
    }
  });
  if (!recording_) return;
  if (!recording_->ticked()) {
    recording_.reset();
  } else if (recording_->weight() > rules_.long_recording) {
    record_from(now_ + 1);
  }
}

void Room::step_all() {
  const Tick now = now_;
  // Waiting for memory is most of a tick's cost, so everyone's is asked for at once.
  for (const std::unique_ptr<Member>& member : members_) {
    if (!member || !member->avatar) continue;
    member->pilot.prefetch(now);
    member->avatar->prefetch();
  }
  for (int slot = 0; slot < rules_.slots; ++slot) {
    Member* member = members_[slot].get();
    if (member == nullptr || !member->avatar) continue;
    Avatar& avatar = *member->avatar;
    while (avatar.final_tick() < now) {
      if (slot >= rules_.size) {
        avatar.step(member->ai_input);
      } else if (!member->pilot.drive(avatar, now, counts_)) {
        break;
      }
      if (recording_) recording_->stepped(static_cast<Slot>(slot), avatar);
      if (hooks_) hooks_->stepped(static_cast<Slot>(slot));
    }
    avatar.note_progress(now);
    if (member->watcher) ++counts_.player_ticks;
  }
}

void Room::end_game_tick() {
  hooks_->ticked();
  for (const Slot slot : std::exchange(dismissed_ai_, {})) {
    if (members_[slot]) remove(slot, Reason::kicked);
    std::erase(dismissed_ai_, slot);
  }
  if (next_world_ && !failed_) {
    enter_next_level(now_ + 1);
    hooks_->level_began();
  }
  if (now_.count % rules_.tick_rate == 0)
    newsroom_.switches.forget_before(now_ - history_ticks(rules_.tick_rate));
}

void Room::enter_next_level(Tick first) {
  world_ = *std::exchange(next_world_, std::nullopt);
  ++newsroom_.epoch;
  newsroom_.switches = {};
  newsroom_.props.clear();
  dismissed_ai_.clear();

  if (recording_) recording_->level_began(first);

  Controller controller = arena().controller();
  for (int index = 0; index < rules_.slots; ++index) {
    const auto slot = static_cast<Slot>(index);
    std::unique_ptr<Member>& member = members_[slot];
    if (index >= rules_.size) member.reset();
    newsroom_.cast[slot] = nullptr;
    if (!member) continue;
    member->connect(rules_, member->peer);
    if (!member->avatar) continue;
    const GameSide& before = *member->avatar->game();
    Avatar::Start start{first - 1, controller.spawn(slot, first), before.game};
    controller.set_profile(start.state, before.state.profile, first);
    make_avatar(slot, start);
  }
}

void Room::send(Transport& transport) {
  for (const std::unique_ptr<Member>& member : members_) {
    if (!member || member->snapshot.empty()) continue;
    transport.send(member->peer, Channel::unreliable, member->snapshot);
    member->snapshot.clear();
  }
  for (const PlayerId player : outbox_.send(transport))
    requests_.dismissals.push_back({player, Reason::stalled});
}

RoomRequests Room::take_requests() {
  if (failed_) {
    for (const PlayerId player : players()) requests_.dismissals.push_back({player, Reason::room_failed});
  }
  requests_.new_level = outbox_.announce(epoch());
  return std::exchange(requests_, {});
}

bool Room::command(Slot slot, const Command& command) { return members_[slot]->avatar->obey(command); }

void Room::switch_shape(const ShapeSwitch& change) {
  newsroom_.switches.add(change);
  if (recording_) recording_->switched(change);
}

std::optional<Slot> Room::add_ai(const CharacterState& state) {
  const auto free = std::find(members_.begin() + rules_.size, members_.end(), nullptr);
  if (free == members_.end()) return std::nullopt;
  const auto id = static_cast<PlayerId>(kFirstAiId | static_cast<std::uint32_t>(avatars_made_ + 1));
  *free = std::make_unique<Member>(Member{id, Pilot(rules_)});
  const auto slot = static_cast<Slot>(free - members_.begin());
  make_avatar(slot, {now_, state, GameState{}});
  return slot;
}

void Room::set_input(Slot ai, Input input) {
  members_[ai]->ai_input = input;
  members_[ai]->avatar->game()->gaze.aim = input.aim;
}

bool Room::send_message(Slot slot, Bytes message) {
  Member& member = *members_[slot];
  if (member.peer == PeerId::none || !member.messages.spend(duration_of(now_.count, rules_.tick_rate)))
    return false;
  outbox_.post({member.player, member.peer, epoch(), encode_from_game(message)});
  return true;
}

void Room::dismiss(Slot slot) {
  if (slot >= rules_.size) {
    if (std::count(dismissed_ai_.begin(), dismissed_ai_.end(), slot) == 0) dismissed_ai_.push_back(slot);
  } else {
    requests_.dismissals.push_back({members_[slot]->player, Reason::kicked});
  }
}

}  // namespace foothold
