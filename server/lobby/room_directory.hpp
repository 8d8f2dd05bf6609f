#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <span>
#include <string>

#include "server/room/room.hpp"

namespace foothold {

struct Headcount {
  int players = 0;
  int spectators = 0;
};

/// Why someone was kept out. With `Reason::none`, nobody was.
struct Refusal {
  explicit operator bool() const { return reason != Reason::none; }

  Reason reason = Reason::none;
  std::string detail{};  ///< The game's own words.
};

/// A server's rooms. They are made on demand, and removed when empty.
class RoomDirectory {
 public:
  using Rooms = std::map<std::string, Room>;
  /// For a room whose game has failed just before it is removed.
  using OnFailure = std::function<void(const Room&, const std::string& detail)>;

  /// Those who want to be in one room together.
  struct Application {
    std::string room;  ///< Empty: any.
    std::span<const Attendee> people;
    int companions = 0;          ///< Players who follow. A room that is chosen has space for them too.
    const Room* from = nullptr;  ///< For a move.
  };

  struct Placement {
    Room* room = nullptr;
    Refusal refusal{};
  };

  /// `clock` is the rooms'.
  RoomDirectory(const RoomRules& rules, int room_spectators, const Tick& clock, OnFailure on_failure)
      : rules_(rules), room_spectators_(room_spectators), clock_(clock), on_failure_(std::move(on_failure)) {}

  /// `none` if the room has space for so many more.
  [[nodiscard]] Reason lack_of_space(const Room& room, Headcount more) const;
  /// Asks the room's game too, if there is space.
  Refusal obstacle(Room& room, const Application& application);
  /// The room that takes them all, which may be new. Add them next.
  Placement place(const Application& application);
  void close_if_empty(Room& room);

  [[nodiscard]] Rooms& all() { return rooms_; }
  [[nodiscard]] const Rooms& all() const { return rooms_; }
  /// Of all rooms there have been.
  [[nodiscard]] RoomCounts counts() const;

 private:
  Room& open(const std::string& name);
  Room& open_public();
  Placement place_in(Room& room, const Application& application);

  const RoomRules& rules_;
  int room_spectators_;
  const Tick& clock_;
  OnFailure on_failure_;
  Rooms rooms_;
  std::set<std::string> public_rooms_;  // Made for people who named none, who are put in no other.
  std::uint64_t rooms_made_ = 0;
  RoomCounts closed_rooms_;
};

}  // namespace foothold
