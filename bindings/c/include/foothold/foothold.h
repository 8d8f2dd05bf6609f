// Foothold for C99, and for any language that can call C. These rules hold for all of it.
//
// Results. A function returns a `foothold_result`, and gives its answers through pointers, which may be null
// only where it says "optional". No C++ exception ever leaves one.
// A list is read by index from 0, until `FOOTHOLD_NONE`.
//
// Handles. What you are given you destroy, in any order, unless it is called "lent". A lent handle serves
// only its own callback, on that thread. Destroying null does nothing. Every handle is checked: one that is
// null, destroyed or of another kind is an error, not a crash. A function that fails to make one gives null.
//
// Structs. One that begins with `size` can grow: set that to its `sizeof`, also when the library fills it in.
// `foothold_input input = FOOTHOLD_INIT(foothold_input);` does so, and zeroes the rest. What an older,
// smaller struct lacks counts as zero. What a newer, larger one adds must be zero, and is filled with zeros.
//
// Text is UTF-8 and ends in a zero. What you pass in is copied. An optional string may be null or empty.
//
// Threads. Any number may share a world, a key or a recorder. Any other handle serves one call at a time,
// from any thread: a second call, from another thread or from a callback, gets `FOOTHOLD_ERROR_BUSY`.
//
// Callbacks return `FOOTHOLD_OK`, or fail by returning `foothold_fail(...)` or the error of a call that they
// made; `FOOTHOLD_NONE` is no failure. They must not `longjmp` or throw. Their `user` must outlive the object
// that calls them.
#ifndef FOOTHOLD_FOOTHOLD_H
#define FOOTHOLD_FOOTHOLD_H

#include "foothold/c/ability.h"
#include "foothold/c/base.h"
#include "foothold/c/character.h"
#include "foothold/c/client.h"
#include "foothold/c/contact.h"
#include "foothold/c/controller.h"
#include "foothold/c/dedicated.h"
#include "foothold/c/gizmos.h"
#include "foothold/c/network.h"
#include "foothold/c/replay.h"
#include "foothold/c/room.h"
#include "foothold/c/server.h"
#include "foothold/c/token.h"
#include "foothold/c/transport.h"
#include "foothold/c/units.h"
#include "foothold/c/world.h"

#endif
