#!/usr/bin/env python3
"""Packs the Godot add-on from finished builds, and prints the archive's path. scripts/godot_addon.sh makes them."""
import argparse
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from pack import CHECKOUT, MINGW_NOTICE, copy, notices, read_cache


def add_library(build: Path, name: str, addon: Path) -> None:
    library = copy(build / "lib" / name, addon / "bin" / name)
    subprocess.run([read_cache(build)["CMAKE_STRIP"], "--strip-unneeded", library], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--linux", type=Path, required=True, help="a build folder with fetched dependencies")
    parser.add_argument("--windows", type=Path, required=True, help="a MinGW build folder")
    parser.add_argument("--mingw-notice", type=Path, default=MINGW_NOTICE, help="the licence of MinGW's runtime")
    parser.add_argument("--output", type=Path, required=True, help="the folder for the archive")
    arguments = parser.parse_args()

    cache = read_cache(arguments.linux)
    with tempfile.TemporaryDirectory() as folder:
        addon = Path(folder) / "addons" / "foothold"
        shutil.copytree(CHECKOUT / "bindings/godot/addon", addon)
        add_library(arguments.linux, "libfoothold_godot.so", addon)
        add_library(arguments.windows, "foothold_godot.dll", addon)
        copy(CHECKOUT / "LICENSE", addon / "LICENSE.md")
        third_party = notices(cache, arguments.mingw_notice)
        third_party = re.sub(r"foothold(?=\.so|\.dll)", "foothold_godot", third_party)
        (addon / "Third Party Notices.md").write_text(third_party, encoding="utf-8")
        archive = arguments.output.resolve() / f"foothold-godot-{cache['CMAKE_PROJECT_VERSION']}"
        print(shutil.make_archive(str(archive), "zip", folder, "addons"))


if __name__ == "__main__":
    main()
