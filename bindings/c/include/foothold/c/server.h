// The authority over rooms of players, for a dedicated server, a host or offline play.
#ifndef FOOTHOLD_C_SERVER_H
#define FOOTHOLD_C_SERVER_H

#include "foothold/c/replay.h"
#include "foothold/c/room.h"
#include "foothold/c/transport.h"

/// It reads no clock: update it from your own loop or timer.
typedef struct foothold_server foothold_server;

enum {
  FOOTHOLD_NOTICE_JOINED,
  FOOTHOLD_NOTICE_RESUMED,
  FOOTHOLD_NOTICE_DROPPED,  ///< The connection was lost, and the character waits to be resumed.
  FOOTHOLD_NOTICE_LEFT,
  FOOTHOLD_NOTICE_REFUSED,
  FOOTHOLD_NOTICE_FELL_BEHIND,  ///< `skipped` of real time will never be simulated.
  FOOTHOLD_NOTICE_ROOM_FAILED,  ///< A hook or an ability failed, with the message `detail`.
  FOOTHOLD_NOTICE_SPECTATING,   ///< Someone has come to watch, or has stopped playing.
  FOOTHOLD_NOTICE_SEATED,       ///< A spectator has become a player.
  FOOTHOLD_NOTICE_MOVED         ///< To `room`, from the one that `detail` names.
};

/// Something that an operator would want in a log. It lasts for its callback.
typedef struct foothold_notice {
  uint32_t size;
  int32_t kind;
  foothold_player_id player;
  foothold_time skipped;
  int32_t reason;
  int32_t reserved;
  const char* room;  ///< A player may have chosen it: treat it as untrusted text.
  const char* detail;
  const char* name;  ///< The player's: untrusted text.
} foothold_notice;

/// A further way into a server, such as a platform's relay.
typedef struct foothold_further_transport {
  uint32_t size;
  /// A dedicated server gives it the handshake, encryption and tokens of its UDP port, unless this says that
  /// it encrypts, and vouches for each peer, by itself.
  foothold_bool is_secure;
  const char* name;  ///< 1 to 32 of a-z, 0-9 and _, for metrics and the hooks.
  void* user;
  /// Called once, when the server starts, which takes the transport.
  foothold_result (*open)(void* user, foothold_transport** transport);
} foothold_further_transport;

/// Every field is optional. The defaults are in brackets.
typedef struct foothold_server_options {
  uint32_t size;
  int32_t room_size;    ///< 1 to 256 (16).
  int32_t max_players;  ///< 1 to 1,000,000 over all rooms (1,024).
  int32_t threads;      ///< 1 to 64 (1). With more, hooks and abilities run on the server's own threads too.
  int32_t snapshot_rate;   ///< 1 to 240 a second (30).
  int32_t snapshot_bytes;  ///< 400, or 800 with hooks or abilities, to 1,120 (1,120).
  int32_t ai_characters;   ///< 0 to 255 in each room (32).
  int32_t reserved;
  foothold_point view;    ///< The size of the rectangle around a player in which it sees others (no limit).
  foothold_time grace;    ///< 0 to 250 ms by which an input may be late (150 ms).
  foothold_time timeout;  ///< 1 to 25 s of silence lose a connection (15 s).
  foothold_time resume_time;            ///< 0 to 1 h for which a lost player's character waits (30 s).
  foothold_time max_rewind;             ///< 0 to 1 s that a query goes back for a player (500 ms).
  foothold_tick first_tick;             ///< 0 to 2^40.
  const foothold_abilities* abilities;  ///< The same as every client's.
  const foothold_hooks* hooks;
  void* notice_user;
  /// Called on the updating thread.
  /// When it fails, the update still does all its work, and then gives the error.
  foothold_result (*on_notice)(void* user, const foothold_notice* notice);
  const foothold_recorder* recorder;  ///< Each room is recorded to a file of its own.
  int32_t room_spectators;            ///< 0 to 1,024 in each room, besides its players (0).
  int32_t max_spectators;             ///< 0 to 1,000,000 over all rooms (256).
  int32_t local_players;              ///< 1 to 8 on a connection (1). Its token may allow fewer.
  int32_t transport_count;            ///< At most 7.
  const foothold_further_transport*
      transports;  ///< Their peers share the first transport's rooms and limits.
} foothold_server_options;

/// It takes `transport`. The world needs a spawn point. `options` is optional.
FOOTHOLD_API foothold_result foothold_server_create(const foothold_world* world,
                                                    foothold_transport* transport,
                                                    const foothold_server_options* options,
                                                    foothold_server** server);
/// Tells every client that the server has shut down, and closes the rooms.
FOOTHOLD_API foothold_result foothold_server_destroy(foothold_server* server);

/// Runs the ticks that are due, catching up by at most a quarter of a second. The optional `next` is when the
/// next one is.
FOOTHOLD_API foothold_result foothold_server_update(foothold_server* server, foothold_time now,
                                                    foothold_time* next);
/// Refuses new players from now on, and tells the others.
FOOTHOLD_API foothold_result foothold_server_drain(foothold_server* server);

/// Totals since the start, but for those of 32 bits, which say how it is now.
typedef struct foothold_server_stats {
  uint32_t size;
  int32_t players;  ///< Connected.
  int32_t waiting;  ///< Dropped, and free to resume.
  int32_t rooms;
  uint64_t ticks, player_ticks, skipped_ticks;
  uint64_t joins, resumes, refusals;
  uint64_t snapshots, late_inputs, lost_inputs, malformed_messages;
  uint64_t bytes_sent, bytes_received;
  int32_t spectators;
  int32_t guests;  ///< Players who share a connection that someone else opened.
  uint64_t drops, moves, role_changes;
} foothold_server_stats;

/// It takes time in proportion to the number of players.
FOOTHOLD_API foothold_result foothold_server_get_stats(foothold_server* server, foothold_server_stats* stats);

#endif
