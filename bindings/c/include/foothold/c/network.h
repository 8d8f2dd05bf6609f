// What servers and clients share: players, messages and props.
#ifndef FOOTHOLD_C_NETWORK_H
#define FOOTHOLD_C_NETWORK_H

#include "foothold/c/units.h"

/// Whether the server drives this character.
#define FOOTHOLD_IS_AI(id) ((foothold_player_id)(id) >> 32 == 0xFFFFFFFFu)

/// A game's reliable message is 1 to this many bytes long.
#define FOOTHOLD_MAX_MESSAGE_BYTES 1024

/// A player's name is UTF-8 without control characters, and at most this many bytes long.
#define FOOTHOLD_MAX_NAME_BYTES 64
/// What a client, or its token, may tell the game when it joins.
#define FOOTHOLD_MAX_JOIN_DATA_BYTES 400
/// On one connection.
#define FOOTHOLD_MAX_LOCAL_PLAYERS 8

/// An object that the server owns, such as a coin, a shot or a crate. No character's tick knows of it.
/// Clients get the position to the nearest 1/256 m and the angle to 1/1,024 of a turn.
typedef struct foothold_prop {
  uint32_t size;
  uint32_t id;              ///< Counted up from 1 in each room.
  foothold_point position;  ///< Of its centre.
  double angle;             ///< Degrees, anticlockwise. In a client, 0 to 360.
  uint8_t data[16];         ///< The game's own: a kind, a colour, an owner.
} foothold_prop;

#endif
