@tool
extends RefCounted
# Questions about a game's own scripts.


static func inherits(script: Script, base: Script) -> bool:
	while script != null and script != base:
		script = script.get_base_script()
	return script != null


# The list has a method once for each script in the chain that defines it.
static func overrides(script: Script, method: StringName) -> bool:
	var is_it := func(each: Dictionary) -> bool: return each.name == method
	return script.get_script_method_list().filter(is_it).size() > 1


static func name_of(script: Script) -> String:
	return script.resource_path if script.resource_path else "a script with no file"


# Why `new()` would not give a `base`, or nothing.
static func problem_with(script: Script, base: Script) -> String:
	if not inherits(script, base):
		return "%s must compile, and extend %s" % [name_of(script), base.get_global_name()]
	if not Engine.is_editor_hint() and not script.can_instantiate():
		return "%s does not compile" % name_of(script)
	for method: Dictionary in script.get_script_method_list():
		if method.name == "_init" and len(method.args) > len(method.default_args):
			return "%s: _init cannot need arguments" % name_of(script)
	return ""
