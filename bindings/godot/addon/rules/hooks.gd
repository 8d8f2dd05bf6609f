extends RefCounted
# Makes a FootholdRules for each of a server's rooms, and passes the C API's hooks on to it.

const AbilityRunner := preload("../abilities/runner.gd")
const Scripts := preload("../core/scripts.gd")
# Hooks that cost nothing unless the rules have their method.
const OPTIONAL: Dictionary[String, StringName] = {
	"on_join": &"_player_joined",
	"on_resume": &"_player_resumed",
	"on_leave": &"_player_left",
	"on_message": &"_message_received",
	"on_event": &"_event_happened",
	"on_enter": &"_marker_entered",
	"on_exit": &"_marker_exited",
	"on_step": &"_character_stepped",
	"on_bump": &"_prop_bumped",
	"on_tick": &"_tick",
}


class RoomHooks:
	var rules: FootholdRules
	var room: FootholdRoom
	var open_rooms: Array

	func on_close() -> void:
		open_rooms.erase(self)
		rules._room_closed()

	func on_level(_handle: int) -> void:
		room._begin_level()
		rules._level_started()

	func on_join(_handle: int, id: int) -> void:
		rules._player_joined(id)

	func on_resume(_handle: int, id: int) -> void:
		rules._player_resumed(id)

	func on_leave(_handle: int, id: int, reason: Foothold.Reason) -> void:
		rules._player_left(id, reason)

	func on_message(_handle: int, id: int, message: PackedByteArray) -> void:
		rules._message_received(id, message)

	func on_event(_handle: int, id: int, event: Dictionary) -> void:
		rules._event_happened(id, FootholdEvent.new(room.world, event))

	func on_enter(_handle: int, id: int, marker: int) -> void:
		rules._marker_entered(id, FootholdMarker.new(room.world, marker))

	func on_exit(_handle: int, id: int, marker: int) -> void:
		rules._marker_exited(id, FootholdMarker.new(room.world, marker))

	func on_step(_handle: int, id: int) -> void:
		rules._character_stepped(id)

	func on_bump(_handle: int, id: int, prop: int) -> void:
		rules._prop_bumped(id, prop)

	func on_tick(_handle: int) -> void:
		rules._tick()


# It keeps each alive, since the C API knows them only by id.
var open_rooms: Array[RoomHooks] = []

var _script: GDScript
var _server: FootholdServer
var _world: FootholdWorld
var _abilities: AbilityRunner


func _init(script: GDScript, server: FootholdServer, world: FootholdWorld, abilities: AbilityRunner) -> void:
	_script = script
	_server = server
	_world = world
	_abilities = abilities


func to_native() -> Variant:
	if _script == null:
		return null
	var hooks := {"user": self, "on_open": true, "on_close": true, "on_level": true}
	for hook in OPTIONAL:
		hooks[hook] = Scripts.overrides(_script, OPTIONAL[hook])
	return hooks


func on_open(handle: int) -> RoomHooks:
	var hooks := RoomHooks.new()
	hooks.room = FootholdRoom.new(handle, _world, _abilities)
	hooks.rules = _script.new()
	hooks.rules.room = hooks.room
	hooks.rules.server = _server
	hooks.open_rooms = open_rooms
	open_rooms.append(hooks)
	return hooks
