#include "server/game/referee.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "shared/controller/sensing/ray.hpp"

namespace foothold {
namespace {

bool holds(const std::vector<MarkerId>& sorted, MarkerId marker) {
  return std::binary_search(sorted.begin(), sorted.end(), marker);
}

}  // namespace

Referee::Referee(Room& room, const MakeGame& make_game, int max_rewind_ticks)
    : room_(room),
      max_rewind_ticks_(max_rewind_ticks),
      epoch_(room.epoch()),
      controller_(room.arena().controller()),
      inside_(room.cast().size()) {
  game_ = make_game(handle_);
  if (!game_) throw std::invalid_argument("make_game made no game");
}

std::optional<Slot> Referee::slot_of(PlayerId id) const {
  const Cast cast = room_.cast();
  const auto found = std::find_if(cast.begin(), cast.end(), [&](const Avatar* avatar) {
    return avatar != nullptr && avatar->player() == id;
  });
  if (found == cast.end()) return std::nullopt;
  return static_cast<Slot>(found - cast.begin());
}

CharacterView Referee::view_of(Slot slot) const {
  const Avatar& avatar = *room_.cast()[slot];
  const GameSide& side = *avatar.game();
  const GameState* before = side.states.find(avatar.final_tick() - 1);
  return {avatar.player(),
          avatar.final_tick(),
          side.state,
          side.game,
          side.ground,
          room_.world().body(side.state.position, side.state.profile),
          avatar.latest().input,
          static_cast<std::uint16_t>(before == nullptr ? 0 : side.game.held & ~before->held)};
}

void Referee::level_began() {
  if (std::exchange(epoch_, room_.epoch()) != room_.epoch()) {
    controller_ = room_.arena().controller();
    physics_.reset();
    inside_.assign(inside_.size(), {});
  }
  game_->on_level();
}

void Referee::joined(Slot slot) { game_->on_join(room_.cast()[slot]->player()); }

void Referee::resumed(Slot slot) { game_->on_resume(room_.cast()[slot]->player()); }

void Referee::leaving(Slot slot, Reason reason) {
  const PlayerId id = room_.cast()[slot]->player();
  for (const MarkerId marker : std::exchange(inside_[slot], {})) game_->on_exit(id, marker);
  if (!is_ai(id)) game_->on_leave(id, reason);
}

void Referee::message(Slot slot, Bytes message) { game_->on_message(room_.cast()[slot]->player(), message); }

void Referee::stepped(Slot slot) {
  const Avatar& avatar = *room_.cast()[slot];
  for (const Event& event : avatar.game()->events) game_->on_event(avatar.player(), event);
  cross_markers(slot);
  game_->on_step(view_of(slot));
}

/// One that it passes right through in a single tick is entered on that tick, and left on the next.
void Referee::cross_markers(Slot slot) {
  const CompiledWorld& world = CompiledWorld::of(room_.world());
  if (world.markers.empty()) return;
  const Avatar& avatar = *room_.cast()[slot];
  const CharacterState& state = avatar.latest().state;
  const Events& events = avatar.game()->events;
  const bool jumped_there = events.contains(EventType::respawned) || events.contains(EventType::teleported);
  const Position from = jumped_there ? state.position : avatar.at(avatar.final_tick() - 1)->state.position;
  const Box body = world.tuning_of(state.profile).body_at(state.position);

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

void Referee::ticked() {
  if (physics_) move_bodies();
  game_->on_tick();
}

void Referee::move_bodies() {
  std::vector<Physics::Pusher> pushers;
  for (const Avatar* avatar : room_.cast()) {
    const CharacterState* state = avatar == nullptr ? nullptr : &avatar->game()->state;
    if (state == nullptr || state->mode == Mode::dead) continue;
    pushers.push_back(
        {avatar->player(), room_.world().body(state->position, state->profile), state->velocity});
  }
  const Physics::Outcome outcome = physics_->step(room_.now(), pushers);
  for (Prop moved : outcome.moved) {
    moved.data = room_.props().find(moved.id)->data;
    room_.props().set(moved, room_.now());
  }
  for (const PropId lost : outcome.lost) room_.props().remove(lost, room_.now());
  for (const auto& [character, prop] : outcome.bumps) {
    if (room_.props().find(prop) != nullptr) game_->on_bump(character, prop);
  }
}

}  // namespace foothold
