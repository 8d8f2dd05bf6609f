class_name FootholdAbility
extends RefCounted
## A game's own movement, inside every character's tick, on the server and in every client.
##
## Extend it, and add the script to [member FootholdLevel.abilities]. Its variables are the
## character's: each character has its own, and they are sent, predicted and rolled back. They may be
## [int] (32 bits), [bool], [Vector2i] or a [PackedInt32Array] of fixed size, with 32 integers for all
## abilities together.
## [codeblock]
## extends FootholdAbility
##
## var air_jumps := 0
##
## func _before_move(tick: FootholdAbilityTick) -> void:
##     if tick.is_on_floor():
##         air_jumps = 1
##     elif tick.is_jump_just_pressed() and air_jumps > 0 and not tick.can_coyote_jump():
##         air_jumps -= 1
##         tick.jump()
## [/codeblock]
## A tick may be run many times, and must always end the same. So compute in integers, and read only
## the tick, the variables and constants: no [Input], [Time], random numbers or nodes.


## Runs before the controller moves the character.
func _before_move(_tick: FootholdAbilityTick) -> void:
	pass


## Runs after it, and can see the move's events.
func _after_move(_tick: FootholdAbilityTick) -> void:
	pass
