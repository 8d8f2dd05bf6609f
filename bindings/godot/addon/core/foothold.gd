# Generated from the C headers by ./run bindings. Do not edit.
class_name Foothold
extends RefCounted
## The enums and constants that Foothold's classes share.

## What a character is doing, for its animation.
enum Mode {
	IDLE = 0,
	RUN = 1,
	JUMP = 2,
	FALL = 3,
	WALL_SLIDE = 4,
	WALL_GRAB = 5,
	DASH = 6,
	CLIMB = 7,
	DEAD = 8,
	CROUCH = 9,
	SWIM = 10,
}

## What happened in a [FootholdEvent].
enum EventType {
	JUMPED = 0,
	LANDED = 1,
	LEFT_GROUND = 2,
	DROPPED = 3,
	FOOTSTEP = 4,
	WALL_JUMPED = 5,
	DASHED = 6,
	CRUSHED = 7,
	HAZARD = 8,
	RESPAWNED = 9,
	TELEPORTED = 10,
	GAME = 11,
	STOMPED = 12,
	HIT = 13,
	ENTERED_WATER = 14,
	LEFT_WATER = 15,
	WARPED = 16,
}

## What a level's shape does to a character.
enum ShapeKind {
	SOLID = 0,
	ONE_WAY = 1,
	LADDER = 2,
	HAZARD = 3,
	WATER = 4,
	ZONE = 5,
}

## How a level's shape is drawn.
enum Geometry {
	BOX = 0,
	POLYGON = 1,
	LINE = 2,
}

## What a room with contact holds besides characters.
enum ObjectKind {
	CRATE = 0,
	PROJECTILE = 1,
}

## Why a connection was refused or ended.
enum Reason {
	NONE = 0,
	LEFT = 1,
	UNREACHABLE = 2,
	TIMED_OUT = 3,
	WRONG_VERSION = 4,
	SERVER_FULL = 5,
	ROOM_FULL = 6,
	DRAINING = 7,
	SHUT_DOWN = 8,
	TOKEN_REQUIRED = 9,
	TOKEN_INVALID = 10,
	TOKEN_EXPIRED = 11,
	TOKEN_USED = 12,
	RESUME_FAILED = 13,
	REPLACED = 14,
	TOO_MANY_CONNECTIONS = 15,
	FLOODING = 16,
	MALFORMED = 17,
	STALLED = 18,
	WRONG_GAME = 19,
	KICKED = 20,
	ROOM_FAILED = 21,
	REFUSED = 22,
	SPECTATORS_FULL = 23,
	WATCH_ONLY = 24,
	TOO_MANY_LOCAL_PLAYERS = 25,
	MOVED = 26,
	ROLE_CHANGED = 27,
}

## How a [FootholdClient]'s connection stands.
enum Status {
	CONNECTING = 0,
	PLAYING = 1,
	RECONNECTING = 2,
	DISCONNECTED = 3,
	WATCHING = 4,
}

## What a [FootholdClient] turns into signals.
enum ClientEvent {
	HAPPENED = 0,
	CANCELLED = 1,
	ENTERED = 2,
	LEFT_VIEW = 3,
	LEFT_ROOM = 4,
	NEW_LEVEL = 5,
	CONFIRMED = 6,
}

## What a [FootholdServer] reports.
enum Notice {
	JOINED = 0,
	RESUMED = 1,
	DROPPED = 2,
	LEFT = 3,
	REFUSED = 4,
	FELL_BEHIND = 5,
	ROOM_FAILED = 6,
	SPECTATING = 7,
	SEATED = 8,
	MOVED = 9,
}

## A metre, in an ability's positions and lengths.
const METRE := 65536
## A metre a tick, in an ability's velocities.
const METRE_PER_TICK := 16777216
## 1, in an ability's normals, directions and scales.
const ONE := 65536
## A degree, in an ability's angles.
const DEGREE := 100
## A stick pushed all the way, in an ability's input.
const FULL_AXIS := 100
## Asks for a real 0 in an option, where 0 asks for the default.
const ZERO := -1
## The id of no shape, surface or marker.
const NO_ID := -1
## The id of no character.
const NO_PLAYER := -4294967296
## The id of no crate or projectile.
const NO_OBJECT := -1
## The longest message that can be sent.
const MAX_MESSAGE_BYTES := 1024
