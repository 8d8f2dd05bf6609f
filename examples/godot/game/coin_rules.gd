extends FootholdRules
## A coin lies on each marker named "coin". Whoever touches it hears their total, and it comes back later.

const RETURN_SECONDS := 10
const REACH := 4.0

var _prop_at: Dictionary[FootholdMarker, int] = {}
var _returns_at: Dictionary[FootholdMarker, int] = {}
var _totals: Dictionary[int, int] = {}


func _level_started() -> void:
	for place in room.world.get_markers("coin"):
		_returns_at[place] = 0


func _player_left(id: int, _reason: Foothold.Reason) -> void:
	_totals.erase(id)


func _tick() -> void:
	for place in _returns_at:
		if place in _prop_at:
			var takers := room.get_overlapping(place.rect.grow(REACH))
			if not takers.is_empty():
				_take(place, takers[0])
		elif room.get_tick() >= _returns_at[place]:
			_prop_at[place] = room.add_prop(0, place.rect.get_center())


func _take(place: FootholdMarker, id: int) -> void:
	room.remove_prop(_prop_at[place])
	_prop_at.erase(place)
	_returns_at[place] = room.get_tick() + RETURN_SECONDS * room.world.tick_rate
	_totals[id] = _totals.get(id, 0) + 1
	room.send(id, PackedInt32Array([_totals[id]]).to_byte_array())
