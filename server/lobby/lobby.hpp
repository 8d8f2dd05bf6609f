#pragma once

#include <memory>
#include <string>
#include <vector>

#include "foothold/server.hpp"
#include "server/lobby/session.hpp"
#include "shared/net/transport/peer_map.hpp"

namespace foothold {

/// When a server reads its transport, by each of its clocks. They differ after it has stalled.
struct ReadTime {
  Time real;      ///< For rate limits: clients go on sending while the server stands still.
  Time running;   ///< Less the time skipped, in which nobody could be heard. For timeouts.
  Tick last_due;  ///< For clients' clocks: the ticks up to this one run before the next read.
};

/// Takes each connection from its hello to its places in a room, and ends those that misbehave or fall
/// silent.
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
  [[nodiscard]] int players() const;
  /// All that the lobby and the rooms know, which is not the traffic.
  [[nodiscard]] ServerStats stats() const;

 private:
  /// A connection that has lost its seat, and is closed once it has received what it was sent.
  struct Closing {
    PeerId peer;
    Reason reason;
    Time deadline;
  };

  // Connections, in lobby.cpp. Each `take` is false for a message that is out of place.
  void open(const TransportEvent& event);
  void take_message(Session& session, const TransportEvent& event);
  bool take_input(Session& session, Bytes message);
  bool take(PeerId peer, Session& session, const GameMessage& message);
  void sweep();
  void expel(PeerId peer, Reason reason);
  /// The same, once it has received what it was sent.
  void close_soon(PeerId peer, Reason reason);
  void end(PeerId peer, Reason reason);
  [[nodiscard]] std::size_t transport_of(PeerId peer) const;
  [[nodiscard]] std::string transport_name(PeerId peer) const;

  // Their parties, in admission.cpp.
  bool take(PeerId peer, Session& session, const Hello& hello);
  bool take(PeerId peer, Session& session, const Introduction& introduction);
  bool take(PeerId peer, Session& session, Farewell farewell);
  void resume(PeerId peer, const Hello& hello);
  void admit(PeerId peer, const Session::Greeting& greeting);
  void add_guest(PeerId peer, Booking& booking, const Introduction& guest);
  void attach(PeerId peer, Booking& booking, const Hello& hello);
  void connect(Booking& booking);
  void welcome(const Booking& booking);
  void tell_seating(const Booking& booking);
  void serve(Booking& booking, const RoomRequests::Request& request);
  void dismiss(Booking& booking, Member& member, Reason reason);

  const RoomRules& rules_;
  const ServerOptions& options_;
  Transport& transport_;
  const Tick& tick_;
  LobbyLog log_;
  Downloads downloads_;
  std::shared_ptr<EncodedWorld> first_world_;
  Seats seats_;
  PeerMap<Session> sessions_;
  std::vector<Closing> closing_;
  InputPacket packet_;
  ReadTime now_{};
  Time next_sweep_ = Time::min();
  bool draining_ = false;
  std::uint64_t sessions_opened_ = 0;
};

}  // namespace foothold
