extends SceneTree
# Saves a scene's FootholdLevel without the editor, for a build script.

const USAGE := "Usage: godot --headless --script addons/foothold/save_level.gd -- SCENE [OUT.json]"


func _process(_delta: float) -> bool:
	quit(_save(OS.get_cmdline_user_args()))
	return false


func _save(arguments: PackedStringArray) -> int:
	if arguments.size() not in [1, 2]:
		printerr(USAGE)
		return 2
	var scene := load(arguments[0]) as PackedScene if ResourceLoader.exists(arguments[0]) else null
	if scene == null:
		printerr("%s: there is no such scene" % arguments[0])
		return 2
	var top := scene.instantiate()
	var levels := ([top] + top.find_children("*")).filter(func(node: Node) -> bool: return node is FootholdLevel)
	if levels.size() != 1:
		printerr("%s: it has %d FootholdLevel nodes, and not one" % [arguments[0], levels.size()])
		top.free()
		return 2
	var level: FootholdLevel = levels[0]
	var path := arguments[1] if arguments.size() == 2 else level._default_path()
	# Only the level enters the tree, so that no game starts.
	if level != top:
		level.owner = null
		level.get_parent().remove_child(level)
		top.free()
	root.add_child(level)
	return 0 if level.save(path) == OK else 2
