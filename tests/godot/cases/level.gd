extends "../case.gd"

const SAMPLE_TILES := preload("res://game/tiles.tres")
enum Tile { GRASS, DIRT, STONE, ICE, PLANK, LADDER, SPIKES, WATER, SLOPE }


func saved(level: FootholdLevel) -> Dictionary:
	equal(level.save("user://level.json"), OK)
	return JSON.parse_string(FileAccess.get_file_as_string("user://level.json"))


# Those after the floor, as JSON has them.
func expect_shapes(level: FootholdLevel, shapes: Array) -> void:
	equal(saved(level).shapes.slice(1), JSON.parse_string(JSON.stringify(shapes)))


func add_tiles(level: Node, cells: Dictionary[Vector2i, int], alternative := 0) -> TileMapLayer:
	var layer: TileMapLayer = add_node(level, TileMapLayer.new())
	layer.tile_set = SAMPLE_TILES
	for cell in cells:
		layer.set_cell(cell, 0, Vector2i(cells[cell], 0), alternative)
	return layer


func test_tiles_are_joined_into_boxes_of_their_kind_and_surface() -> void:
	var level := make_level()
	var cells: Dictionary[Vector2i, int] = {}
	for y: int in [-2, -1]:
		for x in 5:
			cells[Vector2i(2 + x, y)] = [Tile.ICE, Tile.ICE, Tile.LADDER, Tile.WATER, Tile.PLANK][x]
	cells[Vector2i(8, -1)] = Tile.SPIKES
	add_tiles(level, cells)
	expect_shapes(level, [
		{"kind": "solid", "box": [2, 0, 4, 2], "surface": "ice"},
		{"kind": "ladder", "box": [4, 0, 5, 2], "surface": "wood"},
		{"kind": "water", "box": [5, 0, 6, 2]},
		{"kind": "one_way", "box": [6, 1.75, 7, 2], "surface": "wood"},
		{"kind": "one_way", "box": [6, 0.75, 7, 1], "surface": "wood"},
		{"kind": "hazard", "box": [8.125, 0, 8.875, 0.375]},
	])


func test_turned_tiles_collide_where_godot_has_them() -> void:
	var flags := [
		TileSetAtlasSource.TRANSFORM_FLIP_H, TileSetAtlasSource.TRANSFORM_FLIP_V, TileSetAtlasSource.TRANSFORM_TRANSPOSE
	]
	for turn in 8:
		var level := make_level()
		var alternative: int = (turn & 1) * flags[0] + (turn >> 1 & 1) * flags[1] + (turn >> 2) * flags[2]
		add_tiles(level, {Vector2i(4, -4): Tile.SLOPE}, alternative)
		var outline := PackedVector2Array()
		for point: Array in saved(level).shapes[1].polygon:
			outline.append(Vector2(point[0], -point[1]) * 16)
		await frames(3)
		for probe: Vector2 in [Vector2(72, -62), Vector2(72, -50), Vector2(66, -56), Vector2(78, -56)]:
			var query := PhysicsPointQueryParameters2D.new()
			query.position = probe
			var hits := level.get_world_2d().direct_space_state.intersect_point(query)
			equal(Geometry2D.is_point_in_polygon(probe, outline), not hits.is_empty())
		level.free()


func test_tiles_give_spawns_markers_and_scenes() -> void:
	var level := make_level()
	var layer := add_tiles(level, {})
	layer.tile_set = SAMPLE_TILES.duplicate(true)
	for key: String in ["spawn", "marker"]:
		var index := layer.tile_set.get_custom_data_layers_count()
		layer.tile_set.add_custom_data_layer()
		layer.tile_set.set_custom_data_layer_name(index, key)
		layer.tile_set.set_custom_data_layer_type(index, TYPE_BOOL if key == "spawn" else TYPE_STRING)
	layer.set_cell(Vector2i(3, -1), 0, Vector2i(Tile.WATER, 0))
	layer.get_cell_tile_data(Vector2i(3, -1)).set_custom_data("spawn", true)
	layer.get_cell_tile_data(Vector2i(3, -1)).set_custom_data("marker", "pool")
	var block := add_box(self, StaticBody2D.new(), Rect2(-8, -8, 16, 16))
	block.owner = block.get_parent()
	var scene := PackedScene.new()
	scene.pack(block.get_parent())
	var scenes := TileSetScenesCollectionSource.new()
	layer.set_cell(Vector2i(6, -1), layer.tile_set.add_source(scenes), Vector2i.ZERO, scenes.create_scene_tile(scene))
	var file := saved(level)
	equal(file.spawns, [[0.0, 0.0], [3.5, 0.0]])
	equal(file.markers, [{"name": "pool", "box": [3.0, 0.0, 4.0, 1.0]}])
	equal(file.shapes[-1], {"kind": "solid", "box": [6.0, 0.0, 7.0, 1.0]})


func test_bodies_and_areas_follow_their_flags_and_groups() -> void:
	var level := make_level()
	level.position = Vector2(1000.3, 77.7)
	var wooden := add_node(level, Node2D.new(), Vector2(32, 0), [&"surface_Wood"])
	wooden.scale = Vector2(2, 1)
	add_box(wooden, StaticBody2D.new(), Rect2(0, -32, 16, 8), [&"no_drop"]).one_way_collision = true
	add_box(level, Area2D.new(), Rect2(-64, -32, 16, 32), [&"ladder"])
	var zone := add_box(level, Area2D.new(), Rect2(96, -16, 16, 16), [&"zone"]).get_parent()
	zone.set_meta(&"wind", Vector2(16, -32))
	zone.set_meta(&"gravity", 0.5)
	var segment := SegmentShape2D.new()
	segment.b = Vector2(16, -16)
	add_shape(level, StaticBody2D.new(), segment, Vector2(160, 0))
	add_shape(level, Area2D.new(), WorldBoundaryShape2D.new(), Vector2(0, 160), [&"hazard"])
	add_box(level, StaticBody2D.new(), Rect2(0, -99, 9, 9)).disabled = true
	add_box(level, StaticBody2D.new(), Rect2(0, -99, 9, 9), [&"foothold_ignore"])
	(add_box(level, StaticBody2D.new(), Rect2(0, -99, 9, 9)).get_parent() as StaticBody2D).collision_layer = 2
	add_box(level, Area2D.new(), Rect2(16, -16, 32, 16), [&"marker_goal"]).get_parent().set_meta(&"next", 'a "cave"')
	expect_shapes(level, [
		{"kind": "one_way", "box": [2, 1.5, 4, 2], "surface": "wood", "droppable": false},
		{"kind": "ladder", "box": [-4, 0, -3, 2]},
		{"kind": "zone", "box": [6, 0, 7, 1], "wind": [1, 2], "gravity": 0.5},
		{"kind": "solid", "line": [[10, 0], [11, 1]]},
		{"kind": "hazard", "box": [-1000, -1010, 1000, -10]},
	])
	var goal := level.build().get_markers("goal")[0]
	equal(goal.rect, Rect2(16, -16, 32, 16))
	equal(goal.get_property("next"), 'a "cave"')


func test_round_shapes_are_as_tall_as_godots() -> void:
	var level := make_level()
	(level.get_node("Spawn") as Node2D).position.y = -100
	var capsule := CapsuleShape2D.new()
	capsule.height = 50
	for shape: Shape2D in [CircleShape2D.new(), capsule]:
		add_shape(level, StaticBody2D.new(), shape, Vector2(0, -20))
		var controller := FootholdController.create(level)
		for tick in 60:
			controller.step(FootholdInput.new())
		near(controller.state.position, Vector2(0, -20 + shape.get_rect().position.y))


func test_what_cannot_be_converted_is_named() -> void:
	var level := make_level()
	var box := Rect2(64, -64, 16, 16)
	add_shape(level, StaticBody2D.new(), SeparationRayShape2D.new(), Vector2.ZERO).get_parent().name = "Edge"
	add_box(level, RigidBody2D.new(), box).get_parent().name = "Barrel"
	add_box(level, Area2D.new(), box).get_parent().name = "Sensor"
	add_box(level, AnimatableBody2D.new(), box).get_parent().name = "Lift"
	add_box(level, StaticBody2D.new(), box, [&"surface_jelly"]).get_parent().name = "Jelly"
	add_box(level, StaticBody2D.new(), box, [&"crate"]).get_parent().name = "Crate"
	var sideways := add_box(level, StaticBody2D.new(), box)
	sideways.one_way_collision = true
	sideways.rotation = PI / 2
	sideways.get_parent().name = "Valve"
	var bow_tie := CollisionPolygon2D.new()
	bow_tie.polygon = [Vector2(0, 0), Vector2(16, 16), Vector2(16, 0), Vector2(0, 16)]
	add_node(add_node(level, StaticBody2D.new(), Vector2(99, -99)), bow_tie).name = "BowTie"
	problems.clear()
	check(level.build() != null)
	for text: String in [
		"Edge/CollisionShape2D: left out, since a SeparationRayShape2D",
		"Barrel: left out: a RigidBody2D",
		"Sensor: left out, since it is in no group",
		"Lift: it will stand still",
		'Jelly: the surface "jelly"',
		"Crate: left out, since a crate needs Contact",
		"Valve/CollisionShape2D: left out, since a one-way",
		"BowTie: left out: ",
	]:
		expect_problem(text)


func test_a_level_that_cannot_be_played_says_why_and_is_not_saved() -> void:
	var level := make_level()
	var spawn: Node2D = level.get_node("Spawn")
	spawn.position.y = 12
	equal(level.save("user://blocked.json"), ERR_INVALID_DATA)
	check(not FileAccess.file_exists("user://blocked.json"))
	expect_problem("Level: Spawn: ")
	spawn.position.y = 0
	equal(level.save("user://no/such/folder.json"), ERR_FILE_NOT_FOUND)
	expect_problem("cannot write user://no/such/folder.json")
	level.settings.values["jump.hieght"] = 3
	equal(level.build(), null)
	expect_problem("hieght")
	level.settings = null
	spawn.free()
	equal(level.build(), null)
	expect_problem("There is no spawn point")
	level.get_node("Floor").free()
	equal(level.build(), null)
	expect_problem("There is nothing to stand on")


func test_settings_are_in_pixels() -> void:
	var level := make_level()
	level.settings.pixels_per_metre = 32
	equal(level.settings.jump_height, 80.0)
	level.settings.jump_height = 100
	level.settings.run_speed = 150
	equal(level.settings.to_toml(), "jump.height = 3.125\nrun.speed = 4.6875\n")
	var controller := FootholdController.create(level)
	var input := FootholdInput.new()
	input.jump = true
	input.move.x = 1
	var top := 0.0
	for tick in 60:
		controller.step(input)
		top = minf(top, controller.state.position.y)
	near(Vector2(controller.state.velocity.x, top), Vector2(150, -100), 0.5)


func test_the_defaults_that_the_inspector_shows_are_the_librarys() -> void:
	var level := make_level()
	var server := make_server(level)
	server.start_offline()
	var shown := make_level()
	shown.settings.values = FootholdSettings._DEFAULTS.duplicate()
	# A client that already has the server's world, to the last setting, is not sent it.
	var received: Array[int] = []
	var changed := make_level()
	changed.settings.stomp_speed = 1
	for each: FootholdLevel in [level, shown, changed]:
		var client := make_client(each)
		client.join_local(server)
		await next(client.level_changed)
		received.append(client.get_stats().bytes_received)
		client.leave()
		await frames(10)
	check(received[1] < received[0] + 100 and received[2] > received[0] + 100, "received %s bytes" % [received])
