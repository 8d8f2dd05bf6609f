extends SceneTree
# For lint_gdscript.sh: compiles every script of the project again, with warnings as errors.

const WARNINGS := "debug/gdscript/warnings/"
const MAX_COLUMNS := 120
enum Level { IGNORE, WARN, ERROR }


func _initialize() -> void:
	for setting in ProjectSettings.get_property_list():
		var is_level: bool = str(setting.name).begins_with(WARNINGS) and setting.type == TYPE_INT
		if is_level and ProjectSettings.get_setting(setting.name) == Level.WARN:
			ProjectSettings.set_setting(setting.name, Level.ERROR)
	ProjectSettings.set_setting(WARNINGS + "untyped_declaration", Level.ERROR)
	# The add-on's scripts emit each other's signals, and an underscore there means "not for games".
	for warning: String in ["unused_signal", "unused_private_class_variable"]:
		ProjectSettings.set_setting(WARNINGS + warning, Level.IGNORE)
	# Add-ons are spared by default: by the first of these up to Godot 4.5, and then by the second.
	ProjectSettings.set_setting(WARNINGS + "exclude_addons", false)
	ProjectSettings.set_setting(WARNINGS + "directory_rules", {})
	await ProjectSettings.settings_changed
	var paths := _scripts_in("res://")
	paths.erase((get_script() as Script).resource_path)
	var failed := paths.filter(func(path: String) -> bool: return not _is_clean(path))
	print("GDScript: %d files, %d failed" % [paths.size(), failed.size()])
	quit(1 if failed else 0)


func _scripts_in(folder: String) -> Array[String]:
	var paths: Array[String] = []
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() == "gd":
			paths.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		paths += _scripts_in(folder.path_join(inner))
	return paths


func _is_clean(path: String) -> bool:
	var script: GDScript = load(path)
	var is_clean := script != null and script.reload(true) == OK
	var lines := FileAccess.get_file_as_string(path).split("\n")
	for index in lines.size():
		if lines[index].replace("\t", "    ").length() > MAX_COLUMNS:
			printerr("%s:%d: it is longer than %d columns" % [path, index + 1, MAX_COLUMNS])
			is_clean = false
	return is_clean
