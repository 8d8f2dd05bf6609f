extends FootholdAbility
## In the air, button 0 throws the character down, and it bounces off whatever it lands on.

const SLAMMED := 1
const DIVE_SPEED := 320
const BOUNCE_SPEED := 190

var is_pounding := false


func _before_move(tick: FootholdAbilityTick) -> void:
	if is_pounding or tick.is_button_just_pressed(0):
		is_pounding = tick.get_mode() in [Foothold.Mode.JUMP, Foothold.Mode.FALL]
	if is_pounding:
		tick.set_velocity(Vector2i(0, tick.pixels_per_second(DIVE_SPEED)))


func _after_move(tick: FootholdAbilityTick) -> void:
	if is_pounding and tick.is_on_floor():
		is_pounding = false
		tick.launch(Vector2i(0, -tick.pixels_per_second(BOUNCE_SPEED)))
		tick.emit_event(SLAMMED)
