extends "../case.gd"
# --foothold names the command.

const TICKS := 1500


func test_the_scenes_level_gives_the_same_hashes_in_foothold_sim() -> void:
	var level: FootholdLevel = (load("res://game/level.tscn") as PackedScene).instantiate()
	add_child(level)
	# `foothold sim` runs no GDScript, and a controller knows no crates.
	level.abilities = []
	level.get_node("Crate").free()
	equal(level.save("user://sample.json"), OK)
	var controller := FootholdController.create(level)
	var random := RandomNumberGenerator.new()
	random.seed = 3
	var input := FootholdInput.new()
	var ranges := []
	var hashes := PackedStringArray()
	var modes := {}
	for tick in TICKS:
		if tick % 15 == 0:
			input.move = Vector2([-1, 0.5, 1, 1][random.randi() % 4], random.randi_range(-1, 1))
			input.jump = random.randi() % 2 == 0
			input.dash = random.randi() % 8 == 0
			ranges.append({"from": tick, "x": input.move.x, "y": -input.move.y, "jump": input.jump, "dash": input.dash})
		controller.step(input)
		hashes.append(controller.state.get_hash())
		modes[controller.state.mode] = true
	check(modes.size() >= 7, "it was only in the modes %s" % modes)

	var scenario := {"level": "sample.json", "config": "sample.toml", "ticks": TICKS, "players": [{"inputs": ranges}]}
	FileAccess.open("user://scenario.json", FileAccess.WRITE).store_string(JSON.stringify(scenario))
	var output := []
	var arguments := ["sim", ProjectSettings.globalize_path("user://scenario.json")]
	equal(OS.execute(CommandLine.value_of("--foothold"), arguments, output), 0)
	var rows := str(output[0]).split("\n", false)
	equal(rows.size(), TICKS)
	for tick in rows.size():
		if not check(JSON.parse_string(rows[tick]).hash == hashes[tick], "the hashes part at tick %d" % tick):
			return
