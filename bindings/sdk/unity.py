"""Writes the C# binding and the native libraries as a package for Unity's Package Manager."""
import json
import shutil
import uuid
from dataclasses import dataclass
from pathlib import Path

PACKAGE_NAME = "com.foothold.platformer"
OLDEST_UNITY = "2021.3"


@dataclass(frozen=True)
class Platform:
    folder: str  # Under Runtime/Plugins.
    build_target: str  # As a .meta file names it.
    cpu: str
    editor_system: str | None  # The editor on that system loads the library too.


LINUX = Platform("Linux/x86_64", "Standalone: Linux64", "x86_64", "Linux")
WINDOWS = Platform("Windows/x86_64", "Standalone: Win64", "x86_64", "Windows")
IOS = Platform("iOS", "iPhone: iOS", "AnyCPU", None)

IMPORTERS = {
    ".asmdef": "AssemblyDefinitionImporter",
    ".cs": "MonoImporter",
    ".json": "PackageManifestImporter",
    ".md": "TextScriptImporter",
}


def platform_entry(target: str, enabled: bool, **settings: str) -> str:
    values = "".join(f"\n        {key}: {value}" for key, value in settings.items()) or " {}"
    return f"  - first:\n      {target}\n    second:\n      enabled: {int(enabled)}\n      settings:{values}\n"


def plugin_importer(platform: Platform) -> str:
    """Gives a library to its own platform alone."""
    return ("PluginImporter:\n  externalObjects: {}\n  serializedVersion: 2\n  platformData:\n"
            + platform_entry("Any: ", False)
            + platform_entry("Editor: Editor", platform.editor_system is not None, CPU=platform.cpu,
                             DefaultValueInitialized="true", OS=platform.editor_system or "AnyOS")
            + platform_entry(platform.build_target, True, CPU=platform.cpu))


def plain_importer(asset: Path) -> str:
    importer = "folderAsset: yes\nDefaultImporter" if asset.is_dir() else IMPORTERS[asset.suffix]
    return importer + ":\n  externalObjects: {}\n"


def write_meta(package: Path, asset: Path, importer: str) -> None:
    """Unity ignores an asset without a .meta file in a package that it cannot write to."""
    # Projects refer to an asset by its GUID, so it must be the same in every release.
    guid = uuid.uuid5(uuid.NAMESPACE_URL, f"{PACKAGE_NAME}/{asset.relative_to(package).as_posix()}").hex
    Path(f"{asset}.meta").write_text(f"fileFormatVersion: 2\nguid: {guid}\n{importer}", encoding="utf-8")


def write_package(package: Path, version: str, description: str, binding: Path, plugins: dict[Platform, Path],
                  documents: list[Path]) -> None:
    shutil.copytree(binding, package / "Runtime")
    for document in documents:
        shutil.copy(document, package)
    manifest = {"name": PACKAGE_NAME, "version": version, "displayName": "Foothold", "description": description,
                "unity": OLDEST_UNITY, "license": "MIT"}
    (package / "package.json").write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")

    importers = {}
    for platform, library in plugins.items():
        folder = package / "Runtime/Plugins" / platform.folder
        folder.mkdir(parents=True)
        importers[Path(shutil.copy(library, folder))] = plugin_importer(platform)
    for asset in list(package.rglob("*")):
        write_meta(package, asset, importers.get(asset) or plain_importer(asset))
