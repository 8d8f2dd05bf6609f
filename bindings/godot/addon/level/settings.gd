@tool
class_name FootholdSettings
extends Resource
## How characters move, for a [FootholdLevel]. A client gets these from its server.
##
## The usual settings are here in pixels. All are stored in [member values], in metres, so a change
## of [member pixels_per_metre] scales them together.

const _DEFAULTS: Dictionary[String, Variant] = {
	"body.width": 0.5,
	"body.height": 1.0,
	"ground.step_height": 0.15,
	"slope.max_angle": 50.0,
	"run.speed": 7.0,
	"run.acceleration": 80.0,
	"run.deceleration": 100.0,
	"run.air_acceleration": 40.0,
	"jump.height": 2.5,
	"jump.gravity": 40.0,
	"jump.max_fall": 20.0,
	"ground.coyote_time": 0.12,
	"jump.buffer_time": 0.1,
	"jump.air_jumps": 0,
	"wall.enabled": true,
	"dash.enabled": true,
	"crouch.enabled": false,
	"contact.enabled": false,
	"contact.stomp_speed": 0.0,
}
# Shown in the inspector, and not stored.
const _SHOWN := PROPERTY_USAGE_EDITOR

## How many pixels make the simulation's metre. By default a character is a metre tall and jumps two
## and a half, so this is usually the height of a tile or of the hero.
@export_range(1, 1024) var pixels_per_metre := 16:
	set(value):
		pixels_per_metre = clampi(value, 1, 1024)
		emit_changed()
## Every setting that is not at its default, by its key in Foothold's config file, in metres and
## seconds: [code]"wall.stamina": 3.0[/code], or [code]"surfaces.rubber.bounce": 0.5[/code] for a
## new surface.
@export var values: Dictionary[String, Variant] = {}:
	set(value):
		values = value
		emit_changed()

@export_group("Body")
## The width of a character's box.
@export_custom(PROPERTY_HINT_NONE, "suffix:px", _SHOWN) var body_width: float:
	get:
		return _pixels("body.width")
	set(value):
		_store("body.width", value / pixels_per_metre)
## The height of a character's box, which stands on its node's origin.
@export_custom(PROPERTY_HINT_NONE, "suffix:px", _SHOWN) var body_height: float:
	get:
		return _pixels("body.height")
	set(value):
		_store("body.height", value / pixels_per_metre)
## A ledge up to this high is walked over.
@export_custom(PROPERTY_HINT_NONE, "suffix:px", _SHOWN) var step_height: float:
	get:
		return _pixels("ground.step_height")
	set(value):
		_store("ground.step_height", value / pixels_per_metre)
## Anything steeper is a wall.
@export_custom(PROPERTY_HINT_NONE, "suffix:°", _SHOWN) var floor_max_angle: float:
	get:
		return _value("slope.max_angle")
	set(value):
		_store("slope.max_angle", value)

@export_group("Run")
## The top speed on level ground.
@export_custom(PROPERTY_HINT_NONE, "suffix:px/s", _SHOWN) var run_speed: float:
	get:
		return _pixels("run.speed")
	set(value):
		_store("run.speed", value / pixels_per_metre)
## On the ground, times the surface's friction.
@export_custom(PROPERTY_HINT_NONE, "suffix:px/s²", _SHOWN) var run_acceleration: float:
	get:
		return _pixels("run.acceleration")
	set(value):
		_store("run.acceleration", value / pixels_per_metre)
## On the ground, times the surface's friction.
@export_custom(PROPERTY_HINT_NONE, "suffix:px/s²", _SHOWN) var run_deceleration: float:
	get:
		return _pixels("run.deceleration")
	set(value):
		_store("run.deceleration", value / pixels_per_metre)
## Steering in the air.
@export_custom(PROPERTY_HINT_NONE, "suffix:px/s²", _SHOWN) var air_acceleration: float:
	get:
		return _pixels("run.air_acceleration")
	set(value):
		_store("run.air_acceleration", value / pixels_per_metre)

@export_group("Jump")
## Of a jump with the button held.
@export_custom(PROPERTY_HINT_NONE, "suffix:px", _SHOWN) var jump_height: float:
	get:
		return _pixels("jump.height")
	set(value):
		_store("jump.height", value / pixels_per_metre)
## Downward.
@export_custom(PROPERTY_HINT_NONE, "suffix:px/s²", _SHOWN) var gravity: float:
	get:
		return _pixels("jump.gravity")
	set(value):
		_store("jump.gravity", value / pixels_per_metre)
## No fall is faster.
@export_custom(PROPERTY_HINT_NONE, "suffix:px/s", _SHOWN) var max_fall_speed: float:
	get:
		return _pixels("jump.max_fall")
	set(value):
		_store("jump.max_fall", value / pixels_per_metre)
## For this long after the ground has gone, a press still jumps.
@export_custom(PROPERTY_HINT_NONE, "suffix:s", _SHOWN) var coyote_time: float:
	get:
		return _value("ground.coyote_time")
	set(value):
		_store("ground.coyote_time", value)
## A press this long before a landing still jumps.
@export_custom(PROPERTY_HINT_NONE, "suffix:s", _SHOWN) var jump_buffer_time: float:
	get:
		return _value("jump.buffer_time")
	set(value):
		_store("jump.buffer_time", value)
## Jumps in the air between two landings.
@export_custom(PROPERTY_HINT_NONE, "", _SHOWN) var air_jumps: int:
	get:
		return _value("jump.air_jumps")
	set(value):
		_store("jump.air_jumps", value)

@export_group("Moves")
## Sliding down walls, jumping from them and grabbing them.
@export_custom(PROPERTY_HINT_NONE, "", _SHOWN) var wall_moves: bool:
	get:
		return _value("wall.enabled")
	set(value):
		_store("wall.enabled", value)
## Whether the dash button does anything.
@export_custom(PROPERTY_HINT_NONE, "", _SHOWN) var dash: bool:
	get:
		return _value("dash.enabled")
	set(value):
		_store("dash.enabled", value)
## Whether down crouches.
@export_custom(PROPERTY_HINT_NONE, "", _SHOWN) var crouch: bool:
	get:
		return _value("crouch.enabled")
	set(value):
		_store("crouch.enabled", value)

@export_group("Contact")
## Characters stand on each other and shove, and crates and triggers work. A room then holds 64.
@export_custom(PROPERTY_HINT_NONE, "", _SHOWN) var contact: bool:
	get:
		return _value("contact.enabled")
	set(value):
		_store("contact.enabled", value)
## The rebound from a head. At 0 a character stands on it.
@export_custom(PROPERTY_HINT_NONE, "suffix:px/s", _SHOWN) var stomp_speed: float:
	get:
		return _pixels("contact.stomp_speed")
	set(value):
		_store("contact.stomp_speed", value / pixels_per_metre)


## The text of a config file, for [code]foothold-server --config[/code].
func to_toml() -> String:
	var keys := values.keys()
	keys.sort()
	var text := ""
	for key: String in keys:
		var parts := Array(key.split(".")).map(_toml_key)
		# JSON writes numbers, text and lists as TOML does.
		text += "%s = %s\n" % [".".join(parts), JSON.stringify(values[key], "", false, true)]
	return text


func _toml_key(part: String) -> String:
	return part if part.is_valid_ascii_identifier() else JSON.stringify(part)


func _value(key: String) -> Variant:
	var value: Variant = values.get(key)
	return _DEFAULTS[key] if value == null else type_convert(value, typeof(_DEFAULTS[key]))


func _pixels(key: String) -> float:
	return _value(key) * pixels_per_metre


func _store(key: String, value: Variant) -> void:
	# A duplicate of this resource shares the dictionary.
	var changed_values := values.duplicate()
	if value == _DEFAULTS[key]:
		changed_values.erase(key)
	else:
		changed_values[key] = value
	values = changed_values


func _property_can_revert(property: StringName) -> bool:
	return property in self and _is_shown(property)


func _property_get_revert(property: StringName) -> Variant:
	var defaults := FootholdSettings.new()
	defaults.pixels_per_metre = pixels_per_metre
	return defaults.get(property)


func _is_shown(property: StringName) -> bool:
	var is_it := func(each: Dictionary) -> bool:
		return each.name == property and each.usage & PROPERTY_USAGE_STORAGE == 0
	return (get_script() as Script).get_script_property_list().any(is_it)
