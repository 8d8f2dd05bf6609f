#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "client/party/local_party.hpp"
#include "foothold/client.hpp"
#include "shared/net/protocol/control.hpp"
#include "shared/net/protocol/world_packing.hpp"
#include "shared/support/token_bucket.hpp"

namespace foothold {

/// Gets a client's people their places and the level, keeps them through a change of address, and knows when
/// to give up.
class Connection {
 public:
  /// What `poll` has for the game logic.
  struct Incoming {
    bool seated = false;  ///< Anew: `welcome()` and `world()` are ready, and the server assumes nothing.
    Bytes snapshot{};
    std::optional<GameMessage> message{};  ///< From the room's game.
    std::optional<RoomChunk> chunk{};
    std::optional<SwitchChunk> switches{};
    std::optional<RosterChanges> roster{};
  };

  Connection(std::unique_ptr<Transport> transport, ClientOptions options, LocalParty& party,
             ClientStats& stats);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  /// Call it until it gives nothing.
  std::optional<Incoming> poll(Time now);
  /// A snapshot has been decoded, so the server is still there.
  void note_heard();
  void send_input(Bytes message);
  bool send_to_game(Bytes message, LocalNumber from);
  void suspend();
  /// Hangs up on a server that has sent something malformed, without which the client cannot go on.
  void refuse();
  /// Sends all that is queued, and who has come or gone. With nobody left, it hangs up.
  void flush();

  [[nodiscard]] bool seated() const { return seated_; }
  /// Its level or its room has changed: a second welcome has come on the same connection.
  [[nodiscard]] bool changed_level() const { return changed_level_; }
  [[nodiscard]] const ClientOptions& options() const { return options_; }
  [[nodiscard]] bool redialling() const { return !attempts_.empty(); }
  [[nodiscard]] Time silence() const { return now_ - heard_; }
  [[nodiscard]] std::optional<Reason> ending() const { return ending_; }
  [[nodiscard]] bool draining() const { return draining_; }
  [[nodiscard]] double download_progress() const {
    return seated_ ? 1 : welcomed_ ? download_.progress() : 0;
  }
  [[nodiscard]] const Welcome& welcome() const { return welcome_; }
  [[nodiscard]] const std::optional<World>& world() const { return world_; }
  [[nodiscard]] Traffic traffic() const { return transport_->traffic(); }

 private:
  void greet(PeerId peer);
  void take_disconnection(const TransportEvent& event);
  std::optional<Incoming> take_message(Bytes bytes);
  [[nodiscard]] bool is_out_of_place(const ServerMessage& message) const;
  bool take_welcome(const Welcome& welcome);
  bool take_chunk(const Buffer& chunk);
  void take_seat();
  void watch_silence();
  void dial();
  void hang_up(Reason reason);
  void hang_up_attempts();
  void end(Reason reason);

  std::unique_ptr<Transport> transport_;
  ClientOptions options_;
  LocalParty& party_;
  ClientStats& stats_;
  Time now_{};
  Time heard_{};
  Time welcomed_at_{};
  std::optional<Time> dialled_;
  std::vector<PeerId> attempts_;
  PeerId peer_ = PeerId::none;
  int hellos_ = 0;  // Since the last welcome.
  bool answered_ = false;
  bool welcomed_ = false;
  bool changed_level_ = false;
  bool seated_ = false;
  bool draining_ = false;
  std::optional<Reason> ending_;
  TokenBucket game_messages_{kGameMessageInterval, kGameMessageBurst};

  Welcome welcome_;
  std::optional<World> world_;
  std::uint64_t world_digest_ = 0;  // Of `options_.known_world`, which each download replaces.
  WorldUnpacker download_;
};

}  // namespace foothold
