#!/usr/bin/env python3
"""Packs the engine SDK from finished builds, and prints the archive's path. scripts/sdk.sh makes the builds."""
import argparse
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import unity

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parent.parent
MINGW_NOTICE = Path("/usr/share/doc/mingw-w64-common/copyright")


def read_cache(build: Path) -> dict[str, str]:
    text = (build / "CMakeCache.txt").read_text(encoding="utf-8")
    return dict(re.findall(r"^(\w+):\w+=(.*)$", text, re.MULTILINE))


def notices(cache: dict[str, str], mingw_notice: Path) -> str:
    """The licence of every library that the Linux build fetched, and of the compilers' runtimes."""
    names = sorted(key.removesuffix("_LICENCE") for key in cache if re.fullmatch(r"FOOTHOLD_\w+_LICENCE", key))
    licences = {f"{cache[name + '_TITLE']} {cache[name + '_VERSION']}": Path(cache[name + "_LICENCE"])
                for name in names}
    licences["MinGW-w64 runtime and winpthreads, in foothold.dll"] = mingw_notice
    text = (HERE / "notices.md").read_text(encoding="utf-8")
    for title, licence in licences.items():
        text += f"\n## {title}\n\n````text\n{licence.read_text(encoding='utf-8').strip()}\n````\n"
    return text


def copy(source: Path, target: Path) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
    return target


def add_linux(build: Path, folder: Path) -> Path:
    strip = read_cache(build)["CMAKE_STRIP"]
    shared = copy(build / "lib/libfoothold.so", folder / "libfoothold.so")
    static = copy(build / "lib/libfoothold.a", folder / "libfoothold.a")
    subprocess.run([strip, "--strip-unneeded", shared, static], check=True)
    # The name that a program loads. It is a copy, since not every tool that unpacks a zip makes links.
    copy(shared, folder / "libfoothold.so.0")
    return shared


def add_windows(build: Path, headers: Path, folder: Path) -> Path:
    library = copy(build / "bin/foothold.dll", folder / "foothold.dll")
    subprocess.run([read_cache(build)["CMAKE_STRIP"], "--strip-unneeded", library], check=True)
    # MinGW's own import library is of a form that Microsoft's linker mishandles. Both linkers take this one.
    own_headers = sorted(header for header in headers.rglob("*.h") if header.name != "dedicated.h")
    declarations = "".join(header.read_text(encoding="utf-8") for header in own_headers)
    functions = re.findall(r"^FOOTHOLD_API [^(]*?(\w+)\(", declarations, re.MULTILINE)
    definition = folder / "foothold.def"
    definition.write_text("\n".join(["LIBRARY foothold.dll", "EXPORTS", *functions, ""]), encoding="utf-8")
    subprocess.run(["llvm-dlltool", "-m", "i386:x86-64", "-d", definition, "-l", folder / "foothold.lib"], check=True)
    return library


def assemble(sdk: Path, version: str, arguments: argparse.Namespace) -> None:
    cache = read_cache(arguments.linux)
    shutil.copytree(CHECKOUT / "bindings/c/include", sdk / "include")
    copy(HERE / "README.md", sdk / "README.md")
    copy(CHECKOUT / "examples/client_c/main.c", sdk / "examples/client.c")
    copy(CHECKOUT / "examples/client_csharp/Client.cs", sdk / "examples/Client.cs")
    licence = copy(CHECKOUT / "LICENSE", sdk / "LICENSE.md")
    third_party = sdk / "Third Party Notices.md"
    third_party.write_text(notices(cache, arguments.mingw_notice), encoding="utf-8")

    plugins = {
        unity.LINUX: add_linux(arguments.linux, sdk / "lib/linux-x86_64"),
        unity.WINDOWS: add_windows(arguments.windows, sdk / "include", sdk / "lib/windows-x86_64"),
    }
    if arguments.ios:
        plugins[unity.IOS] = copy(arguments.ios, sdk / "lib/ios-arm64/libfoothold.a")
    unity.write_package(sdk / "unity" / unity.PACKAGE_NAME, version, cache["CMAKE_PROJECT_DESCRIPTION"],
                        CHECKOUT / "bindings/csharp", plugins, [sdk / "README.md", licence, third_party])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--linux", type=Path, required=True, help="a build folder with fetched dependencies")
    parser.add_argument("--windows", type=Path, required=True, help="a MinGW build folder")
    parser.add_argument("--ios", type=Path, help="a libfoothold.a for iOS")
    parser.add_argument("--mingw-notice", type=Path, default=MINGW_NOTICE, help="the licence of MinGW's runtime")
    parser.add_argument("--output", type=Path, required=True, help="the folder for the archive")
    arguments = parser.parse_args()

    version = read_cache(arguments.linux)["CMAKE_PROJECT_VERSION"]
    name = f"foothold-sdk-{version}"
    with tempfile.TemporaryDirectory() as folder:
        assemble(Path(folder) / name, version, arguments)
        print(shutil.make_archive(str(arguments.output.resolve() / name), "zip", folder, name))


if __name__ == "__main__":
    main()
