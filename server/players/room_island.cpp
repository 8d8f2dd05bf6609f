#include "server/players/room_island.hpp"

#include <algorithm>

namespace foothold {
namespace {

// The final tick, and the one before, which tells a game's hooks what has just been pressed.
constexpr int kIslandTicksKept = 2;

}  // namespace

RoomIsland::RoomIsland(const Environment& environment, Roster& roster, Tick tick, std::uint64_t seed)
    : environment_(environment),
      roster_(roster),
      timeline_(
          environment,
          opening_keyframe(environment, tick, std::min(roster.avatars().size(), kMaxContactCharacters), seed),
          kIslandTicksKept),
      inputs_(timeline_.pawns(), 2 * history_ticks(environment.tick_rate()), tick),
      next_inputs_(timeline_.pawns()) {}

Player* RoomIsland::person_in(std::size_t pawn) const {
  const auto slot = static_cast<Slot>(pawn);
  return roster_.is_ai(slot) || roster_.avatars()[slot] == nullptr ? nullptr : roster_[slot];
}

void RoomIsland::join(Slot slot, const FullState& state) {
  CharacterState arrival = state.character;
  timeline_.controller(slot).set_profile(arrival, ProfileId::standard, final_tick() + 1);
  Avatar& avatar = roster_.spawn(slot, timeline_, arrival);
  if (state.character.profile != ProfileId::standard)
    avatar.apply({.tick = {}, .kind = Command::Kind::set_profile, .profile = state.character.profile});
  avatar.apply({.tick = {}, .kind = Command::Kind::set_game_state, .bytes = state.game.bytes});
  avatar.apply({.tick = {}, .kind = Command::Kind::freeze, .until = state.game.frozen_until});
}

void RoomIsland::leave(Slot slot) {
  timeline_.schedule({.tick = final_tick() + 1, .kind = Command::Kind::leave, .pawn = slot});
  // The next player in the slot must not have this one's last input repeated for it.
  if (!roster_.is_ai(slot) && inputs_.last(slot) != Input{}) inputs_.commit(slot, {});
}

void RoomIsland::set_data(std::size_t offset, Bytes bytes) {
  if (!preview_) preview_ = timeline_.room().game_data();
  const auto held = std::span(preview_->bytes).subspan(offset, bytes.size());
  for (std::size_t first = 0; first < bytes.size(); ++first) {
    if (bytes[first] == held[first]) continue;
    std::size_t end = std::min(first + kGameStateBytes, bytes.size());
    while (bytes[end - 1] == held[end - 1]) --end;
    const Bytes part = bytes.subspan(first, end - first);
    Command command{.tick = final_tick() + 1,
                    .kind = Command::Kind::set_room_data,
                    .first_byte = offset + first,
                    .byte_count = part.size()};
    std::copy(part.begin(), part.end(), command.bytes.begin());
    std::copy_n(command.bytes.begin(), part.size(), held.subspan(first).begin());
    timeline_.schedule(command);
  }
}

void RoomIsland::commit_inputs(Tick now, RoomCounts& counts) {
  for (std::size_t pawn = 0; pawn < inputs_.pawns(); ++pawn) {
    Player* const player = person_in(pawn);
    if (player == nullptr) continue;
    player->inputs.commit(inputs_, static_cast<Slot>(pawn), now, counts);
    if (player->is_heard) ++counts.player_ticks;
  }
}

bool RoomIsland::step(Tick now) {
  const Tick next = final_tick() + 1;
  if (next > now) return false;
  for (std::size_t pawn = 0; pawn < inputs_.pawns(); ++pawn) {
    if (inputs_.through(pawn) < next && person_in(pawn) != nullptr) return false;
  }
  for (std::size_t pawn = 0; pawn < inputs_.pawns(); ++pawn) {
    const Player* const player = roster_[static_cast<Slot>(pawn)];
    if (inputs_.through(pawn) < next) inputs_.commit(pawn, player != nullptr ? player->ai_input : Input{});
    next_inputs_[pawn] = inputs_.at(next, pawn);
  }
  timeline_.advance(next_inputs_);
  preview_.reset();
  for (std::size_t pawn = 0; pawn < inputs_.pawns(); ++pawn) {
    if (roster_.avatars()[pawn] != nullptr) roster_[static_cast<Slot>(pawn)]->avatar->refresh_preview();
  }
  const int history = history_ticks(environment_.tick_rate());
  if (next.count % history == 0) timeline_.forget_commands(next - history);
  return true;
}

}  // namespace foothold
