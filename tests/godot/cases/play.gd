extends "../case.gd"


func test_a_character_answers_as_a_character_body() -> void:
	var level := make_level()
	level.position = Vector2(100, 200)
	var ramp := CollisionPolygon2D.new()
	ramp.polygon = [Vector2(32, 0), Vector2(160, -64), Vector2(160, 0)]
	add_node(add_node(level, StaticBody2D.new(), Vector2.ZERO, [&"surface_grass"]), ramp)
	add_box(level, StaticBody2D.new(), Rect2(160, -200, 16, 200))
	var input := FootholdInput.new()
	var hero := await offline(make_client(level, input))
	near(hero.global_position, Vector2(100, 200))
	equal([hero.get_floor_normal(), hero.get_floor_surface(), hero.get_mode_name()], [Vector2.UP, &"stone", &"idle"])
	check(hero.is_local and hero.is_on_floor_only() and not hero.is_ai())
	input.move.x = 1
	await until(func() -> bool: return hero.state.position.x > 80, "the ramp")
	near(hero.get_floor_normal(), Vector2(-1, -2).normalized())
	check(absf(hero.get_floor_angle() - atan(0.5)) < 0.001 and hero.velocity.x > 0)
	equal([hero.get_floor_surface(), hero.mode, hero.facing], [&"grass", Foothold.Mode.RUN, 1])
	await until(hero.is_on_wall, "the wall")
	equal(hero.get_wall_normal(), Vector2.LEFT)
	hero.velocity = Vector2.ONE
	expect_problem("velocity is the simulation's")


func test_edges_coyote_time_and_signals() -> void:
	var input := FootholdInput.new()
	var hero := await offline(make_client(make_level(), input))
	var heard := {}
	var hear := func(what: StringName) -> void: heard[what] = true
	for name_of_signal: StringName in [&"left_floor", &"died", &"respawned"]:
		hero.connect(name_of_signal, hear.bind(name_of_signal))
	hero.footstep.connect(hear)
	input.move.x = -0.3
	await until(hero.is_near_edge, "the edge")
	equal(hero.get_edge(), -1)
	await until(hero.can_coyote_jump, "coyote time")
	check(not hero.is_on_floor() and hero.get_floor_normal() == Vector2.ZERO)
	await frames(20)
	check(hero.velocity.y > 0 and not hero.can_coyote_jump())
	await until(func() -> bool: return &"respawned" in heard, "the respawn")
	check(heard.has_all([&"stone", &"left_floor"]), str(heard))


func test_it_starts_offline_by_itself_and_reads_actions() -> void:
	var client := FootholdClient.new()
	client.level = make_level()
	add_child(client)
	var hero := await standing(client)
	Input.action_press(&"ui_right")
	Input.action_press(&"ui_accept")
	await frames(10)
	Input.action_release(&"ui_right")
	Input.action_release(&"ui_accept")
	check(hero.position.x > 0 and hero.position.y < 0 and hero.velocity.y < 0)
	get_tree().paused = true
	var paused_at := hero.position
	await frames(2000)
	equal(hero.position, paused_at)
	get_tree().paused = false
	await until(hero.is_on_floor, "the landing")
	equal(client.get_stats().corrections, 0)


func test_a_platform_node_moves_with_its_rider() -> void:
	var level := make_level()
	var platform: FootholdPlatform = add_node(level, FootholdPlatform.new(), Vector2(0, -32))
	platform.path = [Vector2(64, -32)]
	platform.wait = 1
	add_box(platform, AnimatableBody2D.new(), Rect2(-16, 0, 32, 8))
	(level.get_node("Spawn") as Node2D).position.y = -32
	var client := make_client(level)
	var hero := await offline(client)
	await until(func() -> bool: return platform.position.x > 40, "the ride")
	near(hero.position, platform.position, 0.1)
	client.leave()
	equal(platform.position, Vector2(0, -32))


func test_players_stand_on_each_other() -> void:
	var level := make_level(true)
	add_node(level, Marker2D.new(), Vector2(2, -48), [&"spawn"])
	var server := make_server(level)
	server.start_offline()
	var lower := make_client(level)
	var upper := make_client(level)
	lower.join_local(server)
	var carrier := await standing(lower)
	upper.join_local(server)
	var rider := await standing(upper)
	equal(rider.get_floor_player(), carrier.player_id)
	near(lower.get_character(rider.player_id).position, Vector2(2, -16))
	upper.leave()
	await next(lower.character_despawned)
	check(lower.get_characters() == [carrier])


func test_a_crate_shoved_onto_a_plate_opens_a_door() -> void:
	var level := make_level(true)
	var drawn: Node2D = add_box(level, StaticBody2D.new(), Rect2(24, -16, 16, 16), [&"crate"]).get_parent()
	add_box(level, Area2D.new(), Rect2(64, -2, 32, 2), [&"marker_plate"])
	var door: FootholdPlatform = add_node(level, FootholdPlatform.new())
	door.off_while = "plate"
	add_box(door, StaticBody2D.new(), Rect2(200, -64, 16, 64))
	var input := FootholdInput.new()
	var client := make_client(level, input)
	await offline(client)
	var crate: FootholdObject = client.get_node("Crate")
	near(crate.position, Vector2(32, -8))
	check(crate.size == Vector2(16, 16) and door.visible and not drawn.visible)
	input.move.x = 1
	await until(func() -> bool: return not door.visible, "the door")
	check(crate.position.x > 50)


func test_a_bad_link_is_simulated() -> void:
	var client := make_client(make_level())
	await offline(client)
	check(client.get_stats().round_trip < 50000)
	client.simulated_link = FootholdClient.Link.MOBILE
	client.simulated_lag = 200
	await offline(client)
	await frames(300)
	check(client.get_stats().round_trip > 330000, str(client.get_stats()))


func test_gizmos_follow_their_property() -> void:
	var client := make_client(make_level())
	await offline(client)
	client.show_gizmos = true
	await frames(2)
	var outlines: Array[PackedVector2Array] = client.get_node("Gizmos").get(&"_outlines")
	check(outlines.size() > 3 and Vector2(320, 16) in outlines[0], str(outlines))
	client.show_gizmos = false
	await frames(3)
	check(not client.has_node("Gizmos"))


func test_another_level_than_the_scenes_is_told() -> void:
	var server := make_server(make_level())
	server.start_offline()
	var stale := make_level()
	add_box(stale, StaticBody2D.new(), Rect2(64, -16, 16, 16))
	var client := make_client(stale)
	client.join_local(server)
	await standing(client)
	expect_problem("the server's level is not this scene's")


func test_mistakes_in_the_properties_are_named() -> void:
	var client := make_client(null)
	equal(client.play_offline(), ERR_UNCONFIGURED)
	expect_problem("it needs a FootholdLevel")
	client.level = make_level()
	client.dash_action = &"zoom"
	equal(client.play_offline(), ERR_INVALID_DATA)
	expect_problem('the action "zoom" is not in')
	client.dash_action = &""
	equal(client.join("127.0.0.1:port"), ERR_CANT_CONNECT)
	expect_problem("127.0.0.1:port")
	client.player_scene = load("res://game/coin.tscn")
	check(await offline(client) != null)
	expect_problem("coin.tscn: its root must be a FootholdCharacter")


func test_the_native_class_refuses_bad_arguments() -> void:
	equal(FootholdNative.client_update(12345, 0), null)
	expect_problem("foothold_client_update")
	equal(FootholdNative.client_update("client", 0), null)
	expect_problem("client_update: client: expected an int")
	equal(FootholdNative.direction_of(1 << 40), null)
	expect_problem("in the range of its type")
	equal(FootholdNative.state_hash({"game": "x".repeat(129).to_ascii_buffer()}), null)
	expect_problem("at most 128 bytes")
	equal(FootholdNative.state_hash({"colour": 1}), null)
	expect_problem("only keys that are fields")
