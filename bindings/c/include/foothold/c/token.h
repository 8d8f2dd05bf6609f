// Connect tokens: how a studio's backend tells a server who may join.
#ifndef FOOTHOLD_C_TOKEN_H
#define FOOTHOLD_C_TOKEN_H

#include "foothold/c/network.h"

/// A secret that the backend and its servers share. No client may ever see it. Any number of threads may
/// share one.
typedef struct foothold_key foothold_key;

/// The first key of a key file, as `foothold token keygen` writes.
FOOTHOLD_API foothold_result foothold_key_load(const char* key_file, foothold_key** key);
FOOTHOLD_API foothold_result foothold_key_destroy(foothold_key* key);

/// No token is longer, with its final zero.
#define FOOTHOLD_MAX_TOKEN_BYTES 1280

typedef struct foothold_token_claims {
  uint32_t size;
  foothold_bool watch_only;
  foothold_player_id player;
  foothold_time valid_for;  ///< 1 s to a year from now, by the system's clock.
  const char* room;         ///< Optional, and at most 64 bytes. Default: the room that the client asks for.
  const char* server;       ///< The same. Default: any server with the key, once each.
  const char* name;         ///< Optional. It wins over the one that the client gives.
  const void* data;         ///< Optional join data for the room's hooks, which the client cannot read.
  uint32_t data_length;
  int32_t local_players;  ///< On the holder's connection, itself included. 0 for 1.
} foothold_token_claims;

/// Writes a token, for one player to join with once, into a buffer of `capacity` bytes. It holds a secret:
/// hand it over only through TLS.
FOOTHOLD_API foothold_result foothold_key_issue_token(const foothold_key* key,
                                                      const foothold_token_claims* claims, char* token,
                                                      size_t capacity);

#endif
