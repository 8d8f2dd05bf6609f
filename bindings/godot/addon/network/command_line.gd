extends RefCounted
# The flags with which one project starts as a server, a host or a guest.


static func has(flag: String) -> bool:
	return value_of(flag) != null


# The text in "--flag=text" or "--flag text", which may be empty. Null without the flag.
static func value_of(flag: String) -> Variant:
	var arguments := OS.get_cmdline_args() + OS.get_cmdline_user_args()
	for index in arguments.size():
		if arguments[index].begins_with(flag + "="):
			return arguments[index].trim_prefix(flag + "=")
		if arguments[index] == flag:
			var has_value := index + 1 < arguments.size() and not arguments[index + 1].begins_with("-")
			return arguments[index + 1] if has_value else ""
	return null


static func is_dedicated_server() -> bool:
	return has("--server") or OS.has_feature("dedicated_server")
