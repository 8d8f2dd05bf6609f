#include "server/room/room.hpp"

#include <exception>
#include <utility>

#include "shared/support/random.hpp"

namespace foothold {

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
      roster_(rules),
      replication_(rules, roster_, number),
      environment_{rules.world, rules.abilities,
                   rules.has_game || rules.world.settings().contact.enabled
                       ? replication_.switches().switches()
                       : nullptr,
                   rules.has_game},
      recording_({rules, name_, number, environment_, roster_, replication_.switches()}, now_) {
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
  if (packet.epoch != replication_.epoch() || connection.is_stale(packet)) return;
  if (!connection.is_heard()) {
    for (const Slot slot : connection.slots()) admit(slot);
  }
  connection.receive(packet, now_, arrival, counts_);
}

void Room::receive_message(Slot slot, Bytes message) {
  admit(slot);
  if (hooks_) guarded([&] { hooks_->message(slot, message); });
}

/// A character appears only when its client has the level, and can move it.
void Room::admit(Slot slot) {
  Player& player = *roster_[slot];
  if (std::exchange(player.is_resuming, false) && hooks_) guarded([&] { hooks_->resumed(slot); });
  if (player.avatar) return;
  spawn(slot, now_ - 1, {environment_.controller().spawn(slot, now_)});
  if (hooks_) guarded([&] { hooks_->joined(slot); });
}

void Room::tick() {
  guarded([&] {
    island_ ? step_island() : step_characters();
    if (hooks_) hooks_->ticked();
    counts_.snapshots += replication_.write_snapshots(now_);
  });
  recording_.ticked(now_);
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
  for_each_player([&](const Player& player) {
    player.inputs.prefetch(now_);
    player.avatar->timeline().prefetch();
  });
  for_each_player([](const Player& player) { player.avatar->timeline().prefetch_surroundings(); });
}

void Room::step_characters() {
  const Tick now = now_;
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
    if (player->is_heard) ++counts_.player_ticks;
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
  for (const PlayerId player : replication_.send(transport))
    requests_.dismissals.push_back({player, Reason::stalled});
}

RoomRequests Room::take_requests() {
  if (failed_) {
    for (const PlayerId player : roster_.ids_of_people())
      requests_.dismissals.push_back({player, Reason::room_failed});
  }
  requests_.new_level = replication_.announce_level();
  return std::exchange(requests_, {});
}

void Room::spawn(Slot slot, Tick tick, const FullState& state) {
  if (island_) return island_->join(slot, state);
  recording_.appeared(slot, roster_.spawn(slot, environment_, tick, state));
}

void Room::remove(Slot slot, Reason reason) {
  if (roster_[slot]->avatar) {
    if (hooks_) guarded([&] { hooks_->leaving(slot, reason); });
    recording_.left(slot, reason);
    if (island_) island_->leave(slot);
  }
  replication_.close(replication_.connection_of(slot), now_);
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

  Controller controller = environment_.controller();
  for (int index = 0; index < rules_.slots; ++index) {
    const auto slot = static_cast<Slot>(index);
    if (roster_[slot] != nullptr && roster_.is_ai(slot)) roster_.remove(slot);
    if (roster_[slot] == nullptr || !roster_[slot]->avatar) continue;
    const FullState& before = roster_[slot]->avatar->preview().state;
    FullState state{controller.spawn(slot, first), before.game};
    controller.set_profile(state.character, before.character.profile, first);
    spawn(slot, first - 1, state);
  }
}

}  // namespace foothold
