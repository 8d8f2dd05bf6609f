#!/usr/bin/env python3
"""Usage: bindings/generate/godot_glue.py FOLDER

Writes the C++ that offers the C API to GDScript, from bindings/api.json: FOLDER/glue.inc and FOLDER/methods.inc.

`foothold_client_self` becomes `FootholdNative.client_self`, if one of the add-on's scripts calls that. A struct is a
Dictionary, a handle an int, and raw memory a PackedByteArray. What C gives through pointers is the result: one value,
or a Dictionary of several, or null for FOOTHOLD_NONE. Any other function gives whether it was FOOTHOLD_OK.
A struct's callback is set with `true`, and calls the method of its name on the object `user`.
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

BINDINGS = Path(__file__).resolve().parent.parent
HAND_WRITTEN = {"ability_set_game_state", "room_tick_set_data", "client_message"}
# Their `state` is read, and then given back.
CHANGE_STATE = {"controller_step", "controller_teleport", "controller_launch", "controller_respawn"}
READERS = {"foothold_bool": "to_bool", "double": "to_double", "foothold_vector": "to_vector",
           "foothold_point": "to_point", "void*": "to_user"}

Entry = dict[str, Any]


class Writer:
    def __init__(self, api: Entry) -> None:
        self.functions = {each["name"].removeprefix("foothold_"): each for each in api["functions"]}
        self.handles = {each["name"] for each in api["handles"]}
        self.unions = {each["name"] for each in api["structs"] if each.get("union")}
        self.structs = {each["name"]: each["fields"] for each in api["structs"]
                        if each["name"] not in {*self.unions, *READERS}}
        self.aliases = {each["name"] for each in api["aliases"]}
        self.names: list[str] = []
        # By name, each after those that it calls.
        self.definitions: dict[str, str] = {}

    def name(self, text: str) -> str:
        if text not in self.names:
            self.names.append(text)
        return f"names[{self.names.index(text)}] /* {text} */"

    def is_integer(self, kind: str) -> bool:
        return kind in self.aliases or re.fullmatch(r"u?int\d+_t|size_t", kind) is not None

    def blank(self, kind: str) -> str:
        sized = kind in self.structs and self.structs[kind][0]["name"] == "size"
        return f"FOOTHOLD_INIT({kind})" if sized else "{}"

    def to_script(self, kind: str, value: str) -> str | None:
        """The Variant for a C expression, or None for a type that scripts are not given."""
        target = kind.removesuffix("*")
        if kind == "foothold_bool":
            return f"to_variant({value} != 0)"
        if kind in ("double", "char*", "foothold_vector", "foothold_point") or self.is_integer(kind):
            return f"to_variant({value})"
        if target in self.handles:
            return f"from_handle({value})"
        whole = value if kind == target else f"(*{value})"
        if target in self.unions:
            return f"Variant::bytes(&{whole}, sizeof({target}))"
        if target in self.structs:
            self.define_writer(target)
            return f"write_{target}({whole})"
        return None

    def from_script(self, kind: str, value: str, place: str) -> str | None:
        """The C value of a Variant, or None for a type that scripts cannot give."""
        target, arguments = kind.removesuffix("*"), f'{value}, "{place}"'
        if kind in READERS:
            return f"{READERS[kind]}({arguments})"
        if self.is_integer(kind):
            return f"to_integer<{kind}>({arguments})"
        if kind == "char*":
            return f"scratch.text({arguments})"
        if target in self.handles:
            return f"to_handle<{target}>({arguments})"
        if kind != target:
            pointee = self.from_script(target, value, place)
            return pointee and f"(({value}).is_nil() ? nullptr : scratch.keep({pointee}))"
        if kind in self.unions:
            return f'[&] {{ {kind} made{{}}; copy_bytes({value}, &made, sizeof(made), "{place}"); return made; }}()'
        if kind in self.structs:
            self.define_reader(kind)
            return f"read_{kind}({arguments}, scratch)"
        return None

    def fields(self, struct: str) -> list[Entry]:
        return [field for field in self.structs[struct] if field["name"] not in ("size", "reserved")]

    def define_writer(self, struct: str) -> None:
        lines = ["Variant table = Variant::empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);"]
        for field in self.fields(struct):
            value = f"value.{field['name']}"
            converted: str | None
            if "length" in field:
                converted = f"Variant::bytes({value}, sizeof({value}))"
            elif field["name"] == "points":
                converted = f"to_array({value}, value.point_count, [](auto each) {{ return to_variant(each); }})"
            else:
                converted = self.to_script(field["type"], value)
            if converted:
                lines.append(f"table.set({self.name(field['name'])}, {converted});")
        self.define(f"Variant write_{struct}(const {struct}& value)", [*lines, "return table;"])

    def define_reader(self, struct: str) -> None:
        lines = [f"{struct} value = {self.blank(struct)};", "Fields fields(table, place);"]
        for field in self.fields(struct):
            value, place = f"value.{field['name']}", f"{struct.removeprefix('foothold_')}.{field['name']}"
            if "callback" in field:
                statement = f'if (to_bool(*given, "{place}")) {value} = {self.callback(field)}'
            elif "length" in field:
                statement = f'copy_bytes(*given, {value}, sizeof({value}), "{place}")'
            elif field["name"] == "profiles":
                statement = f'{value} = scratch.texts(*given, value.profile_count, "{place}")'
            elif converted := self.from_script(field["type"], "*given", place):
                statement = f"{value} = {converted}"
            else:
                continue
            lines.append(f"if (const auto given = fields.take({self.name(field['name'])})) {{ {statement}; }}")
        head = f"{struct} read_{struct}(const Variant& table, const char* place, [[maybe_unused]] Scratch& scratch)"
        self.define(head, [*lines, "fields.finish();", "return value;"])

    def callback(self, field: Entry) -> str:
        user, *rest = parameters = field["callback"]["parameters"]
        arguments, returned = [], ""
        for each in rest:
            if each["type"] == "void**":
                returned = f", {each['name']}"
            elif each["type"] == "void*":
                arguments.append(f"Variant::bytes({each['name']}, length)")
            elif each["name"] != "length":
                arguments.append(self.to_script(each["type"], each["name"]) or "Variant()")
        declared = ", ".join(f"{'const ' * ('const' in each)}{each['type']} {each['name']}" for each in parameters)
        call = f"call_script({user['name']}, {self.name(field['name'])}, {{{', '.join(arguments)}}}{returned})"
        return f"[]({declared}) {{ {'' if field['callback']['returns'] == 'void' else 'return '}{call}; }}"

    def define(self, head: str, lines: list[str]) -> None:
        self.definitions.setdefault(head, "".join([head, " {\n", *(f"  {line}\n" for line in lines), "}\n"]))

    def method(self, name: str) -> str:
        """Defines it, and returns its row of the table."""
        function = self.functions[name]
        lines, passed = ["[[maybe_unused]] Scratch scratch;"], []
        answers: dict[str, str | None] = {}
        taken, makes_handle = 0, False
        parameters = list(function["parameters"])
        while parameters:
            each = parameters.pop(0)
            kind, key, argument = each["type"], each["name"], f"*arguments[{taken}]"
            target, local, place = kind.removesuffix("*"), f"c_{key}", f"{name}: {key}"
            is_answer = kind != target and "const" not in each and target not in self.handles
            following = [other["name"] for other in parameters[:2]]
            if kind == "void*":
                lines.append(f'const auto {local} = to_bytes({argument}, "{place}");')
                passed += [f"{local}.data()", f"{local}.size()"]
                del parameters[0]
                taken += 1
            elif following == ["capacity", "count"]:
                # Such a list is of a room's characters.
                lines += [f"std::vector<{target}> {local}(FOOTHOLD_MAX_CHARACTERS, {target}{self.list_blank(target)});",
                          "int32_t count = 0;"]
                passed += [f"{local}.data()", "FOOTHOLD_MAX_CHARACTERS", "&count"]
                convert = f"[](const {target}& each) {{ return {self.to_script(target, 'each')}; }}"
                answers[key] = f"to_array({local}.data(), std::min<size_t>(count, {local}.size()), {convert})"
                del parameters[:2]
            elif kind == "char*" and is_answer:
                lines.append(f"char {local}[FOOTHOLD_MAX_TOKEN_BYTES] = {{}};")
                passed += [local, f"sizeof({local})"]
                answers[key] = f"to_variant({local})"
                del parameters[0]
            elif is_answer:
                is_handle = target.removesuffix("*") in self.handles
                makes_handle |= is_handle
                first: str | None = self.blank(target)
                if key == "state" and name in CHANGE_STATE:
                    first = self.from_script(target, argument, place)
                    taken += 1
                lines.append(f"{'const ' * ('*' in target and not is_handle)}{target} {local} = {first};")
                passed.append(f"&{local}")
                answers[key] = self.to_script(target, local)
            else:
                lines.append(f"const auto {local} = {self.from_script(kind, argument, place)};")
                passed.append(local)
                taken += 1
        lines += self.result(function, f"{function['name']}({', '.join(passed)})", answers)
        self.define(f"Variant {name}([[maybe_unused]] Arguments arguments)", lines)
        return f'{{"{name}", {taken}, {name}, {str(not makes_handle).lower()}}},\n'

    def list_blank(self, kind: str) -> str:
        return f"({self.blank(kind)})" if kind in self.structs else "{}"

    def result(self, function: Entry, call: str, answers: dict[str, str | None]) -> list[str]:
        if function["returns"] != "foothold_result":
            return [f"return to_variant({call});"]
        if not answers:
            return [f"return to_variant(succeeded({call}));"]
        lines = [f"if (!succeeded({call})) return {{}};"]
        if len(answers) == 1:
            return [*lines, f"return {next(iter(answers.values()))};"]
        lines.append("Variant answers = Variant::empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);")
        lines += [f"answers.set({self.name(key)}, {answer});" for key, answer in answers.items()]
        return [*lines, "return answers;"]


def methods_called() -> list[str]:
    scripts = (path.read_text(encoding="utf-8") for path in (BINDINGS / "godot" / "addon").rglob("*.gd"))
    return sorted({name for text in scripts for name in re.findall(r"\bFootholdNative\.(\w+)\(", text)} - HAND_WRITTEN)


def write_if_changed(path: Path, text: str) -> None:
    if not path.exists() or path.read_text() != text:
        path.write_text(text)


def main(arguments: list[str]) -> int:
    if len(arguments) != 1 or not Path(arguments[0]).is_dir():
        print(__doc__, file=sys.stderr)
        return 2
    writer = Writer(json.loads((BINDINGS / "api.json").read_text(encoding="utf-8")))
    called = methods_called()
    if unknown := [name for name in called if name not in writer.functions]:
        print(f"The add-on calls FootholdNative.{unknown[0]}, which the C API does not have", file=sys.stderr)
        return 1
    table = "".join(map(writer.method, called))
    names = f"constexpr const char* kNames[] = {{{', '.join(map(json.dumps, writer.names))}}};\n"
    write_if_changed(Path(arguments[0]) / "glue.inc", "\n".join([names, *writer.definitions.values()]))
    write_if_changed(Path(arguments[0]) / "methods.inc", table)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
