@tool
extends RefCounted
# Owns one handle of the C API, and destroys it with the last reference. A caller keeps a reference
# in a local variable during a call, so that a callback which drops the handle cannot destroy it in use.

enum Kind { WORLD, CONTROLLER, CLIENT, SERVER, MEMORY_NETWORK, GIZMOS, KEY, RECORDER }

var id: int
var _kind: Kind
# The object that the handle's callbacks go to, which must outlive it.
var _callbacks: Array[RefCounted]


func _init(kind: Kind, handle: int, callbacks: Array[RefCounted] = []) -> void:
	_kind = kind
	id = handle
	_callbacks = callbacks


func _notification(what: int) -> void:
	if what != NOTIFICATION_PREDELETE:
		return
	match _kind:
		Kind.WORLD:
			FootholdNative.world_destroy(id)
		Kind.CONTROLLER:
			FootholdNative.controller_destroy(id)
		Kind.CLIENT:
			FootholdNative.client_destroy(id)
		Kind.SERVER:
			FootholdNative.server_destroy(id)
		Kind.MEMORY_NETWORK:
			FootholdNative.memory_network_destroy(id)
		Kind.GIZMOS:
			FootholdNative.gizmos_destroy(id)
		Kind.KEY:
			FootholdNative.key_destroy(id)
		Kind.RECORDER:
			FootholdNative.recorder_destroy(id)
