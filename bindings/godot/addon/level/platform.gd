@tool
class_name FootholdPlatform
extends Node2D
## Makes the level's shapes beneath it move, open or crumble.
##
## Give it bodies, areas or a [TileMapLayer] as children. In play, the [FootholdClient] moves and
## hides this node as the simulation does the shapes.

## The places that it goes to from where it is drawn, as offsets in the level's pixels. With none it
## stays.
@export var path := PackedVector2Array():
	set(value):
		path = value
		queue_redraw()
## Along the path.
@export_range(0, 1000, 1, "or_greater", "suffix:px/s") var speed := 32.0
## From the last place it goes straight on to its start, and not back along the path.
@export var loop := false
## How long it waits at each place.
@export_range(0, 60, 0.05, "or_greater", "suffix:s") var wait := 0.0
## It starts this far into its cycle.
@export_range(0, 60, 0.05, "or_greater", "suffix:s") var phase := 0.0

@export_group("Triggers, which need contact")
## A marker's name. It goes along its path while something is on that marker, and otherwise back.
## With [code]@ridden[/code], it goes while something stands on it.
@export var move_while := ""
## A marker's name. It is gone while something is on that marker, as a door.
@export var off_while := ""
## A marker's name. It is there only while something is on that marker, as a bridge.
@export var on_while := ""
## Each shape goes soon after it is stood on. The node is hidden while any is gone.
@export var crumbles := false
## How soon it crumbles.
@export_range(0, 60, 0.05, "or_greater", "suffix:s") var crumble_after := 0.5
## How much later it returns. At 0 it never does.
@export_range(0, 60, 0.05, "or_greater", "suffix:s") var crumble_back := 2.0

# In the world that was last built from the level.
var _shape_ids := PackedInt32Array()
# Where the designer put it, while a client has it elsewhere.
var _rest: Variant = null
var _was_visible: bool


func _draw() -> void:
	if Engine.is_editor_hint() and not path.is_empty():
		draw_set_transform_matrix(Transform2D(transform.x, transform.y, Vector2.ZERO).affine_inverse())
		draw_polyline(PackedVector2Array([Vector2.ZERO]) + path, Color.ORANGE)


func _has_trigger() -> bool:
	return crumbles or not (move_while + off_while + on_while).is_empty()


func _show(global_offset: Vector2, on: bool) -> void:
	if _rest == null:
		_rest = position
		_was_visible = visible
	position = _rest
	global_position += global_offset
	visible = on and _was_visible


func _put_back() -> void:
	if _rest != null:
		position = _rest
		visible = _was_visible
		_rest = null
