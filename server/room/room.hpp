#pragma once

#include <exception>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "server/recording/room_recording.hpp"
#include "server/replication/replication.hpp"
#include "server/room/hooks.hpp"

namespace foothold {

/// What a room cannot do itself, since it needs the lobby.
struct RoomRequests {
  struct Request {
    enum class Kind : std::uint8_t { dismiss, move, make_spectator, make_player };

    Kind kind;
    PlayerId person;
    Reason reason = Reason::none;  ///< To dismiss it with.
    std::string room{};            ///< To move it to.
  };

  std::vector<Request> about_people;
  std::vector<PeerId> stalled;  ///< They have left too much unread.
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
  [[nodiscard]] const Replication& replication() const { return replication_; }
  /// Its players and spectators, connected or not. The lobby owns them.
  [[nodiscard]] const std::map<PlayerId, Member*>& members() const { return members_; }
  /// Null unless that person is here.
  [[nodiscard]] Member* member(PlayerId id) const;
  [[nodiscard]] int spectators() const { return static_cast<int>(members_.size()) - roster_.people(); }

  /// The game's reason to keep someone out, or nothing.
  std::optional<std::string> ask_game(const Attendee& applicant);
  /// A player needs space. It arrives once its client has the level.
  void add(Member& member);
  /// `next_room` is for one that is moved.
  void remove(Member& member, Reason reason, const std::string& next_room = {});
  /// The party's connection is lost, and its people wait.
  void drop(Party& party);
  /// Tells the game that one of its requests has failed.
  void refuse(PlayerId person, Reason reason, const std::string& detail = {});
  /// Of a person or an AI character. False if it is neither.
  bool rename(PlayerId id, const std::string& name);

  /// `arrival` is the last tick that was due when the packet was read.
  void receive(ClientConnection& connection, const InputPacket& packet, Tick arrival);
  void receive_message(Member& sender, Bytes message);
  void tick();
  /// Hands over the snapshots and messages of the last tick. Those of a new level wait until it is announced.
  void send(Transport& transport);
  RoomRequests take_requests();

  /// Gives a slot's player a new character, which has `state` after `tick`. With contact it joins the room
  /// after its final tick instead.
  void spawn(Slot slot, Tick tick, const FullState& state);
  void remove_ai(Slot slot);
  /// The lobby does it at the end of the tick.
  void request(RoomRequests::Request request) { requests_.about_people.push_back(std::move(request)); }
  void switch_shape(const ShapeSwitch& change);
  /// The AI goes, and the people start again at the tick `first`, keeping their game state and profile.
  void enter_level(World world, Tick first);

 private:
  /// Runs work that may reach a game's code. After an exception nothing of the game runs again.
  template <class Work>
  void guarded(Work work) {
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

  void admit(Member& member);
  void reseat(Party& party);
  void spawn_at_start(Slot slot, Tick first, const GameState& game, ProfileId profile);
  void end_character(Slot slot, Reason reason);
  void prefetch() const;
  [[nodiscard]] bool can_wait() const;
  void step_characters();
  void open_island(Tick first);
  void step_island();

  const RoomRules& rules_;
  const Tick& now_;
  std::string name_;
  std::uint64_t number_;
  std::map<PlayerId, Member*> members_;
  Roster roster_;
  RoomCounts counts_;
  std::optional<Tick> last_stepped_;
  Replication replication_;
  Environment environment_;
  std::unique_ptr<RoomIsland> island_;
  RoomRecording recording_;
  bool failed_ = false;
  RoomRequests requests_;
  std::unique_ptr<RoomHooks> hooks_;  // Last, since a game may use its room until it is destroyed.
};

}  // namespace foothold
