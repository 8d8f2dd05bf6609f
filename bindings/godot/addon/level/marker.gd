@tool
class_name FootholdMarker
extends RefCounted
## A named point or area of the level, such as a goal, a checkpoint or a plate.

## Its index in the level.
var id: int
## Several markers may share one.
var name: String
## In the level's pixels. A point has no size.
var rect: Rect2

var _world: FootholdWorld


func _init(world: FootholdWorld, marker_id: int) -> void:
	var marker: Dictionary = FootholdNative.world_marker(world._handle.id, marker_id)
	_world = world
	id = marker_id
	name = marker.name
	rect = world._from_area(marker.area)


## One of the metadata of the marker's node, as text.
func get_property(key: String, default := "") -> String:
	var value: Variant = FootholdNative.world_marker_property(_world._handle.id, id, key)
	return default if value == null else value
