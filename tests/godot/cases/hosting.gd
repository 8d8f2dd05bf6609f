extends "../case.gd"
# Over UDP, in real time. --key-file names a key.


func test_a_guest_joins_a_host_that_is_paused_and_hears_it_go() -> void:
	var host := make_client(make_level())
	host.server = make_server(host.level)
	equal(host.host(), OK)
	get_tree().paused = true
	var guest := make_client(make_level())
	guest.join("127.0.0.1:%d" % host.server.get_port())
	await until(func() -> bool: return guest.get_characters().size() == 2 and host.get_characters().size() == 2, "both")
	get_tree().paused = false
	var rival := make_server(host.level)
	rival.port = host.server.get_port()
	equal(rival.listen(), ERR_CANT_CREATE)
	expect_problem(str(rival.port))
	var server := host.server
	host.free()
	check(not server.is_running())
	var ending: Array = await next(guest.disconnected)
	equal(ending[0], Foothold.Reason.SHUT_DOWN)
	equal(guest.process_mode, PROCESS_MODE_INHERIT)


func test_a_server_with_a_key_needs_a_token_and_records() -> void:
	var host := make_client(make_level())
	host.server = make_server(host.level)
	host.server.key_file = CommandLine.value_of("--key-file")
	host.server.record_folder = "user://replays"
	host.host()
	await standing(host)
	var address := "127.0.0.1:%d" % host.server.get_port()
	var guest := make_client(host.level)
	guest.join(address)
	var ending: Array = await next(guest.disconnected)
	equal(ending[0], Foothold.Reason.TOKEN_REQUIRED)
	guest.join(address, host.server.issue_token(77))
	equal((await standing(guest)).player_id, 77)
	guest.leave()
	host.leave()
	equal(DirAccess.get_files_at("user://replays").size(), 1)
