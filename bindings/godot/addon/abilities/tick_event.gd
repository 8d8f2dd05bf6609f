class_name FootholdTickEvent
extends RefCounted
## A [FootholdEvent] in the integers of a tick.

## What happened.
var type: Foothold.EventType
## Of a landing: downward.
var speed: int
## The number that an ability gave to its own event.
var code: int
## What it gave with [member code].
var value: int
## Whom it has landed on or stomped, or [constant Foothold.NO_PLAYER].
var other_id: int


static func _all_of(events: Array) -> Array[FootholdTickEvent]:
	var all: Array[FootholdTickEvent] = []
	for event: Dictionary in events:
		var made := FootholdTickEvent.new()
		made.type = event.type
		made.speed = event.speed
		made.code = event.code
		made.value = event.value
		made.other_id = event.other
		all.append(made)
	return all
