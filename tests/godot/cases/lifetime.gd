extends "../case.gd"

const ObedientRules := preload("../fixtures/obedient_rules.gd")
const PARTS: Array[String] = ["Level", "Server", "Client", "Client/Player1"]


# With rules, an ability, a crate, props, a platform and gizmos all at work.
func start_sample() -> Node:
	var sample := (load("res://main.tscn") as PackedScene).instantiate()
	# The sample's own script does not expect to lose its nodes.
	sample.set_script(null)
	add_child(sample)
	var client: FootholdClient = sample.get_node("Client")
	client.show_gizmos = true
	client.disconnected.connect(func(_reason: Foothold.Reason, _message: String) -> void: pass)
	await offline(client)
	return sample


func orders_of(items: Array) -> Array[Array]:
	var orders: Array[Array] = []
	for item: Variant in items:
		for rest in orders_of(items.filter(func(other: Variant) -> bool: return other != item)):
			orders.append([item] + rest)
	if orders.is_empty():
		orders.append([])
	return orders


func objects() -> int:
	return int(Performance.get_monitor(Performance.OBJECT_COUNT))


# Godot does not count what the library allocates.
func resident_kilobytes() -> int:
	var pages := FileAccess.open("/proc/self/statm", FileAccess.READ).get_line().get_slice(" ", 1)
	return pages.to_int() * 4


func test_nodes_may_be_freed_in_any_order() -> void:
	var counts := {}
	for order in orders_of(PARTS):
		var sample := await start_sample()
		for path: String in order:
			if sample.has_node(path):
				sample.get_node(path).free()
			await frames(3)
		sample.free()
		await frames(2)
		counts[objects()] = true
	equal(counts.size(), 1)


func test_reloading_the_scene_leaks_nothing() -> void:
	var tree := get_tree()
	tree.change_scene_to_file("res://main.tscn")
	var counts := {}
	var memory: Array[int] = []
	for reload in 60:
		await tree.scene_changed
		var client: FootholdClient = tree.current_scene.get_node("Client")
		await offline(client)
		counts[objects()] = true
		memory.append(resident_kilobytes())
		var handles: Array[int] = [client._session.handle.id, client.server._handle.id, client.get_world()._handle.id]
		if reload < 59:
			tree.reload_current_scene()
			continue
		tree.unload_current_scene()
		equal([FootholdNative.client_get_stats(handles[0]), FootholdNative.server_get_stats(handles[1])], [null, null])
		equal(FootholdNative.world_get_info(handles[2]), null)
		expect_problem("foothold_")
	equal(counts.size(), 1)
	check(memory[-1] - memory[20] < 1024, "memory grew from %d to %d kB" % [memory[20], memory[-1]])


func test_any_signal_may_end_the_game() -> void:
	var sample := await start_sample()
	var client: FootholdClient = sample.get_node("Client")
	var signals: Array[Signal] = [
		client.input_collected, client.level_changed, client.character_spawned, client.object_spawned, client.connected
	]
	for emitted: Signal in signals + [client.server.player_joined]:
		emitted.connect(func(..._arguments: Array) -> void: client.leave(), CONNECT_ONE_SHOT)
		client.play_offline()
		await until(func() -> bool: return not client.server.is_running(), emitted.get_name())
		await frames(2)
		equal(client.get_child_count(true), 0)


func test_rules_may_stop_their_own_server() -> void:
	var server := make_server(make_level(), ObedientRules)
	server.start_offline()
	var client := make_client(server.level)
	client.join_local(server)
	await standing(client)
	var rules: ObedientRules = server.get_rules()[0]
	rules.orders.append(server.stop.unbind(1))
	var ending: Array = await next(client.disconnected)
	equal([ending[0], rules.heard[-1]], [Foothold.Reason.SHUT_DOWN, "closed"])
