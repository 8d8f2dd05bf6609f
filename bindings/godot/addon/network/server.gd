class_name FootholdServer
extends Node
## The authority over a game's rooms: inside a host's game, alone and headless, or offline.
##
## A [FootholdClient] starts it to host or to play offline. It starts itself, as a dedicated server,
## with [code]--server[/code] on the command line or in a dedicated server export; then
## [code]--port=N[/code] replaces [member port]. It stops when it leaves the tree.

## A player has entered a room.
signal player_joined(id: int, room: String)
## A player has gone for good.
signal player_left(id: int, room: String, reason: Foothold.Reason)
## Everything that belongs in a log: the above, refusals, lost connections and failed rooms.
signal noticed(kind: Foothold.Notice, id: int, room: String, detail: String)

const Api := preload("../core/api.gd")
const AbilityRunner := preload("../abilities/runner.gd")
const Clock := preload("clock.gd")
const CommandLine := preload("command_line.gd")
const Handle := preload("../core/handle.gd")
const Hooks := preload("../rules/hooks.gd")
const Scripts := preload("../core/scripts.gd")


# Signals wait until the update is over, so that a handler may call anything.
class Notices:
	var waiting: Array[Dictionary] = []

	func on_notice(notice: Dictionary) -> void:
		waiting.append(notice)


## The level to serve, with its settings and abilities.
@export var level: FootholdLevel
## A script that extends [FootholdRules].
@export var rules: Script
## The UDP port. With 0 the system picks one, which [method get_port] tells.
@export_range(0, 65535) var port := 7777
## [code]0.0.0.0[/code] takes players from every network, and [code]127.0.0.1[/code] only from this
## computer.
@export var bind_address := "0.0.0.0"
## When a room is full, another opens.
@export_range(1, 256) var room_size := 16
## Over all rooms.
@export_range(1, 3800) var max_players := 64
## A file from [code]foothold token keygen[/code]. With one, only holders of a token may join;
## without, anyone who can reach the port. Never ship it to players.
@export_global_file var key_file := ""
## A folder, such as [code]user://replays[/code], in which each room is recorded for
## [code]foothold replay[/code].
@export var record_folder := ""

## Why it last failed to start.
var error_message := ""

var _handle: Handle
# Only offline.
var _network: Handle
var _world: FootholdWorld
var _hooks: Hooks
var _notices: Notices
var _clock: Clock
var _bound_port := 0


func _notification(what: int) -> void:
	# These, unlike _ready and _process, run even if a game's script extends this one and has its own.
	match what:
		NOTIFICATION_READY:
			set_process(true)
			if CommandLine.is_dedicated_server():
				_serve_alone.call_deferred()
		NOTIFICATION_PROCESS:
			_update(get_process_delta_time())
		NOTIFICATION_EXIT_TREE:
			stop()


## Starts to serve on [member port]. On failure it sets [member error_message].
func listen() -> Error:
	return _start(true)


## Starts with no network, for [method FootholdClient.join_local]. It follows the game's pauses.
func start_offline() -> Error:
	return _start(false)


## Tells every client that the server has shut down, and closes the rooms.
func stop() -> void:
	if _clock:
		_clock.release()
	_clock = null
	_network = null
	_world = null
	_hooks = null
	_bound_port = 0
	_handle = null


## Refuses new players from now on, and tells the others.
func drain() -> void:
	if _handle:
		FootholdNative.server_drain(_handle.id)


## Whether it has started, and not stopped.
func is_running() -> bool:
	return _handle != null


## The port on which it listens, or 0.
func get_port() -> int:
	return _bound_port


## The rules of each open room.
func get_rules() -> Array[FootholdRules]:
	var all: Array[FootholdRules] = []
	if _hooks:
		for hooks in _hooks.open_rooms:
			all.append(hooks.rules)
	return all


## Counts such as [code]players[/code], [code]rooms[/code], [code]ticks[/code] and
## [code]bytes_sent[/code]. Empty unless it runs.
func get_stats() -> Dictionary:
	return FootholdNative.server_get_stats(_handle.id) if _handle else {}


## A token with which one player can join once, made with [member key_file]. Hand it over only through
## TLS. Empty on failure.
func issue_token(player_id: int, valid_seconds := 60) -> String:
	var made: Variant = FootholdNative.key_load(ProjectSettings.globalize_path(key_file))
	if made == null:
		_fail(ERR_FILE_CANT_READ, Api.last_error())
		return ""
	var key := Handle.new(Handle.Kind.KEY, made)
	var claims := {"player": player_id, "valid_for": valid_seconds * 1000000}
	var token: Variant = FootholdNative.key_issue_token(key.id, claims)
	return token if token else ""


func _serve_alone() -> void:
	var given: Variant = CommandLine.value_of("--port")
	if given != null and not str(given).is_valid_int():
		_fail(ERR_INVALID_PARAMETER, '--port needs a number, and not "%s"' % given)
		get_tree().quit(2)
		return
	port = port if given == null else str(given).to_int()
	if not is_running() and listen() != OK:
		get_tree().quit(1)
		return
	print("Foothold is serving on %s:%d" % [bind_address, get_port()])


func _start(online: bool) -> Error:
	stop()
	if not is_instance_valid(level):
		return _fail(ERR_UNCONFIGURED, "it needs a FootholdLevel as its Level")
	var world := level.build()
	if world == null:
		error_message = level.error_message
		return ERR_INVALID_DATA
	var abilities := AbilityRunner.new(level, world)
	var problem := Scripts.problem_with(rules, FootholdRules) if rules else ""
	if problem or abilities.error:
		return _fail(ERR_INVALID_DATA, problem if problem else abilities.error)

	var hooks := Hooks.new(rules, self, world, abilities)
	var notices := Notices.new()
	var options := {
		"room_size": room_size,
		"max_players": max_players,
		"abilities": abilities.to_native(),
		"hooks": hooks.to_native(),
		"notice_user": notices,
		"on_notice": true,
	}
	var recorder: Handle
	if record_folder:
		var folder: Variant = FootholdNative.recorder_create(ProjectSettings.globalize_path(record_folder), 0)
		if folder == null:
			return _fail(ERR_FILE_CANT_WRITE, Api.last_error())
		recorder = Handle.new(Handle.Kind.RECORDER, folder)
		options.recorder = recorder.id
	var transport: Variant = _open_socket() if online else _open_memory()
	var made: Variant = FootholdNative.server_create(world._handle.id, transport, options) if transport else null
	if made == null:
		return _fail(ERR_CANT_CREATE, Api.last_error())
	_handle = Handle.new(Handle.Kind.SERVER, made, [abilities, hooks, notices])
	_world = world
	_hooks = hooks
	_notices = notices
	_clock = Clock.new(self, online)
	error_message = ""
	return OK


func _open_socket() -> Variant:
	# Beyond the players, so that one too many can be told that the server is full.
	var connections := clampi(2 * max_players, 64, 3800)
	var options := {"key_file": ProjectSettings.globalize_path(key_file), "max_connections": connections}
	var opened: Variant = FootholdNative.udp_listen("%s:%d" % [bind_address, port], options)
	if opened == null:
		return null
	_bound_port = opened.port
	return opened.transport


func _open_memory() -> Variant:
	_network = Handle.new(Handle.Kind.MEMORY_NETWORK, FootholdNative.memory_network_create())
	return FootholdNative.memory_network_server(_network.id)


func _fail(error: Error, message: String) -> Error:
	if not is_running():
		stop()
	error_message = message
	push_error("%s: %s" % [name, message])
	return error


func _update(delta: float) -> void:
	# The rules may call stop().
	var handle := _handle
	if handle == null:
		return
	var notices := _notices
	FootholdNative.server_update(handle.id, _clock.advance(delta))
	while notices.waiting:
		_announce(notices.waiting.pop_front())


func _announce(notice: Dictionary) -> void:
	var detail: String = notice.detail
	if not detail and notice.reason != Foothold.Reason.NONE:
		detail = FootholdNative.reason_text(notice.reason)
	match notice.kind:
		Foothold.Notice.JOINED:
			player_joined.emit(notice.player, notice.room)
		Foothold.Notice.LEFT:
			player_left.emit(notice.player, notice.room, notice.reason)
		Foothold.Notice.ROOM_FAILED:
			push_error("%s: the room %s has failed: %s" % [name, JSON.stringify(notice.room), detail])
	noticed.emit(notice.kind, notice.player, notice.room, detail)
