"""Writes the C# declarations and layouts from the description of the C API. The classes over them are by hand."""

import re
import textwrap
from collections.abc import Iterator
from typing import Any

Description = dict[str, Any]

PRIMITIVES = {
    "void": "void", "char": "byte", "double": "double", "size_t": "UIntPtr", "int8_t": "sbyte", "uint8_t": "byte",
    "int32_t": "int", "uint32_t": "uint", "int64_t": "long", "uint64_t": "ulong",
}  # fmt: skip
ENUMS = {
    "FOOTHOLD_ATTENDANCE": "AttendanceKind",
    "FOOTHOLD_CHANNEL": "Channel", "FOOTHOLD_CLIENT": "ClientEventKind", "FOOTHOLD_ERROR": "ErrorCode",
    "FOOTHOLD_EVENT": "CharacterEventType", "FOOTHOLD_FOOT": "Foot", "FOOTHOLD_GEOMETRY": "ShapeGeometry",
    "FOOTHOLD_GIZMO": "GizmoKind", "FOOTHOLD_MODE": "MoveMode", "FOOTHOLD_NOTICE": "NoticeKind",
    "FOOTHOLD_OBJECT": "ObjectKind", "FOOTHOLD_REASON": "Reason", "FOOTHOLD_SHAPE": "ShapeKind",
    "FOOTHOLD_STATUS": "ClientStatus", "FOOTHOLD_TRANSPORT": "TransportEventKind",
}  # fmt: skip
INTERNAL_ENUMS = {"ClientEventKind"}
# The structs that a game sees. Each is partial, and has its properties by hand. Any other is `NativeName`.
PUBLIC = {
    "foothold_area": "FixedArea", "foothold_character_hit": "CharacterHit", "foothold_client_stats": "ClientStats",
    "foothold_divergence": "Divergence", "foothold_game_state": "GameState", "foothold_gizmo": "Gizmo",
    "foothold_ground": "GroundReport", "foothold_input": "CharacterInput", "foothold_landing": "Landing",
    "foothold_prop": "Prop", "foothold_ray_hit": "RayHit", "foothold_recorder_stats": "RecorderStats",
    "foothold_server_stats": "ServerStats", "foothold_state": "CharacterState", "foothold_vector": "FixedVec",
    "foothold_crate": "Crate", "foothold_level_object": "LevelObject", "foothold_object": "ObjectView",
    "foothold_projectile": "Projectile", "foothold_projectile_hit": "ProjectileHit", "foothold_room_data": "RoomData",
}  # fmt: skip
# A public struct's field is public and read-only, unless it needs converting or is named here.
WRITABLE = re.compile(
    r"CharacterInput\.|FixedVec\.|FixedArea\.|CharacterState\.(frozen_until|game)$|(Crate|Projectile)\.(?!id|start)"
)
PRIVATE = re.compile(
    r"\.reserved$|CharacterState\.(held_buttons|mode|facing|grounded|profile)$|Prop\.angle$"
    r"|CharacterState\.(crouched|in_water|upside_down|extra_gravity)$"
    r"|\.(on_character|on_object|owner)$|ProjectileHit\.(character|crate)$"
)
CONVERTED = {"foothold_bool", "foothold_time", "foothold_point"}
FIELD_TYPES = {
    "Gizmo.kind": "GizmoKind", "GroundReport.edge": "Side", "GroundReport.wall": "Side",
    "LevelObject.kind": "ObjectKind", "ObjectView.kind": "ObjectKind",
}  # fmt: skip
KEYWORDS = {"event", "out", "ref", "base", "string", "params", "object"}

HEAD = """// Generated from the C headers by bindings/generate. Do not edit.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Foothold.Interop;

// The library writes, or only reads, many of these fields.
#pragma warning disable 169, 649
"""
LIBRARY = """#if UNITY_IOS && !UNITY_EDITOR
const string Library = "__Internal";
#elif FOOTHOLD_DEDICATED && FOOTHOLD_WINDOW
const string Library = "foothold_window";
#elif FOOTHOLD_DEDICATED
const string Library = "foothold_dedicated";
#else
const string Library = "foothold";
#endif
const CallingConvention Cdecl = CallingConvention.Cdecl;"""


def pascal(name: str) -> str:
    return name.title().replace("_", "")


def camel(name: str) -> str:
    return "@" + name if name in KEYWORDS else name[0] + pascal(name)[1:]


def summary(item: Description) -> Iterator[str]:
    if "doc" in item:
        text = item["doc"].replace("&", "&amp;").replace("<", "&lt;")
        yield "/// <summary>" + re.sub(r"`([^`]*)`", r"<c>\1</c>", text) + "</summary>"


def block(head: str, lines: Iterator[str] | list[str]) -> Iterator[str]:
    yield from (head, "{", textwrap.indent("\n".join(lines), "    "), "}")


class Writer:
    def __init__(self, api: Description) -> None:
        self.api = api
        self.names = PRIMITIVES | {alias["name"]: PRIMITIVES[alias["type"]] for alias in api["aliases"]}
        for struct in api["structs"]:
            self.names[struct["name"]] = "Native" + pascal(struct["name"].removeprefix("foothold_"))
        self.names |= PUBLIC | {"foothold_point": "Point"}
        self.handles = {handle["name"] for handle in api["handles"]}

    def type_of(self, text: str) -> str:
        """A handle, a string and a `void*` are each an `IntPtr`."""
        name = text.rstrip("*")
        stars = text.removeprefix(name)
        if stars and (name in self.handles or name in ("void", "char")):
            return "IntPtr" + stars[1:]
        return self.names[name] + stars

    def parameter(self, parameter: Description) -> str:
        kind = self.type_of(parameter["type"])
        if parameter["type"] == "char*":
            kind = "[MarshalAs(UnmanagedType.LPUTF8Str)] string" if "const" in parameter else "byte*"
        if parameter["name"] == "data":
            kind = parameter["type"].replace("void", "byte")
        return f"{kind} {camel(parameter['name'])}"

    def signature(self, name: str, function: Description) -> str:
        return f"{self.type_of(function['returns'])} {name}({', '.join(map(self.parameter, function['parameters']))});"

    def enum(self, enum: Description) -> Iterator[str]:
        name, prefix = ENUMS[enum["name"]], enum["name"] + "_"
        values = [value for value in enum["values"] if value["name"].startswith(prefix)]
        members = [f"{pascal(value['name'].removeprefix(prefix))} = {value['value']}" for value in values]
        yield from summary(enum)
        head = f"{'internal' if name in INTERNAL_ENUMS else 'public'} enum {name}"
        yield from block(head, textwrap.wrap(", ".join(members).replace(" = ", "\0"), 100))

    def field(self, owner: str, field: Description, is_public: bool) -> Iterator[str]:
        name, path = field["name"], f"{owner}.{field['name']}"
        if "callback" in field:
            yield "[UnmanagedFunctionPointer(CallingConvention.Cdecl)]"
            yield "public delegate " + self.signature(pascal(name) + "Callback", field["callback"])
            yield f"public IntPtr {pascal(name)};"
            return
        kind = FIELD_TYPES.get(path) or self.type_of(field["type"].replace("**", "*"))
        # C# counts in signed numbers.
        if re.search("(^size|_count|^reserved)$", name) or (owner.endswith("Stats") and kind == "ulong"):
            kind = kind.removeprefix("u")
        if not is_public:
            yield f"public {kind} {pascal(name)};"
        elif "length" in field:
            yield f"fixed {kind} {camel(name)}[{field['length']}];"
        elif name == "size":
            yield "internal int size;"
        elif PRIVATE.search(path) or field["type"] in CONVERTED:
            yield f"{kind} {camel(name)};"
        else:
            yield from summary(field)
            yield f"public {'' if WRITABLE.match(path) else 'readonly '}{kind} {pascal(name)};"

    def struct(self, struct: Description) -> Iterator[str]:
        name, is_public = self.names[struct["name"]], struct["name"] in PUBLIC
        # Of a union, only the member that C# shows.
        fields = [field for field in struct["fields"] if "union" not in struct or field["name"] == "ints"]
        lines = [line for field in fields for line in self.field(name, field, is_public)]
        if is_public:
            yield from summary(struct)
        yield from block(f"{'public ' if is_public else ''}unsafe partial struct {name}", lines)

    def native(self) -> Iterator[str]:
        yield LIBRARY
        for constant in self.api["constants"]:
            kind = PRIMITIVES[constant.get("type", "int32_t")]
            yield f"public const {kind} {constant['name']} = {constant['value']};"
        for function in self.api["functions"]:
            declaration = "public static extern " + self.signature(function["name"], function)
            line = "[DllImport(Library, CallingConvention = Cdecl)] " + declaration
            yield f"#if FOOTHOLD_DEDICATED\n{line}\n#endif" if function["header"] == "dedicated.h" else line
        layouts = [f'["{each["name"]}"] = typeof({self.names[each["name"]]}),' for each in self.api["structs"]]
        table = "Dictionary<string, Type>"
        yield from block(f"public static readonly {table} Structs = new {table}", layouts)
        yield ";"

    def text(self) -> str:
        structs = {True: list[str](), False: list[str]()}
        for struct in self.api["structs"]:
            structs[struct["name"] in PUBLIC] += self.struct(struct)
        enums = [line for enum in self.api["enums"] for line in self.enum(enum)]
        internal = [*structs[False], *block("static unsafe class Native", self.native())]
        public = enums + structs[True]
        lines = [HEAD, *block("namespace Foothold", public), *block("namespace Foothold.Interop", internal)]
        return re.sub(r"\n *;", ";", "\n".join(lines)).replace("\0", " = ") + "\n"
