@tool
extends RefCounted
# What the add-on's scripts share in calling FootholdNative, which is the C API.


# Reads a list that C gives by index.
static func list(item_at: Callable) -> Array:
	var items := []
	var item: Variant = item_at.call(0)
	while item != null:
		items.append(item)
		item = item_at.call(items.size())
	return items


# Without the name of the C function, which means nothing to a script's author.
static func last_error() -> String:
	var message: String = FootholdNative.last_error()
	return message.substr(message.find(": ") + 2) if message.begins_with("foothold_") else message


# Between y up and y down.
static func flip(vector: Vector2i) -> Vector2i:
	return Vector2i(vector.x, -vector.y)


static func flip_area(area: Dictionary) -> Rect2i:
	var low: Vector2i = area.min
	var high: Vector2i = area.max
	return Rect2i(low.x, -high.y, high.x - low.x, high.y - low.y)
