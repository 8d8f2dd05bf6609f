class_name FootholdTickCharacter
extends RefCounted
## A character inside a tick, in integers with y down.
##
## Positions are in 65,536ths of a metre, and velocities in 16,777,216ths of a metre a tick:
## [method FootholdAbilityTick.pixels] and [method FootholdAbilityTick.pixels_per_second] convert.

const Api := preload("../core/api.gd")
const Variables := preload("variables.gd")

var _variables: Variables
# The C API's "character", "state", "ground" and "input".
var _parts: Dictionary


func _init(parts: Dictionary, variables: Variables) -> void:
	_parts = parts
	_variables = variables


## Its player's id. In an ability, it is known only with contact.
func get_id() -> int:
	return _part(&"character").id


## The middle of the body's lower edge.
func get_position() -> Vector2i:
	return Api.flip(_part(&"state").position)


## Its own, without that of a platform.
func get_velocity() -> Vector2i:
	return Api.flip(_part(&"state").velocity)


## Its box.
func get_body() -> Rect2i:
	return Api.flip_area(_part(&"character").body)


## What it is doing.
func get_mode() -> Foothold.Mode:
	return _part(&"state").mode


## -1 for left, and 1 for right.
func get_facing() -> int:
	return _part(&"state").facing


## Whether it stands on a shape, a crate or another character.
func is_on_floor() -> bool:
	return _part(&"ground").grounded


## Of length [constant Foothold.ONE]. Zero in the air.
func get_floor_normal() -> Vector2i:
	return Api.flip(_part(&"ground").normal) if is_on_floor() else Vector2i.ZERO


## The id of the character that it stands on, or [constant Foothold.NO_PLAYER].
func get_floor_player() -> int:
	return _part(&"ground").on_character


## The side with a wall: -1 for left, 1 for right, or 0.
func get_wall() -> int:
	return _part(&"ground").wall


## The side on which the floor ends under it, in the same way.
func get_edge() -> int:
	return _part(&"ground").edge


## Whether a press would still jump, though the floor has gone.
func can_coyote_jump() -> bool:
	return _part(&"ground").can_coyote_jump


## Whether its centre is in water.
func is_in_water() -> bool:
	return _part(&"state").in_water != 0


## The stick, up to [constant Foothold.FULL_AXIS] each way.
func get_move() -> Vector2i:
	return Vector2i(_part(&"input").x, -_part(&"input").y)


## The direction of the player's aim, of length [constant Foothold.ONE].
func get_aim() -> Vector2i:
	return Api.flip(FootholdNative.direction_of(_part(&"input").aim))


## Whether jump is held.
func is_jump_pressed() -> bool:
	return _part(&"input").jump


## Whether the game's own button [param index] is held: see [member FootholdClient.button_actions].
func is_button_pressed(index: int) -> bool:
	return _part(&"input").buttons >> index & 1 != 0


## Whether it is held now, and was not on the tick before.
func is_button_just_pressed(index: int) -> bool:
	return _part(&"character").pressed >> index & 1 != 0


## A variable of one of the [FootholdAbility] scripts, as this character had it when the callback began.
func get_ability_value(variable: StringName) -> Variant:
	return _variables.read(variable, _part(&"state").game)


func _part(part: StringName) -> Dictionary:
	return _parts[part]
