#!/usr/bin/env python3
"""Runs clang-tidy on all that a build compiles, or on the units with one of the given words in a source's path.

    tools/tidy.py [--analyser] BUILD_FOLDER [WORD]...

Usually the build is a finished one, and each unit is read once. Clang's static analyser, and a few other checks,
look only at the file that they are given and not at those it includes. So --analyser takes a build in which each
file stands alone, and which need only be configured.
"""
import argparse
import re
import shlex
import subprocess
import sys
from pathlib import Path

from units import Cache, output_of, run_all, units_of

TIDY = "clang-tidy-22"

# Clang takes libstdc++ 12's own stable_sort for our use of a deprecated call. GCC reports the real ones.
# It also takes the __COUNTER__ in Google Benchmark's macros for ours.
QUIET = ["-Wno-deprecated-declarations", "-Wno-c2y-extensions"]
GCC_ONLY = re.compile(r" (-fpch-preprocess|-Winvalid-pch|-include \S+|-o \S+|-c \S+$)")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--analyser", action="store_true")
    parser.add_argument("build", type=lambda name: Path(name).resolve())
    parser.add_argument("words", nargs="*")
    args = parser.parse_args()
    options = [] if args.analyser else ["--checks=-clang-analyzer-*,-bugprone-suspicious-include"]

    def check(unit):
        flags = shlex.split(GCC_ONLY.sub("", unit.command))[1:]
        command = [TIDY, "--quiet", f"--config-file={unit.configurations[0]}", *options, unit.file, "--", *flags, *QUIET]
        run = subprocess.run(command, cwd=args.build, capture_output=True, text=True, errors="replace")
        return (run.stdout or run.stderr) if run.returncode != 0 else ""

    units = units_of(args.build, args.words)
    if args.analyser:
        return run_all(units, check)
    return Cache(args.build, "tidy", output_of(TIDY, "--version")).run("clang-tidy", units, check)


if __name__ == "__main__":
    sys.exit(main())
