class_name FootholdRules
extends RefCounted
## A game's own rules, which run on the server alone. Each room gets one of its own.
##
## Extend it, override what you need, and make the script the [member FootholdServer.rules]. Unlike an
## ability, it may do anything. But a player feels what it does a round trip later, so what must feel
## instant belongs in a [FootholdAbility].

## What the rules can see and do. It works only inside the methods below.
var room: FootholdRoom
## The node that runs the room.
var server: FootholdServer


## The room has opened, or changed its level: the place to add props and AI.
func _level_started() -> void:
	pass


## The player's character has appeared.
func _player_joined(_id: int) -> void:
	pass


## The player is back on a new connection, and may have missed messages.
func _player_resumed(_id: int) -> void:
	pass


## The character is about to go, and can still be looked at.
func _player_left(_id: int, _reason: Foothold.Reason) -> void:
	pass


## From [method FootholdClient.send]. Anyone can send anything, so check it.
func _message_received(_id: int, _message: PackedByteArray) -> void:
	pass


## An event that is final. For a room's own, the id is [constant Foothold.NO_PLAYER].
func _event_happened(_id: int, _event: FootholdEvent) -> void:
	pass


## A character has begun to touch a marker.
func _marker_entered(_id: int, _marker: FootholdMarker) -> void:
	pass


## A character no longer touches a marker.
func _marker_exited(_id: int, _marker: FootholdMarker) -> void:
	pass


## After each tick of each character: the place to steer AI.
func _character_stepped(_id: int) -> void:
	pass


## A character and a prop with a body have begun to touch.
func _prop_bumped(_id: int, _prop: int) -> void:
	pass


## Once a tick, after everything has moved.
func _tick() -> void:
	pass


## The room has closed, and [member room] no longer works.
func _room_closed() -> void:
	pass
