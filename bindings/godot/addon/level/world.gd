@tool
class_name FootholdWorld
extends RefCounted
## A level and its settings, as the simulation has them. It never changes.
##
## [method FootholdLevel.build] makes one, and a client gets one from its server. Positions are in
## the [FootholdLevel]'s own pixels.

const Api := preload("../core/api.gd")
const Handle := preload("../core/handle.gd")

## How many pixels make the simulation's metre.
var pixels_per_metre: int
## Ticks a second.
var tick_rate: int
## Whether characters touch each other, and crates and triggers work.
var has_contact: bool

var _handle: Handle
var _info: Dictionary
var _surfaces: Array[Dictionary]
# The scene's nodes that a client moves or hides, if the world was built from a scene.
var _platforms: Array
var _crate_nodes: Array


func _init(handle: int, scale: int) -> void:
	_handle = Handle.new(Handle.Kind.WORLD, handle)
	_info = FootholdNative.world_get_info(handle)
	pixels_per_metre = scale
	tick_rate = _info.tick_rate
	has_contact = _info.contact
	for id: int in _info.surfaces:
		_surfaces.append(FootholdNative.world_surface(handle, id))


## The built-in surfaces, and those that the settings add.
func get_surface_names() -> Array[StringName]:
	var names: Array[StringName] = []
	for id in _surfaces.size():
		names.append(_surface_name(id))
	return names


## A surface's [code]friction[/code], [code]bounce[/code], [code]belt[/code] in metres a second,
## [code]footstep_volume[/code], and the names in [code]footstep[/code],
## [code]footstep_effect[/code] and [code]landing_effect[/code]. Empty if there is none.
func get_surface(surface: StringName) -> Dictionary:
	var id := get_surface_names().find(surface)
	return _surfaces[id].duplicate() if id >= 0 else {}


## The markers of this name, in the level's order.
func get_markers(marker_name: String) -> Array[FootholdMarker]:
	var found: Array[FootholdMarker] = []
	for id: int in _info.markers:
		var marker := FootholdMarker.new(self, id)
		if marker.name == marker_name:
			found.append(marker)
	return found


func _surface_name(id: int) -> StringName:
	return _surfaces[id].name if id >= 0 and id < _surfaces.size() else &""


func _shapes() -> Array[Dictionary]:
	var shapes: Array[Dictionary] = []
	for id: int in _info.shapes:
		shapes.append(FootholdNative.world_shape(_handle.id, id))
	return shapes


func _from_metres(point: Vector2) -> Vector2:
	return Vector2(point.x, -point.y) * pixels_per_metre


func _to_metres(pixels: Vector2) -> Vector2:
	return Vector2(pixels.x, -pixels.y) / pixels_per_metre


func _from_position(position: Vector2i) -> Vector2:
	return _from_metres(Vector2(position) / Foothold.METRE)


func _from_velocity(velocity: Vector2i) -> Vector2:
	return _from_metres(Vector2(velocity) * tick_rate / Foothold.METRE_PER_TICK)


func _from_area(area: Dictionary) -> Rect2:
	return Rect2(_from_position(area.min), Vector2.ZERO).expand(_from_position(area.max))


# These two give null, with an error, beyond the simulation's limits.
func _to_position(pixels: Vector2) -> Variant:
	return FootholdNative.to_position(_to_metres(pixels))


func _to_velocity(pixels_a_second: Vector2) -> Variant:
	return FootholdNative.to_velocity(_to_metres(pixels_a_second), tick_rate)
