#!/usr/bin/env python3
"""Usage: scripts/lint.py [FILE...]

Checks the given C and C++ files, or all of them, with clang-format and clang-tidy. Needs a build in build/.

A clean clang-tidy result is remembered in ~/.cache/foothold/, and stands while the tool, its
configuration, the compile command and the contents of the file and all that it includes are the same.
"""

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
# A release's files stay as they were, whatever later rules say.
FROZEN = ROOT / "tests" / "promises" / "releases"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "foothold" / "clang-tidy"
# -H lists the included files. Compiler warnings are the build's job.
TIDY = ["clang-tidy", "--quiet", "-p", str(BUILD), "--extra-arg=-H", "--extra-arg=-w"]
INCLUDED = re.compile(r"^\.+ (.*)\n", re.MULTILINE)


def all_sources():
    folders = [f for f in ROOT.iterdir() if f.is_dir() and not f.name.startswith(("build", "."))]
    files = (p for folder in folders for p in folder.rglob("*") if not p.is_relative_to(FROZEN))
    return sorted(p for p in files if p.suffix in (".c", ".cpp", ".h", ".hpp"))


def portable(text):
    """Without the checkout's own path, so that checkouts share results."""
    return str(text).replace(f"{ROOT}/", "").replace(str(ROOT), ".")


@functools.cache
def content_hash(name):
    path = ROOT / name
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else None


def cache_entry(source, command, version):
    configs = [content_hash(folder / ".clang-tidy") for folder in source.parents if folder.is_relative_to(ROOT)]
    key = portable([version, TIDY, command, str(source), content_hash(source), configs])
    return CACHE / hashlib.sha256(key.encode()).hexdigest()


def is_known_clean(entry):
    try:
        return all(content_hash(name) == digest for name, digest in json.loads(entry.read_text()).items())
    except (OSError, ValueError):
        return False


def tidy(source, entry):
    done = subprocess.run([*TIDY, source], capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        print(f"clang-tidy {portable(source)}: FAILED\n{done.stdout}{INCLUDED.sub('', done.stderr)}", flush=True)
        return False
    included = {portable((BUILD / name).resolve()) for name in INCLUDED.findall(done.stderr)}
    entry.write_text(json.dumps({name: content_hash(name) for name in included}))
    print(f"clang-tidy {portable(source)}: clean", flush=True)
    return True


def tidy_all(sources):
    commands = {Path(c["file"]).resolve(): c["command"] for c in json.loads((BUILD / "compile_commands.json").read_text())}
    version = subprocess.run(["clang-tidy", "--version"], capture_output=True, text=True, check=True).stdout
    # -Werror is left out of the key, since -w makes it moot.
    entries = {s: cache_entry(s, commands.get(s, "").replace(" -Werror", ""), version.splitlines()[0]) for s in sources}
    stale = [source for source in sources if not is_known_clean(entries[source])]
    CACHE.mkdir(parents=True, exist_ok=True)
    jobs = int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or os.cpu_count())
    with concurrent.futures.ThreadPoolExecutor(jobs) as pool:
        results = list(pool.map(lambda source: tidy(source, entries[source]), stale))
    print(f"clang-tidy: {len(sources)} files, {len(sources) - len(stale)} unchanged, {results.count(False)} failed")
    return all(results)


def main(names):
    if names[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    sources = [Path(name).resolve() for name in names] or all_sources()
    # Hashed now, so that a header which is edited during the run does not count as checked.
    for source in all_sources():
        content_hash(portable(source))
    formatted = subprocess.run(["clang-format", "--dry-run", "--Werror", *sources]).returncode == 0
    tidied = tidy_all([source for source in sources if source.suffix in (".c", ".cpp")])
    return 0 if formatted and tidied else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
