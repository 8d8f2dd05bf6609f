// One player's connection, with prediction.
#ifndef FOOTHOLD_C_CLIENT_H
#define FOOTHOLD_C_CLIENT_H

#include "foothold/c/controller.h"
#include "foothold/c/network.h"
#include "foothold/c/replay.h"
#include "foothold/c/transport.h"

/// It has no thread and reads no clock: update it once a frame, at any frame rate. The pointers that it gives
/// last until the next update.
typedef struct foothold_client foothold_client;

/// Every field is optional.
typedef struct foothold_client_options {
  uint32_t size;
  uint32_t reserved;
  foothold_time timeout;                ///< This much silence, 1 s to 1 h, ends the connection. 0 for 15 s.
  const char* room;                     ///< At most 64 bytes. Default: any with space. A token's room wins.
  const char* ticket;                   ///< An earlier client's, to resume its character.
  const foothold_world* known_world;    ///< If the server's is the same, it is not downloaded.
  const foothold_abilities* abilities;  ///< The same as the server's.
  const foothold_recorder* recorder;    ///< For the own character, with every correction and its cause.
  /// In a room with contact: 1 to 30 ticks from a press until it shows, or `FOOTHOLD_ZERO`. Default: 2 to 4,
  /// by the round trip.
  foothold_tick input_delay;
  const char* name;       ///< For the others to see. A token's name wins.
  const void* join_data;  ///< For the room's hooks.
  uint32_t join_data_length;
  foothold_bool spectate;  ///< Join with no character.
  /// For gamepads: an axis ignores changes of up to 4% of its travel, which saves everyone's bandwidth.
  foothold_bool stick_filter;
  int32_t spare;  ///< Zero.
} foothold_client_options;

/// It takes `transport`. `options` is optional.
FOOTHOLD_API foothold_result foothold_client_create(foothold_transport* transport,
                                                    const foothold_client_options* options,
                                                    foothold_client** client);
/// Leaves the game.
FOOTHOLD_API foothold_result foothold_client_destroy(foothold_client* client);

/// What the player holds from now on. A press always reaches a tick, however soon it is released.
FOOTHOLD_API foothold_result foothold_client_set_input(foothold_client* client, const foothold_input* input);
/// Receives, predicts the ticks that are due, sends, and works out what to draw at `now`.
FOOTHOLD_API foothold_result foothold_client_update(foothold_client* client, foothold_time now);
/// A reliable message to the room's hooks. `FOOTHOLD_NONE` while the client is not in a room, or beyond 20 a
/// second (after a burst of 40).
FOOTHOLD_API foothold_result foothold_client_send(foothold_client* client, const void* data, size_t length);
/// Off, the own character is shown as late as the others. For comparison only.
FOOTHOLD_API foothold_result foothold_client_set_prediction(foothold_client* client, foothold_bool on);
/// Disconnects, but the server keeps the character for a new client with this one's ticket.
FOOTHOLD_API foothold_result foothold_client_suspend(foothold_client* client);

/// One more player on this connection, who joins or is refused on its own, and leaves when its handle is
/// destroyed. Each has the rest among its others, predicted like itself. Between them they serve one call at
/// a time. The oldest one's update serves them all, and the others' does nothing, so set every input first.
/// `name` and the join data are optional.
FOOTHOLD_API foothold_result foothold_client_add_local_player(foothold_client* client, const char* name,
                                                              const void* data, size_t length,
                                                              foothold_client** added);
/// For a spectator: while that character is not in the room it follows the first, as it does at the start.
FOOTHOLD_API foothold_result foothold_client_follow(foothold_client* client, foothold_player_id player);
/// Or it looks at a place. Either decides what a server with a `view` tells it.
FOOTHOLD_API foothold_result foothold_client_look_at(foothold_client* client, foothold_point place);

enum {
  FOOTHOLD_STATUS_CONNECTING,
  FOOTHOLD_STATUS_PLAYING,
  FOOTHOLD_STATUS_RECONNECTING,  ///< The server has been silent for some seconds. Prediction goes on.
  FOOTHOLD_STATUS_DISCONNECTED,  ///< For good.
  FOOTHOLD_STATUS_WATCHING       ///< In a room as a spectator.
};

typedef struct foothold_client_info {
  uint32_t size;
  int32_t status;
  int32_t reason;          ///< Once it is disconnected.
  foothold_bool degraded;  ///< The round trip is over a second, or nothing has come for that long.
  foothold_bool draining;  ///< The server takes no new players, and will stop soon.
  foothold_bool has_confirmed_position;
  foothold_point confirmed_position;  ///< Where the server last had the own character's feet.
  const char* room;
  const char* ticket;     ///< A secret with which a new client, holding the same token, can resume.
  const char* refusal;    ///< With `FOOTHOLD_REASON_REFUSED`, the game's own words.
  foothold_player_id id;  ///< `FOOTHOLD_NO_PLAYER` until the server has let it in.
  foothold_player_id
      followed;              ///< Whom a spectator follows, if that one is in view; or `FOOTHOLD_NO_PLAYER`.
  double download_progress;  ///< While it is connecting: how much of the level has come, from 0 to 1.
} foothold_client_info;

FOOTHOLD_API foothold_result foothold_client_get_info(foothold_client* client, foothold_client_info* info);

typedef struct foothold_client_stats {
  uint32_t size;
  uint32_t reserved;
  uint64_t ticks;        ///< Predicted, not counting replays.
  uint64_t corrections;  ///< Times that the server's state differed from the prediction.
  uint64_t desyncs;      ///< Differences that no lost input explains: always a bug.
  uint64_t late_inputs, lost_inputs, snapshots, malformed_messages;
  uint64_t bytes_sent, bytes_received;
  foothold_time round_trip;
  foothold_time lead;            ///< How far the own character is ahead of the server's clock...
  foothold_time remote_delay;    ///< ...and the others are behind it.
  double input_delay;            ///< In a room with contact: now, in ticks.
  uint64_t visible_corrections;  ///< There too: frames in which new data moved the own character over 0.1 m.
} foothold_client_stats;

FOOTHOLD_API foothold_result foothold_client_get_stats(foothold_client* client, foothold_client_stats* stats);

/// A new handle to the room's world. `FOOTHOLD_NONE` until that has come. So for the next.
FOOTHOLD_API foothold_result foothold_client_world(foothold_client* client, foothold_world** world);
/// A new controller without abilities, for probes and gizmos, whose shapes are switched as the room's are
/// until the level changes. Never use it while another thread uses the client.
FOOTHOLD_API foothold_result foothold_client_controller(foothold_client* client,
                                                        foothold_controller** controller);
/// How far from its place in the level to draw a shape, and whether to. Both are optional.
FOOTHOLD_API foothold_result foothold_client_shape(foothold_client* client, int32_t shape,
                                                   foothold_point* offset, foothold_bool* on);

/// A character as this frame should show it.
typedef struct foothold_player {
  uint32_t size;
  foothold_bool exact;  ///< The server computed this very state. Otherwise it is a prediction.
  foothold_player_id id;
  /// Where to draw the centre of the body's lower edge, between ticks and with corrections faded.
  foothold_point position;
  foothold_tick tick;  ///< The tick that `position` is moving towards, and that the state is after.
  int32_t aim;         ///< The latest heard of.
  int32_t reserved;
} foothold_player;

/// The own character: `FOOTHOLD_NONE` until play begins, and for a spectator. Each answer is optional. So for
/// the next.
FOOTHOLD_API foothold_result foothold_client_self(foothold_client* client, foothold_player* player,
                                                  foothold_state* state, foothold_ground* ground);
FOOTHOLD_API foothold_result foothold_client_other(foothold_client* client, int32_t index,
                                                   foothold_player* player, foothold_state* state,
                                                   foothold_ground* ground);
/// Every player who has a character, in view or not, and each AI character that has a name.
FOOTHOLD_API foothold_result foothold_client_room_player(foothold_client* client, int32_t index,
                                                         foothold_player_id* id);
/// Of one of those, or of one who has just left; otherwise it is empty. Treat it as untrusted text. It lasts
/// until this is called again.
FOOTHOLD_API foothold_result foothold_client_name_of(foothold_client* client, foothold_player_id id,
                                                     const char** name);
/// Those in view, where to draw them.
FOOTHOLD_API foothold_result foothold_client_prop(foothold_client* client, int32_t index,
                                                  foothold_prop* prop);

/// A crate or a projectile as this frame should show it.
typedef struct foothold_object {
  uint32_t size;
  int32_t kind;
  foothold_object_id id;
  foothold_point position;    ///< Of its centre, between ticks and with corrections faded.
  foothold_point extent;      ///< Its width and height.
  foothold_point velocity;    ///< Metres a second.
  foothold_player_id owner;   ///< Or `FOOTHOLD_NO_PLAYER`.
  int32_t code;               ///< The game's own.
  int32_t pushers;            ///< Of a crate.
  foothold_bool upside_down;  ///< Of a crate that falls upward.
  int32_t reserved;
} foothold_object;

/// In a room with contact, its crates and projectiles, as predicted.
FOOTHOLD_API foothold_result foothold_client_object(foothold_client* client, int32_t index,
                                                    foothold_object* object);
/// The game's state of such a room, as predicted. Elsewhere it is all zero.
FOOTHOLD_API foothold_result foothold_client_room_data(foothold_client* client,
                                                       const foothold_room_data** room_data);

enum {
  FOOTHOLD_CLIENT_HAPPENED,  ///< `event` happened to `player`. Each comes once, however often it is replayed.
  FOOTHOLD_CLIENT_CANCELLED,  ///< A correction undid `event`, which came before exactly as it is here.
  FOOTHOLD_CLIENT_ENTERED,    ///< `player` has come into view, or into the room.
  FOOTHOLD_CLIENT_LEFT_VIEW,
  FOOTHOLD_CLIENT_LEFT_ROOM,
  FOOTHOLD_CLIENT_NEW_LEVEL,  ///< The world is another one than before, or the first.
  /// Only in a room with contact, where each event that happened is later confirmed or cancelled.
  FOOTHOLD_CLIENT_CONFIRMED
};

/// Those of the last update. Each answer is optional. A room's own events are of `FOOTHOLD_NO_PLAYER`.
FOOTHOLD_API foothold_result foothold_client_event(foothold_client* client, int32_t index, int32_t* kind,
                                                   foothold_player_id* player, foothold_event* event);
/// The messages from the room that the last update received, in order.
FOOTHOLD_API foothold_result foothold_client_message(foothold_client* client, int32_t index,
                                                     const void** data, size_t* length);

#endif
