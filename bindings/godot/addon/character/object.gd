class_name FootholdObject
extends Node2D
## The root of a crate's, a projectile's or a prop's scene, with its origin at the centre.
##
## A [FootholdClient] makes and moves it. Any other [Node2D] will do as such a root, if it needs none
## of these properties. They are set before [method Node._ready]. With no children it draws a box.

## Props are counted apart from crates and projectiles.
var id := Foothold.NO_OBJECT
## Of a crate or a projectile, in pixels.
var size := Vector2.ZERO
## Of a crate or a projectile, in pixels a second.
var velocity := Vector2.ZERO
## Whose projectile it is, or [constant Foothold.NO_PLAYER].
var owner_id := Foothold.NO_PLAYER
## The game's own number for a crate or a projectile. Of a prop, it is the kind.
var code := 0
## Of a prop: the 15 bytes that the rules gave it.
var data := PackedByteArray()


func _notification(what: int) -> void:
	if what == NOTIFICATION_DRAW and get_child_count() == 0:
		var drawn := size.max(Vector2(4, 4))
		draw_rect(Rect2(-drawn / 2, drawn), Color.PERU)
