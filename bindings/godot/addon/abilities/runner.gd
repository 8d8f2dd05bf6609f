@tool
extends RefCounted
# Runs a level's abilities for one server, client or controller. The C API calls its methods.

const Scripts := preload("../core/scripts.gd")
const Variables := preload("variables.gd")

var scripts: Array[Script] = []
var character_variables := Variables.new(32)
var room_variables := Variables.new(1024)
# Why they cannot run, or nothing.
var error := ""

var _version := ""
var _pixels_per_metre: int
var _before: Array[FootholdAbility] = []
var _after: Array[FootholdAbility] = []
var _of_room: Array[FootholdRoomAbility] = []


# Both may be null, for a client that has no level of its own.
func _init(level: FootholdLevel, world: FootholdWorld) -> void:
	if level == null:
		return
	_pixels_per_metre = world.pixels_per_metre
	error = problem_with(level.abilities)
	for script in level.abilities:
		if script and not error:
			error = _add(script, world)
	var files := scripts.map(func(script: Script) -> String: return script.resource_path.get_file())
	var layout := [level.abilities_version, files, character_variables.describe(), room_variables.describe()]
	_version = "godot " + JSON.stringify(layout).sha256_text().left(32)


# What can be told without running them, as in the editor.
static func problem_with(candidates: Array[Script]) -> String:
	for script in candidates:
		var base: Script = FootholdRoomAbility if Scripts.inherits(script, FootholdRoomAbility) else FootholdAbility
		var problem := Scripts.problem_with(script, base) if script else ""
		if problem:
			return problem
	return ""


# Null without abilities, so that the game can play on the stock server.
func to_native() -> Variant:
	if scripts.is_empty():
		return null
	return {
		"version": _version,
		"user": self,
		"before_move": not _before.is_empty(),
		"after_move": not _after.is_empty(),
		"room_tick": not _of_room.is_empty(),
	}


func before_move(handle: int) -> void:
	var tick := _begin(handle)
	for ability in _before:
		ability._before_move(tick)
	_end(tick)


func after_move(handle: int) -> void:
	var tick := _begin(handle)
	for ability in _after:
		ability._after_move(tick)
	_end(tick)


func room_tick(handle: int) -> void:
	var room := FootholdRoomTick.new(handle, _pixels_per_metre, character_variables)
	var memory: PackedByteArray = room._info.data
	room_variables.load_all(memory)
	for ability in _of_room:
		ability._room_tick(room)
	if room_variables.store_all(memory):
		FootholdNative.room_tick_set_data(handle, memory)


func _add(script: GDScript, world: FootholdWorld) -> String:
	var ability: RefCounted = script.new()
	scripts.append(script)
	if ability is FootholdRoomAbility:
		_of_room.append(ability)
		if not world.has_contact:
			return "%s needs Contact in the settings" % Scripts.name_of(script)
		return room_variables.add_all(ability)
	if Scripts.overrides(script, &"_before_move"):
		_before.append(ability)
	if Scripts.overrides(script, &"_after_move"):
		_after.append(ability)
	return character_variables.add_all(ability)


func _begin(handle: int) -> FootholdAbilityTick:
	var tick := FootholdAbilityTick.new(handle, _pixels_per_metre, character_variables, room_variables)
	character_variables.load_all(tick._info.game)
	return tick


func _end(tick: FootholdAbilityTick) -> void:
	var memory: PackedByteArray = tick._info.game
	if character_variables.store_all(memory):
		FootholdNative.ability_set_game_state(tick._handle, memory)
