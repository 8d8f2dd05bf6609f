class_name FootholdRoom
extends RefCounted
## What [FootholdRules] can see and do in their room, in the level's pixels with y down.
##
## It works only while one of the rules' methods runs. A call about a character or a prop that is not
## there, or about a place where the body does not fit, gives false.

const AbilityRunner := preload("../abilities/runner.gd")
const PROP_DATA_BYTES := 15

## A player may have chosen it, so treat it as untrusted text.
var name: String
## The room's level, with its markers.
var world: FootholdWorld

var _handle: int
var _abilities: AbilityRunner
var _next_world: FootholdWorld


func _init(handle: int, first_world: FootholdWorld, abilities: AbilityRunner) -> void:
	_handle = handle
	_abilities = abilities
	world = first_world
	name = FootholdNative.room_get_info(handle).name


## The tick that is running, or about to.
func get_tick() -> int:
	return FootholdNative.room_get_info(_handle).tick


## The ids of players and AI.
func get_character_ids() -> PackedInt64Array:
	return FootholdNative.room_characters(_handle)


## A character after its last tick, or null.
func get_character(id: int) -> FootholdState:
	var parts: Variant = FootholdNative.room_character(_handle, id)
	return null if parts == null else FootholdState.new(world, _abilities, parts.state, parts.ground)


## The ids of the characters that touch [param area]. With a [param viewer], the others are where that
## player's screen showed them, and the viewer is left out.
func get_overlapping(area: Rect2, viewer := Foothold.NO_PLAYER) -> PackedInt64Array:
	var box := area.abs()
	var corners := {
		"min": world._to_position(Vector2(box.position.x, box.end.y)),
		"max": world._to_position(Vector2(box.end.x, box.position.y)),
	}
	var hits: Variant = FootholdNative.room_overlapping(_handle, corners, _optional(viewer))
	var ids := PackedInt64Array()
	for hit: Dictionary in hits if hits else []:
		ids.append(hit.id)
	return ids


## The [code]id[/code] and [code]position[/code] of the first character between two points, seen in the
## same way. Nothing if there is none, or if a solid comes first.
func cast_ray(from: Vector2, to: Vector2, viewer := Foothold.NO_PLAYER) -> Dictionary:
	var hit: Variant = FootholdNative.room_cast_ray(
		_handle, world._to_position(from), world._to_position(to), _optional(viewer)
	)
	return {} if hit == null else {"id": hit.id, "position": world._from_position(hit.position)}


## Puts a character there, at rest.
func teleport(id: int, feet: Vector2) -> bool:
	return FootholdNative.room_teleport(_handle, id, world._to_position(feet)) == true


## Throws a character into the air, in pixels a second.
func launch(id: int, velocity: Vector2) -> bool:
	return FootholdNative.room_launch(_handle, id, world._to_velocity(velocity)) == true


## Adds to a character's velocity, as a blow does.
func push(id: int, change: Vector2) -> bool:
	return FootholdNative.room_push(_handle, id, world._to_velocity(change)) == true


## A character hangs where it is, and ignores its input, for this long.
func freeze(id: int, seconds: float) -> bool:
	return FootholdNative.room_freeze(_handle, id, _tick_after(seconds)) == true


## Sends a character back to its spawn point.
func respawn(id: int) -> bool:
	return FootholdNative.room_respawn(_handle, id) == true


## Where a character will respawn.
func set_spawn(id: int, feet: Vector2) -> bool:
	return FootholdNative.room_set_spawn(_handle, id, world._to_position(feet)) == true


## Switches a character to one of [member FootholdLevel.profiles], from 1, or with 0 back.
func set_profile(id: int, profile: int) -> bool:
	return FootholdNative.room_set_profile(_handle, id, profile) == true


## Changes a character's variable of one of the [FootholdAbility] scripts.
func set_ability_value(id: int, variable: StringName, value: Variant) -> bool:
	var character := get_character(id)
	if character == null:
		return false
	var memory: PackedByteArray = character._state.game
	return (
		_abilities.character_variables.write(variable, value, memory)
		and FootholdNative.room_set_game_state(_handle, id, memory) == true
	)


## A variable of one of the [FootholdRoomAbility] scripts.
func get_room_value(variable: StringName) -> Variant:
	return _abilities.room_variables.read(variable, FootholdNative.room_get_data(_handle))


## Changes such a variable, just before the next tick.
func set_room_value(variable: StringName, value: Variant) -> bool:
	var memory: PackedByteArray = FootholdNative.room_get_data(_handle)
	if not _abilities.room_variables.write(variable, value, memory):
		return false
	var span := _abilities.room_variables.span_of(variable)
	return FootholdNative.room_set_data(_handle, span.x, memory.slice(span.x, span.y)) == true


## Adds a character that the rules drive. Gives its id, or [constant Foothold.NO_PLAYER].
func add_ai(feet: Vector2) -> int:
	var id: Variant = FootholdNative.room_add_ai(_handle, world._to_position(feet))
	return Foothold.NO_PLAYER if id == null else id


## What an AI character holds from the next tick on.
func set_input(id: int, input: FootholdInput) -> bool:
	return FootholdNative.room_set_input(_handle, id, input._to_native()) == true


## At the end of this tick, a player is disconnected or an AI character removed.
func kick(id: int) -> bool:
	return FootholdNative.room_kick(_handle, id) == true


## Adds something that clients show and do not predict, such as a coin. [param kind], from 0 to 255,
## chooses among [member FootholdClient.prop_scenes], and up to 15 bytes become
## [member FootholdObject.data]. Gives its id, or 0 if the room has 1,024.
func add_prop(kind: int, position: Vector2, data := PackedByteArray()) -> int:
	return _add_prop(kind, position, data, null)


## The same for a prop that falls, tumbles and is pushed by characters: a box of this size, or a ball
## as wide.
func add_rigid_prop(kind: int, position: Vector2, size: Vector2, is_ball := false, mass := 10.0, bounce := 0.0) -> int:
	var metres := size / world.pixels_per_metre
	var body := {"round": is_ball, "width": metres.x, "height": metres.y, "mass": mass, "bounce": bounce}
	return _add_prop(kind, position, PackedByteArray(), body.merged({"friction": 0.6, "gravity_scale": 1.0}))


## Where a prop's centre is, or [constant Vector2.INF] if it is not there.
func get_prop_position(prop: int) -> Vector2:
	var found: Variant = FootholdNative.room_prop(_handle, prop)
	return Vector2.INF if found == null else world._from_metres(found.position)


## Clients glide there. [param rotation] is in radians, as a node's.
func move_prop(prop: int, position: Vector2, rotation := 0.0) -> bool:
	return _change_prop(prop, {&"position": world._to_metres(position), &"angle": -rad_to_deg(rotation)})


## Gives a prop up to 15 other bytes.
func set_prop_data(prop: int, data: PackedByteArray) -> bool:
	var found: Variant = FootholdNative.room_prop(_handle, prop)
	if found == null or not _is_valid_prop(found.data[0], data):
		return false
	return _change_prop(prop, {&"data": PackedByteArray([found.data[0]]) + data})


## Of a rigid prop, in pixels a second.
func set_prop_velocity(prop: int, velocity: Vector2) -> bool:
	return FootholdNative.room_set_prop_velocity(_handle, prop, world._to_metres(velocity)) == true


## A rigid prop that falls out of the level is removed too.
func remove_prop(prop: int) -> bool:
	return FootholdNative.room_remove_prop(_handle, prop) == true


## Takes a platform's shapes out of the level, or puts them back: a door. Half a second's
## [param notice] lets every client predict it.
func switch_platform(platform: FootholdPlatform, on: bool, notice := 0.5) -> void:
	for shape in platform._shape_ids:
		FootholdNative.room_switch_shape(_handle, shape, on, _tick_after(notice))


## At the end of this tick, props and AI go and the players start again in [param level], which need
## not be in the scene tree. The abilities and the scale stay. Clients get
## [signal FootholdClient.level_changed].
func change_level(level: FootholdLevel) -> bool:
	var built := level.build()
	if built == null or FootholdNative.room_change_level(_handle, built._handle.id) != true:
		return false
	_next_world = built
	return true


## Sends a player 1 to 1,024 bytes, reliably. False if it is not connected, or beyond 200 a second.
func send(id: int, message: PackedByteArray) -> bool:
	return FootholdNative.room_send(_handle, id, message) == true


## The same to every player.
func broadcast(message: PackedByteArray) -> bool:
	return FootholdNative.room_broadcast(_handle, message) == true


func _begin_level() -> void:
	if _next_world:
		world = _next_world


func _tick_after(seconds: float) -> int:
	return get_tick() + roundi(seconds * world.tick_rate)


func _optional(viewer: int) -> Variant:
	if viewer == Foothold.NO_PLAYER:
		return null
	return viewer


func _is_valid_prop(kind: int, data: PackedByteArray) -> bool:
	var is_valid := kind >= 0 and kind <= 255 and data.size() <= PROP_DATA_BYTES
	if not is_valid:
		push_error("A prop has a kind from 0 to 255 and up to 15 bytes, and not %d and %d." % [kind, data.size()])
	return is_valid


func _add_prop(kind: int, position: Vector2, data: PackedByteArray, body: Variant) -> int:
	if not _is_valid_prop(kind, data):
		return 0
	var prop := {"position": world._to_metres(position), "data": PackedByteArray([kind]) + data}
	var id: Variant = FootholdNative.room_add_prop(_handle, prop, body)
	return 0 if id == null else id


func _change_prop(prop: int, changes: Dictionary) -> bool:
	var found: Variant = FootholdNative.room_prop(_handle, prop)
	return found != null and FootholdNative.room_set_prop(_handle, changes.merged(found)) == true
