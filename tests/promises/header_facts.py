"""What a set of public headers promises to the code that includes them, as one line for each fact.

The facts are worded so that a compatible change only adds lines: a field or an enumerator at the end, a parameter
with a default, a virtual function with a body.
"""

from clang.cindex import AccessSpecifier, CursorKind, Diagnostic, Index, TokenKind, TranslationUnit, TypeKind

RECORDS = (CursorKind.STRUCT_DECL, CursorKind.CLASS_DECL, CursorKind.UNION_DECL, CursorKind.CLASS_TEMPLATE)
FUNCTIONS = (
    CursorKind.FUNCTION_DECL,
    CursorKind.FUNCTION_TEMPLATE,
    CursorKind.CXX_METHOD,
    CursorKind.CONSTRUCTOR,
    CursorKind.CONVERSION_FUNCTION,
)
# How a function is exported depends on how the library is built, and no game uses these.
PRIVATE_MACROS = ("FOOTHOLD_API", "FOOTHOLD_EXPORT")


def type_of(declared):
    return declared.get_canonical().spelling


def initialiser(cursor):
    """The value that a variable, a field or a parameter is given. Both none and `{}` give ""."""
    tokens = [token for token in cursor.get_tokens() if token.location.offset >= cursor.location.offset]
    words = [token.spelling for token in tokens if token.kind != TokenKind.COMMENT]
    start = next((i for i, word in enumerate(words) if word in ("=", "{")), len(words))
    return "".join(words[start:]).removeprefix("=").removesuffix("{}")


def has_default(parameter):
    return any(token.spelling == "=" for token in parameter.get_tokens())


def function_facts(function, name):
    if "delete" in [token.spelling for token in function.get_tokens()][-2:]:
        return
    parameters = [child for child in function.get_children() if child.kind == CursorKind.PARM_DECL]
    qualifiers = " const" * function.is_const_method() + " virtual" * function.is_virtual_method()
    qualifiers += " static" * function.is_static_method()
    required = sum(not has_default(parameter) for parameter in parameters)
    for count in range(required, len(parameters) + 1):
        types = ", ".join(type_of(parameter.type) for parameter in parameters[:count])
        yield f"call {name}({types}){qualifiers} -> {type_of(function.result_type)}"
    for place in range(required, len(parameters)):
        yield f"default of {name}, argument {place}: {initialiser(parameters[place])}"


def record_facts(record, name, in_c):
    members = list(record.get_children())
    fields = [member for member in members if member.kind == CursorKind.FIELD_DECL]
    public = [field for field in fields if field.access_specifier != AccessSpecifier.PRIVATE]
    yield f"type {name}"
    for place, field in enumerate(public):
        where = f"byte {field.get_field_offsetof() // 8}" if in_c else f"place {place}"
        yield f"field {name}.{field.spelling} at {where}: {type_of(field.type)} {initialiser(field)}".rstrip()
    if in_c and (not fields or fields[0].spelling != "size"):
        yield f"fixed size of {name}: {record.type.get_size()}"
    # One more of these would break every class that a game derived from it.
    methods = [member for member in members if member.kind == CursorKind.CXX_METHOD]
    if any(method.is_virtual_method() for method in methods):
        yield f"{name} must override: {sorted(each.spelling for each in methods if each.is_pure_virtual_method())}"
    yield from facts_under(members, name + "::", in_c)


def facts_under(cursors, scope, in_c):
    for cursor in cursors:
        name = scope + cursor.spelling
        if cursor.access_specifier == AccessSpecifier.PRIVATE:
            continue
        if cursor.kind == CursorKind.NAMESPACE:
            yield from facts_under(cursor.get_children(), name + "::", in_c)
        elif cursor.kind in (CursorKind.LINKAGE_SPEC, CursorKind.UNEXPOSED_DECL, CursorKind.FRIEND_DECL):
            yield from facts_under(cursor.get_children(), scope, in_c)
        elif cursor.kind in RECORDS and cursor.is_definition():
            yield from record_facts(cursor, name, in_c)
        elif cursor.kind in FUNCTIONS:
            yield from function_facts(cursor, name)
        elif cursor.kind == CursorKind.ENUM_DECL:
            for each in cursor.get_children():
                if each.kind == CursorKind.ENUM_CONSTANT_DECL:
                    yield f"constant {'' if in_c else name + '::'}{each.spelling} = {each.enum_value}"
        elif cursor.kind == CursorKind.VAR_DECL:
            yield f"constant {name}: {type_of(cursor.type)} = {initialiser(cursor)}"
        elif cursor.kind in (CursorKind.TYPEDEF_DECL, CursorKind.TYPE_ALIAS_DECL):
            if cursor.underlying_typedef_type.kind != TypeKind.INVALID:
                yield f"alias {name} = {type_of(cursor.underlying_typedef_type)}"
        elif cursor.kind == CursorKind.MACRO_DEFINITION and name not in PRIVATE_MACROS:
            if body := "".join(token.spelling for token in cursor.get_tokens()).removeprefix(name):
                yield f"macro {name} {body}"


def language_facts(include, pattern, arguments):
    headers = sorted(include.rglob(pattern))
    source = "".join(f"#include <{header.relative_to(include)}>\n" for header in headers)
    unit = Index.create().parse(
        "everything",
        [*arguments, f"-I{include}"],
        [("everything", source)],
        TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD,
    )
    errors = [str(each) for each in unit.diagnostics if each.severity >= Diagnostic.Error]
    if errors or not headers:
        raise SystemExit(f"{include}: its {pattern} files are missing, or do not compile\n" + "\n".join(errors))
    ours = {str(header) for header in headers}
    cursors = [each for each in unit.cursor.get_children() if each.location.file and each.location.file.name in ours]
    yield from (f"header {header.relative_to(include)}" for header in headers)
    yield from facts_under(cursors, "", in_c=pattern == "*.h")


def header_facts(include):
    yield from language_facts(include, "*.h", ["-xc", "-std=c99"])
    yield from language_facts(include, "*.hpp", ["-xc++", "-std=c++20"])
