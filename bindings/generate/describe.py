"""Reads the C headers, and describes them in a form that no language is favoured by: bindings/api.json."""

import json
import re
import subprocess
from pathlib import Path
from typing import Any

from clang.cindex import Cursor, CursorKind, Diagnostic, Index, TranslationUnit, Type, TypeKind  # type: ignore

Description = dict[str, Any]


def doc_of(cursor: Cursor) -> Description:
    text = " ".join(re.sub(r"^\s*///<? ?", "", line) for line in (cursor.raw_comment or "").splitlines())
    return {"doc": text} if text else {}


def type_of(kind: Type) -> Description:
    """`type` is a typedef's name, which `aliases` or `structs` resolves, with a star for each pointer."""
    if kind.kind == TypeKind.CONSTANTARRAY:
        return {**type_of(kind.element_type), "length": kind.element_count}
    return {"type": re.sub(r"const| ", "", kind.spelling)}


def signature_of(cursor: Cursor, result: Type) -> Description:
    parameters = (child for child in cursor.get_children() if child.kind == CursorKind.PARM_DECL)
    described = [{"name": each.spelling, **type_of(each.type), **const_of(each.type)} for each in parameters]
    return {"returns": type_of(result)["type"], "parameters": described}


def const_of(kind: Type) -> Description:
    return {"const": True} if kind.kind == TypeKind.POINTER and kind.get_pointee().is_const_qualified() else {}


def field_of(field: Cursor) -> Description:
    target = field.type.get_canonical().get_pointee()
    if target.kind == TypeKind.FUNCTIONPROTO:
        kind = {"callback": signature_of(field, field.type.get_pointee().get_result())}
    else:
        kind = type_of(field.type)
    return {"name": field.spelling, **kind, **doc_of(field)}


def enum_of(cursor: Cursor) -> Description:
    """The headers' enums have no names. Each goes by the prefix of its last value."""
    values = [{"name": each.spelling, "value": each.enum_value, **doc_of(each)} for each in cursor.get_children()]
    return {"name": "_".join(values[-1]["name"].split("_")[:2]), "values": values, **doc_of(cursor)}


def parse(include: Path) -> TranslationUnit:
    own_headers = subprocess.run(["cc", "-print-file-name=include"], capture_output=True, text=True, check=True)
    unit = Index.create().parse(
        str(include / "foothold" / "foothold.h"),
        ["-std=c99", f"-I{include}", f"-isystem{own_headers.stdout.strip()}"],
        options=TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD,
    )
    if errors := [str(each) for each in unit.diagnostics if each.severity >= Diagnostic.Error]:
        raise SystemExit("\n".join(errors))
    return unit


def describe(include: Path) -> Description:
    api: Description = {key: [] for key in ("constants", "aliases", "handles", "enums", "structs", "functions")}
    for cursor in parse(include).cursor.get_children():
        if not cursor.location.file or not Path(cursor.location.file.name).is_relative_to(include):
            continue
        named = {"name": cursor.spelling}
        if cursor.kind == CursorKind.MACRO_DEFINITION:
            text = "".join(token.spelling for token in list(cursor.get_tokens())[1:])
            if number := re.fullmatch(r"\(?(-?\d+)\)?", text):
                api["constants"].append({**named, "value": int(number[1])})
            elif number := re.fullmatch(r"(0x[0-9A-F]+)ULL", text):
                api["constants"].append({**named, "type": "uint64_t", "value": int(number[1], 16)})
        elif cursor.kind == CursorKind.ENUM_DECL:
            api["enums"].append(enum_of(cursor))
        elif cursor.kind == CursorKind.FUNCTION_DECL:
            header = Path(cursor.location.file.name).name
            signature = signature_of(cursor, cursor.result_type)
            api["functions"].append({**named, "header": header, **signature, **doc_of(cursor)})
        elif cursor.kind == CursorKind.TYPEDEF_DECL:
            record = cursor.type.get_canonical().get_declaration()
            if record.kind not in (CursorKind.STRUCT_DECL, CursorKind.UNION_DECL):
                api["aliases"].append({**named, **type_of(cursor.underlying_typedef_type), **doc_of(cursor)})
            elif fields := [field_of(field) for field in record.type.get_fields()]:
                union: dict[str, Any] = {"union": True} if record.kind == CursorKind.UNION_DECL else {}
                api["structs"].append({**named, **union, "fields": fields, **doc_of(cursor)})
            else:
                api["handles"].append({**named, **doc_of(cursor)})
    return api


def as_text(api: Description) -> str:
    """A declaration to a line, so that a change to the headers is a small change here."""
    lists = (f' "{key}": [\n  ' + ",\n  ".join(map(json.dumps, items)) + "]" for key, items in api.items())
    return '{"version": 1,\n' + ",\n".join(lists) + "}\n"
