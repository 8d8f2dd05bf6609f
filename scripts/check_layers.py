#!/usr/bin/env python3
"""Usage: scripts/check_layers.py [ROOT]

Fails on an include that goes the wrong way between layers, and on any cycle among folders or among files.
docs/architecture.md describes the layers.
"""

import graphlib
import re
import sys
from collections import defaultdict
from pathlib import Path

# What each layer may include, besides itself and all that those may. A file is in the longest one that fits.
LAYERS: dict[str, list[str]] = {
    "shared/include": [],
    "shared/support": ["shared/include"],
    "shared/simulation/math": ["shared/support"],
    "shared/simulation/world": ["shared/simulation/math"],
    "shared/simulation/controller": ["shared/simulation/world"],
    "shared/simulation/gizmos": ["shared/simulation/controller"],
    "shared/simulation/contact": ["shared/simulation/controller"],
    "shared/simulation/timeline": ["shared/simulation/contact"],
    "shared/content/documents": ["shared/support"],
    "shared/content/importers": ["shared/content/documents", "shared/simulation/world"],
    "shared/content/formats": ["shared/content/importers", "shared/simulation/contact"],
    "shared/net/wire": ["shared/support"],
    "shared/net/transport": ["shared/support"],
    "shared/net/security": ["shared/net/transport", "shared/net/wire", "shared/content/documents"],
    "shared/net/udp": ["shared/net/security"],
    "shared/net/protocol": ["shared/net/wire", "shared/simulation/contact"],
    "shared/replay": ["shared/net/protocol", "shared/simulation/timeline", "shared/content/formats"],
    "cli": ["shared/content/formats"],
    "client": ["shared/replay"],
    "client/bots": ["client", "cli", "shared/net/udp"],
    "server": ["shared/replay", "shared/net/security"],
    "server/admin": ["server", "shared/net/udp"],
    "server/agones": ["server/admin", "cli"],
    "server/web": ["shared/net/udp"],
    "server/host": ["server/agones", "server/web"],
    "tools/game": ["client/bots", "server"],
    "tools/command": ["tools/game", "server/host"],
    "tools/play": ["tools/game"],
    "bindings/c/include": [],
    "bindings/c": ["bindings/c/include", "client", "server"],
    "bindings/c/tools": ["bindings/c", "tools/game"],
    "bindings/godot": ["bindings/c/include"],
    "bindings/web": ["bindings/c"],
}
OWNERS = ["shared", "client", "server", "bindings/c", "bindings/web/module", "tools/game", "tools/play"]
PUBLIC_FOLDERS = [f"{owner}/include" for owner in OWNERS]
INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)

Include = tuple[Path, int, Path]


def includes_in(root: Path) -> list[Include]:
    """Each include of one of our files by another: the includer, the line, and the included."""
    folders = {Path(layer).parts[0] for layer in LAYERS}
    files = {path.relative_to(root) for folder in folders for path in (root / folder).rglob("*.[ch]*")}
    found = []
    for source in sorted(file for file in files if file.suffix in (".c", ".h", ".cpp", ".hpp")):
        text = (root / source).read_text(encoding="utf-8")
        for match in INCLUDE.finditer(text):
            places = (root / base / match[1] for base in (str(source.parent), ".", *PUBLIC_FOLDERS))
            if place := next((place for place in places if place.is_file()), None):
                found.append((source, text.count("\n", 0, match.end()) + 1, place.resolve().relative_to(root)))
    return found


def layer_of(file: Path) -> str:
    return max((layer for layer in LAYERS if file.is_relative_to(layer)), key=len, default="no layer")


def reach_of(layer: str) -> set[str]:
    return {layer}.union(*map(reach_of, LAYERS.get(layer, [])))


def wrong_way(includes: list[Include]) -> list[str]:
    return [
        f"{source}:{line}: {layer_of(source)} may not include {target}, which is in {layer_of(target)}"
        for source, line, target in includes
        if layer_of(target) not in reach_of(layer_of(source))
    ]


def cycle_among(what: str, edges: list[tuple[Path, Path]]) -> list[str]:
    graph = defaultdict(set)
    for source, target in edges:
        if source != target:
            graph[target].add(source)
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return [f"these {what} include each other: {' -> '.join(map(str, error.args[1]))}"]
    return []


def main(root: Path) -> int:
    includes = includes_in(root)
    problems = wrong_way(includes)
    problems += cycle_among("folders", [(source.parent, target.parent) for source, _, target in includes])
    # A header and its source count as one.
    problems += cycle_among("files", [(one.with_suffix(""), other.with_suffix("")) for one, _, other in includes])
    print("\n".join(problems) or f"layers: all {len(includes)} includes go the right way")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parent.parent).resolve()))
