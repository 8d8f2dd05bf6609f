class_name FootholdAbilityTick
extends FootholdTickCharacter
## One character during one tick, for a [FootholdAbility] to read and move. Do not keep it.

const TickUnits := preload("tick_units.gd")

var _handle: int
var _info: Dictionary
var _pixels_per_metre: int
var _room_variables: Variables


func _init(handle: int, pixels_per_metre: int, variables: Variables, room_variables: Variables) -> void:
	super({}, variables)
	_handle = handle
	_info = FootholdNative.ability_get_info(handle)
	_pixels_per_metre = pixels_per_metre
	_room_variables = room_variables


## This many pixels, as a length.
func pixels(count: int) -> int:
	return TickUnits.length(count, _pixels_per_metre)


## This many pixels a second, as a speed.
func pixels_per_second(count: int) -> int:
	return TickUnits.speed(count, _pixels_per_metre, _info.tick_rate)


## The length of a vector, rounded down. [method Vector2i.length] would use floating point.
func length_of(vector: Vector2i) -> int:
	return FootholdNative.length_of(vector)


## The number of this tick.
func get_tick() -> int:
	return _info.tick


## Ticks a second.
func get_tick_rate() -> int:
	return _info.tick_rate


## Whether jump is held now, and was not on the tick before.
func is_jump_just_pressed() -> bool:
	return _info.pressed_jump


## Whether the game's own button [param index] is held now, and was not on the tick before.
func is_button_just_pressed(index: int) -> bool:
	return _info.pressed >> index & 1 != 0


## Whether the rules hold it still. Abilities run all the same, with no input.
func is_frozen() -> bool:
	return _info.frozen


## Whether the body touches a marker of this name.
func is_touching(marker: String) -> bool:
	return FootholdNative.ability_touching(_handle, marker) != null


## Whether the body would be clear of solids with its feet there.
func fits(feet: Vector2i) -> bool:
	return FootholdNative.ability_fits(_handle, Api.flip(feet)) == true


## The [code]position[/code] and [code]normal[/code] of the first solid between two points, or nothing.
func cast_ray(from: Vector2i, to: Vector2i) -> Dictionary[String, Vector2i]:
	return TickUnits.ray_hit(FootholdNative.ability_cast_ray(_handle, Api.flip(from), Api.flip(to)))


## This tick's, so far.
func get_events() -> Array[FootholdTickEvent]:
	var event_at := func(index: int) -> Variant: return FootholdNative.ability_event(_handle, index)
	return FootholdTickEvent._all_of(Api.list(event_at))


## With contact: all the room's characters, this one too, as they were when the tick began.
func get_characters() -> Array[FootholdTickCharacter]:
	var characters: Array[FootholdTickCharacter] = []
	var character_at := func(index: int) -> Variant: return FootholdNative.ability_character(_handle, index)
	for parts: Dictionary in Api.list(character_at):
		characters.append(FootholdTickCharacter.new(parts, _variables))
	return characters


## A variable of one of the [FootholdRoomAbility] scripts.
func get_room_value(variable: StringName) -> Variant:
	return _room_variables.read(variable, FootholdNative.ability_room_data(_handle))


## In [method FootholdAbility._before_move]: the controller gets this in place of the player's input.
func override_input(move: Vector2i, jump_held: bool, dash := false, grab := false) -> void:
	var stick := move.clampi(-Foothold.FULL_AXIS, Foothold.FULL_AXIS)
	var changes := {&"x": stick.x, &"y": -stick.y, &"jump": jump_held, &"dash": dash, &"grab": grab}
	_changed(FootholdNative.ability_set_input(_handle, _part(&"input").merged(changes, true)))


## An ordinary jump, from wherever the character is.
func jump() -> void:
	_changed(FootholdNative.ability_jump(_handle))


## Throws the character into the air.
func launch(velocity: Vector2i) -> void:
	_changed(FootholdNative.ability_launch(_handle, Api.flip(velocity)))


## A character on the floor stays there unless the velocity is upward.
func set_velocity(velocity: Vector2i) -> void:
	_changed(FootholdNative.ability_set_velocity(_handle, Api.flip(velocity)))


## Moves it as far as solids allow, and gives how far that was.
func move_by(offset: Vector2i) -> Vector2i:
	_parts.clear()
	return Api.flip(FootholdNative.ability_move_by(_handle, Api.flip(offset)))


## Puts it there at its present speed, whatever lies between. False if the body does not fit.
func warp_by(offset: Vector2i) -> bool:
	return _changed(FootholdNative.ability_warp_by(_handle, Api.flip(offset)))


## Puts it there at rest. False if the body does not fit.
func teleport(feet: Vector2i) -> bool:
	return _changed(FootholdNative.ability_teleport(_handle, Api.flip(feet)))


## Where it will respawn. False if the body does not fit.
func set_spawn(feet: Vector2i) -> bool:
	return _changed(FootholdNative.ability_set_spawn(_handle, Api.flip(feet)))


## Sends it back to its spawn point.
func respawn() -> void:
	_changed(FootholdNative.ability_respawn(_handle))


## Switches it to one of [member FootholdLevel.profiles], from 1, or with 0 back. False if the body
## does not fit.
func set_profile(profile: int) -> bool:
	return _changed(FootholdNative.ability_set_profile(_handle, profile))


## In [method FootholdAbility._before_move]: adds a velocity to this tick's move alone.
func add_wind(velocity: Vector2i) -> void:
	FootholdNative.ability_add_wind(_handle, Api.flip(velocity))


## In parts of [constant Foothold.ONE], until it is set again. Below zero the character is upside down.
func set_gravity_scale(scale: int) -> void:
	_changed(FootholdNative.ability_set_gravity_scale(_handle, scale))


## Adds an event of type [code]GAME[/code], for the rules and for every client. [param code] is 0 to
## 65,535, and a tick has at most 8.
func emit_event(code: int, value := 0) -> void:
	FootholdNative.ability_emit(_handle, code, value)


# Each part is fetched when it is first needed, and again after a change.
func _part(part: StringName) -> Dictionary:
	if part not in _parts:
		match part:
			&"state":
				_parts[part] = FootholdNative.ability_state(_handle)
			&"ground":
				_parts[part] = FootholdNative.ability_ground(_handle)
			&"input":
				_parts[part] = FootholdNative.ability_input(_handle)
			&"character":
				_parts[part] = {"id": _info.id, "body": FootholdNative.world_body_of(_info.world, _part(&"state"))}
	return _parts[part]


func _changed(result: Variant) -> bool:
	_parts.clear()
	return result == true
