#include "server/room/room.hpp"

#include <utility>

#include "shared/support/random.hpp"

namespace foothold {
namespace {

// In ticks. A wait lengthens the grace by one, which would matter to a short one.
constexpr int kGraceToWaitIn = 4;

}  // namespace

Room::Room(const RoomRules& rules, std::string name, std::uint64_t number, const Tick& clock)
    : rules_(rules),
      now_(clock),
      name_(std::move(name)),
      number_(number),
      roster_(rules),
      replication_(rules, roster_, number),
      environment_{rules.world, rules.abilities,
                   rules.has_game || rules.world.settings().contact.enabled
                       ? replication_.switches().switches()
                       : nullptr,
                   rules.has_game},
      recording_({rules, name_, number, environment_, roster_, replication_.switches(), members_}, now_) {
  open_island(now_);
  if (!rules.make_hooks) return;
  guarded([&] {
    hooks_ = rules.make_hooks(*this);
    hooks_->opened();
  });
  // The game may have changed the level already, before any client heard of the first.
  replication_.announce_level();
}

void Room::receive(ClientConnection& connection, const InputPacket& packet, Tick arrival) {
  if (packet.epoch != connection.epoch()) return;
  if (!connection.is_heard()) {
    for (Member& member : connection.party().members) admit(member);
  }
  connection.receive(packet, now_, arrival, counts_);
}

void Room::tick() {
  guarded([&] {
    if (can_wait()) return;
    island_ ? step_island() : step_characters();
    if (hooks_) hooks_->ticked();
    counts_.snapshots += replication_.write_snapshots(now_);
  });
  recording_.ticked(now_);
}

/// Inputs come in step with snapshots. Between two, only a game would notice that nobody has been stepped,
/// and looking at every character costs as much as stepping it.
bool Room::can_wait() const {
  return !island_ && !hooks_ && rules_.grace_ticks >= kGraceToWaitIn && last_stepped_ == now_ - 1 &&
         !replication_.schedule().is_due(now_);
}

/// Each pass asks for what the one before has found the addresses of.
void Room::prefetch() const {
  const auto for_each_player = [&](auto visit) {
    for (std::size_t slot = 0; slot < avatars().size(); ++slot) {
      if (avatars()[slot] != nullptr) visit(*roster_[static_cast<Slot>(slot)]);
    }
  };
  for_each_player([](const Player& player) { foothold::prefetch(player, Player::kHotBytes); });
  replication_.prefetch();
  for_each_player([](const Player& player) { player.avatar->timeline().prefetch(); });
  for_each_player([](const Player& player) { player.avatar->timeline().prefetch_surroundings(); });
}

void Room::step_characters() {
  const Tick now = now_;
  const std::uint64_t ticks = std::exchange(last_stepped_, now) == now - 2 ? 2 : 1;
  prefetch();
  for (int index = 0; index < rules_.slots; ++index) {
    const auto slot = static_cast<Slot>(index);
    Player* player = roster_[slot];
    if (player == nullptr || !player->avatar) continue;
    Avatar& avatar = *player->avatar;
    while (avatar.final_tick() < now) {
      if (roster_.is_ai(slot)) {
        avatar.step(player->ai_input);
      } else if (!player->inputs.drive(avatar, now, counts_)) {
        break;
      }
      recording_.stepped(slot, avatar);
      if (hooks_) hooks_->stepped(slot);
    }
    avatar.note_progress(now);
    if (player->is_heard) counts_.player_ticks += ticks;
  }
}

void Room::open_island(Tick first) {
  island_.reset();
  // The seed is no secret: every client draws the same numbers.
  const std::uint64_t seed = Random(static_cast<std::uint64_t>(first.count) ^ number_ << 40).next();
  if (environment_.has_contact())
    island_ = std::make_unique<RoomIsland>(environment_, roster_, first - 1, seed);
  replication_.set_island(island_.get());
}

void Room::step_island() {
  island_->commit_inputs(now_, counts_);
  while (island_->step(now_)) {
    recording_.room_stepped(island_->timeline());
    if (!hooks_) continue;
    for (std::size_t slot = 0; slot < island_->timeline().pawns(); ++slot) {
      // A hook may have added a character, which has yet to run.
      const Avatar* const avatar = avatars()[slot];
      if (avatar != nullptr && avatar->has_run(island_->final_tick()))
        hooks_->stepped(static_cast<Slot>(slot));
    }
    hooks_->room_stepped();
  }
}

void Room::send(Transport& transport) {
  for (const PeerId peer : replication_.send(transport)) requests_.stalled.push_back(peer);
}

RoomRequests Room::take_requests() {
  if (failed_) {
    requests_.about_people.clear();
    for (const auto& [id, member] : members_)
      request({RoomRequests::Request::Kind::dismiss, id, Reason::room_failed});
  }
  requests_.new_level = replication_.announce_level();
  return std::exchange(requests_, {});
}

void Room::spawn(Slot slot, Tick tick, const FullState& state) {
  if (island_) return island_->join(slot, state);
  recording_.appeared(slot, roster_.spawn(slot, environment_, tick, state));
}

void Room::spawn_at_start(Slot slot, Tick first, const GameState& game, ProfileId profile) {
  Controller controller = environment_.controller();
  FullState state{controller.spawn(slot, first), game};
  controller.set_profile(state.character, profile, first);
  spawn(slot, first - 1, state);
}

void Room::end_character(Slot slot, Reason reason) {
  recording_.left(slot, reason);
  if (island_) island_->leave(slot);
}

void Room::remove_ai(Slot slot) {
  guarded([&] { hooks_->vanishing(slot); });
  end_character(slot, Reason::kicked);
  roster_.remove(slot);
}

void Room::switch_shape(const ShapeSwitch& change) {
  replication_.switches().add(change, environment_.world.level().shapes.size(), now_);
  recording_.switched(change, now_);
}

void Room::enter_level(World world, Tick first) {
  replication_.begin_level(now_);
  environment_.world = std::move(world);
  environment_.switches = replication_.switches().switches();
  recording_.level_began(first);
  open_island(first);

  for (int index = 0; index < rules_.slots; ++index) {
    const auto slot = static_cast<Slot>(index);
    if (roster_[slot] != nullptr && roster_.is_ai(slot)) roster_.remove(slot);
    if (roster_[slot] == nullptr || !roster_[slot]->avatar) continue;
    const FullState& before = roster_[slot]->avatar->preview().state;
    spawn_at_start(slot, first, before.game, before.character.profile);
  }
}

}  // namespace foothold
