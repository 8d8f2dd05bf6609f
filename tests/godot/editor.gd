extends SceneTree
# Usage: godot --editor --script tests/editor.gd
# Opens the sample's level in the editor, and uses it as a designer would.

const SCENE := "res://game/level.tscn"

var _has_failed := false


func _initialize() -> void:
	await process_frame
	while EditorInterface.get_resource_filesystem().is_scanning():
		await process_frame
	EditorInterface.open_scene_from_path(SCENE)
	while edited_scene_root == null or edited_scene_root.scene_file_path != SCENE:
		await process_frame
	var level := edited_scene_root as FootholdLevel
	_check(level._get_configuration_warnings().is_empty(), "the sample has warnings")

	level.settings.jump_height = 48
	level.save_button.call()
	_check("jump.height = 3.0" in FileAccess.get_file_as_string("res://game/level.toml"), "no settings were saved")
	_check('"one_way"' in FileAccess.get_file_as_string("res://game/level.json"), "no level was saved")
	_check(level.settings.property_get_revert(&"jump_height") == 40.0, "a setting does not revert to its default")
	_check(not level.settings.property_can_revert(&"resource_name"), "it reverts what is not its own")

	var barrel := RigidBody2D.new()
	barrel.name = "Barrel"
	level.add_child(barrel)
	_check("Barrel: left out" in "".join(level._get_configuration_warnings()), "the scene dock does not warn")
	barrel.free()
	if not _has_failed:
		print("editor.gd: ok: the level's button, settings and warnings work in the editor")
	# As its window's close button does, so that the editor tidies up.
	root.propagate_notification(Node.NOTIFICATION_WM_CLOSE_REQUEST)


func _check(holds: bool, otherwise: String) -> void:
	if not holds:
		_has_failed = true
		push_error(otherwise)
