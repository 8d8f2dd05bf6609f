@tool
extends RefCounted
# Adds one TileMapLayer to a level file, with neighbouring boxes of a kind joined.

const LevelFile := preload("level_file.gd")
const Outline := preload("outline.gd")
const Traits := preload("traits.gd")


# What a tile of the set means when it is turned one way, in whichever cell it is.
class Tile:
	var origin: String
	var traits: Traits
	var is_spawn: bool
	var marker: String
	var parts: Array[Part]


# One of a tile's polygons, around the cell's centre, along the level's axes.
class Part:
	var points: PackedVector2Array
	var one_way: bool
	# Only if it is an upright box: its sides, and those that it may be joined with.
	var sides: Vector4
	var boxes: Boxes


# Boxes with the same traits, each as (top, bottom, left, right) so that they sort into rows.
class Boxes:
	var traits: Traits
	var one_way: bool
	var sides: Array[Vector4]


var _layer: TileMapLayer
var _origin: String
var _to_level: Transform2D
var _file: LevelFile
var _boxes: Dictionary[Array, Boxes] = {}


func _init(layer: TileMapLayer, origin: String, to_level: Transform2D, file: LevelFile) -> void:
	_layer = layer
	_origin = origin
	_to_level = to_level
	_file = file


# `known_surface` takes a name and its origin, and gives the settings' name for it.
func convert(inherited: Traits, collision_mask: int, known_surface: Callable) -> void:
	if not _layer.enabled or _layer.tile_set == null:
		return
	var cells := _layer.get_used_cells()
	# The order in which cells were painted must not change the level.
	cells.sort()
	var tiles: Dictionary[Vector4i, Tile] = {}
	var has_scenes := false
	for cell in cells:
		var atlas := _layer.get_cell_atlas_coords(cell)
		var key := Vector4i(_layer.get_cell_source_id(cell), atlas.x, atlas.y, _layer.get_cell_alternative_tile(cell))
		if key not in tiles:
			tiles[key] = _read_tile(cell, inherited, collision_mask, known_surface)
		if tiles[key]:
			_add_cell(cell, tiles[key])
		else:
			has_scenes = true
	for boxes: Boxes in _boxes.values():
		_add_joined(boxes)
	if has_scenes and _layer.is_inside_tree():
		# Scene tiles become the layer's children, which are converted as any others.
		_layer.update_internals()
	elif has_scenes:
		_file.warn(_origin, "its scene tiles are left out, since it is not in the scene tree")


func _is_atlas_tile(cell: Vector2i) -> bool:
	var source := _layer.get_cell_source_id(cell)
	return _layer.tile_set.has_source(source) and _layer.tile_set.get_source(source) is TileSetAtlasSource


# Null for a scene tile.
func _read_tile(cell: Vector2i, inherited: Traits, mask: int, known_surface: Callable) -> Tile:
	var data := _layer.get_cell_tile_data(cell) if _is_atlas_tile(cell) else null
	if data == null:
		return null
	var tile := Tile.new()
	tile.origin = "%s, tile %s" % [_origin, _layer.get_cell_atlas_coords(cell)]
	tile.traits = inherited.copy()
	for kind: String in ["water", "ladder", "hazard"]:
		if _custom(data, kind, false):
			tile.traits.kind = kind
	var surface: String = _custom(data, "surface", "")
	if surface:
		tile.traits.surface = known_surface.call(surface, tile.origin)
	tile.traits.droppable = inherited.droppable and not _custom(data, "no_drop", false)
	tile.is_spawn = _custom(data, "spawn", false)
	tile.marker = _custom(data, "marker", "")

	for layer in _layer.tile_set.get_physics_layers_count():
		var is_in_mask := _layer.tile_set.get_physics_layer_collision_layer(layer) & mask != 0
		var is_solid := _layer.collision_enabled and is_in_mask
		if tile.traits.kind == "hazard" or (is_solid and not tile.traits.kind):
			for index in data.get_collision_polygons_count(layer):
				var points := _orientation(cell) * data.get_collision_polygon_points(layer, index)
				_add_part(tile, points, data.is_collision_polygon_one_way(layer, index) and not tile.traits.kind)
			if data.get_constant_linear_velocity(layer) or data.get_constant_angular_velocity(layer):
				_file.warn(tile.origin, "its constant velocity is left out: a surface has belt")
	if tile.traits.kind and tile.parts.is_empty():
		_add_part(tile, Outline.corners_of(_cell_box()), false)
	return tile


func _add_part(tile: Tile, points: PackedVector2Array, one_way: bool) -> void:
	if one_way and _to_level.y.y <= absf(_to_level.y.x):
		_file.warn(_origin, "its one-way tiles are left out, since they can only be passed from below")
		return
	var part := Part.new()
	part.points = Transform2D(_to_level.x, _to_level.y, Vector2.ZERO) * points
	part.one_way = one_way
	if LevelFile.as_box(part.points) != null:
		var box := Rect2(part.points[0], Vector2.ZERO).expand(part.points[2])
		part.sides = Vector4(box.position.y, box.end.y, box.position.x, box.end.x)
		part.boxes = _boxes_like(tile.traits, one_way)
	tile.parts.append(part)


# Custom data of the type of `default`.
func _custom(data: TileData, key: String, default: Variant) -> Variant:
	if _layer.tile_set.get_custom_data_layer_by_name(key) < 0:
		return default
	var value: Variant = data.get_custom_data(key)
	if value is StringName:
		value = str(value)
	if typeof(value) == typeof(default):
		return value
	_file.warn(_origin, 'the custom data "%s" is left out, since it is no %s' % [key, type_string(typeof(default))])
	return default


func _cell_box() -> Rect2:
	var size := Vector2(_layer.tile_set.tile_size)
	return Rect2(-size / 2, size)


func _add_cell(cell: Vector2i, tile: Tile) -> void:
	var place := _to_level.translated_local(_layer.map_to_local(cell))
	if tile.is_spawn:
		_file.add_spawn(_cell_origin(cell), place * Vector2(0, _cell_box().end.y))
	if tile.marker:
		_file.add_marker(_cell_origin(cell), tile.marker, place * _cell_box(), {})
	var centre := place.origin
	for part in tile.parts:
		if part.boxes:
			var sides := part.sides + Vector4(centre.y, centre.y, centre.x, centre.x)
			part.boxes.sides.append(sides.snappedf(LevelFile.GRID))
		else:
			_file.add_polygon(tile.origin, Transform2D(0, centre) * part.points, tile.traits, part.one_way)


func _cell_origin(cell: Vector2i) -> String:
	return "%s, cell %s" % [_origin, cell]


func _orientation(cell: Vector2i) -> Transform2D:
	var flip := Vector2(-1 if _layer.is_cell_flipped_h(cell) else 1, -1 if _layer.is_cell_flipped_v(cell) else 1)
	var transposed := Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
	return (transposed if _layer.is_cell_transposed(cell) else Transform2D.IDENTITY).scaled(flip)


func _boxes_like(traits: Traits, one_way: bool) -> Boxes:
	var key := [traits.kind, traits.surface, traits.droppable, one_way]
	if key not in _boxes:
		_boxes[key] = Boxes.new()
		_boxes[key].traits = traits
		_boxes[key].one_way = one_way
	return _boxes[key]


func _add_joined(boxes: Boxes) -> void:
	var columns := _join_and_transpose(boxes.sides)
	# Each one-way box of a stack is a floor of its own.
	var joined := _transposed(columns) if boxes.one_way else _join_and_transpose(columns)
	for sides in joined:
		var box := Rect2(sides.z, sides.x, sides.w - sides.z, sides.y - sides.x)
		_file.add_box("%s, at %s" % [_origin, box.position], box, boxes.traits, boxes.one_way)


# Joins those that share x and y and meet in z and w. Transposed, the next pass joins the other way.
static func _join_and_transpose(boxes: Array[Vector4]) -> Array[Vector4]:
	boxes.sort()
	var joined: Array[Vector4] = []
	for box in boxes:
		if joined and joined[-1].x == box.x and joined[-1].y == box.y and joined[-1].w >= box.z:
			joined[-1].w = maxf(joined[-1].w, box.w)
		else:
			joined.append(box)
	return _transposed(joined)


static func _transposed(boxes: Array[Vector4]) -> Array[Vector4]:
	var result: Array[Vector4] = []
	for box in boxes:
		result.append(Vector4(box.z, box.w, box.x, box.y))
	return result
