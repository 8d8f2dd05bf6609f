extends RefCounted
# Keeps scripts' variables in the memory that the simulation sends and rolls back.

const Scripts := preload("../core/scripts.gd")
const TYPES: Array[int] = [TYPE_INT, TYPE_BOOL, TYPE_VECTOR2I, TYPE_PACKED_INT32_ARRAY]


class Variable:
	var holder: RefCounted
	var name: StringName
	var type: int
	# In bytes.
	var offset: int
	# That memory starts at zero, so each integer is kept XOR its first value.
	var first: PackedInt32Array
	var loaded: Variant


var _capacity: int
var _used := 0
var _variables: Dictionary[StringName, Variable] = {}
var _in_order: Array[Variable] = []
var _reported := {}


func _init(integers: int) -> void:
	_capacity = integers


# Gives why the script's variables cannot be kept, or nothing.
func add_all(holder: RefCounted) -> String:
	for property in holder.get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			var problem := _add(holder, property.name, property.type)
			if problem:
				return '%s: the variable "%s" %s' % [Scripts.name_of(holder.get_script()), property.name, problem]
	return ""


# Differs between two layouts that cannot play together.
func describe() -> String:
	var to_text := func(each: Variable) -> String: return "%s %d %s" % [each.name, each.type, each.first]
	return ";".join(_in_order.map(to_text))


func load_all(memory: PackedByteArray) -> void:
	for variable in _in_order:
		variable.loaded = _decode(variable, memory)
		variable.holder.set(variable.name, variable.loaded)


# Into the memory that was last loaded. Gives whether that may have changed.
func store_all(memory: PackedByteArray) -> bool:
	var has_changed := false
	for variable in _in_order:
		var value: Variant = variable.holder.get(variable.name)
		# An array is changed in place, and so always equals what was loaded.
		if variable.type == TYPE_PACKED_INT32_ARRAY or value != variable.loaded:
			_encode(variable, value, memory)
			has_changed = true
	return has_changed


func read(name: StringName, memory: PackedByteArray) -> Variant:
	return _decode(_variables[name], memory) if _has(name) else null


func write(name: StringName, value: Variant, memory: PackedByteArray) -> bool:
	if not _has(name):
		return false
	if typeof(value) != _variables[name].type:
		push_error('The variable "%s" needs a value of type %s.' % [name, type_string(_variables[name].type)])
		return false
	_encode(_variables[name], value, memory)
	return true


# Its first byte, and the one after its last.
func span_of(name: StringName) -> Vector2i:
	return Vector2i(0, 4 * _variables[name].first.size()) + Vector2i.ONE * _variables[name].offset


func _has(name: StringName) -> bool:
	if name not in _variables:
		push_error('No such ability has a variable "%s". There are: %s' % [name, ", ".join(_variables.keys())])
	return name in _variables


func _add(holder: RefCounted, name: StringName, type: int) -> String:
	if type not in TYPES:
		var found := "has no type" if type == TYPE_NIL else "is a " + type_string(type)
		return found + ". Make it a const, or else an int, a bool, a Vector2i or a PackedInt32Array."
	if name in _variables:
		return "is in another ability too"
	var variable := Variable.new()
	variable.holder = holder
	variable.name = name
	variable.type = type
	variable.offset = 4 * _used
	variable.first = _integers_of(holder.get(name)).duplicate()
	_used += variable.first.size()
	_variables[name] = variable
	_in_order.append(variable)
	return "" if _used <= _capacity else "does not fit: all together have %d integers" % _capacity


static func _integers_of(value: Variant) -> PackedInt32Array:
	match typeof(value):
		TYPE_VECTOR2I:
			return [value.x, value.y]
		TYPE_PACKED_INT32_ARRAY:
			return value
	return [int(value)]


func _decode(variable: Variable, memory: PackedByteArray) -> Variant:
	match variable.type:
		TYPE_INT:
			return memory.decode_s32(variable.offset) ^ variable.first[0]
		TYPE_BOOL:
			return memory.decode_s32(variable.offset) != variable.first[0]
	var integers := variable.first.duplicate()
	for index in integers.size():
		integers[index] ^= memory.decode_s32(variable.offset + 4 * index)
	if variable.type == TYPE_VECTOR2I:
		return Vector2i(integers[0], integers[1])
	return integers


func _encode(variable: Variable, value: Variant, memory: PackedByteArray) -> void:
	var integers := _integers_of(value)
	if integers.size() != variable.first.size():
		_report(variable, "must keep its size of %d" % variable.first.size())
	elif variable.type == TYPE_INT and integers[0] != value:
		_report(variable, "cannot hold %d, since only 32 bits are kept" % value)
	for index in mini(integers.size(), variable.first.size()):
		memory.encode_s32(variable.offset + 4 * index, integers[index] ^ variable.first[index])


# Once, and not on every tick.
func _report(variable: Variable, problem: String) -> void:
	if variable.name not in _reported:
		_reported[variable.name] = true
		push_error('%s: the variable "%s" %s' % [Scripts.name_of(variable.holder.get_script()), variable.name, problem])
