extends "../case.gd"

const Archery := preload("../fixtures/archery.gd")
const Dice := preload("../fixtures/dice.gd")
const DoubleJump := preload("../fixtures/double_jump.gd")
const ObedientRules := preload("../fixtures/obedient_rules.gd")


func test_an_ability_is_predicted_and_each_character_has_its_variables() -> void:
	var level := make_level(false, [DoubleJump])
	var server := make_server(level)
	server.start_offline()
	var input := FootholdInput.new()
	var client := make_client(level, input)
	var watcher := make_client(level)
	client.simulated_link = FootholdClient.Link.MOBILE
	client.join_local(server)
	watcher.join_local(server)
	var hero := await standing(client)
	await standing(watcher)
	await frames(120)
	var seen := watcher.get_character(hero.player_id)
	var values: Array[int] = []
	var note := func(event: FootholdEvent) -> void:
		if event.code == 7:
			values.append(event.value)
	seen.event_happened.connect(note)
	for press in 2:
		input.jump = false
		await frames(2)
		input.jump = true
		await frames(20)
	check(hero.position.y < -70, "it rose to %s" % hero.position)
	await frames(120)
	equal(values, [4])
	equal([seen.state.get_ability_value(&"budget"), watcher.local_character.state.get_ability_value(&"budget")], [4, 5])
	check(hero.state.get_ability_value(&"last_jump").y < -2 * Foothold.METRE)
	equal([client.get_stats().desyncs, client.get_stats().corrections, watcher.get_stats().desyncs], [0, 0, 0])


func test_an_abilitys_moves_are_in_pixels_with_y_down() -> void:
	var level := make_level(false, [script_of("""extends FootholdAbility
var floor_at := -1
func _before_move(tick: FootholdAbilityTick) -> void:
	match tick.get_tick():
		0: tick.teleport(Vector2i(tick.pixels(40), tick.pixels(-100)))
		1: tick.warp_by(Vector2i(0, tick.pixels(20)))
		2: floor_at = tick.cast_ray(tick.get_body().get_center(), Vector2i(0, tick.pixels(50))).position.y
		3: tick.move_by(Vector2i(0, tick.pixels(200)))
		4: tick.set_profile(1)
		5: tick.override_input(Vector2i(-100, 0), true)
""")])
	level.profiles = [FootholdSettings.new()]
	level.profiles[0].body_height = 24
	var controller := FootholdController.create(level)
	for expected: Vector2 in [Vector2(40, -100), Vector2(40, -80), Vector2(40, -80), Vector2(40, 0), Vector2(40, 0)]:
		controller.step(FootholdInput.new())
		near(controller.state.position, expected, 1.5)
	equal([controller.state.get_ability_value(&"floor_at"), controller.state.get_body().size.y], [0, 24.0])
	var types := controller.step(FootholdInput.new()).map(func(event: FootholdEvent) -> int: return event.type)
	check(Foothold.EventType.JUMPED in types)
	equal(controller.state.velocity.sign(), Vector2(-1, -1))


func test_the_samples_ground_pound_dives_and_bounces() -> void:
	var controller := FootholdController.create(make_level(false, [load("res://player/ground_pound.gd")]))
	var input := FootholdInput.new()
	input.jump = true
	for tick in 15:
		controller.step(input)
	input.set_button(0, true)
	controller.step(input)
	check(controller.state.velocity.y > 300)
	var events: Array[FootholdEvent] = []
	for tick in 10:
		events += controller.step(input)
	check(events.any(func(event: FootholdEvent) -> bool: return event.code == 1) and controller.state.velocity.y < 0)


func test_a_desync_names_the_line_to_look_at() -> void:
	var client := make_client(make_level(false, [DoubleJump, Dice]))
	var told: Array[String] = []
	client.desynced.connect(told.append)
	await offline(client)
	await frames(120)
	equal(told.size(), 1)
	check("dice.gd:8 draws a random number" in told[0] and told[0].count("\n") == 1, told[0])
	expect_problem("Desync by tick")


func test_an_ability_that_cannot_be_rolled_back_is_refused() -> void:
	var refusals := {
		"extends FootholdAbility\nvar speed := 1.5": 'the variable "speed" is a float',
		"extends FootholdAbility\nvar budget := 0": 'the variable "budget" is in another ability too',
		"extends FootholdAbility\nvar many := PackedInt32Array(range(29))": "all together have 32 integers",
		"extends FootholdAbility\nfunc _init(_needed: int) -> void: pass": "_init cannot need arguments",
		"extends FootholdRoomAbility": "needs Contact",
		"extends Node": "extend FootholdAbility",
	}
	var client := make_client(make_level())
	for source: String in refusals:
		client.level.abilities = [DoubleJump, script_of(source)]
		equal(client.play_offline(), ERR_INVALID_DATA)
		expect_problem(refusals[source])
	client.level.abilities = [script_of("extends FootholdAbility\nfunc broken(")]
	problems.clear()
	equal(client.play_offline(), ERR_INVALID_DATA)
	expect_problem("compile")


func test_a_client_with_other_abilities_is_refused() -> void:
	var server := make_server(make_level(false, [DoubleJump]))
	server.start_offline()
	var client := make_client(make_level(false, [DoubleJump]))
	client.level.abilities_version = "2"
	client.join_local(server)
	var ending: Array = await next(client.disconnected)
	equal(ending[0], Foothold.Reason.WRONG_GAME)


func test_errors_in_scripts_are_printed_and_the_game_goes_on() -> void:
	var level := make_level(false, [script_of("""extends FootholdAbility
var huge := 0
func _before_move(tick: FootholdAbilityTick) -> void:
	if tick.get_tick() % 20 == 0:
		huge = 1 << 40
		tick.emit_event(-1)
		tick.call("fly")
func _after_move(tick: FootholdAbilityTick) -> void:
	if tick.get_tick() % 20 == 0:
		await Engine.get_main_loop().process_frame
		tick.jump()
""")])
	var input := FootholdInput.new()
	var client := make_client(level, input)
	client.server = make_server(level, script_of("""extends FootholdRules
func _player_joined(id: int) -> void:
	room.teleport(id, Vector2(NAN, 1e30))
	var nobody: Node = null
	nobody.free()
"""))
	var hero := await offline(client)
	input.move.x = 1
	await frames(40)
	check(hero.position.x > 32 and hero.is_on_floor())
	client.leave()
	await frames(2)
	for text: String in ["32 bits", "ability_emit", "'fly", "ability_jump", "to_position", "room_teleport", "'free'"]:
		expect_problem(text)


func test_a_room_ability_shoots_and_keeps_score() -> void:
	var level := make_level(true, [DoubleJump, Archery])
	add_node(level, Marker2D.new(), Vector2(-80, 0), [&"spawn"])
	var server := make_server(level, ObedientRules)
	server.start_offline()
	var input := FootholdInput.new()
	var archer := make_client(level, input)
	var target := make_client(level)
	archer.join_local(server)
	await standing(archer)
	target.join_local(server)
	var victim := await standing(target)
	await frames(30)
	input.aim = Vector2.LEFT
	input.set_button(3, true)
	var arrow: FootholdObject = (await next(target.object_spawned))[0]
	equal([arrow.code, arrow.owner_id], [9, archer.local_character.player_id])
	near(arrow.velocity, Vector2(-160, 0), 0.1)
	var event: FootholdEvent = (await next(target.room_event_confirmed))[0]
	equal([event.code, event.value, event.position], [4, victim.player_id, Vector2(3, -5)])
	check(victim.position.y < 0 and victim.state.get_ability_value(&"budget") == 0)
	equal(archer.get_room_value(&"hits"), PackedInt32Array([0, 0, 1]))
	var rules: ObedientRules = server.get_rules()[0]
	var add_ten := func(room: FootholdRoom) -> void: room.set_room_value(&"shots", room.get_room_value(&"shots") + 10)
	rules.orders.append(add_ten)
	await frames(30)
	equal([target.get_room_value(&"shots"), target.get_stats().desyncs, archer.get_stats().desyncs], [11, 0, 0])


func test_rules_hear_the_room_and_act_in_pixels() -> void:
	var level := make_level(false, [DoubleJump])
	add_box(level, Area2D.new(), Rect2(90, -8, 20, 8), [&"marker"]).get_parent().name = "Goal"
	var door: FootholdPlatform = add_node(level, FootholdPlatform.new())
	add_box(door, StaticBody2D.new(), Rect2(200, -64, 16, 64))
	var client := make_client(level)
	client.server = make_server(level, ObedientRules)
	var hero := await offline(client)
	var rules: ObedientRules = client.server.get_rules()[0]
	client.send(PackedByteArray([1, 0, 3]))
	equal((await next(client.message_received))[0], PackedByteArray([3, 0, 1]))
	var order := func(room: FootholdRoom) -> void:
		check(room.teleport(1, Vector2(100, -50)) and not room.teleport(1, Vector2(0, 12)) and not room.respawn(99))
		near(room.get_character(1).position, Vector2(100, -50))
		equal(room.get_overlapping(Rect2(90, -60, 20, 5)), PackedInt64Array([1]))
		near(room.cast_ray(Vector2(0, -55), Vector2(150, -55)).position, Vector2(96, -55))
		room.set_ability_value(1, &"budget", -3)
		room.switch_platform(door, false)
		room.set_prop_data(room.add_prop(2, Vector2(10, -20)), PackedByteArray([42]))
		room.add_rigid_prop(0, Vector2(-200, -50), Vector2(16, 16))
		var walk := FootholdInput.new()
		walk.move.x = -0.2
		room.set_input(room.add_ai(Vector2(-20, 0)), walk)
	rules.orders.append(order)
	await frames(120)
	near(hero.position, Vector2(100, 0))
	var prop: FootholdObject = client.get_node("Prop")
	equal([prop.position, prop.code, prop.data[0]], [Vector2(10, -20), 2, 42])
	near((client.get_node("Prop2") as Node2D).position, Vector2(-200, -8), 1.0)
	check(client.get_characters()[1].is_ai() and client.get_characters()[1].position.x < -40)
	check(not door.visible and hero.state.get_ability_value(&"budget") == -3)
	equal(rules.room.respawn(1), false)
	expect_problem("foothold_room_respawn")
	client.leave()
	for text: String in ["level", "joined 1", "TELEPORTED", "entered Goal", "LANDED", "closed"]:
		check(text in rules.heard, "%s is not in %s" % [text, rules.heard])


func test_rules_change_the_level() -> void:
	var client := make_client(make_level())
	client.server = make_server(client.level, ObedientRules)
	await offline(client)
	var second := make_level()
	add_box(second, StaticBody2D.new(), Rect2(32, -32, 32, 32))
	(second.get_node("Spawn") as Node2D).position = Vector2(48, -32)
	remove_child(second)
	var rules: ObedientRules = client.server.get_rules()[0]
	rules.orders.append(func(room: FootholdRoom) -> void: check(room.change_level(second)))
	var swap := func() -> void:
		client.level.queue_free()
		add_child(second)
		client.level = second
	client.level_changed.connect(swap)
	await next(client.level_changed)
	near((await standing(client)).position, Vector2(48, -32))
	equal(rules.heard.count("level"), 2)
