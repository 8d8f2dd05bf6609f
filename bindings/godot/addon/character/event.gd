class_name FootholdEvent
extends RefCounted
## Something that happened to a character, or in a room, during one tick.

## What happened.
var type: Foothold.EventType
## When.
var tick: int
## The surface of a footstep or a landing, such as [code]&"grass"[/code].
var surface: StringName
## Of a landing: downward, in pixels a second.
var speed: float
## Of a footstep.
var is_left_foot: bool
## The number that an ability gave to its own event, or to a projectile that has hit.
var code: int
## What it gave with [member code].
var value: int
## Whom it has landed on, stomped or hit, or [constant Foothold.NO_PLAYER].
var other_id: int
## The crate that it has landed on, a hit's projectile, or [constant Foothold.NO_OBJECT].
var object_id: int
## Of a hit, or of a room's own event, in the level's pixels. Of a warp, it is the offset.
var position: Vector2


func _init(world: FootholdWorld, event: Dictionary) -> void:
	type = event.type
	tick = event.tick
	surface = world._surface_name(event.surface)
	speed = world._from_velocity(Vector2i(event.speed, 0)).x
	is_left_foot = type == Foothold.EventType.FOOTSTEP and event.foot == 0
	code = event.code
	value = event.value
	other_id = event.other
	object_id = event.object
	position = world._from_position(event.position)
