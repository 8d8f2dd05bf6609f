class_name FootholdRoomTick
extends RefCounted
## A whole room at the end of one tick, for a [FootholdRoomAbility]. Do not keep it.
##
## Its units are those of [FootholdTickCharacter]. A call about something that is not there, or that
## does not fit, gives false.

const Api := preload("../core/api.gd")
const TickUnits := preload("tick_units.gd")
const Variables := preload("variables.gd")

var _handle: int
var _info: Dictionary
var _pixels_per_metre: int
var _character_variables: Variables


func _init(handle: int, pixels_per_metre: int, character_variables: Variables) -> void:
	_handle = handle
	_info = FootholdNative.room_tick_get_info(handle)
	_pixels_per_metre = pixels_per_metre
	_character_variables = character_variables


## This many pixels, as a length.
func pixels(count: int) -> int:
	return TickUnits.length(count, _pixels_per_metre)


## This many pixels a second, as a speed.
func pixels_per_second(count: int) -> int:
	return TickUnits.speed(count, _pixels_per_metre, _info.tick_rate)


## The number of this tick.
func get_tick() -> int:
	return _info.tick


## Ticks a second.
func get_tick_rate() -> int:
	return _info.tick_rate


## Players and AI, as they are now.
func get_characters() -> Array[FootholdTickCharacter]:
	var characters: Array[FootholdTickCharacter] = []
	var character_at := func(index: int) -> Variant: return FootholdNative.room_tick_character(_handle, index)
	for parts: Dictionary in Api.list(character_at):
		characters.append(FootholdTickCharacter.new(parts, _character_variables))
	return characters


## That character's in this tick.
func get_events(id: int) -> Array[FootholdTickEvent]:
	var event_at := func(index: int) -> Variant: return FootholdNative.room_tick_event(_handle, id, index)
	return FootholdTickEvent._all_of(Api.list(event_at))


## What projectiles have struck in this tick.
func get_hits() -> Array[FootholdHit]:
	var hits: Array[FootholdHit] = []
	var hit_at := func(index: int) -> Variant: return FootholdNative.room_tick_hit(_handle, index)
	for parts: Dictionary in Api.list(hit_at):
		hits.append(FootholdHit.new(parts.projectile, parts.hit))
	return hits


## Each crate's box, by its id.
func get_crates() -> Dictionary[int, Rect2i]:
	var crates: Dictionary[int, Rect2i] = {}
	var crate_at := func(index: int) -> Variant: return FootholdNative.room_tick_crate(_handle, index)
	for crate: Dictionary in Api.list(crate_at):
		var size: Vector2i = crate.extent
		crates[crate.id] = Rect2i(Api.flip(crate.position) - Vector2i(size.x >> 1, size.y), size)
	return crates


## Whether a living character or a crate touches a marker of this name.
func is_pressed(marker: String) -> bool:
	return FootholdNative.room_tick_is_pressed(_handle, marker) == true


## The [code]position[/code] and [code]normal[/code] of the first solid between two points, or nothing.
func cast_ray(from: Vector2i, to: Vector2i) -> Dictionary[String, Vector2i]:
	return TickUnits.ray_hit(FootholdNative.room_tick_cast_ray(_handle, Api.flip(from), Api.flip(to)))


## From [param low] to [param high], both included. The server and every client draw the same.
func random(low: int, high: int) -> int:
	return FootholdNative.room_tick_random(_handle, low, high)


## Throws a character into the air.
func launch(id: int, velocity: Vector2i) -> bool:
	return FootholdNative.room_tick_launch(_handle, id, Api.flip(velocity)) == true


## Puts a character there, at rest.
func teleport(id: int, feet: Vector2i) -> bool:
	return FootholdNative.room_tick_teleport(_handle, id, Api.flip(feet)) == true


## Where a character will respawn.
func set_spawn(id: int, feet: Vector2i) -> bool:
	return FootholdNative.room_tick_set_spawn(_handle, id, Api.flip(feet)) == true


## Sends a character back to its spawn point.
func respawn(id: int) -> bool:
	return FootholdNative.room_tick_respawn(_handle, id) == true


## A character hangs where it is, and ignores its input, before that tick.
func freeze(id: int, until_tick: int) -> bool:
	return FootholdNative.room_tick_freeze(_handle, id, until_tick) == true


## Changes a character's variable of one of the [FootholdAbility] scripts.
func set_ability_value(id: int, variable: StringName, value: Variant) -> bool:
	for character in get_characters():
		var memory: PackedByteArray = character._part(&"state").game
		if character.get_id() == id and _character_variables.write(variable, value, memory):
			return FootholdNative.room_tick_set_game_state(_handle, id, memory) == true
	return false


## Adds a crate with the middle of its underside there. Gives its id, or [constant Foothold.NO_OBJECT].
func add_crate(position: Vector2i, size: Vector2i, code := 0, pushers := 1) -> int:
	var crate := {"position": Api.flip(position), "extent": size, "code": code, "pushers": pushers}
	var id: Variant = FootholdNative.room_tick_add_crate(_handle, crate)
	return Foothold.NO_OBJECT if id == null else id


## Adds a point that flies until it strikes a solid, a crate, or any character but its owner. Each tick
## adds [param gravity] to its downward speed. Gives its id, or [constant Foothold.NO_OBJECT].
func add_projectile(
	owner_id: int, position: Vector2i, velocity: Vector2i, code := 0, gravity := 0, ticks := 600
) -> int:
	var projectile := {
		"owner": owner_id,
		"position": Api.flip(position),
		"velocity": Api.flip(velocity),
		"code": code,
		"gravity": gravity,
		"ticks": ticks,
	}
	var id: Variant = FootholdNative.room_tick_add_projectile(_handle, projectile)
	return Foothold.NO_OBJECT if id == null else id


## Takes a crate or a projectile out of the room.
func remove_object(id: int) -> bool:
	return FootholdNative.room_tick_remove(_handle, id) == true


## Adds an event for the rules and for [signal FootholdClient.room_event_happened].
func emit_event(code: int, value := 0, position := Vector2i.ZERO) -> void:
	FootholdNative.room_tick_emit(_handle, code, value, Api.flip(position))
