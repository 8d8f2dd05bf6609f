#include "server/players/roster.hpp"

#include <algorithm>

namespace foothold {

std::optional<Slot> Roster::slot_of(PlayerId id) const {
  const auto found = std::find_if(avatars_.begin(), avatars_.end(), [&](const Avatar* avatar) {
    return avatar != nullptr && avatar->player() == id;
  });
  if (found == avatars_.end()) return std::nullopt;
  return static_cast<Slot>(found - avatars_.begin());
}

Slot Roster::add(PlayerId id, Tick now) {
  ++people_;
  return add_from(0, players_.size(), id, now).value();
}

std::optional<Slot> Roster::add_ai(Tick now, std::size_t slots) {
  constexpr std::uint64_t kFirstAiId = std::uint64_t{0xFFFF'FFFF} << 32;
  return add_from(rules_.size, std::min(slots, players_.size()),
                  PlayerId{kFirstAiId | static_cast<std::uint32_t>(avatars_made_ + 1)}, now);
}

std::optional<Slot> Roster::add_from(std::size_t first, std::size_t end, PlayerId id, Tick now) {
  for (std::size_t slot = first; slot < end; ++slot) {
    if (players_[slot]) continue;
    players_[slot] = std::make_unique<Player>(Player{id, InputBuffer(rules_, now)});
    return static_cast<Slot>(slot);
  }
  return std::nullopt;
}

const Avatar& Roster::spawn(Slot slot, const Environment& environment, Tick tick, const FullState& state) {
  Player& player = *players_[slot];
  ++version_;
  return *(avatars_[slot] = &player.avatar.emplace(environment, player.id, ++avatars_made_, tick, state));
}

Avatar& Roster::spawn(Slot slot, Timeline& room, const CharacterState& state) {
  Player& player = *players_[slot];
  ++version_;
  avatars_[slot] = &player.avatar.emplace(room, slot, player.id, ++avatars_made_, state);
  return *player.avatar;
}

void Roster::rename(Slot slot, const std::string& name) {
  players_[slot]->name = name;
  ++version_;
}

void Roster::remove(Slot slot) {
  if (!is_ai(slot)) --people_;
  ++version_;
  avatars_[slot] = nullptr;
  players_[slot].reset();
}

}  // namespace foothold
