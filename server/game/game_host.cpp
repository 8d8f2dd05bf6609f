#include "server/game/game_host.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "shared/simulation/controller/sensing/ray.hpp"
#include "shared/simulation/timeline/leap.hpp"

namespace foothold {
namespace {

bool holds(const std::vector<MarkerId>& sorted, MarkerId marker) {
  return std::binary_search(sorted.begin(), sorted.end(), marker);
}

}  // namespace

GameHost::GameHost(Room& room, const MakeGame& make_game, int max_rewind_ticks)
    : room_(room),
      max_rewind_ticks_(max_rewind_ticks),
      controller_(room.environment().controller()),
      inside_(room.avatars().size()) {
  game_ = make_game(handle_);
  if (!game_) throw std::invalid_argument("make_game made no game");
}

CharacterView GameHost::view_of(Slot slot) const {
  const Avatar& avatar = *room_.avatars()[slot];
  const auto& [character, game] = avatar.preview().state;
  const Timeline& timeline = avatar.timeline();
  const Tick before = timeline.now() - 1;
  const int pressed =
      avatar.has_run(before) ? game.held & ~timeline.state_at(before, avatar.index()).game.held : 0;
  return {avatar.player(),
          timeline.now(),
          character,
          game,
          avatar.preview().ground,
          room_.world().body_of(character),
          avatar.has_run(timeline.now()) ? avatar.pawn().input : Input{},
          static_cast<std::uint16_t>(pressed)};
}

void GameHost::opened() {
  if (next_world_) enter_next_level(room_.now());
  game_->on_level();
}

void GameHost::enter_next_level(Tick first) {
  room_.enter_level(*std::exchange(next_world_, std::nullopt), first);
  controller_ = room_.environment().controller();
  physics_.reset();
  inside_.assign(inside_.size(), {});
  kicked_ai_.clear();
}

void GameHost::kick_ai(Slot slot) {
  if (std::count(kicked_ai_.begin(), kicked_ai_.end(), slot) == 0) kicked_ai_.push_back(slot);
}

void GameHost::arrived(const Attendee& person) {
  person.is_spectator ? game_->on_spectator_join(person.id) : game_->on_join(person.id);
}

void GameHost::vanishing(Slot slot) {
  const PlayerId id = room_.avatars()[slot]->player();
  for (const MarkerId marker : std::exchange(inside_[slot], {})) game_->on_exit(id, marker);
}

void GameHost::leaving(const Attendee& person, Reason reason) {
  person.is_spectator ? game_->on_spectator_leave(person.id, reason) : game_->on_leave(person.id, reason);
}

void GameHost::stepped(Slot slot) {
  const Avatar& avatar = *room_.avatars()[slot];
  for (const Event& event : avatar.pawn().result.events) game_->on_event(avatar.player(), event);
  cross_markers(slot);
  game_->on_step(view_of(slot));
}

void GameHost::room_stepped() {
  for (const auto& [player, event] : room_.island()->timeline().room_events()) game_->on_event(player, event);
}

/// A marker that it passes right through in a single tick is entered on that tick, and left on the next.
void GameHost::cross_markers(Slot slot) {
  const CompiledWorld& world = CompiledWorld::of(room_.world());
  if (world.markers.empty()) return;
  const Avatar& avatar = *room_.avatars()[slot];
  const CharacterState& state = avatar.pawn().state.character;
  // The tick's move may have been on either side of a warp, so only where it ends counts.
  const bool warped = avatar.pawn().result.events.contains(EventType::warped);
  const Position from =
      warped ? state.position : state.position - travel_of(avatar.timeline(), avatar.index());
  const Box body = box_of(room_.world().body_of(state));

  const std::vector<MarkerId> before = std::exchange(inside_[slot], {});
  std::vector<MarkerId>& now = inside_[slot];
  world.for_each_marker(body.swept(from - state.position), [&](MarkerId id) {
    const Box& area = world.markers[static_cast<std::size_t>(id)];
    const Box for_feet{area.min - (body.max - state.position), area.max + (state.position - body.min)};
    if (state.mode != Mode::dead &&
        (area.touches(body) || (!holds(before, id) && crossing(for_feet, from, state.position))))
      now.push_back(id);
  });
  std::sort(now.begin(), now.end());

  for (const MarkerId id : before) {
    if (!holds(now, id)) game_->on_exit(avatar.player(), id);
  }
  for (const MarkerId id : now) {
    if (!holds(before, id)) game_->on_enter(avatar.player(), id);
  }
}

void GameHost::ticked() {
  if (physics_) move_bodies();
  game_->on_tick();
  for (const Slot slot : std::exchange(kicked_ai_, {})) {
    if (room_.roster()[slot] != nullptr) room_.remove_ai(slot);
    std::erase(kicked_ai_, slot);  // Its own `on_exit` may have kicked it again.
  }
  const Tick now = room_.now();
  if (next_world_ && !room_.has_failed()) {
    enter_next_level(now + 1);
    game_->on_level();
  }
  const int tick_rate = room_.environment().tick_rate();
  if (now.count % tick_rate == 0)
    room_.replication().switches().forget_before(now - history_ticks(tick_rate));
}

void GameHost::move_bodies() {
  std::vector<Physics::Pusher> pushers;
  for (const Avatar* avatar : room_.avatars()) {
    const CharacterState* state = avatar == nullptr ? nullptr : &avatar->preview().state.character;
    if (state == nullptr || state->mode == Mode::dead) continue;
    pushers.push_back({avatar->player(), room_.world().body_of(*state), state->velocity});
  }
  const Physics::Outcome outcome = physics_->step(room_.now(), pushers);
  for (Prop moved : outcome.moved) {
    moved.data = room_.replication().props().find(moved.id)->data;
    room_.replication().props().set(moved, room_.now());
  }
  for (const PropId lost : outcome.lost) room_.replication().props().remove(lost, room_.now());
  for (const auto& [character, prop] : outcome.bumps) {
    if (room_.replication().props().find(prop) != nullptr) game_->on_bump(character, prop);
  }
}

}  // namespace foothold
