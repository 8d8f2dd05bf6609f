@tool
extends RefCounted
# What groups and custom data say of a shape. A node inherits its parent's.

const Traits := preload("traits.gd")
# Of several, the last counts.
const KINDS: Array[String] = ["zone", "water", "ladder", "hazard"]

# One of KINDS, or nothing for what collision makes solid or one-way.
var kind := ""
var surface := ""
var droppable := true
# Of a zone, in pixels a second.
var wind := Vector2.ZERO
var gravity: Variant = null
var platform: FootholdPlatform


func copy() -> Traits:
	var other := Traits.new()
	other.kind = kind
	other.surface = surface
	other.droppable = droppable
	other.wind = wind
	other.gravity = gravity
	other.platform = platform
	return other
