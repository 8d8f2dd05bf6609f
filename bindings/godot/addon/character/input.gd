class_name FootholdInput
extends RefCounted
## What a player holds. A press always reaches a tick, however soon it is released.

## The stick, from -1 to 1 each way, with y down. Down and jump drop through a one-way platform.
var move := Vector2.ZERO
## Holding it jumps higher.
var jump := false
## A press dashes.
var dash := false
## Holds on to a wall.
var grab := false
## The game's own 16 buttons, as bits.
var buttons := 0
## A direction of any length. An ability sees it while one of [member buttons] is held or let go.
var aim := Vector2.ZERO


## Holds or releases the game's own button [param index], from 0 to 15.
func set_button(index: int, held: bool) -> void:
	buttons = buttons | 1 << index if held else buttons & ~(1 << index)


func _to_native() -> Dictionary:
	var stick := move if move.is_finite() else Vector2.ZERO
	return {
		"x": FootholdNative.to_axis(stick.x),
		"y": FootholdNative.to_axis(-stick.y),
		"jump": jump,
		"dash": dash,
		"grab": grab,
		"buttons": buttons & 0xFFFF,
		"aim": FootholdNative.to_aim(Vector2(aim.x, -aim.y)) if aim.is_finite() else 0,
	}
