#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "foothold/server.hpp"
#include "server/lobby/downloads.hpp"
#include "server/lobby/lobby_log.hpp"
#include "server/lobby/seats.hpp"
#include "shared/net/transport/peer_map.hpp"
#include "shared/support/token_bucket.hpp"

namespace foothold {

/// When a server reads its transport, by each of its clocks. They differ after it has stalled.
struct ReadTime {
  Time real;      ///< For rate limits: clients go on sending while the server stands still.
  Time running;   ///< Less the time skipped, in which nobody could be heard. For timeouts.
  Tick last_due;  ///< For clients' clocks: the ticks up to this one run before the next read.
};

/// Takes each connection from its hello to a seat in a room, and ends those that misbehave or fall silent.
class Lobby {
 public:
  /// `clock` is always the tick that is running, or about to.
  Lobby(const RoomRules& rules, const ServerOptions& options, Transport& transport, const Tick& clock);

  /// Handles all that has arrived.
  void receive(const ReadTime& time);
  /// Does what the rooms' games have asked for.
  void serve_rooms();
  void drain();
  /// Ends every connection.
  void shut_down();

  [[nodiscard]] Seats& seats() { return seats_; }
  [[nodiscard]] int players() const { return players_; }
  /// All that the lobby and the rooms know.
  [[nodiscard]] ServerStats stats() const;

 private:
  struct Session {
    Time heard;
    TokenBucket packets;
    Room* room = nullptr;  // These two are the seat's, so that a packet need not go through it.
    ClientConnection* connection = nullptr;
    Seat* seat = nullptr;
    TokenBucket junk;
    TokenBucket messages;
    std::shared_ptr<const EncodedWorld> world{};  // The last that it was told of.
    std::uint64_t known_world = 0;                // The digest of the one that it had before that.
    std::unique_ptr<Identity> identity{};
    std::uint64_t number = 0;  // In the order that they connected.
  };

  /// A connection that has lost its seat, and is closed once it has received what it was sent.
  struct Closing {
    PeerId peer;
    Reason reason;
    Time deadline;
  };

  void open(const TransportEvent& event);
  void take_message(Session& session, const TransportEvent& event);
  bool take_input(Session& session, Bytes message);
  bool take_game_message(PeerId peer, Session& session, Bytes message);
  void take_hello(PeerId peer, const std::optional<Identity>& identity, const Hello& hello);
  void seat(PeerId peer, Seat& seat, const Hello& hello);
  void welcome(const Seat& seat);
  void dismiss(Seat& seat, Reason reason);
  void sweep();
  void expel(PeerId peer, Reason reason);
  void end(PeerId peer, Reason reason);
  void vacate(Seat& seat, Reason reason);

  const RoomRules& rules_;
  const ServerOptions& options_;
  Transport& transport_;
  const Tick& tick_;
  LobbyLog log_;
  Downloads downloads_;
  std::shared_ptr<const EncodedWorld> first_world_;
  Seats seats_;
  PeerMap<Session> sessions_;
  std::vector<Closing> closing_;
  InputPacket packet_;
  ReadTime now_{};
  Time next_sweep_ = Time::min();
  bool draining_ = false;
  int players_ = 0;
  std::uint64_t sessions_opened_ = 0;
};

}  // namespace foothold
