#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/recording/room_recording.hpp"
#include "server/replication/replication.hpp"
#include "server/room/hooks.hpp"

namespace foothold {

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

/// Steps the characters of players who see each other, and tells its game and its recording of each step.
/// `Roster` has its players, and `Replication` its clients. It is pure logic: packets and ticks go in, and
/// snapshots come out. Rooms share nothing that changes, so each may tick on its own thread.
class Room {
 public:
  /// `number` staggers its snapshots against those of other rooms. `clock` is always the tick that is
  /// running, or about to.
  Room(const RoomRules& rules, std::string name, std::uint64_t number, const Tick& clock);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::uint64_t number() const { return number_; }
  [[nodiscard]] Tick now() const { return now_; }
  [[nodiscard]] const Environment& environment() const { return environment_; }
  [[nodiscard]] const World& world() const { return environment_.world; }
  [[nodiscard]] const RoomCounts& counts() const { return counts_; }
  [[nodiscard]] bool has_failed() const { return failed_; }
  [[nodiscard]] Avatars avatars() const { return roster_.avatars(); }
  [[nodiscard]] const Roster& roster() const { return roster_; }
  [[nodiscard]] Roster& roster() { return roster_; }
  [[nodiscard]] const RoomRules& rules() const { return rules_; }
  /// Null without contact.
  [[nodiscard]] RoomIsland* island() const { return island_.get(); }
  [[nodiscard]] Replication& replication() { return replication_; }

  /// `arrival` is the last tick that was due when the packet was read.
  void receive(ClientConnection& connection, const InputPacket& packet, Tick arrival);
  void receive_message(Slot slot, Bytes message);
  void tick();
  /// Hands over the snapshots and messages of the last tick. Those of a new level wait until it is announced.
  void send(Transport& transport);
  RoomRequests take_requests();

  /// Gives a slot's player a new character, which has `state` after `tick`. With contact it joins the room
  /// after its final tick instead.
  void spawn(Slot slot, Tick tick, const FullState& state);
  /// This also closes the player's connection.
  void remove(Slot slot, Reason reason);
  /// Asks the lobby to, at the end of the tick.
  void kick(PlayerId player) { requests_.dismissals.push_back({player, Reason::kicked}); }
  void switch_shape(const ShapeSwitch& change);
  /// The AI goes, and the people start again at the tick `first`, keeping their game state and profile.
  void enter_level(World world, Tick first);

 private:
  template <class Work>
  void guarded(Work work);
  void admit(Slot slot);
  void prefetch() const;
  void step_characters();
  void open_island(Tick first);
  void step_island();

  const RoomRules& rules_;
  const Tick& now_;
  std::string name_;
  std::uint64_t number_;
  Roster roster_;
  RoomCounts counts_;
  Replication replication_;
  Environment environment_;
  std::unique_ptr<RoomIsland> island_;
  RoomRecording recording_;
  bool failed_ = false;
  RoomRequests requests_;
  std::unique_ptr<RoomHooks> hooks_;  // Last, since a game may use its room until it is destroyed.
};

}  // namespace foothold
