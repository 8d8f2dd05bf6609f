extends Node2D
# Draws the level as the simulation has it, and what the local character senses and foresees.

const Api := preload("../core/api.gd")
const Handle := preload("../core/handle.gd")
const COLOURS: Dictionary[int, Color] = {
	Foothold.ShapeKind.SOLID: Color.WHITE,
	Foothold.ShapeKind.ONE_WAY: Color.YELLOW,
	Foothold.ShapeKind.LADDER: Color.LIME_GREEN,
	Foothold.ShapeKind.HAZARD: Color.RED,
	Foothold.ShapeKind.WATER: Color.DEEP_SKY_BLUE,
	Foothold.ShapeKind.ZONE: Color.VIOLET,
}

var _client: int
var _world: FootholdWorld
var _controller: Handle
var _gizmos := Handle.new(Handle.Kind.GIZMOS, FootholdNative.gizmos_create())
var _shapes: Array[Dictionary]
# This frame's outlines, and the colour of each.
var _outlines: Array[PackedVector2Array] = []
var _colours := PackedColorArray()


func _init(client: int, world: FootholdWorld) -> void:
	name = "Gizmos"
	z_index = RenderingServer.CANVAS_ITEM_Z_MAX
	z_as_relative = false
	_client = client
	_world = world
	_controller = Handle.new(Handle.Kind.CONTROLLER, FootholdNative.client_controller(client))
	_shapes = world._shapes()
	for shape in _shapes:
		var points := PackedVector2Array(shape.points.map(world._from_metres))
		if shape.geometry == Foothold.Geometry.BOX:
			points = _box(points[0], points[1])
		elif shape.geometry == Foothold.Geometry.POLYGON:
			points.append(points[0])
		shape.outline = points
		shape.bounds = Rect2(points[0], Vector2.ZERO)
		for point in points:
			shape.bounds = shape.bounds.expand(point)


func _draw() -> void:
	for index in _outlines.size():
		draw_polyline(_outlines[index], _colours[index])


func show_frame(own: Dictionary, input: Dictionary, confirmed: Variant) -> void:
	_outlines.clear()
	_colours.clear()
	_add_level()
	var player: Dictionary = own.player
	FootholdNative.gizmos_update(_gizmos.id, _controller.id, own.state, player.tick, player.position, input, confirmed)
	for gizmo: Dictionary in Api.list(func(index: int) -> Variant: return FootholdNative.gizmos_get(_gizmos.id, index)):
		var from := _world._from_metres(gizmo.from)
		var to := _world._from_metres(gizmo.to)
		_outlines.append(_box(from, to) if gizmo.is_box else PackedVector2Array([from, to]))
		_colours.append(Color.from_rgba8(gizmo.red, gizmo.green, gizmo.blue, gizmo.alpha))
	queue_redraw()


func _add_level() -> void:
	var in_view := get_global_transform_with_canvas().affine_inverse() * get_viewport_rect()
	for id in _shapes.size():
		var shape := _shapes[id]
		if not shape.moves and not in_view.intersects(shape.bounds, true):
			continue
		var shown: Variant = FootholdNative.client_shape(_client, id)
		if shown != null and shown.on:
			var outline: PackedVector2Array = shape.outline
			_outlines.append(Transform2D(0, _world._from_metres(shown.offset)) * outline)
			_colours.append(Color(COLOURS.get(shape.kind, Color.GRAY), 0.7))


static func _box(from: Vector2, to: Vector2) -> PackedVector2Array:
	return [from, Vector2(to.x, from.y), to, Vector2(from.x, to.y), from]
