class_name FootholdState
extends RefCounted
## A character after one tick, in the level's pixels with y down. It never changes.

const AbilityRunner := preload("../abilities/runner.gd")

## The middle of the body's lower edge: the feet, unless it is upside down.
var position: Vector2:
	get:
		return _world._from_position(_state.position)
## Its own, in pixels a second, without that of a platform.
var velocity: Vector2:
	get:
		return _world._from_velocity(_state.velocity)
## What it is doing.
var mode: Foothold.Mode:
	get:
		return _state.mode
## -1 for left, and 1 for right.
var facing: int:
	get:
		return _state.facing
## [constant Vector2.UP], unless gravity is reversed.
var up_direction: Vector2:
	get:
		return Vector2.DOWN if _state.upside_down else Vector2.UP

var _world: FootholdWorld
var _abilities: AbilityRunner
var _state: Dictionary
var _ground: Dictionary


func _init(world: FootholdWorld, abilities: AbilityRunner, state: Dictionary, ground: Dictionary) -> void:
	_world = world
	_abilities = abilities
	_state = state
	_ground = ground


## Whether it stands on a shape, a crate or another character.
func is_on_floor() -> bool:
	return _ground.grounded


## Zero in the air.
func get_floor_normal() -> Vector2:
	var normal := Vector2(_ground.normal as Vector2i) / Foothold.ONE
	return Vector2(normal.x, -normal.y) if is_on_floor() else Vector2.ZERO


## The floor's slope in radians, which is never negative.
func get_floor_angle() -> float:
	return deg_to_rad(absf(_ground.slope_angle) / Foothold.DEGREE)


## Such as [code]&"ice"[/code]. Empty in the air.
func get_floor_surface() -> StringName:
	return _world._surface_name(_ground.surface)


## The id of the character that it stands on, or [constant Foothold.NO_PLAYER].
func get_floor_player() -> int:
	return _ground.on_character


## The id of the crate that it stands on, or [constant Foothold.NO_OBJECT].
func get_floor_object() -> int:
	return _ground.on_object


## Whether a wall is right beside it.
func is_on_wall() -> bool:
	return _ground.wall != 0


## Away from the wall. Zero without one.
func get_wall_normal() -> Vector2:
	return Vector2(-_ground.wall, 0)


## The side on which the floor ends under it: -1 for left, 1 for right, or 0.
func get_edge() -> int:
	return _ground.edge


## Whether neither side of it has ground close below.
func is_over_void() -> bool:
	return _ground.over_void


## Whether a press would still jump, though the floor has gone.
func can_coyote_jump() -> bool:
	return _ground.can_coyote_jump


## Whether down and jump would drop it through all that it stands on.
func can_drop_through() -> bool:
	return _ground.can_drop


## Whether a one-way platform runs through its body.
func is_passing_through() -> bool:
	return _ground.passing_through


## Whether it has the lower body, which may be in the air too.
func is_crouched() -> bool:
	return _state.crouched != 0


## Whether its centre is in water.
func is_in_water() -> bool:
	return _state.in_water != 0


## Its box.
func get_body() -> Rect2:
	return _world._from_area(FootholdNative.world_body_of(_world._handle.id, _state))


## A variable of one of the [FootholdAbility] scripts, as this character has it.
func get_ability_value(variable: StringName) -> Variant:
	return _abilities.character_variables.read(variable, _state.game)


## 16 hexadecimal digits that are the same on every platform, as [code]foothold sim[/code] prints.
func get_hash() -> String:
	var bits: int = FootholdNative.state_hash(_state)
	return String.num_uint64(bits, 16).lpad(16, "0")
