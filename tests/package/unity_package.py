"""Usage: unity_package.py FOLDER VERSION. Checks what Unity requires of a package that it cannot write to."""
import json
import re
import sys
from pathlib import Path

import yaml

package = Path(sys.argv[1])

manifest = json.loads((package / "package.json").read_text())
assert manifest["name"] == package.name and re.fullmatch(r"[a-z]+(\.[a-z0-9_-]+){2,}", manifest["name"])
assert manifest["version"] == sys.argv[2]
assert json.loads((package / "Runtime/Foothold.asmdef").read_text())["allowUnsafeCode"]
assert (package / "LICENSE.md").is_file() and (package / "Third Party Notices.md").is_file()

metas = {path.with_suffix(""): yaml.safe_load(path.read_text()) for path in package.rglob("*.meta")}
assets = {path for path in package.rglob("*") if path.suffix != ".meta"}
assert assets == metas.keys(), assets ^ metas.keys()
assert len({meta["guid"] for meta in metas.values()}) == len(assets)
for asset, meta in metas.items():
    assert re.fullmatch("[0-9a-f]{32}", meta["guid"]) and meta.get("folderAsset", False) == asset.is_dir(), asset
# A game's own assembly definitions refer to this.
assert metas[package / "Runtime/Foothold.asmdef"]["guid"] == "3e0585850bfa5c64af35ba82bd209f02"

for library, system, player in [("Linux/x86_64/libfoothold.so", "Linux", "Linux64"),
                                ("Windows/x86_64/foothold.dll", "Windows", "Win64")]:
    entries = metas[package / "Runtime/Plugins" / library]["PluginImporter"]["platformData"]
    enabled = {name: entry["second"]["settings"]
               for entry in entries if entry["second"]["enabled"] for name in entry["first"].values()}
    assert enabled.keys() == {"Editor", player} and enabled["Editor"]["OS"] == system, library
