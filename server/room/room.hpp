#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/room/member.hpp"
#include "server/room/outbox.hpp"
#include "shared/controller/game/arena.hpp"

namespace foothold {

class RoomRecording;

/// What a room cannot do itself, since it needs the lobby.
struct RoomRequests {
  struct Dismissal {
    PlayerId player;
    Reason reason;
  };

  std::vector<Dismissal> dismissals;
  bool new_level = false;
  std::optional<std::string> failure;  ///< The text of the exception that has just ended it.
};

/// Players who see each other. Pure logic: packets and ticks go in, snapshots come out.
/// Rooms share nothing that changes, so each may tick on its own thread.
class Room {
 public:
  /// `number` staggers its snapshots against those of other rooms. `clock` is always the tick that is
  /// running, or about to.
  Room(const RoomRules& rules, std::string name, std::uint64_t number, const Tick& clock);
  ~Room();
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::uint64_t number() const { return number_; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool has_space() const { return size_ < rules_.size; }
  [[nodiscard]] const RoomCounts& counts() const { return counts_; }
  [[nodiscard]] Tick now() const { return now_; }
  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] Arena arena() const;
  [[nodiscard]] Epoch epoch() const { return newsroom_.epoch; }
  /// A player's slot has no avatar until its client has sent something.
  [[nodiscard]] Cast cast() const { return newsroom_.cast; }
  /// Those with a seat, connected or not.
  [[nodiscard]] std::vector<PlayerId> players() const;
  /// From a snapshot to its acknowledgement.
  [[nodiscard]] std::optional<int> round_trip_ticks(Slot slot) const {
    return members_[slot]->round_trip_ticks;
  }

  // For the lobby.

  /// Needs space.
  Slot add(PlayerId player);
  void remove(Slot slot, Reason reason);
  /// The slot's client is now at `peer`, or nowhere, and knows nothing. The character stays as it is.
  void connect(Slot slot, PeerId peer);
  /// `arrival` is the last tick that was due when the packet was read.
  void receive(Slot slot, const InputPacket& packet, Tick arrival);
  void receive_message(Slot slot, Bytes message);
  void tick();
  /// Hands over the snapshots and messages of the last tick. Those of a new level wait until it is announced.
  void send(Transport& transport);
  RoomRequests take_requests();

  // For its hooks. A slot must have an avatar.

  [[nodiscard]] PropTable& props() { return newsroom_.props; }
  bool command(Slot slot, const Command& command);
  void switch_shape(const ShapeSwitch& change);
  /// Empty when there is no slot for it.
  std::optional<Slot> add_ai(const CharacterState& state);
  void set_input(Slot ai, Input input);
  /// False if its client is away, or has been sent too many.
  bool send_message(Slot slot, Bytes message);
  [[nodiscard]] bool is_connected(Slot slot) const { return members_[slot]->peer != PeerId::none; }
  // These two wait for the end of the tick.
  void dismiss(Slot slot);
  void change_level(World world) { next_world_ = std::move(world); }

 private:
  template <class Work>
  void guarded(Work work);
  [[nodiscard]] bool is_snapshot_tick() const;
  void set_cast(Slot slot, const Avatar* avatar);
  void make_avatar(Slot slot, const Avatar::Start& start);
  void admit(Slot slot);
  void step_all();
  void end_game_tick();
  void enter_next_level(Tick first);
  void record_from(Tick first);

  const RoomRules& rules_;
  const Tick& now_;
  std::string name_;
  std::uint64_t number_;
  World world_;
  std::vector<std::unique_ptr<Member>> members_;
  int size_ = 0;
  std::uint64_t avatars_made_ = 0;
  RoomCounts counts_;
  Newsroom newsroom_;
  std::unique_ptr<RoomRecording> recording_;

  bool failed_ = false;
  Outbox outbox_;
  std::vector<Slot> dismissed_ai_;
  std::optional<World> next_world_;
  RoomRequests requests_;
  std::unique_ptr<RoomHooks> hooks_;  // Last, since a game may use its room until it is destroyed.
};

}  // namespace foothold
