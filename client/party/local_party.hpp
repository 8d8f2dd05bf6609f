#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/prediction/own_seat.hpp"
#include "client/prediction/stick_filter.hpp"
#include "shared/net/protocol/control.hpp"

namespace foothold {

/// The player or spectator behind one `Client`.
struct LocalPerson {
  Introduction introduction;
  bool is_announced = false;               ///< The server has been asked on this connection, or has answered.
  std::optional<Seating::Member> place{};  ///< Empty until it is let in.
  std::optional<Dismissal> ending{};
  bool has_watched = false;
  std::shared_ptr<OwnCharacter> character = std::make_shared<OwnCharacter>();
  StickFilter stick{};

  std::vector<Buffer> messages{};
  bool is_shown_with_friends = false;  ///< It then has the next three in place of the connection's.
  std::vector<PlayerView> others{};
  std::vector<ClientEvent> events{};
  std::vector<PlayerId> friends_shown{};
  bool has_seen_room = false;

  [[nodiscard]] PlayerId id() const { return place ? place->player : PlayerId::none; }
};

/// The people on a client's connection, kept in step with the server's list of them. Whatever was lost with a
/// connection is worked out again from the next list.
class LocalParty {
 public:
  /// Throws `InputError` for a name or data out of range. Beyond `kMaxLocalPlayers` it has ended at once.
  std::shared_ptr<LocalPerson> add(const std::string& name, Bytes data);
  void remove(const LocalPerson& person);

  /// Those who have not ended, oldest first.
  [[nodiscard]] const std::vector<std::shared_ptr<LocalPerson>>& people() const { return people_; }
  [[nodiscard]] const Seating& seating() const { return seating_; }
  /// The seats of those people.
  [[nodiscard]] std::vector<OwnSeat> seats() const;
  /// Whether those two have changed since the last call.
  bool take_change() { return std::exchange(has_changed_, false); }

  /// For a new connection: fills in its hello, and returns the messages that follow that.
  std::vector<Buffer> greet(Hello& hello);
  void take(const Seating& seating);
  void take(const Dismissal& dismissal);
  /// What a connection that has been welcomed must now say.
  std::vector<Buffer> take_requests();

 private:
  void adopt(const Seating& seating);

  std::vector<std::shared_ptr<LocalPerson>> people_;
  Seating seating_;
  std::vector<LocalNumber> farewells_;  // Said on this connection, and not yet answered.
  LocalNumber next_local_ = 0;
  bool adopts_ = false;  // It resumes the people of an earlier client.
  bool has_changed_ = false;
  bool has_requests_ = false;
};

}  // namespace foothold
