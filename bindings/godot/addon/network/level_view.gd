extends RefCounted
# Makes a scene's level show what a client's simulation has: its platforms move, and its crates give way
# to spawned ones.

# In metres. Points are rounded on their way from the server.
const TOLERANCE := 0.005

var scene_world: FootholdWorld

var _level: FootholdLevel
var _to_global := Transform2D.IDENTITY
var _is_servers_level := false


# Both may be null.
func _init(level: FootholdLevel, world: FootholdWorld) -> void:
	_level = level
	scene_world = world


# The last one known, once the level has been freed.
func to_global() -> Transform2D:
	if is_instance_valid(_level) and _level.is_inside_tree():
		_to_global = _level.global_transform
	return _to_global


func compare_with(servers_world: FootholdWorld) -> void:
	if scene_world == null or not is_instance_valid(_level):
		return
	_is_servers_level = _are_alike(scene_world._shapes(), servers_world._shapes())
	_show_crates(false)
	if not _is_servers_level:
		push_warning(
			"%s: the server's level is not this scene's, and is the one that is played. " % _level.name
			+ "Save the level file again, or turn on Show Gizmos to see it."
		)


func move_platforms(client: int) -> void:
	if not _is_servers_level:
		return
	for each: Variant in scene_world._platforms:
		if not is_instance_valid(each):
			continue
		var platform: FootholdPlatform = each
		var offset := Vector2.ZERO
		var on := true
		for shape in platform._shape_ids:
			var shown: Variant = FootholdNative.client_shape(client, shape)
			if shown != null:
				offset = scene_world._from_metres(shown.offset)
				on = on and shown.on
		platform._show(to_global().basis_xform(offset), on)


func release() -> void:
	_is_servers_level = false
	if scene_world == null:
		return
	_show_crates(true)
	for platform: Variant in scene_world._platforms:
		if is_instance_valid(platform):
			(platform as FootholdPlatform)._put_back()


static func _are_alike(ours: Array[Dictionary], theirs: Array[Dictionary]) -> bool:
	if ours.size() != theirs.size():
		return false
	for id in ours.size():
		var points: Array = ours[id].points
		if ours[id].kind != theirs[id].kind or points.size() != len(theirs[id].points):
			return false
		for index in points.size():
			if (points[index] as Vector2).distance_to(theirs[id].points[index]) > TOLERANCE:
				return false
	return true


func _show_crates(shown: bool) -> void:
	for crate: Variant in scene_world._crate_nodes:
		if is_instance_valid(crate):
			crate.visible = shown
