"""Writes the Godot add-on's enums and constants from the description in bindings/api.json."""

import textwrap
from typing import Any

# Each C enum that scripts meet, with its name and help text there.
ENUMS = {
    "FOOTHOLD_MODE": ("Mode", "What a character is doing, for its animation."),
    "FOOTHOLD_EVENT": ("EventType", "What happened in a [FootholdEvent]."),
    "FOOTHOLD_STATUS": ("Status", "How a [FootholdClient]'s connection stands."),
    "FOOTHOLD_REASON": ("Reason", "Why a connection was refused or ended."),
    "FOOTHOLD_NOTICE": ("Notice", "What a [FootholdServer] reports."),
    "FOOTHOLD_CLIENT": ("ClientEvent", "What a [FootholdClient] turns into signals."),
    "FOOTHOLD_SHAPE": ("ShapeKind", "What a level's shape does to a character."),
    "FOOTHOLD_GEOMETRY": ("Geometry", "How a level's shape is drawn."),
    "FOOTHOLD_OBJECT": ("ObjectKind", "What a room with contact holds besides characters."),
}
CONSTANTS = {
    "METRE": "A metre, in an ability's positions and lengths.",
    "METRE_PER_TICK": "A metre a tick, in an ability's velocities.",
    "ONE": "1, in an ability's normals, directions and scales.",
    "DEGREE": "A degree, in an ability's angles.",
    "FULL_AXIS": "A stick pushed all the way, in an ability's input.",
    "ZERO": "Asks for a real 0 in an option, where 0 asks for the default.",
    "NO_ID": "The id of no shape, surface or marker.",
    "NO_PLAYER": "The id of no character.",
    "NO_OBJECT": "The id of no crate or projectile.",
    "MAX_MESSAGE_BYTES": "The longest message that can be sent.",
}


def comment(text: str) -> list[str]:
    return [f"## {line}" for line in textwrap.wrap(text, 96)]


def text(api: dict[str, Any]) -> str:
    lines = ["# Generated from the C headers by ./run bindings. Do not edit.", "class_name Foothold",
             "extends RefCounted", "## The enums and constants that Foothold's classes share.", ""]
    for enum in api["enums"]:
        if enum["name"] in ENUMS:
            name, doc = ENUMS[enum["name"]]
            prefix = enum["name"] + "_"
            values = [f"\t{each['name'].removeprefix(prefix)} = {each['value']}," for each in enum["values"]]
            lines += [*comment(doc), f"enum {name} {{", *values, "}", ""]
    values_by_name = {each["name"].removeprefix("FOOTHOLD_"): each["value"] for each in api["constants"]}
    for name, doc in CONSTANTS.items():
        # GDScript's integers are signed.
        signed = (values_by_name[name] + 2**63) % 2**64 - 2**63
        lines += [*comment(doc), f"const {name} := {signed}"]
    return "\n".join(lines) + "\n"
