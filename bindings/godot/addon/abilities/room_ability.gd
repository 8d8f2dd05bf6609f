class_name FootholdRoomAbility
extends RefCounted
## A game's code for a whole room with contact, such as shots and a score, which every client predicts.
##
## Add the script to [member FootholdLevel.abilities]. All that [FootholdAbility] says holds here, but
## the variables are the room's, with 1,024 integers for all such scripts together. Read them with
## [method FootholdClient.get_room_value].


## Runs once a tick, after everything has moved.
func _room_tick(_room: FootholdRoomTick) -> void:
	pass
