extends FootholdCharacter
## A player's looks: an animation for each mode, and dust in the colour of each surface.

const GroundPound := preload("ground_pound.gd")
const DUST := preload("dust.tscn")
const DUST_COLOURS: Dictionary[StringName, Color] = {
	&"grass": Color("8fd866"),
	&"ice": Color("e4f8ff"),
	&"wood": Color("e0ac6c"),
	&"metal": Color("ffd76a"),
	&"stone": Color("aab0c8"),
}
const SPLASH := Color("7fc0ff")

@onready var _sprite: AnimatedSprite2D = $Sprite


func _ready() -> void:
	# Steps of the golden ratio keep neighbouring ids far apart in hue.
	_sprite.modulate = Color.from_hsv(fposmod(player_id * 0.618 + 0.5, 1.0), 0.55, 1.0)
	($Arrow as Polygon2D).visible = is_local
	mode_changed.connect(func(_mode: Foothold.Mode) -> void: _sprite.play(get_mode_name()))
	footstep.connect(_raise_dust.bind(4))
	landed.connect(func(surface: StringName, speed: float) -> void: _raise_dust(surface, 4 + int(speed / 25)))
	event_happened.connect(_on_event)


func _process(_delta: float) -> void:
	_sprite.flip_h = facing < 0
	_sprite.speed_scale = 0.0 if mode == Foothold.Mode.CLIMB and velocity == Vector2.ZERO else 1.0


func _on_event(event: FootholdEvent) -> void:
	if event.type == Foothold.EventType.ENTERED_WATER:
		_burst(SPLASH, 16)
	elif event.type == Foothold.EventType.GAME and event.code == GroundPound.SLAMMED:
		_burst(Color.WHITE, 32)


func _raise_dust(surface: StringName, amount: int) -> void:
	_burst(DUST_COLOURS.get(surface, Color.WHITE), amount)


func _burst(colour: Color, amount: int) -> void:
	var dust: CPUParticles2D = DUST.instantiate()
	dust.color = colour
	dust.amount = amount
	dust.position = global_position
	dust.finished.connect(dust.queue_free)
	add_child(dust)
