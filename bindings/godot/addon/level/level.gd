@tool
class_name FootholdLevel
extends Node2D
## Turns the nodes beneath it into the level that characters move in.
##
## The collision of [TileMapLayer]s and [StaticBody2D]s becomes solid, or one-way where it is
## flagged so. Groups say the rest: [code]spawn[/code], [code]ladder[/code], [code]hazard[/code],
## [code]water[/code], [code]zone[/code], [code]crate[/code], [code]no_drop[/code],
## [code]marker[/code], [code]marker_NAME[/code], [code]surface_NAME[/code] and
## [code]foothold_ignore[/code]. A tile may have the custom data [code]surface[/code] and
## [code]marker[/code], which are text, and [code]spawn[/code], [code]ladder[/code],
## [code]hazard[/code], [code]water[/code] and [code]no_drop[/code], which are booleans.
## [br][br]The nodes are read when a game starts. Whatever cannot be converted is named in a warning.

const Api := preload("../core/api.gd")
const AbilityRunner := preload("../abilities/runner.gd")
const LevelFile := preload("conversion/level_file.gd")
const SceneConverter := preload("conversion/scene_converter.gd")

## How characters move, and the scale. Without any, the defaults at 16 pixels to a metre.
@export var settings: FootholdSettings
## Further settings that one character can be switched to, as profiles 1 and up.
@export var profiles: Array[FootholdSettings] = []
## Scripts that extend [FootholdAbility] or [FootholdRoomAbility]. They run in this order.
@export var abilities: Array[Script] = []
## Change it whenever an ability changes. A server refuses a client with another, or with other
## abilities.
@export var abilities_version := "1"
## The physics layers whose bodies and tiles are solid.
@export_flags_2d_physics var collision_mask := 1
## Where [method save] writes. By default it is beside the scene, and named after it.
@export_file("*.json") var level_file := ""
## Writes the level file, and the settings beside it, for [code]foothold-server[/code].
@export_tool_button("Save level file", "Save") var save_button := _save_from_editor

## Why [method build] or [method save] last failed.
var error_message := ""


func _notification(what: int) -> void:
	if what == NOTIFICATION_EDITOR_POST_SAVE:
		update_configuration_warnings()


func _get_configuration_warnings() -> PackedStringArray:
	var file := _convert()
	var problems := file.warnings
	if _parse(file) == null:
		problems.append(error_message)
	var abilities_problem := AbilityRunner.problem_with(abilities)
	if abilities_problem:
		problems.append(abilities_problem)
	return problems


## What of the scene cannot be converted, each with its node's path.
func get_warnings() -> PackedStringArray:
	return _convert().warnings


## Converts the scene as it is now. On failure it gives null, and sets [member error_message].
func build() -> FootholdWorld:
	return _build(_convert())


## Writes the level to [param path] or [member level_file], and the settings to the same name with
## [code].toml[/code]. A level that cannot be played is not written.
func save(path := "") -> Error:
	var file := _convert()
	if _build(file) == null:
		return ERR_INVALID_DATA
	path = path if path else _default_path()
	if path.get_extension() != "json":
		_fail('the level file "%s" needs a name that ends in .json' % path)
		return ERR_FILE_BAD_PATH
	var error := _write(path, file.to_json())
	return error if error else _write(path.get_basename() + ".toml", _settings().to_toml())


func _settings() -> FootholdSettings:
	return settings if settings else FootholdSettings.new()


func _convert() -> LevelFile:
	var file := LevelFile.new(_settings().pixels_per_metre)
	# An empty level tells which surfaces these settings have, and whether they are valid.
	var handle: Variant = FootholdNative.world_parse(
		{"level": '{"shapes": []}', "config": _settings().to_toml()}
	)
	if handle != null:
		SceneConverter.new(self, FootholdWorld.new(handle, file.pixels_per_metre), file).convert()
	else:
		file.error = "Settings: " + LevelFile.without_place(Api.last_error())
	return file


func _parse(file: LevelFile) -> FootholdWorld:
	error_message = file.error
	if error_message:
		return null
	var profile_texts := PackedStringArray()
	for profile in profiles:
		profile_texts.append(profile.to_toml() if profile else _settings().to_toml())
	var handle: Variant = FootholdNative.world_parse(
		{"level": file.to_json(), "config": _settings().to_toml(), "profiles": profile_texts}
	)
	if handle == null:
		error_message = file.name_nodes_in(Api.last_error())
		return null
	var world := FootholdWorld.new(handle, file.pixels_per_metre)
	world._platforms = file.platforms
	world._crate_nodes = file.crate_nodes
	return world


func _build(file: LevelFile) -> FootholdWorld:
	for warning in file.warnings:
		push_warning("%s: %s" % [name, warning])
	var world := _parse(file)
	if world == null:
		_fail(error_message)
	return world


func _fail(message: String) -> void:
	error_message = message
	push_error("%s: %s" % [name, message])


func _default_path() -> String:
	if level_file:
		return ResourceUID.ensure_path(level_file)
	var scene := scene_file_path if scene_file_path or not owner else owner.scene_file_path
	return scene.get_basename() + ".json" if scene else "res://level.json"


func _write(path: String, text: String) -> Error:
	var file := FileAccess.open(path, FileAccess.WRITE)
	if file != null and file.store_string(text):
		return OK
	var error := FileAccess.get_open_error() if file == null else ERR_FILE_CANT_WRITE
	_fail("cannot write %s: %s" % [path, error_string(error)])
	return error


func _save_from_editor() -> void:
	update_configuration_warnings()
	if save() == OK:
		var stem := ProjectSettings.globalize_path(_default_path()).get_basename()
		print('Saved. To serve it: foothold-server --level "%s.json" --config "%s.toml"' % [stem, stem])
