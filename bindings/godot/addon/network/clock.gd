extends RefCounted
# Online, time is real, and its node runs while the tree is paused. Offline, it is the game's: it stops
# in a pause, and follows Engine.time_scale.

var _node: Node
var _is_real: bool
var _has_unpaused := false
var _seconds := 0.0


func _init(node: Node, is_real: bool) -> void:
	_node = node
	_is_real = is_real
	if is_real and node.process_mode == Node.PROCESS_MODE_INHERIT:
		node.process_mode = Node.PROCESS_MODE_ALWAYS
		_has_unpaused = true


# In microseconds.
func advance(delta: float) -> int:
	_seconds += delta
	return FootholdNative.now() if _is_real else roundi(_seconds * 1e6)


func release() -> void:
	if _has_unpaused:
		_node.process_mode = Node.PROCESS_MODE_INHERIT
