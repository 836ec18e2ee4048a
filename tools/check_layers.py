#!/usr/bin/env python3
"""Checks that each folder includes only itself and the layers above it, and that the engine has no Qt."""
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# Folders that end in * stand for siblings, which may not include each other.
LAYERS = [
    "core", "track", "contact", "bodies/*", "world", "io", "run", "edit", "console", "experiment", "cli",
    "ui/style", "ui/document", "ui/view", "ui/graphs", "ui/panels", "ui/editor", "ui/garage", "ui/trains", "ui/experiments",
    "ui/help", "ui/app",
]
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])([^>"]+)', re.MULTILINE)


def layer_of(path):
    """The rank and the folder of a path such as bodies/toy_car/state.h, or None if it is in no layer."""
    for rank, layer in enumerate(LAYERS):
        if match := re.match(layer.replace("*", "[^/]+") + "(?=/)", path):
            return rank, match.group()
    return None


def faults(path, text):
    own = layer_of(path)
    if own is None:
        yield "is in no layer; see LAYERS in tools/check_layers.py"
        return
    for bracket, included in INCLUDE.findall(text):
        if bracket == "<":
            if included.startswith("Q") and not path.startswith("ui/"):
                yield f"includes <{included}>, but the engine has no Qt"
        elif (other := layer_of(included)) is None or ".." in included:
            yield f'includes "{included}", which is not a path from src/ or the root'
        elif other != own and other[0] >= own[0]:
            yield f'includes "{included}", but {own[1]} may not use {other[1]}'


def main():
    files = sorted(f for top in ("src", "ui") for f in (ROOT / top).rglob("*") if f.suffix in (".h", ".cpp"))
    found = [
        f"{file.relative_to(ROOT)}: {fault}"
        for file in files
        for fault in faults(file.relative_to(ROOT).as_posix().removeprefix("src/"), file.read_text("utf-8"))
    ]
    print("\n".join(found) or f"Layer order holds in {len(files)} files.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
