extends "../case.gd"
# The sample, by its title screen and its keys, on the server at --address among --others.

const FLOOR := 304.0
const PLANK := 272.0


func hold(action: StringName, held: bool) -> void:
	if held != Input.is_action_pressed(action):
		Input.call(&"action_press" if held else &"action_release", action)


# The bots shove and stand on the player, so it tries until it is there.
func reach(client: FootholdClient, height: float) -> bool:
	var attempt := func() -> bool:
		var hero := client.local_character
		var feet := hero.state.position
		var is_there := hero.is_on_floor() and is_equal_approx(feet.y, height) and absf(feet.x - 72) < 24
		hold(&"left", feet.x > 84)
		hold(&"right", feet.x < 60)
		hold(&"down", feet.y < height - 1 and hero.can_drop_through())
		var wants_jump := feet.y > height + 1 or hero.can_drop_through() or hero.is_on_wall()
		hold(&"jump", not is_there and wants_jump and client.get_stats().ticks % 40 < 25)
		return is_there
	return await until(attempt, "standing at y = %d" % height)


func test_the_sample_jumps_through_a_platform_and_drops_back_without_a_desync() -> void:
	var sample := (load("res://main.tscn") as PackedScene).instantiate()
	add_child(sample)
	var client: FootholdClient = sample.get_node("Client")
	(sample.get_node("Title/%Address") as LineEdit).text = CommandLine.value_of("--address")
	(sample.get_node("Title/%Link") as OptionButton).selected = FootholdClient.Link.MOBILE
	(sample.get_node("Title/%Join") as Button).pressed.emit()
	var players := 1 + str(CommandLine.value_of("--others")).to_int()
	if not await until(func() -> bool: return client.get_characters().size() == players, "%d players" % players):
		return
	check(not (sample.get_node("Title") as Control).visible)
	var hero := client.local_character
	var seen := {}
	var note := func(event: FootholdEvent) -> void: seen[[event.type, event.surface]] = true
	var note_passing := func(_input: FootholdInput) -> void:
		if hero.is_passing_through() and hero.velocity.y < 0:
			seen["rising through"] = true
	hero.event_confirmed.connect(note)
	client.input_collected.connect(note_passing)
	var needed := [
		"rising through",
		[Foothold.EventType.LANDED, &"wood"],
		[Foothold.EventType.DROPPED, &""],
		[Foothold.EventType.LANDED, &"grass"],
	]
	while not failures and not (seen.has_all(needed) and client.get_stats().ticks > 600):
		await reach(client, FLOOR)
		await reach(client, PLANK)
		check(client.get_stats().ticks < 10000, "it saw only %s" % seen)
	await reach(client, FLOOR)
	var stats := client.get_stats()
	equal(stats.desyncs, 0)
	var figures := [players - 1, stats.ticks, stats.round_trip / 1000, stats.desyncs]
	print("Among %d others for %d ticks at %d ms: %d desyncs" % figures)
	for action: StringName in [&"left", &"right", &"down", &"jump"]:
		hold(action, false)
