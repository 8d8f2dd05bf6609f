// Recordings of a room, or of one client's side of it: making them, and playing them.
#ifndef FOOTHOLD_C_REPLAY_H
#define FOOTHOLD_C_REPLAY_H

#include "foothold/c/ability.h"
#include "foothold/c/network.h"

/// A folder of recordings, and the thread that writes them. Give it to any number of servers and clients, in
/// their options. Any number of threads may share one.
typedef struct foothold_recorder foothold_recorder;

/// Makes the folder. Its recordings may take `max_bytes`, older ones included; 0 for 1 GiB. None is ever
/// deleted.
FOOTHOLD_API foothold_result foothold_recorder_create(const char* folder, uint64_t max_bytes,
                                                      foothold_recorder** recorder);
/// All is written once this and every server and client that was given it have been destroyed.
FOOTHOLD_API foothold_result foothold_recorder_destroy(foothold_recorder* recorder);

typedef struct foothold_recorder_stats {
  uint32_t size;
  uint32_t reserved;
  uint64_t bytes;    ///< Written.
  uint64_t stopped;  ///< Recordings that a disk or the cap has cut short.
} foothold_recorder_stats;

FOOTHOLD_API foothold_result foothold_recorder_get_stats(const foothold_recorder* recorder,
                                                         foothold_recorder_stats* stats);

/// Plays a recording by simulating it again. Whatever that gives, it snaps to each stored state.
typedef struct foothold_replay foothold_replay;

/// It stands at the first tick. `abilities` is optional, and should be those that the recording was made
/// with.
FOOTHOLD_API foothold_result foothold_replay_open(const char* path, const foothold_abilities* abilities,
                                                  foothold_replay** replay);
FOOTHOLD_API foothold_result foothold_replay_destroy(foothold_replay* replay);

typedef struct foothold_replay_info {
  uint32_t size;
  foothold_bool
      lacks_abilities;      ///< It was made with other abilities than those given, so expect divergence.
  foothold_bool by_client;  ///< It holds one character as its client predicted it, or with contact all.
  foothold_bool cut_short;  ///< It was never closed, and opens as far as it is whole.
  foothold_tick first, last;
  foothold_tick tick;  ///< Where it stands.
  const char* room;    ///< Untrusted text. It lasts as long as the handle.
} foothold_replay_info;

FOOTHOLD_API foothold_result foothold_replay_get_info(foothold_replay* replay, foothold_replay_info* info);
/// To the next tick that has a character. `FOOTHOLD_NONE` at the last.
FOOTHOLD_API foothold_result foothold_replay_step(foothold_replay* replay);
/// To any tick, cut to the recording's range. It simulates a few seconds at most.
FOOTHOLD_API foothold_result foothold_replay_seek(foothold_replay* replay, foothold_tick tick);

/// Simulating gave something other than what was recorded, somewhere from `first` to `last`.
typedef struct foothold_divergence {
  uint32_t size;
  uint32_t reserved;
  foothold_player_id player;  ///< `FOOTHOLD_NO_PLAYER` in a room with contact, which has one hash for all.
  foothold_tick first, last;
} foothold_divergence;

/// Plays from the first tick, and stops at the first divergence. `FOOTHOLD_NONE` when all is as recorded.
FOOTHOLD_API foothold_result foothold_replay_find_divergence(foothold_replay* replay,
                                                             foothold_divergence* divergence);

/// A new handle to the world at this tick. It changes when the room's level does.
FOOTHOLD_API foothold_result foothold_replay_world(foothold_replay* replay, foothold_world** world);
FOOTHOLD_API foothold_result foothold_replay_is_on(foothold_replay* replay, int32_t shape, foothold_bool* on);
/// How far its path has moved a shape after this tick, also when a room with contact drives it.
FOOTHOLD_API foothold_result foothold_replay_shape_offset(foothold_replay* replay, int32_t shape,
                                                          foothold_vector* offset);
/// The characters after this tick, in the order that they came, or with contact of their slots. Each answer
/// is optional.
FOOTHOLD_API foothold_result foothold_replay_character(foothold_replay* replay, int32_t index,
                                                       foothold_player_id* id, foothold_state* state,
                                                       foothold_ground* ground, foothold_input* input);
/// Those of that character in this tick.
FOOTHOLD_API foothold_result foothold_replay_event(foothold_replay* replay, int32_t character, int32_t index,
                                                   foothold_event* event);

enum {
  FOOTHOLD_ATTENDANCE_PLAYING,
  FOOTHOLD_ATTENDANCE_WATCHING,
  FOOTHOLD_ATTENDANCE_NAMED,
  FOOTHOLD_ATTENDANCE_DROPPED,
  FOOTHOLD_ATTENDANCE_RESUMED,
  FOOTHOLD_ATTENDANCE_LEFT
};

/// Someone's coming or going. Its texts are untrusted, and last as long as the handle.
typedef struct foothold_attendance_note {
  uint32_t size;
  int32_t kind;
  foothold_tick tick;
  foothold_player_id player;
  foothold_player_id party;  ///< Whoever opened its connection.
  int32_t reason;
  int32_t reserved;
  const char* name;
  const char* transport;
  const char* other_room;  ///< That the game moved it from, or on leaving to.
} foothold_attendance_note;

/// Those of the whole recording, in order. A client's has only names.
FOOTHOLD_API foothold_result foothold_replay_attendance(foothold_replay* replay, int32_t index,
                                                        foothold_attendance_note* note);

// In a room with contact, these three give it after this tick. Elsewhere it is empty.

FOOTHOLD_API foothold_result foothold_replay_crate(foothold_replay* replay, int32_t index,
                                                   foothold_crate* crate);
FOOTHOLD_API foothold_result foothold_replay_projectile(foothold_replay* replay, int32_t index,
                                                        foothold_projectile* projectile);
/// It lasts until the replay next moves.
FOOTHOLD_API foothold_result foothold_replay_room_data(foothold_replay* replay,
                                                       const foothold_room_data** room_data);

#endif
