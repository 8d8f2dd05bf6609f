#!/usr/bin/python3
"""Usage: bindings/generate/generate.py [--check]

Rewrites what is made from the C headers: bindings/api.json, and from that each language's declarations.
With --check it changes nothing, and fails if one of them is out of date.
"""

import json
import sys
from pathlib import Path

import csharp
import describe
import gdscript

BINDINGS = Path(__file__).resolve().parent.parent


def main(arguments: list[str]) -> int:
    if arguments not in ([], ["--check"]):
        print(__doc__, file=sys.stderr)
        return 2
    description = describe.as_text(describe.describe(BINDINGS / "c" / "include"))
    outputs = {
        BINDINGS / "api.json": description,
        BINDINGS / "csharp" / "Interop" / "Generated.cs": csharp.Writer(json.loads(description)).text(),
        BINDINGS / "godot" / "addon" / "core" / "foothold.gd": gdscript.text(json.loads(description)),
    }
    stale = [path for path, text in outputs.items() if not path.exists() or path.read_text() != text]
    for path in stale:
        if arguments:
            print(f"{path} is out of date: run ./run bindings", file=sys.stderr)
        else:
            path.write_text(outputs[path])
    return 1 if arguments and stale else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
