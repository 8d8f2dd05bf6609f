extends RefCounted
# The nodes that a client has spawned for one kind of thing, by id. One that the game frees stays away.

var _nodes: Dictionary[int, Variant] = {}


func has(id: int) -> bool:
	return id in _nodes


func find(id: int) -> Node2D:
	var node: Variant = _nodes.get(id)
	return node if is_instance_valid(node) else null


func nodes() -> Array:
	return _nodes.values().filter(func(node: Variant) -> bool: return is_instance_valid(node))


func add(id: int, node: Node2D) -> void:
	_nodes[id] = node


# Forgets and frees those that are not among the keys of `present`, and gives them.
func keep_only(present: Dictionary) -> Array[Node2D]:
	var gone: Array[Node2D] = []
	for id: int in _nodes.keys():
		if id not in present:
			if find(id):
				gone.append(find(id))
				find(id).queue_free()
			_nodes.erase(id)
	return gone
