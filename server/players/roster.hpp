#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/players/input_buffer.hpp"

namespace foothold {

/// Whoever is in one slot of a room: a person, connected or not, or a character that the game drives.
struct Player {
  /// About how much of it, from its start, every tick reads.
  static constexpr std::size_t kHotBytes = sizeof(InputBuffer) + sizeof(Avatar) - sizeof(Avatar::Preview);

  PlayerId id;
  InputBuffer inputs;
  bool is_heard = false;           ///< Its present connection has sent a packet.
  std::optional<Avatar> avatar{};  ///< A person's appears once its client has the level.

  Input ai_input{};
  std::string name{};
};

/// A room's slots: first those for people, and then those for AI.
class Roster {
 public:
  explicit Roster(const RoomRules& rules) : rules_(rules), players_(rules.slots), avatars_(rules.slots) {}

  /// Null for an empty slot.
  [[nodiscard]] Player* operator[](Slot slot) const { return players_[slot].get(); }
  [[nodiscard]] Avatars avatars() const { return avatars_; }
  [[nodiscard]] bool is_ai(Slot slot) const { return slot >= rules_.size; }
  [[nodiscard]] int people() const { return people_; }
  /// Empty unless that player has an avatar here.
  [[nodiscard]] std::optional<Slot> slot_of(PlayerId id) const;
  /// It changes whenever an avatar comes, goes or is renamed.
  [[nodiscard]] std::uint64_t version() const { return version_; }

  /// Needs space.
  Slot add(PlayerId id, Tick now);
  /// Empty when there is no slot for it among the first `slots`.
  std::optional<Slot> add_ai(Tick now, std::size_t slots = kMaxRoomSize);
  /// Gives the slot's player a new avatar, which has `state` after `tick`.
  const Avatar& spawn(Slot slot, const Environment& environment, Tick tick, const FullState& state);
  /// The same with contact.
  Avatar& spawn(Slot slot, Timeline& room, const CharacterState& state);
  void rename(Slot slot, const std::string& name);
  void remove(Slot slot);

 private:
  std::optional<Slot> add_from(std::size_t first, std::size_t end, PlayerId id, Tick now);

  const RoomRules& rules_;
  std::vector<std::unique_ptr<Player>> players_;
  std::vector<const Avatar*> avatars_;
  int people_ = 0;
  std::uint64_t avatars_made_ = 0;
  std::uint64_t version_ = 0;
};

}  // namespace foothold
