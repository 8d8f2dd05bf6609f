#!/usr/bin/env python3
"""Usage: scripts/lint.py [FILE...]

Checks the given files, or all of them: C and C++ with clang-format and clang-tidy, which needs a build in build/;
shell scripts with ShellCheck; Python with Flake8 and, but for tests, mypy; TypeScript with Prettier, ESLint and tsc;
and GDScript with Godot, which is fetched if need be. It also checks the layers, and that the generated bindings are up
to date.

clang-tidy sees a file as the compiler does: in a unity build, together with the rest of its target.

A clean clang-tidy result is remembered in ~/.cache/foothold/, and stands while the tool, its
configuration, the compile command and the contents of the file and all that it includes are the same.
"""

import collections
import concurrent.futures
import functools
import hashlib
import json
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
GODOT = ROOT / "bindings" / "godot"
# A release's files stay as they were, whatever later rules say.
FROZEN = ROOT / "tests" / "promises" / "releases"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "foothold" / "clang-tidy"
# -H lists the included files. Compiler warnings are the build's job.
TIDY = ["clang-tidy", "--quiet", "-p", str(BUILD), "--extra-arg=-H", "--extra-arg=-w"]
INCLUDED = re.compile(r"^\.+ (.*)\n", re.MULTILINE)
# SC2034 takes every variable of a sourced file for unused.
SHELLCHECK = ["shellcheck", "--shell=bash", "--severity=warning", "--exclude=SC2034", "-x", "--source-path=SCRIPTDIR"]


def all_sources() -> list[Path]:
    folders = [f for f in ROOT.iterdir() if f.is_dir() and not f.name.startswith(("build", ".", "node_modules"))]
    files = (p for folder in folders for p in folder.rglob("*") if not p.is_relative_to(FROZEN))
    sources = sorted(p for p in files if p.suffix in (".c", ".cpp", ".h", ".hpp", ".py", ".sh", ".gd", ".ts"))
    return [*sources, ROOT / "run", ROOT / ".ci" / "run"]


def portable(text: object) -> str:
    """Without the checkout's own path, so that checkouts share results."""
    return str(text).replace(f"{ROOT}/", "").replace(str(ROOT), ".")


@functools.cache
def content_hash(name: str | Path) -> str | None:
    path = ROOT / name
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else None


def cache_entry(source: Path, command: str, version: str) -> Path:
    key = portable([version, TIDY, command, str(source), source.read_text(), content_hash(".clang-tidy")])
    return CACHE / hashlib.sha256(key.encode()).hexdigest()


def is_known_clean(entry: Path) -> bool:
    try:
        return all(content_hash(name) == digest for name, digest in json.loads(entry.read_text()).items())
    except (OSError, ValueError):
        return False


def windows_flags() -> list[str]:
    """The build has no command for a file that is only for Windows. ENet's header is the system's."""
    ask = ["x86_64-w64-mingw32-g++-posix", "-print-file-name=include/c++"]
    library = subprocess.run(ask, capture_output=True, text=True, check=True).stdout.strip()
    ours = [f"-I{ROOT}", f"-I{ROOT}/shared/include", "-DNOMINMAX", '-DFOOTHOLD_BIN_DIR=""']
    theirs = [f"-isystem{library}", f"-isystem{library}/x86_64-w64-mingw32", "-idirafter/usr/include"]
    return ["--", "--target=x86_64-w64-mingw32", "-std=c++20", *ours, *theirs]


@functools.cache
def godot_flags() -> list[str]:
    """Nor for the Godot extension, which includes a header that only Godot can write."""
    headers = subprocess.run([ROOT / "scripts" / "godot_headers.sh"], stdout=subprocess.PIPE, text=True, check=True)
    return ["--", "-std=c++20", f"-I{ROOT}", f"-I{ROOT}/bindings/c/include", f"-isystem{headers.stdout.strip()}"]


def tidy(source: Path, entry: Path) -> bool:
    flags = windows_flags() if source.stem.endswith("_windows") else []
    if source.is_relative_to(GODOT):
        flags = godot_flags()
    done = subprocess.run([*TIDY, source, *flags], capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        print(f"clang-tidy {portable(source)}: FAILED\n{done.stdout}{INCLUDED.sub('', done.stderr)}", flush=True)
        return False
    included = {portable((BUILD / name).resolve()) for name in INCLUDED.findall(done.stderr)}
    entry.write_text(json.dumps({name: content_hash(name) for name in included}))
    print(f"clang-tidy {portable(source)}: clean", flush=True)
    return True


def translation_units(files: list[Path], compiled: list[Path]) -> list[Path]:
    """The largest first, so that no long one is left to run alone."""
    unit_of = {
        Path(member).resolve(): unit
        for unit in compiled
        if unit.parent.name == "Unity"
        for member in re.findall(r'#include "(.*)"', unit.read_text())
    }
    return [unit for unit, _ in collections.Counter(unit_of.get(file, file) for file in files).most_common()]


def tidy_all(files: list[Path]) -> bool:
    if any(file.is_relative_to(GODOT) for file in files):
        godot_flags()  # It writes headers, which must be current before any is hashed.
    database = json.loads((BUILD / "compile_commands.json").read_text())
    commands = {Path(c["file"]).resolve(): c["command"] for c in database}
    sources = translation_units(files, list(commands))
    version = subprocess.run(["clang-tidy", "--version"], capture_output=True, text=True, check=True).stdout
    # -Werror is left out of the key, since -w makes it moot.
    entries = {s: cache_entry(s, commands.get(s, "").replace(" -Werror", ""), version.splitlines()[0]) for s in sources}
    stale = [source for source in sources if not is_known_clean(entries[source])]
    CACHE.mkdir(parents=True, exist_ok=True)
    jobs = int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or os.cpu_count() or 1)
    with concurrent.futures.ThreadPoolExecutor(jobs) as pool:
        results = list(pool.map(lambda source: tidy(source, entries[source]), stale))
    print(f"clang-tidy: {len(sources)} units, {len(sources) - len(stale)} unchanged, {results.count(False)} failed")
    return all(results)


def passes(tool: list[str], files: list[Path]) -> bool:
    return not files or subprocess.run([*tool, *files], cwd=ROOT).returncode == 0


def main(names: list[str]) -> int:
    if names[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    sources = [Path(name).resolve() for name in names] or all_sources()
    # Hashed now, so that a header which is edited during the run does not count as checked.
    for source in all_sources():
        content_hash(portable(source))

    def ending_in(*suffixes: str) -> list[Path]:
        return [source for source in sources if source.suffix in suffixes]

    typed = [source for source in ending_in(".py") if not source.is_relative_to(ROOT / "tests")]
    typescript = [source for source in ending_in(".ts") if source.parent.name != "generated"]
    results = [
        passes(["clang-format", "--dry-run", "--Werror"], ending_in(".c", ".cpp", ".h", ".hpp")),
        passes(SHELLCHECK, ending_in(".sh", "")),
        passes(["flake8", "--max-line-length=120"], ending_in(".py")),
        passes(["mypy", "--strict", "--no-error-summary", f"--cache-dir={BUILD / 'mypy'}"], typed),
        passes(["node_modules/.bin/prettier", "--check", "--log-level=warn"], typescript),
        passes(["node_modules/.bin/eslint"], typescript),
        passes(["node_modules/.bin/tsc", "--project"], [ROOT] if typescript else []),
        passes([str(ROOT / "scripts" / "check_layers.py")], [ROOT]),
        subprocess.run([ROOT / "bindings" / "generate" / "generate.py", "--check"]).returncode == 0,
        not ending_in(".gd") or subprocess.run([ROOT / "scripts" / "lint_gdscript.sh"]).returncode == 0,
        tidy_all(ending_in(".c", ".cpp")),
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
