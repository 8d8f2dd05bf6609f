@tool
extends RefCounted
# A collision node's shape, as a polygon or a line in the level's pixels.

const Outline := preload("outline.gd")
# A circle gets this many sides. With a flat top and flat sides, it is as large as Godot's.
const ROUND_SIDES := 16
# A world boundary, which has no end, reaches this many metres to each side, and down.
const BOUNDARY_REACH := 1000.0

var points: PackedVector2Array
var is_line: bool


func _init(outline_points: PackedVector2Array, line := false) -> void:
	points = outline_points
	is_line = line


# Of a CollisionShape2D or a CollisionPolygon2D. There are none for a shape that cannot be converted.
static func all_of(node: Node2D, to_level: Transform2D, pixels_per_metre: int) -> Array[Outline]:
	var outlines: Array[Outline] = []
	if node is CollisionShape2D:
		outlines = _of_shape((node as CollisionShape2D).shape, pixels_per_metre)
	else:
		var polygon := node as CollisionPolygon2D
		var corners := polygon.polygon
		if polygon.build_mode == CollisionPolygon2D.BUILD_SOLIDS:
			outlines.append(Outline.new(corners))
		else:
			outlines.append(Outline.new(corners + corners.slice(0, 1), true))
	for outline in outlines:
		outline.points = to_level * outline.points
	return outlines.filter(func(outline: Outline) -> bool: return not outline.points.is_empty())


static func corners_of(box: Rect2) -> PackedVector2Array:
	return [box.position, Vector2(box.end.x, box.position.y), box.end, Vector2(box.position.x, box.end.y)]


static func _of_shape(shape: Shape2D, pixels_per_metre: int) -> Array[Outline]:
	var outlines: Array[Outline] = []
	if shape is RectangleShape2D:
		outlines.append(Outline.new(corners_of(shape.get_rect())))
	elif shape is CircleShape2D or shape is CapsuleShape2D:
		outlines.append(Outline.new(_rounded(shape.get_rect().size)))
	elif shape is WorldBoundaryShape2D:
		var boundary := shape as WorldBoundaryShape2D
		var up := boundary.normal.normalized()
		var reach := BOUNDARY_REACH * pixels_per_metre
		var placed := Transform2D(up.orthogonal(), -up, up * boundary.distance)
		outlines.append(Outline.new(placed * corners_of(Rect2(-reach, 0, 2 * reach, reach))))
	elif shape is ConvexPolygonShape2D:
		outlines.append(Outline.new((shape as ConvexPolygonShape2D).points))
	elif shape is SegmentShape2D:
		var segment := shape as SegmentShape2D
		outlines.append(Outline.new([segment.a, segment.b], true))
	elif shape is ConcavePolygonShape2D:
		var ends := (shape as ConcavePolygonShape2D).segments
		for index in range(0, ends.size() - 1, 2):
			outlines.append(Outline.new(ends.slice(index, index + 2), true))
	return outlines


static func _rounded(size: Vector2) -> PackedVector2Array:
	var radius := size.x / 2
	var corners := PackedVector2Array()
	for index in ROUND_SIDES:
		var corner := Vector2.from_angle((index + 0.5) * TAU / ROUND_SIDES) * radius / cos(PI / ROUND_SIDES)
		corners.append(corner + Vector2(0, signf(corner.y) * (size.y / 2 - radius)))
	return corners
