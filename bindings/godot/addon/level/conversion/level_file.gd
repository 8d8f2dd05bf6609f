@tool
extends RefCounted
# A level file in the making. It takes the level's pixels, writes metres with y up, and remembers
# which node each entry came from.

const Traits := preload("traits.gd")
# Points are rounded to this many pixels, so that rounding in a transform leaves no seam.
const GRID := 1.0 / 256.0

var pixels_per_metre: int
var has_contact := false
var warnings := PackedStringArray()
# Why the level cannot be played, where that is known without parsing it.
var error := ""
var platforms := []
var crate_nodes := []

var _entries: Dictionary[String, Array] = {"spawns": [], "shapes": [], "objects": [], "markers": []}
var _origins: Dictionary[String, Array] = {"spawns": [], "shapes": [], "objects": [], "markers": []}


func _init(scale: int) -> void:
	pixels_per_metre = scale


# The rectangle that four corners make, or null if they make none that is upright.
static func as_box(points: PackedVector2Array) -> Variant:
	if points.size() != 4:
		return null
	for index in 4:
		var side := (points[(index + 1) % 4] - points[index]).abs()
		var diagonal := (points[(index + 2) % 4] - points[index]).abs()
		if minf(side.x, side.y) > GRID or minf(diagonal.x, diagonal.y) <= GRID:
			return null
	return bounds_of(points)


static func bounds_of(points: PackedVector2Array) -> Rect2:
	var bounds := Rect2(points[0].snappedf(GRID), Vector2.ZERO)
	for point in points:
		bounds = bounds.expand(point.snappedf(GRID))
	return bounds


# The parser's "level: line 3, " is a place in text that the user never sees.
static func without_place(message: String) -> String:
	return RegEx.create_from_string(r"^(level|config): (line \d+[,:] )?").sub(message, "")


func count(list: String) -> int:
	return _entries[list].size()


func warn(origin: String, problem: String) -> void:
	var warning := "%s: %s" % [origin, problem]
	if not warnings.has(warning):
		warnings.append(warning)


func add_box(origin: String, box: Rect2, traits: Traits, one_way: bool) -> void:
	_add_shape(origin, {"box": _box(box)}, traits, one_way)


func add_polygon(origin: String, points: PackedVector2Array, traits: Traits, one_way: bool) -> void:
	var box: Variant = as_box(points)
	if box != null:
		add_box(origin, box, traits, one_way)
		return
	var geometry := {"polygon": Array(points).map(_point)}
	if _is_accepted(origin, geometry):
		_add_shape(origin, geometry, traits, one_way)


func add_line(origin: String, points: PackedVector2Array, traits: Traits, one_way: bool) -> void:
	var geometry := {"line": Array(points).map(_point)}
	if traits.kind in ["water", "zone"]:
		warn(origin, "left out, since a line cannot be %s" % traits.kind)
	elif _is_accepted(origin, geometry):
		_add_shape(origin, geometry, traits, one_way)


func add_spawn(origin: String, feet: Vector2) -> void:
	_add("spawns", origin, _point(feet))


func add_crate(origin: String, box: Rect2, pushers: int) -> void:
	_add("objects", origin, {"kind": "crate", "box": _box(box), "pushers": pushers})


func add_marker(origin: String, name: String, area: Rect2, properties: Dictionary) -> void:
	var marker := {"name": name}
	if area.has_area():
		marker.box = _box(area)
	else:
		marker.point = _point(area.get_center())
	if properties:
		marker.properties = properties
	_add("markers", origin, marker)


# An entry to a line, so that a small change to the scene is a small change to the file.
func to_json() -> String:
	var to_line := func(entry: Variant) -> String: return "\n  " + JSON.stringify(entry, "", false, true)
	var text := '{"version": 1'
	for list in _entries:
		if list == "shapes" or not _entries[list].is_empty():
			text += ',\n "%s": [%s]' % [list, ",".join(_entries[list].map(to_line))]
	return text + "}\n"


# Puts nodes' paths in place of the parser's "shapes[3]".
func name_nodes_in(message: String) -> String:
	var text := without_place(message)
	var found := RegEx.create_from_string(r"(spawns|shapes|objects|markers)\[(\d+)\]").search_all(text)
	found.reverse()
	for entry in found:
		var origins: Array = _origins[entry.get_string(1)]
		var index := entry.get_string(2).to_int()
		if index < origins.size():
			text = text.left(entry.get_start()) + origins[index] + text.substr(entry.get_end())
	return text


func _add(list: String, origin: String, entry: Variant) -> void:
	_entries[list].append(entry)
	_origins[list].append(origin)


# The parser is the judge of an outline, and one that it refuses should not cost the whole level.
func _is_accepted(origin: String, geometry: Dictionary) -> bool:
	var alone := JSON.stringify({"shapes": [geometry.merged({"kind": "solid"})]}, "", false, true)
	var handle: Variant = FootholdNative.world_parse({"level": alone})
	if handle != null:
		return FootholdNative.world_destroy(handle)
	var message: String = FootholdNative.last_error()
	warn(origin, "left out: " + message.substr(message.find(": ", message.find("shapes[")) + 2))
	return false


func _add_shape(origin: String, geometry: Dictionary, traits: Traits, one_way: bool) -> void:
	var shape := {"kind": traits.kind if traits.kind else "one_way" if one_way else "solid"}
	shape.merge(geometry)
	if traits.surface:
		shape.surface = traits.surface
	if not traits.droppable and shape.kind in ["one_way", "ladder"]:
		shape.droppable = false
	if traits.kind == "zone":
		shape.wind = _point(traits.wind)
		if traits.gravity != null:
			shape.gravity = traits.gravity
	if traits.platform:
		traits.platform._shape_ids.append(count("shapes"))
		_add_path(shape, traits.platform)
		if has_contact:
			_add_triggers(shape, traits.platform)
	_add("shapes", origin, shape)


func _add_path(shape: Dictionary, platform: FootholdPlatform) -> void:
	if platform.path.is_empty():
		return
	var offsets := ([Vector2.ZERO] + Array(platform.path)).map(_point)
	var path := {"offsets": offsets, "speed": platform.speed / pixels_per_metre}
	if has_contact and platform.move_while:
		path["while"] = platform.move_while
	else:
		path.merge({"loop": platform.loop, "wait": platform.wait, "phase": platform.phase})
	shape.path = path


func _add_triggers(shape: Dictionary, platform: FootholdPlatform) -> void:
	if platform.off_while:
		shape.off_while = platform.off_while
	if platform.on_while:
		shape.on_while = platform.on_while
	if platform.crumbles:
		shape.crumble = {"after": platform.crumble_after}
		if platform.crumble_back > 0:
			shape.crumble.back = platform.crumble_back


# In doubles, which a Vector2 does not have.
func _point(pixels: Vector2) -> Array:
	var snapped_pixels := pixels.snappedf(GRID)
	return [snapped_pixels.x / pixels_per_metre, (0.0 - snapped_pixels.y) / pixels_per_metre]


func _box(box: Rect2) -> Array:
	return _point(Vector2(box.position.x, box.end.y)) + _point(Vector2(box.end.x, box.position.y))
