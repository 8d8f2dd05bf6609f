class_name FootholdClient
extends Node2D
## One player's game: it reads the input, predicts, and spawns a scene for each player, crate and prop.
##
## By default it plays offline as soon as the scene runs. [method host] and [method join] go online, as
## do [code]--host[/code] and [code]--join=ADDRESS[/code] on the command line. It leaves the game when it
## leaves the tree.

## Play has begun, and [member local_character] is there.
signal connected
## The server has refused or lost this client, for good. [param message] is for the player to read.
signal disconnected(reason: Foothold.Reason, message: String)
## The room's level has come: the first, or another. Set [member level] to the scene that shows it.
signal level_changed
## Once a frame, after the actions have been read: change [param input] to add an aim, or to play by script.
signal input_collected(input: FootholdInput)
## A player has come into the room.
signal character_spawned(character: FootholdCharacter)
## A player has gone, and its node is about to be freed.
signal character_despawned(character: FootholdCharacter)
## A crate, a projectile or a prop has appeared.
signal object_spawned(object: Node2D)
## One has gone, and its node is about to be freed.
signal object_despawned(object: Node2D)
## From [method FootholdRoom.send] or [method FootholdRoom.broadcast].
signal message_received(message: PackedByteArray)
## From [method FootholdRoomTick.emit_event], as soon as it is predicted.
signal room_event_happened(event: FootholdEvent)
## The server agrees with such an event.
signal room_event_confirmed(event: FootholdEvent)
## A correction has undone such an event.
signal room_event_cancelled(event: FootholdEvent)
## The same state and input gave the server another result. It comes once a game, and is printed too.
signal desynced(advice: String)

## What it does when the scene runs.
enum Start {
	OFFLINE,  ## [method play_offline].
	HOST,  ## [method host].
	JOIN,  ## [method join].
	MANUAL,  ## Nothing, whatever the command line says.
}
## Foothold's standard networks, from the best to the worst.
enum Link { NONE, LAN, CABLE, WIFI, MOBILE, AWFUL }

const Api := preload("../core/api.gd")
const AbilityRunner := preload("../abilities/runner.gd")
const CommandLine := preload("command_line.gd")
const Session := preload("session.gd")
const DEFAULT_PORT := 7777

## The scene's level, for its scale, abilities and platforms. The shapes themselves come from the server.
@export var level: FootholdLevel:
	set(value):
		level = value
		if _session:
			_session.show_level(level)
## The server to start for [method host] and [method play_offline]. Without one, a plain one is made.
@export var server: FootholdServer
## Unless it is Manual, the command line may choose another.
@export var start := Start.OFFLINE
## The server to join, as [code]HOST[/code] or [code]HOST:PORT[/code], over IPv4.
@export var address := "127.0.0.1:7777"
## The room to ask for. By default, any with space.
@export var room := ""

@export_group("Scenes")
## For each player. Its root must be a [FootholdCharacter]. Without one, a box is drawn.
@export var player_scene: PackedScene
## For each crate. Its root may be a [FootholdObject].
@export var crate_scene: PackedScene
## For each projectile, in the same way.
@export var projectile_scene: PackedScene
## For each prop, by its kind.
@export var prop_scenes: Array[PackedScene] = []

@export_group("Input")
## Turn it off while a menu has the keys.
@export var read_actions := true
## The input action that runs left. An empty name is never pressed.
@export var left_action := &"ui_left"
## Runs right.
@export var right_action := &"ui_right"
## Climbs.
@export var up_action := &"ui_up"
## Climbs down and crouches. With jump, it drops through a one-way platform.
@export var down_action := &"ui_down"
## Jumps.
@export var jump_action := &"ui_accept"
## Dashes.
@export var dash_action := &""
## Holds on to a wall.
@export var grab_action := &""
## The game's own buttons, from 0 to 15, for its abilities.
@export var button_actions: Array[StringName] = []

@export_group("Debug")
## Draws the level's shapes, and the local character's probes, fall, trail and last confirmed place.
@export var show_gizmos := false
## Plays through a bad network, offline too. It applies from the next start, as do the next two.
@export var simulated_link := Link.NONE
## Adds to the simulated round trip.
@export_range(0, 1000, 1, "or_greater", "suffix:ms") var simulated_lag := 0
## Adds to the simulated loss of packets, each way.
@export_range(0, 100, 0.1, "suffix:%") var simulated_loss := 0.0

## The node of the player at this computer, or null.
var local_character: FootholdCharacter:
	get:
		return get_character(_session.local_id) if _session else null
## Why it last failed to start, or was disconnected.
var error_message := ""

var _session: Session
# The server that this client started, and so stops.
var _started_server: FootholdServer


func _init() -> void:
	# Nodes are moved once a frame, to places that are already between ticks.
	physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	# Before the game's scripts, so that they see this frame's state.
	process_priority = -1


func _notification(what: int) -> void:
	# These, unlike _ready and _process, run even if a game's script extends this one and has its own.
	match what:
		NOTIFICATION_READY:
			set_process(true)
			# By then, the rest of the scene is ready.
			_start_by_itself.call_deferred()
		NOTIFICATION_PROCESS:
			if _session:
				var session := _session
				session.update(get_process_delta_time())
		NOTIFICATION_EXIT_TREE:
			leave()


## Starts a server with no network, and joins it. Rules, abilities and crates work as they do online.
func play_offline() -> Error:
	return _start_server(false)


## Starts a server that others can join, and joins it. On failure it sets [member error_message].
func host() -> Error:
	return _start_server(true)


## Begins to connect to [param to], or to [member address]. Then comes [signal connected] or
## [signal disconnected]. A server with a key needs a [param token].
func join(to := "", token := "") -> Error:
	leave()
	to = (to if to else address).strip_edges()
	var world := level.build() if is_instance_valid(level) else null
	if is_instance_valid(level) and world == null:
		error_message = level.error_message
		return ERR_INVALID_DATA
	return _open(world, true, _connect_udp.bind(to if ":" in to else "%s:%d" % [to, DEFAULT_PORT], token))


## Joins a server that runs in this process, online or offline.
func join_local(local_server: FootholdServer) -> Error:
	_close_session()
	if local_server != _started_server:
		leave()
	if not local_server.is_running():
		return _fail(ERR_UNCONFIGURED, "%s is not running" % local_server.name)
	var world := local_server._world
	if is_instance_valid(level) and level != local_server.level:
		world = level.build()
	if world == null:
		return _fail(ERR_INVALID_DATA, level.error_message)
	if local_server._network:
		return _open(world, false, _connect_memory.bind(local_server._network.id))
	var host_address := "127.0.0.1" if local_server.bind_address == "0.0.0.0" else local_server.bind_address
	var token := local_server.issue_token(1) if local_server.key_file else ""
	return _open(world, true, _connect_udp.bind("%s:%d" % [host_address, local_server.get_port()], token))


## Leaves the game, frees what was spawned, and stops a server that this client started.
func leave() -> void:
	_close_session()
	if is_instance_valid(_started_server):
		_started_server.stop()
		if _started_server != server:
			_started_server.queue_free()
	_started_server = null


## Sends the room's rules 1 to 1,024 bytes, reliably. False outside a room, or beyond 20 a second.
func send(message: PackedByteArray) -> bool:
	return _session != null and FootholdNative.client_send(_session.handle.id, message) == true


## How the connection stands.
func get_status() -> Foothold.Status:
	return _session.status if _session else Foothold.Status.DISCONNECTED


## The room's level and settings, or null until they have come.
func get_world() -> FootholdWorld:
	return _session.world if _session else null


## A player's node, or null.
func get_character(player_id: int) -> FootholdCharacter:
	return _session.characters.find(player_id) if _session else null


## Every player's node, the local one too.
func get_characters() -> Array[FootholdCharacter]:
	var all: Array[FootholdCharacter] = []
	if _session:
		all.assign(_session.characters.nodes())
	return all


## A variable of one of the [FootholdRoomAbility] scripts, as predicted. Null outside a game.
func get_room_value(variable: StringName) -> Variant:
	if _session == null:
		return null
	return _session.abilities.room_variables.read(variable, FootholdNative.client_room_data(_session.handle.id))


## Counts such as [code]ticks[/code], [code]corrections[/code], [code]desyncs[/code] and
## [code]bytes_received[/code], and [code]round_trip[/code] in microseconds. Empty outside a game.
func get_stats() -> Dictionary:
	return FootholdNative.client_get_stats(_session.handle.id) if _session else {}


func _start_by_itself() -> void:
	if start == Start.MANUAL or _session or not is_inside_tree():
		return
	if CommandLine.is_dedicated_server():
		if not is_instance_valid(server):
			_make_server()
	elif CommandLine.has("--join"):
		join(CommandLine.value_of("--join"))
	elif CommandLine.has("--host") or start == Start.HOST:
		host()
	elif start == Start.JOIN:
		join()
	else:
		play_offline()


func _close_session() -> void:
	var session := _session
	_session = null
	if session:
		session.close()


func _make_server() -> FootholdServer:
	var made := FootholdServer.new()
	made.name = "Server"
	made.level = level if is_instance_valid(level) else null
	add_child(made, false, Node.INTERNAL_MODE_FRONT)
	return made


func _start_server(online: bool) -> Error:
	leave()
	var chosen := server if is_instance_valid(server) else _make_server()
	_started_server = chosen
	if not is_instance_valid(chosen.level):
		if not is_instance_valid(level):
			return _fail(ERR_UNCONFIGURED, "it needs a FootholdLevel as its Level")
		chosen.level = level
	var error := chosen.listen() if online else chosen.start_offline()
	if error:
		error_message = chosen.error_message
		leave()
		return error
	return join_local(chosen)


func _connect_memory(network: int) -> Variant:
	return FootholdNative.memory_network_client(network)


func _connect_udp(to: String, token: String) -> Variant:
	return FootholdNative.udp_connect(to, token)


# `make_transport` is called last, since only a client can take over what it makes.
func _open(scene_world: FootholdWorld, online: bool, make_transport: Callable) -> Error:
	var shown := level if is_instance_valid(level) else null
	if shown == null and is_instance_valid(_started_server):
		shown = _started_server.level
	var abilities := AbilityRunner.new(shown, scene_world)
	var problem := abilities.error if abilities.error else _problem_with_properties()
	if problem:
		return _fail(ERR_INVALID_DATA, problem)
	var options := {"room": room, "abilities": abilities.to_native()}
	if scene_world:
		options.known_world = scene_world._handle.id
	var transport: Variant = make_transport.call()
	if transport != null and (simulated_link != Link.NONE or simulated_lag != 0 or simulated_loss != 0):
		transport = FootholdNative.transport_simulate(transport, _link())
	var made: Variant = FootholdNative.client_create(transport, options) if transport else null
	if made == null:
		return _fail(ERR_CANT_CONNECT, Api.last_error())
	_session = Session.new(self, made, abilities, online)
	_session.show_level(shown, scene_world)
	error_message = ""
	return OK


func _link() -> Dictionary:
	var link := {&"rtt": 0, &"loss": 0.0}
	if Link.find_key(simulated_link) not in [null, "NONE"]:
		link = FootholdNative.link_named(str(Link.find_key(simulated_link)).to_lower())
	link.rtt += clampi(simulated_lag, 0, 10000) * 1000
	link.loss = clampf(link.loss + simulated_loss / 100, 0, 1)
	return link


func _problem_with_properties() -> String:
	if button_actions.size() > 16:
		return "there can be only 16 Button Actions"
	var actions := [left_action, right_action, up_action, down_action, jump_action, dash_action, grab_action]
	for action: StringName in actions + button_actions:
		if read_actions and action and not InputMap.has_action(action):
			return 'the action "%s" is not in the project\'s Input Map' % action
	return ""


func _fail(error: Error, message: String) -> Error:
	leave()
	error_message = message
	push_error("%s: %s" % [name, message])
	return error


func _read_input() -> FootholdInput:
	var input := FootholdInput.new()
	if read_actions:
		input.move.x = _strength(right_action) - _strength(left_action)
		input.move.y = _strength(down_action) - _strength(up_action)
		input.jump = _is_held(jump_action)
		input.dash = _is_held(dash_action)
		input.grab = _is_held(grab_action)
		for index in button_actions.size():
			input.set_button(index, _is_held(button_actions[index]))
	input_collected.emit(input)
	return input


func _strength(action: StringName) -> float:
	return Input.get_action_strength(action) if action else 0.0


# A tap within one frame counts.
func _is_held(action: StringName) -> bool:
	return not action.is_empty() and (Input.is_action_pressed(action) or Input.is_action_just_pressed(action))
