class_name FootholdController
extends RefCounted
## Steps one character by hand, with no network: for a game's tests, a ghost, or a look ahead.
##
## It knows no other characters, crates or triggers. To play offline, use
## [method FootholdClient.play_offline].

const Api := preload("../core/api.gd")
const AbilityRunner := preload("../abilities/runner.gd")
const Handle := preload("../core/handle.gd")

## After the last step. Keep one to go back to it, with its [member tick].
var state: FootholdState
## The tick that the next step runs.
var tick := 0

var _world: FootholdWorld
var _abilities: AbilityRunner
var _handle: Handle


## A character at one of the level's spawn points. Null, with an error, if the level has one.
static func create(level: FootholdLevel, spawn := 0) -> FootholdController:
	var world := level.build()
	if world == null:
		return null
	var abilities := AbilityRunner.new(level, world)
	if abilities.error:
		push_error("%s: %s" % [level.name, abilities.error])
		return null
	var made := FootholdController.new()
	var handle: int = FootholdNative.controller_create(world._handle.id, abilities.to_native())
	made._handle = Handle.new(Handle.Kind.CONTROLLER, handle, [abilities])
	made._world = world
	made._abilities = abilities
	var first: Variant = FootholdNative.controller_spawn(handle, spawn, 0)
	if first == null:
		return null
	made.state = FootholdState.new(world, abilities, first, FootholdNative.controller_report(handle, first, 0))
	return made


## Runs one tick, with the level's abilities, and gives its events.
func step(input: FootholdInput) -> Array[FootholdEvent]:
	var events: Array[FootholdEvent] = []
	var after: Variant = FootholdNative.controller_step(_handle.id, state._state, input._to_native(), tick)
	if after == null:
		return events
	state = FootholdState.new(_world, _abilities, after.state, after.ground)
	tick += 1
	var event_at := func(index: int) -> Variant: return FootholdNative.controller_event(_handle.id, index)
	for event: Dictionary in Api.list(event_at):
		events.append(FootholdEvent.new(_world, event))
	return events
