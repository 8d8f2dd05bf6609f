class_name FootholdCharacter
extends Node2D
## The root of a player's scene, with its origin at the feet. It answers as a [CharacterBody2D] does.
##
## A [FootholdClient] makes one for each player, and moves it: there is no
## [code]move_and_slide()[/code] to call. Read it in [method Node._process] to animate it. To change
## how it moves, use [FootholdSettings] or a [FootholdAbility]. With no children it draws its box.

## [member mode] has changed, or is known for the first time.
signal mode_changed(mode: Foothold.Mode)
## From the floor, a wall or the air.
signal jumped
## [param speed] is downward, in pixels a second.
signal landed(surface: StringName, speed: float)
## For any reason, a jump too.
signal left_floor
## Once a stride.
signal footstep(surface: StringName)
## It has begun to drop through a one-way platform.
signal dropped
## A dash has begun.
signal dashed
## By a hazard, or by being crushed.
signal died
## It is back at its spawn point.
signal respawned
## Every event, the above and an ability's own too. Each comes once, as soon as it is predicted.
signal event_happened(event: FootholdEvent)
## A correction has undone an event that came before.
signal event_cancelled(event: FootholdEvent)
## With contact: the server agrees with an event. Wait for this before what cannot be taken back.
signal event_confirmed(event: FootholdEvent)

## The same on the server and in every client. It is set before [method Node._ready].
var player_id := Foothold.NO_PLAYER
## Whether this is the player at this computer. It is set before [method Node._ready].
var is_local := false
## All that is known of it, at the tick that it is moving towards. Null unless a client spawned it.
var state: FootholdState
## The direction in which the player last aimed.
var aim := Vector2.RIGHT
## Its own, in pixels a second, without that of a platform. Read only.
var velocity: Vector2:
	get:
		return state.velocity if state else Vector2.ZERO
	set(_value):
		_refuse("velocity")
## What it is doing. Read only.
var mode: Foothold.Mode:
	get:
		return state.mode if state else Foothold.Mode.IDLE
	set(_value):
		_refuse("mode")
## -1 for left, and 1 for right. Read only.
var facing: int:
	get:
		return state.facing if state else 1
	set(_value):
		_refuse("facing")
## [constant Vector2.UP], unless gravity is reversed. Read only.
var up_direction: Vector2:
	get:
		return state.up_direction if state else Vector2.UP
	set(_value):
		_refuse("up_direction")


## Whether it stands on a shape, a crate or another character.
func is_on_floor() -> bool:
	return state.is_on_floor() if state else false


## Whether a wall is right beside it.
func is_on_wall() -> bool:
	return state.is_on_wall() if state else false


## Zero in the air.
func get_floor_normal() -> Vector2:
	return state.get_floor_normal() if state else Vector2.ZERO


## The floor's slope in radians, which is never negative.
func get_floor_angle() -> float:
	return state.get_floor_angle() if state else 0.0


## Away from the wall. Zero without one.
func get_wall_normal() -> Vector2:
	return state.get_wall_normal() if state else Vector2.ZERO


## Such as [code]&"ice"[/code]. Empty in the air.
func get_floor_surface() -> StringName:
	return state.get_floor_surface() if state else &""


## The id of the character that it stands on, or [constant Foothold.NO_PLAYER].
func get_floor_player() -> int:
	return state.get_floor_player() if state else Foothold.NO_PLAYER


## The side on which the floor ends under it: -1 for left, 1 for right, or 0.
func get_edge() -> int:
	return state.get_edge() if state else 0


## Whether a press would still jump, though the floor has gone.
func can_coyote_jump() -> bool:
	return state.can_coyote_jump() if state else false


## Whether down and jump would drop it through all that it stands on.
func can_drop_through() -> bool:
	return state.can_drop_through() if state else false


## Whether a one-way platform runs through its body.
func is_passing_through() -> bool:
	return state.is_passing_through() if state else false


## On the floor, with no wall beside it.
func is_on_floor_only() -> bool:
	return is_on_floor() and not is_on_wall()


## In the air, beside a wall.
func is_on_wall_only() -> bool:
	return is_on_wall() and not is_on_floor()


## Whether the floor ends under one side of it.
func is_near_edge() -> bool:
	return get_edge() != 0


## Whether the server's rules drive it, and no player.
func is_ai() -> bool:
	return player_id >> 32 == -1


## [member mode] as an animation's name, such as [code]&"wall_slide"[/code].
func get_mode_name() -> StringName:
	return str(Foothold.Mode.find_key(mode)).to_lower()


func _notification(what: int) -> void:
	if what == NOTIFICATION_DRAW and state and get_child_count() == 0:
		var size := state.get_body().size
		draw_rect(Rect2(Vector2(-size.x / 2, -size.y), size), Color.GOLD if is_local else Color.SKY_BLUE)


func _refuse(property: String) -> void:
	push_error("%s: %s is the simulation's. Change it in a FootholdAbility or in FootholdRules." % [name, property])


func _announce(event: FootholdEvent) -> void:
	match event.type:
		Foothold.EventType.JUMPED, Foothold.EventType.WALL_JUMPED:
			jumped.emit()
		Foothold.EventType.LANDED:
			landed.emit(event.surface, event.speed)
		Foothold.EventType.LEFT_GROUND:
			left_floor.emit()
		Foothold.EventType.FOOTSTEP:
			footstep.emit(event.surface)
		Foothold.EventType.DROPPED:
			dropped.emit()
		Foothold.EventType.DASHED:
			dashed.emit()
		Foothold.EventType.CRUSHED, Foothold.EventType.HAZARD:
			died.emit()
		Foothold.EventType.RESPAWNED:
			respawned.emit()
	event_happened.emit(event)
