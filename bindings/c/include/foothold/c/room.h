// A game's own rules, on the server.
#ifndef FOOTHOLD_C_ROOM_H
#define FOOTHOLD_C_ROOM_H

#include "foothold/c/controller.h"
#include "foothold/c/network.h"

/// What a game can see and do in its room. It is lent to each hook, and is the same for all of one room's. A
/// call about a character or a prop that is not there gives `FOOTHOLD_NONE`.
typedef struct foothold_room foothold_room;

/// A person who is in a room or asks to be, to play or to watch. Its pointers last until the hook returns.
typedef struct foothold_attendee {
  uint32_t size;
  foothold_bool is_spectator;
  foothold_player_id id;
  foothold_player_id party;   ///< Whoever opened the connection: itself, unless it is a further local player.
  const char* name;           ///< The token's, or else the client's: untrusted text.
  const char* transport;      ///< The name of a further transport; empty for the first.
  const char* previous_room;  ///< Empty unless the game moved it here.
  const void* join_data;      ///< From the client. Anyone can send anything: check it.
  const void* token_data;     ///< From the backend, in the party's token.
  const void* handover;       ///< From the room that moved it.
  uint32_t join_data_length, token_data_length, handover_length;
  foothold_bool is_connected;  ///< False from a drop until it resumes.
} foothold_attendee;

/// Each is optional. A room's hooks never run at the same time, but with several threads different rooms' do.
/// One that fails ends its room, and nothing else: the players are told `FOOTHOLD_REASON_ROOM_FAILED`, and
/// the server's notice has the message.
typedef struct foothold_hooks {
  uint32_t size;
  uint32_t reserved;
  void* user;
  /// The room has opened. `*game` begins as `user`, and is passed to the room's other hooks.
  foothold_result (*on_open)(void* user, foothold_room* room, void** game);
  /// The last, unless `on_open` failed: free `game` here.
  void (*on_close)(void* game);
  /// The room has opened, or changed its level: the place to add props and AI.
  foothold_result (*on_level)(void* game, foothold_room* room);
  /// The player's character has appeared.
  foothold_result (*on_join)(void* game, foothold_room* room, foothold_player_id player);
  /// The player is back on a new connection, and may have missed messages.
  foothold_result (*on_resume)(void* game, foothold_room* room, foothold_player_id player);
  /// The character is about to go, and can still be looked at.
  foothold_result (*on_leave)(void* game, foothold_room* room, foothold_player_id player, int32_t reason);
  /// Anyone can send anything: check it.
  foothold_result (*on_message)(void* game, foothold_room* room, foothold_player_id player, const void* data,
                                size_t length);

  // These four follow each tick of each character, in this order. That tick is final.
  /// With contact, a room's own events follow those of all its characters; `id` may be `FOOTHOLD_NO_PLAYER`.
  foothold_result (*on_event)(void* game, foothold_room* room, foothold_player_id id,
                              const foothold_event* event);
  foothold_result (*on_exit)(void* game, foothold_room* room, foothold_player_id id, int32_t marker);
  foothold_result (*on_enter)(void* game, foothold_room* room, foothold_player_id id, int32_t marker);
  foothold_result (*on_step)(void* game, foothold_room* room, foothold_player_id id);

  /// A character and a prop's body have begun to touch.
  foothold_result (*on_bump)(void* game, foothold_room* room, foothold_player_id id, uint32_t prop);
  /// Once a tick, after the characters and the bodies have moved, and before the snapshots are written.
  foothold_result (*on_tick)(void* game, foothold_room* room);

  /// Someone asks to come in. To refuse, call `foothold_room_refuse`. One who named no room is then offered
  /// to the next. `on_join` or `on_spectator_join` follows only if it loads the level.
  foothold_result (*on_join_request)(void* game, foothold_room* room, const foothold_attendee* applicant);
  foothold_result (*on_spectator_join)(void* game, foothold_room* room, foothold_player_id spectator);
  foothold_result (*on_spectator_leave)(void* game, foothold_room* room, foothold_player_id spectator,
                                        int32_t reason);
  /// The connection of a player or a spectator is lost. Either it resumes in time, or it leaves.
  foothold_result (*on_drop)(void* game, foothold_room* room, foothold_player_id person);
  /// A move or a change of role could not be done. `detail` is the other room's, for
  /// `FOOTHOLD_REASON_REFUSED`.
  foothold_result (*on_refused)(void* game, foothold_room* room, foothold_player_id person, int32_t reason,
                                const char* detail);
} foothold_hooks;

typedef struct foothold_room_info {
  uint32_t size;
  int32_t tick_rate;
  foothold_tick tick;           ///< The one that is running, or about to.
  const char* name;             ///< A player may have chosen it: treat it as untrusted text.
  const foothold_world* world;  ///< Lent.
} foothold_room_info;

FOOTHOLD_API foothold_result foothold_room_get_info(foothold_room* room, foothold_room_info* info);
/// Lends a controller for probes, rays and fall prediction, with the room's shapes as they are switched.
FOOTHOLD_API foothold_result foothold_room_controller(foothold_room* room, foothold_controller** controller);

/// Players and AI together.
#define FOOTHOLD_MAX_CHARACTERS 256

/// Gives as many as fit in `capacity`, and `count` says how many there are.
/// With no capacity, `ids` is optional.
FOOTHOLD_API foothold_result foothold_room_characters(foothold_room* room, foothold_player_id* ids,
                                                      int32_t capacity, int32_t* count);

/// Each answer is optional.
FOOTHOLD_API foothold_result foothold_room_character(foothold_room* room, foothold_player_id id,
                                                     foothold_character* character, foothold_state* state,
                                                     foothold_ground* ground, foothold_input* input);

// These act at once, as the controller's do. A player feels one as a correction, a round trip and more after
// the press that caused it, so what must feel instant belongs in an ability.

FOOTHOLD_API foothold_result foothold_room_teleport(foothold_room* room, foothold_player_id id,
                                                    foothold_vector feet);
FOOTHOLD_API foothold_result foothold_room_launch(foothold_room* room, foothold_player_id id,
                                                  foothold_vector velocity);
/// Adds to its velocity, as a blow does.
FOOTHOLD_API foothold_result foothold_room_push(foothold_room* room, foothold_player_id id,
                                                foothold_vector change);
/// It ignores its input and hangs where it is before the tick `until`. The room's tick lets it go now.
FOOTHOLD_API foothold_result foothold_room_freeze(foothold_room* room, foothold_player_id id,
                                                  foothold_tick until);
FOOTHOLD_API foothold_result foothold_room_respawn(foothold_room* room, foothold_player_id id);
FOOTHOLD_API foothold_result foothold_room_set_spawn(foothold_room* room, foothold_player_id id,
                                                     foothold_vector feet);
FOOTHOLD_API foothold_result foothold_room_set_profile(foothold_room* room, foothold_player_id id,
                                                       int32_t profile);
FOOTHOLD_API foothold_result foothold_room_set_game_state(foothold_room* room, foothold_player_id id,
                                                          const foothold_game_state* game);

/// Adds a character that the game drives, unless the place is blocked or the room has its `ai_characters`.
FOOTHOLD_API foothold_result foothold_room_add_ai(foothold_room* room, foothold_vector feet,
                                                  foothold_player_id* id);
/// What an AI character holds from the next tick on.
FOOTHOLD_API foothold_result foothold_room_set_input(foothold_room* room, foothold_player_id id,
                                                     const foothold_input* input);
/// At the end of this tick, a player is disconnected or an AI character removed.
FOOTHOLD_API foothold_result foothold_room_kick(foothold_room* room, foothold_player_id id);

/// Only within `on_join_request`: turns the applicant away. Its client gets 200 bytes of `reason`.
FOOTHOLD_API foothold_result foothold_room_refuse(foothold_room* room, const char* reason);
/// Players and spectators, with those who are still loading the level, as `foothold_room_characters` gives
/// them.
FOOTHOLD_API foothold_result foothold_room_attendees(foothold_room* room, foothold_player_id* ids,
                                                     int32_t capacity, int32_t* count);
/// `FOOTHOLD_NONE` for AI.
FOOTHOLD_API foothold_result foothold_room_attendee(foothold_room* room, foothold_player_id id,
                                                    foothold_attendee* attendee);
/// Of a person or an AI character.
FOOTHOLD_API foothold_result foothold_room_set_name(foothold_room* room, foothold_player_id id,
                                                    const char* name);

// These three act at the end of this tick, or else `on_refused` says why not. The person keeps its id, its
// name, its game state and, if it fits, its profile.

FOOTHOLD_API foothold_result foothold_room_make_spectator(foothold_room* room, foothold_player_id id);
FOOTHOLD_API foothold_result foothold_room_make_player(foothold_room* room, foothold_player_id id);
/// Takes everyone on this person's connection to another room, which opens if it must. With no `name`, that
/// is any other with space. The optional data, as long as a message at most, is this person's `handover`
/// there.
FOOTHOLD_API foothold_result foothold_room_move(foothold_room* room, foothold_player_id id, const char* name,
                                                const void* data, size_t length);

typedef struct foothold_character_hit {
  uint32_t size;
  uint32_t reserved;
  foothold_player_id id;
  foothold_area body;        ///< As it was seen.
  foothold_vector position;  ///< Where a ray enters the body; for an overlap, the feet.
} foothold_character_hit;

/// The characters whose bodies touch `area`, given as by `foothold_room_characters`. Set the first hit's
/// `size`. With the optional `viewer`, the others are where that player's screen showed them during its last
/// tick, going back by at most `max_rewind`, and the viewer is left out.
FOOTHOLD_API foothold_result foothold_room_overlapping(foothold_room* room, foothold_area area,
                                                       const foothold_player_id* viewer,
                                                       foothold_character_hit* hits, int32_t capacity,
                                                       int32_t* count);
/// The first character between two points, in the same way, unless a solid comes first.
FOOTHOLD_API foothold_result foothold_room_cast_ray(foothold_room* room, foothold_vector from,
                                                    foothold_vector to, const foothold_player_id* viewer,
                                                    foothold_character_hit* hit);

/// The shape is on or off from the tick `from`, which is at most an hour ahead, or from the next if that is
/// later. Half a second's notice lets every client predict it.
FOOTHOLD_API foothold_result foothold_room_switch_shape(foothold_room* room, int32_t shape, foothold_bool on,
                                                        foothold_tick from);
FOOTHOLD_API foothold_result foothold_room_is_on(foothold_room* room, int32_t shape, foothold_bool* on);
/// At the end of this tick, props, AI characters and switches go, and the players start again, keeping their
/// game state. The world needs a spawn point, and the room's tick rate.
FOOTHOLD_API foothold_result foothold_room_change_level(foothold_room* room, const foothold_world* world);

// In a room with contact, these three give it after its last tick. Elsewhere it is empty.

FOOTHOLD_API foothold_result foothold_room_crate(foothold_room* room, int32_t index, foothold_crate* crate);
FOOTHOLD_API foothold_result foothold_room_projectile(foothold_room* room, int32_t index,
                                                      foothold_projectile* projectile);
/// It lasts until the hook returns.
FOOTHOLD_API foothold_result foothold_room_get_data(foothold_room* room,
                                                    const foothold_room_data** room_data);
/// Writes into the data's `bytes` just before the room's next tick. `FOOTHOLD_NONE` without a `room_tick`.
FOOTHOLD_API foothold_result foothold_room_set_data(foothold_room* room, size_t offset, const void* data,
                                                    size_t length);

/// Makes a prop a Box2D body, which falls, meets the level and other bodies, and is pushed by characters.
typedef struct foothold_prop_body {
  uint32_t size;
  foothold_bool round;   ///< A circle of diameter `width`.
  double width, height;  ///< 0.05 to 50 m.
  double mass;           ///< 0.01 to 100,000 kg. A character has 70.
  double friction;       ///< 0 to 10.
  double bounce;         ///< 0 to 1.
  double gravity_scale;  ///< -10 to 10. At 0 it floats, and at 1 it falls as characters do.
} foothold_prop_body;

/// `FOOTHOLD_NONE` when the room has 1,024. The prop's own `id` is ignored. `body` and `id` are optional.
FOOTHOLD_API foothold_result foothold_room_add_prop(foothold_room* room, const foothold_prop* prop,
                                                    const foothold_prop_body* body, uint32_t* id);
FOOTHOLD_API foothold_result foothold_room_prop(foothold_room* room, uint32_t id, foothold_prop* prop);
/// Gives the prop `prop->id` this pose and data. Clients glide there: to make one jump, add another.
FOOTHOLD_API foothold_result foothold_room_set_prop(foothold_room* room, const foothold_prop* prop);
/// For a prop with a body, in metres a second, up to 100.
FOOTHOLD_API foothold_result foothold_room_set_prop_velocity(foothold_room* room, uint32_t id,
                                                             foothold_point velocity);
/// A body that falls out of the level is removed too.
FOOTHOLD_API foothold_result foothold_room_remove_prop(foothold_room* room, uint32_t id);

/// A reliable message. `FOOTHOLD_NONE` if the player is not connected, or has been sent over 200 a second
/// (after a burst of 400).
FOOTHOLD_API foothold_result foothold_room_send(foothold_room* room, foothold_player_id id, const void* data,
                                                size_t length);
/// The same to every player. `FOOTHOLD_NONE` if any connected one was not sent it, though the others were.
FOOTHOLD_API foothold_result foothold_room_broadcast(foothold_room* room, const void* data, size_t length);

#endif
