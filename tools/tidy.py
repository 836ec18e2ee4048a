#!/usr/bin/env python3
"""Runs clang-tidy on all that a build compiles, or on the sources whose path holds one of the given words.

    tools/tidy.py [--analyser] BUILD_FOLDER [WORD]...

Usually the build is a finished one, in which each folder is one unit. A pass is then remembered in
~/.cache/trackyard/tidy, under a hash of all that it depends on: the unit and every file that it includes, its
compile command, the configuration and clang-tidy's version. A failure is never remembered.

Clang's static analyser, and a few other checks, look only at the file that they are given and not at those it
includes. So --analyser takes a build in which each file stands alone, and which need only be configured.
"""
import argparse
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = "clang-tidy-22"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "trackyard" / "tidy"

# Clang takes libstdc++ 12's own stable_sort for our use of a deprecated call. GCC reports the real ones.
# It also takes the __COUNTER__ in Google Benchmark's macros for ours.
QUIET = ["-Wno-deprecated-declarations", "-Wno-c2y-extensions"]
GCC_ONLY = re.compile(r" (-fpch-preprocess|-Winvalid-pch|-include \S+|-o \S+|-c \S+$)")


@dataclass(frozen=True)
class Unit:
    file: Path
    sources: tuple  # those of ours that it is made of
    flags: tuple

    @property
    def configurations(self):
        """From the nearest to the root's."""
        return [file for folder in self.sources[0].parents if (file := folder / ".clang-tidy").is_file()]


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def units_of(build):
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"]).resolve()
        sources = [Path(name) for name in re.findall(r'#include "(.*)"', file.read_text())] if "Unity" in file.parts else [file]
        if build not in sources[0].parents:  # what moc and rcc write is not ours
            yield Unit(file, tuple(sources), tuple(shlex.split(GCC_ONLY.sub("", entry["command"]))[1:]))


@functools.cache
def digest(path):
    return hashlib.sha256(path.read_bytes().replace(bytes(ROOT), b"")).hexdigest()


def dependencies(build):
    """Maps each unit's file to all the files that the compiler read for it, from Ninja's log."""
    result = {}
    for record in output_of("ninja", "-C", build, "-t", "deps").split("\n\n"):
        files = [Path(os.path.normpath(build / line.strip())) for line in record.strip().splitlines()[1:]]
        if files:
            result[files[0].resolve()] = [file for file in files if file.suffix != ".gch"]
    return result


def stamp_of(unit, version, files):
    contents = sorted({digest(file) for file in [*files, *unit.configurations, Path(__file__)]})
    text = "\n".join([version, *unit.flags, *contents]).replace(str(ROOT), "")
    return CACHE / hashlib.sha256(text.encode()).hexdigest()


def check(unit, build, options):
    command = [TIDY, "--quiet", f"--config-file={unit.configurations[0]}", *options, unit.file, "--", *unit.flags, *QUIET]
    run = subprocess.run(command, cwd=build, capture_output=True, text=True, errors="replace")
    if run.returncode != 0:
        print(run.stdout or run.stderr, flush=True)
    return run.returncode == 0


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--analyser", action="store_true")
    parser.add_argument("build", type=lambda name: Path(name).resolve())
    parser.add_argument("words", nargs="*")
    args = parser.parse_args()
    units = [unit for unit in units_of(args.build) if not args.words or any(word in str(unit.sources) for word in args.words)]

    stamps, options = {}, []
    if not args.analyser:
        version, read = output_of(TIDY, "--version"), dependencies(args.build)
        stamps = {unit: stamp_of(unit, version, read[unit.file]) for unit in units}
        options = ["--checks=-clang-analyzer-*,-bugprone-suspicious-include"]
        CACHE.mkdir(parents=True, exist_ok=True)
    stale = [unit for unit in units if unit not in stamps or not stamps[unit].exists()]
    stale.sort(key=lambda unit: -len(unit.sources))  # so that no long one is left to run alone at the end
    print(f"clang-tidy: checking {len(stale)} of {len(units)} units; the rest are unchanged.", flush=True)

    def passes(unit):
        passed = check(unit, args.build, options)
        if passed and unit in stamps:
            stamps[unit].touch()
        return passed

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(passes, stale))) else 1


if __name__ == "__main__":
    sys.exit(main())
