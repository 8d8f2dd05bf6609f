#!/usr/bin/python3
"""Writes bindings/web/src/generated/api.ts: the types of bindings/api.json, their layouts in 32-bit WebAssembly, and a
class of calls for each handle. It covers the functions in bindings/web/module/exports.txt.
"""

import json
import re
from pathlib import Path
from typing import Any

BINDINGS = Path(__file__).resolve().parent.parent
Description = dict[str, Any]

# For each C type: its codec in codecs.ts, its type, and its size.
SCALARS = {
    "int8_t": ("int8", "number", 1), "uint8_t": ("uint8", "number", 1), "int32_t": ("int32", "number", 4),
    "uint32_t": ("uint32", "number", 4), "size_t": ("uint32", "number", 4), "uint64_t": ("count", "number", 8),
    "double": ("float64", "number", 8), "foothold_bool": ("bool", "boolean", 4),
    "foothold_tick": ("tick", "number", 8), "foothold_time": ("time", "number", 8), "char*": ("text", "string", 4),
    "foothold_player_id": ("playerId", "bigint | null", 8), "foothold_object_id": ("objectId", "bigint | null", 8),
    "foothold_game_state": ("ints(32)", "Int32Array", 128), "foothold_room_data": ("ints(1024)", "Int32Array", 4096),
    "flag": ("flag", "boolean", 1), "hash": ("uint64", "bigint", 8), "address": ("uint32", "number", 4),
}
# What a field or a parameter means, where its C type does not say.
MEANINGS = {
    "state.mode": "FOOTHOLD_MODE", "event.type": "FOOTHOLD_EVENT", "event.foot": "FOOTHOLD_FOOT",
    "shape.kind": "FOOTHOLD_SHAPE", "shape.geometry": "FOOTHOLD_GEOMETRY", "object.kind": "FOOTHOLD_OBJECT",
    "level_object.kind": "FOOTHOLD_OBJECT", "client_info.status": "FOOTHOLD_STATUS",
    "client_info.reason": "FOOTHOLD_REASON", "reason_text.reason": "FOOTHOLD_REASON",
    "client_event.kind": "FOOTHOLD_CLIENT", "state_hash.hash": "hash",
    **{f"state.{name}": "flag" for name in ("grounded", "crouched", "in_water", "upside_down")},
}
# Names that would be vague, or would hide the browser's own.
RENAMED = {
    "FOOTHOLD_EVENT": "EventType", "FOOTHOLD_SHAPE": "ShapeKind", "FOOTHOLD_OBJECT": "ObjectKind",
    "FOOTHOLD_CLIENT": "ClientEventKind", "foothold_event": "TickEvent", "foothold_object": "ObjectView",
}
HANDLES = ["world", "controller", "ability", "room_tick", "client"]
# Calls that deal in addresses and handles, or that a class of the package adds to. Each gets the prefix `raw`.
WRAPPED = re.compile(r".*_(get_info|get_stats|destroy)|world_shape|client_(update|set_input|event|message|self|other|"
                     r"world|controller|add_local_player|send)")
UPDATED_IN_PLACE = re.compile(r"controller_(step|teleport|set_spawn|set_profile|launch|respawn)\.state")


def short(name: str) -> str:
    return name.lower().removeprefix("foothold_")


def camel(name: str) -> str:
    return re.sub(r"_(.)", lambda match: match[1].upper(), name)


def type_name(name: str) -> str:
    return RENAMED.get(name) or camel("_" + short(name))


def comment(item: Description) -> str:
    text = item.get("doc", "").replace("`FOOTHOLD_NONE`", "Null or false").replace("`FOOTHOLD_OK`", "True")
    text = re.sub(r"`FOOTHOLD_NO_(PLAYER|OBJECT)`", "null", text)
    return f"/** {text} */\n" if text else ""


class Writer:
    def __init__(self, api: Description, exported: list[str]) -> None:
        self.enums = {each["name"]: each for each in api["enums"]}
        self.structs = {each["name"]: each for each in api["structs"] if not each.get("union")}
        self.functions = [each for each in api["functions"] if each["name"] in exported]
        self.known = {name: (f"c.{codec}", kind, size) for name, (codec, kind, size) in SCALARS.items()}
        self.alignments = {name: min(size, 8) for name, (_, _, size) in SCALARS.items()}
        self.declarations: list[str] = []

    def describe(self, name: str, place: str = "") -> tuple[str, str, int]:
        """A type's codec, its TypeScript and its size. Each is declared when it is first needed."""
        meaning = MEANINGS.get(place, name)
        if meaning in self.enums:
            storage, _, size = self.known[name]
            return f"c.named({storage}, {self.declare_enum(meaning)})", type_name(meaning), size
        if meaning in self.structs and meaning not in self.known:
            self.declare_struct(self.structs[meaning])
        return self.known["address" if meaning.endswith("*") and meaning != "char*" else meaning]

    def declare_enum(self, name: str) -> str:
        kind, constant = type_name(name), name.removeprefix("FOOTHOLD_") + "_NAMES"
        names = [each["name"].removeprefix(name + "_").lower() for each in self.enums[name]["values"]]
        text = f"export const {constant} = {json.dumps(names)} as const;\n"
        text += f"export type {kind} = (typeof {constant})[number];"
        if text not in self.declarations:
            self.declarations.append(text)
        return constant

    def declare_struct(self, struct: Description) -> None:
        name, members, layout, offset, widest = struct["name"], "", [], 0, 1
        for field in struct["fields"]:
            stored = field.get("type", "address")
            codec, kind, size = self.describe(stored, f"{short(name)}.{field['name']}")
            alignment = self.alignments.get(stored, 4)
            if "length" in field:
                codec, kind, size = f"c.bytes({field['length']})", "Uint8Array", field["length"]
            offset, widest = -(-offset // alignment) * alignment, max(widest, alignment)
            if field["name"] not in ("size", "reserved", "spare"):
                members += f"{comment(field)}{camel(field['name'])}: {kind};\n"
                layout.append(f"['{camel(field['name'])}', {offset}, {codec}]")
            offset += size
        size, kind = -(-offset // widest) * widest, type_name(name)
        is_sized = json.dumps(struct["fields"][0]["name"] == "size")
        self.declarations.append(
            f"{comment(struct)}export interface {kind} {{\n{members}}}\n"
            "/** @internal */\n"
            f"export const {kind}Codec = c.struct<{kind}>({size}, {is_sized}, [{', '.join(layout)}]);")
        self.known[name], self.alignments[name] = (f"{kind}Codec", kind, size), widest

    def parameter(self, function: str, parameter: Description) -> tuple[str, str, str]:
        """Whether it goes `in`, `out` or `both` ways, its codec, and its type."""
        name, place = parameter["type"], f"{function}.{parameter['name']}"
        target = name.removesuffix("*")
        if name == "foothold_room_data**":
            return "out", "c.behind(c.ints(1024))", "Int32Array"
        if name == "foothold_abilities*":
            return "in", *self.describe("address")[:2]
        if name in ("char*", "void*") or target not in {*self.known, *self.structs} and not target.endswith("*"):
            return "in", *self.describe(name, place)[:2]
        codec, kind, _ = self.describe(target, place)
        if UPDATED_IN_PLACE.fullmatch(place):
            return "both", codec, kind
        if name == target or parameter.get("const") and not target.endswith("*"):
            is_partial = name != target and target in self.structs and target != "foothold_state"
            return "in", codec, f"Partial<{kind}>" if is_partial else kind
        return "out", codec, kind

    def method(self, function: Description, handle: str) -> str:
        whole = short(function["name"])
        parameters = [(camel(each["name"]), *self.parameter(whole, each)) for each in function["parameters"]]
        signature = ", ".join(f"['{name}', '{way}', {codec}]" for name, way, codec, _ in parameters)
        constant = whole.upper()
        self.declarations.append(f"const {constant}: Signature = ['{function['name']}', [{signature}]];")

        given = [(name, kind) for name, way, _, kind in parameters[1 if handle else 0:] if way != "out"]
        answers = [(name, kind) for name, way, _, kind in parameters if way == "out"]
        answer = "{" + "; ".join(f"{name}: {kind}" for name, kind in answers) + "}"
        answer = answers[0][1] if len(answers) == 1 else answer
        name = whole.removeprefix(handle + "_")
        verb, result = "call", f"({answer}) | null" if answers else "boolean"
        if given and given[-1][0] == "index" and whole != "controller_spawn":
            verb, result, name, given = "list", f"({answer})[]", name + "s", given[:-1]
        elif function["returns"] == "char*":
            verb, result = "callForText", "string"
        name = "protected " + camel("raw_" + name) if handle and WRAPPED.fullmatch(whole) else camel(name)
        arguments = ", ".join((["this.handle"] if handle else []) + [name for name, _ in given])
        return (f"{comment(function)}{name}({', '.join(f'{name}: {kind}' for name, kind in given)}): {result} {{\n"
                f"return this.caller.{verb}({constant}, [{arguments}]) as {result};\n}}\n")

    def calls(self, handle: str) -> str:
        def handle_of(function: Description) -> str:
            first = short(function["parameters"][0]["type"]).removesuffix("*") if function["parameters"] else ""
            return first if first in HANDLES and not function["name"].endswith("_create") else ""

        methods = "".join(self.method(each, handle) for each in self.functions if handle_of(each) == handle)
        members = "protected readonly caller: Caller" + (", /** @internal */ readonly handle: number" if handle else "")
        return f"export class {type_name(handle or 'free')}Calls {{\nconstructor({members}) {{}}\n{methods}}}"

    def text(self) -> str:
        classes = [self.calls(handle) for handle in ["", *HANDLES]]
        for struct in ("foothold_abilities", "foothold_transport_event"):
            self.describe(struct)
        head = ["// Written by bindings/generate/typescript.py, from the C headers. Times are in milliseconds.",
                "import type { Caller, Signature } from '../caller.js';\nimport * as c from '../codecs.js';"]
        return "\n".join(head + self.declarations + classes) + "\n"


if __name__ == "__main__":
    web = BINDINGS / "web"
    writer = Writer(json.loads((BINDINGS / "api.json").read_text()), (web / "module/exports.txt").read_text().split())
    (web / "src/generated").mkdir(exist_ok=True)
    (web / "src/generated/api.ts").write_text(writer.text())
