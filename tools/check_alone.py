#!/usr/bin/env python3
"""Checks that every source file compiles by itself, and not only with the neighbours in its unit.

    tools/check_alone.py BUILD_FOLDER [WORD]...

The build is a finished one. Its precompiled headers are used, so this finds a missing header of ours, and
`./dev deep analyse` finds any other. Passes are remembered as tools/tidy.py's are.
"""
import re
import shlex
import subprocess
import sys
from pathlib import Path

from units import Cache, units_of


def main():
    build, words = Path(sys.argv[1]).resolve(), sys.argv[2:]
    cache = Cache(build, "alone", "")

    def check(unit):
        if len(unit.sources) == 1:
            return ""
        flags = shlex.split(re.sub(r" (-o \S+|-c \S+$)", "", unit.command))
        run = subprocess.run([*flags, "-fsyntax-only", "-w", *unit.sources], cwd=build, capture_output=True, text=True, errors="replace")
        return run.stderr if run.returncode != 0 else ""

    return cache.run("Each file by itself", units_of(build, words), check)


if __name__ == "__main__":
    sys.exit(main())
