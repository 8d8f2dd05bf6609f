#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "foothold/game.hpp"
#include "foothold/transport.hpp"
#include "foothold/world.hpp"

namespace foothold {

class Recorder;

/// Something that an operator would want in a log.
struct ServerNotice {
  enum class Kind : std::uint8_t {
    joined,
    resumed,
    dropped,  ///< The connection was lost, and the character waits to be resumed.
    left,
    refused,
    fell_behind,  ///< `skipped` of real time will never be simulated.
    room_failed,  ///< The game threw an exception, whose text is `detail`.
    spectating,   ///< Someone has come to watch, or with `Reason::role_changed` has stopped playing.
    seated,       ///< A spectator has become a player.
    moved,        ///< To `room`, from the one that `detail` names.
  };

  Kind kind = Kind::joined;
  PlayerId player{};
  std::string room{};  ///< A player may have chosen it: treat it as untrusted text.
  Reason reason = Reason::none;
  Time skipped{};
  std::string detail{};
  std::string name{};  ///< The player's: untrusted text.
};

/// A further way into a server, such as a platform's relay.
struct FurtherTransport {
  std::string name{};  ///< 1 to 32 of a-z, 0-9 and _, for metrics and the game.
  /// Called once, when the server starts.
  std::function<std::unique_ptr<Transport>()> open{};
  /// A dedicated server gives it the handshake, encryption and tokens of its UDP port, so its clients need
  /// `encrypt_client`. Set this for one that encrypts, and vouches for each peer, by itself.
  bool is_secure = false;
};

struct ServerOptions {
  int room_size = 16;       ///< 1 to 256.
  int max_players = 1'024;  ///< 1 to 1,000,000, over all rooms.
  int threads = 1;          ///< 1 to 64. With more than one, `update` shares the rooms out among them.
  int snapshot_rate = 30;   ///< 1 to 240 a second; never more than the tick rate.
  /// 400 (800 with a game or abilities) to 1,120. Past it, the nearest and longest-waiting go first.
  int snapshot_bytes = 1'120;
  /// The width and height, in metres, of the rectangle around a player in which it is told of others.
  std::optional<Point> view{};
  /// 0 to 250 ms. An input that is no later than this still counts at its own tick.
  Time grace = std::chrono::milliseconds(150);
  Time timeout = std::chrono::seconds(15);      ///< 1 to 25 s of silence lose a connection.
  Time resume_time = std::chrono::seconds(30);  ///< 0 to 1 h for which a lost player's character waits.
  Tick first_tick{};                            ///< 0 to 2^40.
  /// Called from `update`, on its caller's thread.
  std::function<void(const ServerNotice&)> on_notice{};

  /// The same as every client's.
  Abilities abilities{};
  /// Makes a room's rules when it opens, on the thread that calls `update`. The room outlives them.
  std::function<std::unique_ptr<Game>(GameRoom&)> make_game{};
  /// 0 to 255 in each room. Players and AI together are never more than 256.
  int ai_characters = 32;
  /// 0 to 1 s. How far back a query goes for a player, however great its lag.
  Time max_rewind = std::chrono::milliseconds(500);
  /// From foothold/replay.hpp. It gets a file for each room.
  std::shared_ptr<Recorder> recorder{};

  int room_spectators = 0;   ///< 0 to 1,024 in each room, besides its players.
  int max_spectators = 256;  ///< 0 to 1,000,000, over all rooms.
  int local_players = 1;     ///< 1 to `kMaxLocalPlayers` on a connection. Its token may allow fewer.
  /// At most 7. Their peers share the rooms and the limits of the first transport's.
  std::vector<FurtherTransport> transports{};
};

struct RoomInfo {
  std::string name;
  int players = 0;     ///< Connected.
  int waiting = 0;     ///< Dropped, and free to resume.
  int spectators = 0;  ///< Connected.
};

struct TransportInfo {
  std::string name;     ///< Empty for the first.
  int connections = 0;  ///< In a room now.
  Traffic traffic{};
};

/// Totals since the start, unless said otherwise.
struct ServerStats {
  int players = 0;  ///< Connected now.
  std::vector<RoomInfo> rooms;
  std::uint64_t ticks = 0;
  std::uint64_t player_ticks = 0;
  std::uint64_t skipped_ticks = 0;
  std::uint64_t joins = 0;
  std::uint64_t resumes = 0;
  std::uint64_t snapshots = 0;
  std::uint64_t late_inputs = 0;  ///< They arrived after their tick.
  std::uint64_t lost_inputs = 0;  ///< They were never applied.
  std::uint64_t malformed_messages = 0;
  std::map<Reason, std::uint64_t> refusals;  ///< People whom the server turned away or removed.
  std::vector<Time> round_trips;             ///< Each playing client's, now, to within a tick.
  Traffic traffic;
  std::uint64_t recorded_bytes = 0;
  std::uint64_t stopped_recordings = 0;  ///< By a disk, or the cap.
  int spectators = 0;                    ///< Connected now.
  int guests = 0;  ///< Those connected now who share a connection that someone else opened.
  std::uint64_t drops = 0;
  std::uint64_t moves = 0;
  std::uint64_t role_changes = 0;
  std::vector<TransportInfo> transports{};
};

struct ServerInternals;

/// The authority over rooms of players. It reads no clock and owns no socket: call `update` from your own
/// loop or timer, from one thread at a time.
class Server {
 public:
  /// Throws `InputError` for an option out of range, or a level without a spawn point.
  Server(World world, std::unique_ptr<Transport> transport, ServerOptions options = {});
  /// Tells every client that the server has shut down.
  ~Server();
  Server(Server&&) noexcept;
  Server& operator=(Server&&) noexcept;

  /// Runs the ticks that are due, and returns when the next one is. After a pause it catches up by at most
  /// a quarter of a second.
  Time update(Time now);

  /// Refuses new players from now on, and tells the others.
  void drain();

  /// How many are connected, without spectators.
  [[nodiscard]] int players() const;
  /// It takes time in proportion to the number of players.
  [[nodiscard]] ServerStats stats() const;

 private:
  friend ServerInternals;

  std::unique_ptr<ServerInternals> internals_;
};

}  // namespace foothold
