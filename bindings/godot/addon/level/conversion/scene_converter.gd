@tool
extends RefCounted
# Walks a FootholdLevel's nodes, and adds what they mean to a level file.

const LevelFile := preload("level_file.gd")
const Outline := preload("outline.gd")
const TileConverter := preload("tile_converter.gd")
const Traits := preload("traits.gd")
const IGNORE := &"foothold_ignore"
const HOW_TO_IGNORE := " The group foothold_ignore ends this warning."

var _level: FootholdLevel
var _file: LevelFile
var _surfaces: Array[StringName]


# `settings` is a world with the level's settings.
func _init(level: FootholdLevel, settings: FootholdWorld, file: LevelFile) -> void:
	_level = level
	_file = file
	_file.has_contact = settings.has_contact
	_surfaces = settings.get_surface_names()


func convert() -> void:
	for child in _level.get_children():
		_visit(child, Traits.new())
	if _file.count("shapes") == 0:
		_file.error = (
			"There is nothing to stand on. Add a StaticBody2D, or a TileMapLayer whose tiles have "
			+ "collision, beneath this node and on a physics layer of its Collision Mask."
		)
	elif _file.count("spawns") == 0:
		_file.error = 'There is no spawn point. Add a Marker2D in the group "spawn" beneath this node.'


func _visit(node: Node, inherited: Traits) -> void:
	if node.is_in_group(IGNORE) or node.is_queued_for_deletion():
		return
	if node is FootholdClient or node is FootholdCharacter:
		return
	var traits := _traits_of(node, inherited)
	if node is Node2D and node.is_in_group(&"crate"):
		_add_crate(node)
		return
	var is_placed := node is Node2D and _add_spawn_and_markers(node)
	if node is TileMapLayer:
		TileConverter.new(node, _path(node), _to_level(node), _file).convert(
			traits, _level.collision_mask, _known_surface
		)
	elif node is StaticBody2D:
		_add_body(node, traits)
	elif node is Area2D and traits.kind:
		_add_shapes(node, traits)
	elif node is Area2D and not is_placed:
		_warn(node, "left out, since it is in no group such as hazard, ladder or marker." + HOW_TO_IGNORE)
	elif node is PhysicsBody2D:
		_warn(node, "left out: a %s can only be a crate, in that group.%s" % [node.get_class(), HOW_TO_IGNORE])
	elif node.is_class("TileMap"):
		_warn(node, "left out: extract its layers as TileMapLayer nodes")
	for child in node.get_children():
		_visit(child, traits)


func _traits_of(node: Node, inherited: Traits) -> Traits:
	var traits := inherited.copy()
	for kind in Traits.KINDS:
		if node.is_in_group(kind):
			traits.kind = kind
	for surface in _groups_after("surface_", node):
		traits.surface = _known_surface(surface, _path(node))
	traits.droppable = traits.droppable and not node.is_in_group(&"no_drop")
	if node.is_in_group(&"zone"):
		traits.wind = _metadata(node, &"wind", [TYPE_VECTOR2, TYPE_VECTOR2I], Vector2.ZERO)
		traits.gravity = _metadata(node, &"gravity", [TYPE_FLOAT, TYPE_INT], null)
	if node is FootholdPlatform:
		if traits.platform:
			_warn(node, "it does not follow the FootholdPlatform above it")
		traits.platform = node
		_start_platform(traits.platform)
	return traits


func _start_platform(platform: FootholdPlatform) -> void:
	platform._put_back()
	platform._shape_ids.clear()
	_file.platforms.append(platform)
	if platform._has_trigger() and not _file.has_contact:
		_warn(platform, "its triggers are left out, since they need Contact in the settings")


# Whether it is either.
func _add_spawn_and_markers(node: Node2D) -> bool:
	var names := _groups_after("marker_", node)
	if node.is_in_group(&"marker"):
		names.append(node.name)
	for name in names:
		var properties := {}
		for key in node.get_meta_list():
			if not key.begins_with("_"):
				properties[key] = str(node.get_meta(key))
		_file.add_marker(_path(node), name, _bounds(node), properties)
	if node.is_in_group(&"spawn"):
		_file.add_spawn(_path(node), _to_level(node).origin)
	return node.is_in_group(&"spawn") or not names.is_empty()


func _add_crate(node: Node2D) -> void:
	var box := _bounds(node)
	if not _file.has_contact:
		_warn(node, "left out, since a crate needs Contact in the settings")
	elif not box.has_area():
		_warn(node, "left out, since a crate needs a CollisionShape2D for its size")
	else:
		_file.add_crate(_path(node), box, _metadata(node, &"pushers", [TYPE_INT], 1))
		_file.crate_nodes.append(node)


func _add_body(body: StaticBody2D, traits: Traits) -> void:
	if not traits.kind and body.collision_layer & _level.collision_mask == 0:
		return
	if body is AnimatableBody2D and not traits.platform:
		_warn(body, "it will stand still: to move it, put it beneath a FootholdPlatform")
	if body.constant_linear_velocity or body.constant_angular_velocity or body.physics_material_override:
		_warn(body, "its constant velocity and material are left out: a surface has belt, friction and bounce")
	_add_shapes(body, traits)


func _add_shapes(parent: Node2D, inherited: Traits) -> void:
	for node in _collision_nodes(parent):
		var traits := _traits_of(node, inherited)
		var to_level := _to_level(node)
		var one_way: bool = node.get(&"one_way_collision")
		if one_way and to_level.y.y <= absf(to_level.y.x):
			_warn(node, "left out, since a one-way shape can only be passed from below")
			continue
		for outline in _outlines(node):
			if outline.is_line:
				_file.add_line(_path(node), outline.points, traits, one_way)
			else:
				_file.add_polygon(_path(node), outline.points, traits, one_way)


func _collision_nodes(parent: Node) -> Array[Node2D]:
	var nodes: Array[Node2D] = []
	for child in parent.get_children():
		var collides := child is CollisionShape2D or child is CollisionPolygon2D
		if collides and not child.get(&"disabled") and not child.is_in_group(IGNORE):
			nodes.append(child)
	return nodes


func _outlines(node: Node2D) -> Array[Outline]:
	var outlines := Outline.all_of(node, _to_level(node), _file.pixels_per_metre)
	if outlines.is_empty():
		var shape: Shape2D = node.get(&"shape")
		var cause := "a %s cannot be converted" % shape.get_class() if shape else "it has no shape"
		_warn(node, "left out, since " + cause)
	return outlines


# Of its collision shapes, or else its origin.
func _bounds(parent: Node2D) -> Rect2:
	var points := PackedVector2Array()
	for node in _collision_nodes(parent):
		for outline in _outlines(node):
			points += outline.points
	return LevelFile.bounds_of(points if points else PackedVector2Array([_to_level(parent).origin]))


func _known_surface(surface: String, origin: String) -> String:
	for known in _surfaces:
		if known.nocasecmp_to(surface) == 0:
			return known
	var choices := ", ".join(_surfaces)
	_file.warn(origin, 'the surface "%s" is left out, since the settings have only %s' % [surface, choices])
	return ""


func _groups_after(prefix: String, node: Node) -> PackedStringArray:
	var names := PackedStringArray()
	for group in node.get_groups():
		if group.begins_with(prefix):
			names.append(group.trim_prefix(prefix))
	# Godot gives groups in no fixed order.
	names.sort()
	return names


func _metadata(node: Node, key: StringName, types: Array[int], default: Variant) -> Variant:
	if not node.has_meta(key):
		return default
	if typeof(node.get_meta(key)) in types:
		return node.get_meta(key)
	_warn(node, 'its metadata "%s" is left out, since it is no %s' % [key, type_string(types[0])])
	return default


func _to_level(node: Node2D) -> Transform2D:
	# Going by parents keeps the level's own transform, and its rounding, out of the result.
	var parent := node.get_parent()
	if node.top_level or parent is not Node2D:
		return _level.global_transform.affine_inverse() * node.global_transform
	return node.transform if parent == _level else _to_level(parent) * node.transform


func _path(node: Node) -> String:
	return _level.get_path_to(node)


func _warn(node: Node, problem: String) -> void:
	_file.warn(_path(node), problem)
