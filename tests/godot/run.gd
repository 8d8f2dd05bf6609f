extends SceneTree
# Usage: godot --headless --fixed-fps 60 --script tests/run.gd -- SUITE... [--KEY=VALUE...]
# Runs each test_ method of tests/cases/SUITE.gd. An error or a warning that it does not expect fails it, as does an
# object that it leaves behind.

const Case := preload("case.gd")


class Problems:
	extends Logger

	var messages: Array[String] = []

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_notify: bool,
		_type: int,
		_backtraces: Array[ScriptBacktrace]
	) -> void:
		messages.append(rationale if rationale else code)


var _problems := Problems.new()


func _initialize() -> void:
	OS.add_logger(_problems)
	_run_all.call_deferred()


func _run_all() -> void:
	var passed := 0
	var failed := 0
	for suite in OS.get_cmdline_user_args():
		if suite.begins_with("--"):
			continue
		var script: GDScript = load("res://tests/cases/%s.gd" % suite)
		failed += 0 if script and script.can_instantiate() else 1
		for method: Dictionary in script.get_script_method_list() if script else []:
			if str(method.name).begins_with("test_"):
				var failures := await _run(script, method.name)
				print("%s %s.%s %s" % ["FAILED" if failures else "ok", suite, method.name, "\n  ".join(failures)])
				failed += 1 if failures else 0
				passed += 0 if failures else 1
	print("%d passed, %d failed" % [passed, failed])
	OS.remove_logger(_problems)
	quit(1 if failed or not passed else 0)


func _run(script: GDScript, method: StringName) -> Array[String]:
	var nodes_before := _node_count()
	var case: Case = script.new()
	case.problems = _problems.messages
	root.add_child(case)
	await case.call(method)
	var failures := case.failures
	if case.checks == 0:
		failures.append("it checked nothing")
	case.queue_free()
	await process_frame
	await process_frame
	if _node_count() != nodes_before:
		failures.append("it left %d nodes behind" % (_node_count() - nodes_before))
	for message in _problems.messages:
		failures.append("unexpected: " + message)
	_problems.messages.clear()
	return failures


func _node_count() -> int:
	return get_node_count() + int(Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT))
