#pragma once

#include <memory>
#include <optional>
#include <set>

#include "foothold/server.hpp"
#include "server/lobby/allowance.hpp"
#include "server/lobby/seats.hpp"
#include "shared/protocol/peer_map.hpp"

namespace foothold {

/// Takes each connection from its hello to a seat in a room, and ends those that misbehave or fall silent.
class Lobby {
 public:
  Lobby(const RoomRules& rules, const ServerOptions& options, Transport& transport);

  /// Handles all that has arrived; `tick` is about to run.
  void receive(Time now, Tick tick);
  void drain();
  /// Ends every connection.
  void shut_down();

  [[nodiscard]] Seats& seats() { return seats_; }
  [[nodiscard]] int players() const { return players_; }
  /// Fills in all that the lobby and the rooms know.
  void report(ServerStats& stats) const;

 private:
  struct Session {
    Time heard;
    Allowance packets;
    Room* room = nullptr;  // The seat's, with its slot: a packet need not go through the seat.
    Slot slot = 0;
    Seat* seat = nullptr;
    Allowance junk;
    std::size_t world_sent = 0;
    std::unique_ptr<Identity> identity{};
  };

  void open(const TransportEvent& event);
  void take_message(Session& session, const TransportEvent& event);
  bool take_input(Session& session, Bytes message);
  void take_hello(PeerId peer, const std::optional<Identity>& identity, const Hello& hello);
  void seat(PeerId peer, Seat& seat, const Hello& hello);
  void send_worlds();
  void sweep();
  void expel(PeerId peer, Reason reason);
  void end(PeerId peer, Reason reason);
  void vacate(Seat& seat, Reason reason);
  void count_refusal(Reason reason);
  void notify(ServerNotice::Kind kind, const Seat* seat, Reason reason = Reason::none) const;

  const RoomRules& rules_;
  const ServerOptions& options_;
  Transport& transport_;
  Buffer world_;
  std::uint64_t world_digest_;
  Seats seats_;
  PeerMap<Session> sessions_;
  std::set<PeerId> downloading_;
  InputPacket packet_;
  Time now_{};
  Time next_sweep_ = Time::min();
  Tick tick_;
  bool draining_ = false;
  int players_ = 0;
  ServerStats counts_;
};

}  // namespace foothold
