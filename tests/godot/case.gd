extends Node
# What the suites share: checks, waiting, and small levels. A suite is a node, and frees all that is added to it.

const CommandLine := preload("res://addons/foothold/network/command_line.gd")
# Only a failing test waits this long.
const PATIENCE_MSEC := 60000

var failures: Array[String] = []
var checks := 0
# The errors and warnings that Godot has printed.
var problems: Array[String]


func check(holds: bool, what := "a check failed") -> bool:
	checks += 1
	if not holds:
		var callers := get_stack().filter(func(frame: Dictionary) -> bool: return "/cases/" in frame.source)
		failures.append("line %s: %s" % [callers[0].line if callers else "?", what])
	return holds


func equal(found: Variant, expected: Variant) -> void:
	check(typeof(found) == typeof(expected) and found == expected, "%s is not %s" % [found, expected])


func near(found: Vector2, expected: Vector2, within := 0.01) -> void:
	check(found.distance_to(expected) <= within, "%s is not near %s" % [found, expected])


# Takes every error or warning with this text off the list. There must be one.
func expect_problem(text: String) -> void:
	var others := problems.filter(func(message: String) -> bool: return text not in message)
	check(others.size() < problems.size(), 'nothing printed "%s"' % text)
	problems.assign(others)


func frames(count: int) -> void:
	for frame in count:
		await get_tree().process_frame


func until(condition: Callable, what: String) -> bool:
	var deadline := Time.get_ticks_msec() + PATIENCE_MSEC
	while not condition.call() and Time.get_ticks_msec() < deadline and not failures:
		await get_tree().process_frame
	return check(condition.call(), "gave up waiting for " + what)


# The arguments of the signal's next emission. Unlike a bare await, it gives up.
func next(emitted: Signal) -> Array:
	var heard := []
	emitted.connect(func(...arguments: Array) -> void: heard.append(arguments), CONNECT_ONE_SHOT)
	await until(func() -> bool: return not heard.is_empty(), emitted.get_name())
	return heard[0] if heard else [null]


func add_node(parent: Node, node: Node2D, place := Vector2.ZERO, groups: Array[StringName] = []) -> Node2D:
	node.position = place
	for group in groups:
		node.add_to_group(group)
	parent.add_child(node, true)
	return node


func add_shape(
	parent: Node, body: Node2D, shape: Shape2D, place: Vector2, groups: Array[StringName] = []
) -> CollisionShape2D:
	var collision := CollisionShape2D.new()
	collision.shape = shape
	add_node(add_node(parent, body, place, groups), collision)
	return collision


func add_box(parent: Node, body: Node2D, box: Rect2, groups: Array[StringName] = []) -> CollisionShape2D:
	var shape := RectangleShape2D.new()
	shape.size = box.size
	return add_shape(parent, body, shape, box.get_center(), groups)


# A floor at y = 0 from x = -320 to 320, with a spawn point at the origin.
func make_level(contact := false, abilities: Array[Script] = []) -> FootholdLevel:
	var level: FootholdLevel = add_node(self, FootholdLevel.new())
	level.name = "Level"
	level.settings = FootholdSettings.new()
	level.settings.contact = contact
	level.abilities = abilities
	add_box(level, StaticBody2D.new(), Rect2(-320, 0, 640, 16)).get_parent().name = "Floor"
	add_node(level, Marker2D.new(), Vector2.ZERO, [&"spawn"]).name = "Spawn"
	return level


# The client holds whatever `input` does.
func make_client(level: FootholdLevel, input := FootholdInput.new()) -> FootholdClient:
	var client := FootholdClient.new()
	client.level = level
	client.start = FootholdClient.Start.MANUAL
	steer(client, input)
	return add_node(self, client)


func steer(client: FootholdClient, input: FootholdInput) -> void:
	var copy := func(collected: FootholdInput) -> void:
		for property: StringName in [&"move", &"jump", &"dash", &"grab", &"buttons", &"aim"]:
			collected.set(property, input.get(property))
	client.input_collected.connect(copy)


func make_server(level: FootholdLevel, rules: Script = null) -> FootholdServer:
	var server := FootholdServer.new()
	server.level = level
	server.rules = rules
	server.bind_address = "127.0.0.1"
	server.port = 0
	add_child(server, true)
	return server


func standing(client: FootholdClient) -> FootholdCharacter:
	await until(func() -> bool: return client.local_character != null and client.local_character.is_on_floor(), "play")
	await frames(10)
	return client.local_character


func offline(client: FootholdClient) -> FootholdCharacter:
	equal(client.play_offline(), OK)
	return await standing(client)


func script_of(source: String) -> GDScript:
	var script := GDScript.new()
	script.source_code = source
	script.reload()
	return script
