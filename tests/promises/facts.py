"""Usage: facts.py check|record PREFIX RELEASE

`check` fails if the package installed in PREFIX lacks any fact that held for the release kept in the folder RELEASE.
`record` writes that folder's facts.txt, from the release's own package.
"""

import hashlib
import re
import sys
import tempfile
from pathlib import Path

from header_facts import header_facts
from program_facts import output_of, program_facts


def kept_file_facts(release):
    """Nobody may bring a release's files up to date, by hand or by a rename across the project."""
    for file in sorted(release.rglob("*")):
        if file.is_file() and file.name != "facts.txt":
            yield f"kept file {file.relative_to(release)} has the hash {hashlib.sha256(file.read_bytes()).hexdigest()}"


def package_facts(prefix):
    for pattern in ("bin/*", "lib*/**/libfoothold.so", "lib*/**/libfoothold.so.?", "**/foothold.pc", "**/*.asmdef"):
        yield from (f"installed {re.sub('^lib.*/', 'lib/', str(f.relative_to(prefix)))}" for f in prefix.glob(pattern))
    for file in prefix.glob("lib*/**/cmake/Foothold/*.cmake"):
        for target in re.findall(r"^add_library\((Foothold::(?!detail_)\w+)", file.read_text(), re.MULTILINE):
            yield f"target {target}"
    symbols = output_of("nm", "--dynamic", "--defined-only", next(prefix.glob("lib*/**/libfoothold.so")))
    yield from (f"exported {name}" for name in re.findall(r" (foothold_\w+)", symbols))


def csharp_facts(prefix):
    with tempfile.TemporaryDirectory() as folder:
        lister, sources = f"{folder}/ListSurface.exe", f"-recurse:{prefix}/share/foothold/csharp/*.cs"
        output_of("mcs", "-unsafe", f"-out:{lister}", Path(__file__).with_name("ListSurface.cs"), sources)
        return output_of("mono", lister).splitlines()


def without_serials(facts):
    """The C# compiler numbers the types behind private fixed buffers as it meets them. No program can name one."""
    return {re.sub(r"__FixedBuffer\d+", "__FixedBuffer", fact) for fact in facts}


def main(mode, prefix, release):
    prefix, release = Path(prefix).resolve(), Path(release).resolve()
    today = {
        *kept_file_facts(release),
        *package_facts(prefix),
        *csharp_facts(prefix),
        *program_facts(prefix, release / "stored"),
    }
    if mode == "record":
        (release / "facts.txt").write_text("".join(f"{fact}\n" for fact in sorted(today)))
        return 0

    # The headers are read anew, since each version of Clang spells types in its own way.
    promised = {*(release / "facts.txt").read_text().splitlines(), *header_facts(release / "include")}
    broken = sorted(without_serials(promised) - without_serials(today) - {*header_facts(prefix / "include")})
    for fact in broken:
        print(f"No longer true: {fact}", file=sys.stderr)
    print(f"{len(promised) - len(broken)} of the {len(promised)} facts of release {release.name} hold")
    return 1 if broken else 0


if __name__ == "__main__":
    if len(sys.argv) != 4 or sys.argv[1] not in ("check", "record"):
        sys.exit(__doc__)
    sys.exit(main(*sys.argv[1:]))
