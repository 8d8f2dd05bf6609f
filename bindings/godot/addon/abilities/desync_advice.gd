extends RefCounted
# Says where to look when a client and its server disagree.

const Scripts := preload("../core/scripts.gd")
# What usually does it, as a pattern in a line of code.
const SUSPECTS: Dictionary[String, String] = {
	r"\b(rand[if]\w*\(|RandomNumberGenerator|pick_random|shuffle)": "draws a random number",
	r"\bInput\.": "reads this computer's keys, and not the tick's input",
	r"\b(Time|OS|Engine|DisplayServer)\.": "reads this computer's clock or state, and not the tick",
	r"\bstatic\s+var\b": "keeps a static variable, which is not rolled back",
	r"\b(set_meta|get_meta)\(": "keeps metadata, which is not rolled back",
	r"\bawait\b": "waits, while a tick must end at once",
	r"\b\d+\.\d|\b(float|Vector2|sin|cos|tan|atan2?|pow|exp|log)\b": "computes in floating point",
}


static func explain(scripts: Array[Script], tick: int) -> String:
	var text := "Desync by tick %d: the same state and input gave the server another result." % tick
	if scripts.is_empty():
		return text + " No ability runs here: check that none runs there, and that both have the same Foothold."
	var findings := PackedStringArray()
	for script in scripts:
		while script not in [null, FootholdAbility, FootholdRoomAbility]:
			findings += _suspects_in(script)
			script = script.get_base_script()
	if findings:
		return text + " Look at these lines:\n" + "\n".join(findings)
	text += " Check that the server runs the same %s," % ", ".join(scripts.map(Scripts.name_of))
	return text + " and that they read only their tick, their own variables and constants."


# An exported game has no source, and so no findings.
static func _suspects_in(script: Script) -> PackedStringArray:
	var findings := PackedStringArray()
	var not_code := RegEx.create_from_string("\"[^\"]*\"|'[^']*'|#.*")
	var lines := script.source_code.split("\n")
	for pattern in SUSPECTS:
		var suspect := RegEx.create_from_string(pattern)
		for index in lines.size():
			if suspect.search(not_code.sub(lines[index], "", true)):
				var place := "%s:%d" % [Scripts.name_of(script), index + 1]
				findings.append("  %s %s: %s" % [place, SUSPECTS[pattern], lines[index].strip_edges()])
	return findings
