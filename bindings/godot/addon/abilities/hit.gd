class_name FootholdHit
extends RefCounted
## A projectile that has struck something, and is gone, in the integers of a tick.

const Api := preload("../core/api.gd")

## Whose projectile it was, or [constant Foothold.NO_PLAYER].
var owner_id: int
## The projectile's own number.
var code: int
## Where it struck.
var position: Vector2i
## Its velocity then.
var velocity: Vector2i
## The character that it struck, or [constant Foothold.NO_PLAYER].
var character_id: int
## The crate that it struck, or [constant Foothold.NO_OBJECT].
var crate_id: int


func _init(projectile: Dictionary, hit: Dictionary) -> void:
	owner_id = projectile.owner
	code = projectile.code
	position = Api.flip(projectile.position)
	velocity = Api.flip(projectile.velocity)
	character_id = hit.character
	crate_id = hit.crate
