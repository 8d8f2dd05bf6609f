extends RefCounted
# One connection of a FootholdClient: each frame it updates the simulation, and shows the result as nodes
# and signals. Any signal's handler may leave the game, so `_is_open` is checked after each.

const Api := preload("../core/api.gd")
const AbilityRunner := preload("../abilities/runner.gd")
const Clock := preload("clock.gd")
const DesyncAdvice := preload("../abilities/desync_advice.gd")
const Gizmos := preload("gizmos.gd")
const Handle := preload("../core/handle.gd")
const LevelView := preload("level_view.gd")
const Spawned := preload("spawned.gd")

var handle: Handle
var abilities: AbilityRunner
var world: FootholdWorld
var status := Foothold.Status.CONNECTING
var local_id := Foothold.NO_PLAYER
var characters := Spawned.new()

var _client: FootholdClient
var _clock: Clock
var _view := LevelView.new(null, null)
var _objects := Spawned.new()
var _props := Spawned.new()
var _gizmos: Gizmos
var _is_open := true
var _needs_comparing := false
var _has_connected := false
var _has_desynced := false


func _init(client: FootholdClient, client_handle: int, runner: AbilityRunner, online: bool) -> void:
	_client = client
	handle = Handle.new(Handle.Kind.CLIENT, client_handle, [runner])
	abilities = runner
	_clock = Clock.new(client, online)


func show_level(level: FootholdLevel, built: FootholdWorld = null) -> void:
	_view.release()
	_view = LevelView.new(level, built if built or level == null else level.build())
	_needs_comparing = true


func close() -> void:
	_is_open = false
	_clock.release()
	_view.release()
	_drop_gizmos()
	for spawned: Spawned in [characters, _objects, _props]:
		spawned.keep_only({})


func update(delta: float) -> void:
	var input := _client._read_input()._to_native()
	if not _is_open:
		return
	FootholdNative.client_set_input(handle.id, input)
	FootholdNative.client_update(handle.id, _clock.advance(delta))
	var info: Dictionary = FootholdNative.client_get_info(handle.id)
	var events := Api.list(func(index: int) -> Variant: return FootholdNative.client_event(handle.id, index))
	var own: Variant = FootholdNative.client_self(handle.id)
	status = info.status
	if events.any(func(event: Dictionary) -> bool: return event.kind == Foothold.ClientEvent.NEW_LEVEL):
		_take_world()
	if world and _is_open and status != Foothold.Status.DISCONNECTED:
		_show_frame(own, input, info)
		for event: Dictionary in events:
			if _is_open:
				_announce(event)
	var message_at := func(index: int) -> Variant: return FootholdNative.client_message(handle.id, index)
	for message: PackedByteArray in Api.list(message_at):
		if _is_open:
			_client.message_received.emit(message)
	if _is_open and own != null:
		_report_desync(own.player.tick)
	if _is_open and status == Foothold.Status.DISCONNECTED:
		_end(info.reason)


func _take_world() -> void:
	var received: Variant = FootholdNative.client_world(handle.id)
	if received == null:
		return
	var scale := _view.scene_world.pixels_per_metre if _view.scene_world else FootholdSettings.new().pixels_per_metre
	world = FootholdWorld.new(received, scale)
	_needs_comparing = true
	_drop_gizmos()
	# The new level's ids name other things.
	_despawn(_objects, {}, _client.object_despawned)
	_despawn(_props, {}, _client.object_despawned)
	if _is_open:
		_client.level_changed.emit()


func _show_frame(own: Variant, input: Dictionary, info: Dictionary) -> void:
	if _needs_comparing:
		_needs_comparing = false
		_view.compare_with(world)
	_view.move_platforms(handle.id)
	var players := Api.list(func(index: int) -> Variant: return FootholdNative.client_other(handle.id, index))
	if own != null:
		local_id = own.player.id
		players.push_front(own)
	_show_characters(players)
	if _is_open:
		_show_objects()
	if _is_open:
		_show_props()
	if _is_open:
		_show_gizmos(own, input, info)
	if _is_open and own != null and not _has_connected:
		_has_connected = true
		_client.connected.emit()


func _show_characters(players: Array) -> void:
	var present := {}
	for view: Dictionary in players:
		var id: int = view.player.id
		present[id] = true
		var is_new := not characters.has(id)
		if is_new and _is_open:
			characters.add(id, _instantiate(_client.player_scene, FootholdCharacter, "Player%d" % id))
		var character: FootholdCharacter = characters.find(id)
		if character:
			_show_character(character, view, is_new)
	_despawn(characters, present, _client.character_despawned)


func _show_character(character: FootholdCharacter, view: Dictionary, is_new: bool) -> void:
	var mode_before := character.mode
	var aim: Vector2i = FootholdNative.direction_of(view.player.aim)
	character.player_id = view.player.id
	character.is_local = character.player_id == local_id
	character.state = FootholdState.new(world, abilities, view.state, view.ground)
	character.aim = Vector2(Api.flip(aim)) / Foothold.ONE
	_place(character, view.player.position, is_new, _client.character_spawned)
	if _is_open and is_instance_valid(character) and (is_new or character.mode != mode_before):
		character.queue_redraw()
		character.mode_changed.emit(character.mode)


func _show_objects() -> void:
	var present := {}
	var object_at := func(index: int) -> Variant: return FootholdNative.client_object(handle.id, index)
	for view: Dictionary in Api.list(object_at):
		present[view.id] = true
		var is_new := not _objects.has(view.id)
		if is_new and _is_open:
			var is_crate: bool = view.kind == Foothold.ObjectKind.CRATE
			var scene := _client.crate_scene if is_crate else _client.projectile_scene
			_objects.add(view.id, _instantiate(scene, FootholdObject, "Crate" if is_crate else "Projectile"))
		var node := _objects.find(view.id)
		var object := node as FootholdObject
		if object:
			object.id = view.id
			object.size = view.extent * world.pixels_per_metre
			object.velocity = world._from_metres(view.velocity)
			object.owner_id = view.owner
			object.code = view.code
		if node:
			_place(node, view.position, is_new, _client.object_spawned)
	_despawn(_objects, present, _client.object_despawned)


func _show_props() -> void:
	var present := {}
	var prop_at := func(index: int) -> Variant: return FootholdNative.client_prop(handle.id, index)
	for view: Dictionary in Api.list(prop_at):
		present[view.id] = true
		var data: PackedByteArray = view.data
		var is_new := not _props.has(view.id)
		if is_new and _is_open:
			var scene := _client.prop_scenes[data[0]] if data[0] < _client.prop_scenes.size() else null
			_props.add(view.id, _instantiate(scene, FootholdObject, "Prop"))
		var node := _props.find(view.id)
		var object := node as FootholdObject
		if object:
			object.id = view.id
			object.code = data[0]
			object.data = data.slice(1)
		if node:
			node.rotation = -deg_to_rad(view.angle)
			_place(node, view.position, is_new, _client.object_spawned)
	_despawn(_props, present, _client.object_despawned)


# `stand_in` is the class that draws a box, where there is no scene or its root will not do.
func _instantiate(scene: PackedScene, stand_in: GDScript, name: String) -> Node2D:
	var node := scene.instantiate() if scene else null
	var needs_character := stand_in == FootholdCharacter
	if node and not (node is FootholdCharacter if needs_character else node is Node2D):
		var needed := "FootholdCharacter" if needs_character else "Node2D"
		push_error("%s: its root must be a %s" % [scene.resource_path, needed])
		node.free()
		node = null
	if node == null:
		node = stand_in.new()
	node.name = name
	return node


func _place(node: Node2D, metres: Vector2, is_new: bool, spawned: Signal) -> void:
	var global := _view.to_global() * world._from_metres(metres)
	if not is_new:
		node.global_position = global
		return
	node.position = _client.to_local(global)
	_client.add_child(node, true)
	if _is_open and is_instance_valid(node):
		spawned.emit(node)


func _despawn(spawned: Spawned, present: Dictionary, despawned: Signal) -> void:
	for node: Variant in spawned.keep_only(present):
		if _is_open and is_instance_valid(node):
			despawned.emit(node)


func _show_gizmos(own: Variant, input: Dictionary, info: Dictionary) -> void:
	if not _client.show_gizmos or own == null:
		_drop_gizmos()
		return
	if not is_instance_valid(_gizmos):
		_gizmos = Gizmos.new(handle.id, world)
		_client.add_child(_gizmos, false, Node.INTERNAL_MODE_BACK)
	_gizmos.global_transform = _view.to_global()
	_gizmos.show_frame(own, input, info.confirmed_position if info.has_confirmed_position else null)


func _drop_gizmos() -> void:
	if is_instance_valid(_gizmos):
		_gizmos.queue_free()
	_gizmos = null


func _announce(report: Dictionary) -> void:
	var character: FootholdCharacter = characters.find(report.player)
	var is_rooms: bool = report.player == Foothold.NO_PLAYER
	if character == null and not is_rooms:
		return
	var event := FootholdEvent.new(world, report.event)
	match report.kind:
		Foothold.ClientEvent.HAPPENED when is_rooms:
			_client.room_event_happened.emit(event)
		Foothold.ClientEvent.HAPPENED:
			character._announce(event)
		Foothold.ClientEvent.CONFIRMED:
			(_client.room_event_confirmed if is_rooms else character.event_confirmed).emit(event)
		Foothold.ClientEvent.CANCELLED:
			(_client.room_event_cancelled if is_rooms else character.event_cancelled).emit(event)


func _report_desync(tick: int) -> void:
	if _has_desynced or FootholdNative.client_get_stats(handle.id).desyncs == 0:
		return
	_has_desynced = true
	var advice := DesyncAdvice.explain(abilities.scripts, tick)
	push_error(advice)
	_client.desynced.emit(advice)


func _end(reason: Foothold.Reason) -> void:
	var message: String = FootholdNative.reason_text(reason)
	_client.leave()
	_client.error_message = message
	if _client.disconnected.get_connections().is_empty():
		push_warning("%s: disconnected: %s" % [_client.name, message])
	_client.disconnected.emit(reason, message)
