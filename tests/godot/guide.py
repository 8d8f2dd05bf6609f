#!/usr/bin/env python3
"""Usage: tests/godot/guide.py PROJECT

Makes the game of docs/godot.md in a folder that has only the add-on: its scripts as the guide prints them, and the
scenes that its steps make in the editor.
"""
import re
import shutil
import sys
import textwrap
from pathlib import Path

HERE = Path(__file__).resolve().parent
project = Path(sys.argv[1])
guide = (HERE.parent.parent / "docs" / "godot.md").read_text(encoding="utf-8")
for source, name in re.findall(r"```gdscript\n( *# (\w+\.gd)\n.*?) *```", guide, re.DOTALL):
    (project / name).write_text(textwrap.dedent(source), encoding="utf-8")
shutil.copytree(HERE / "guide", project, dirs_exist_ok=True)
