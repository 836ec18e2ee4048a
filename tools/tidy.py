#!/usr/bin/env python3
"""Runs clang-tidy on every source file of a finished build, or on those whose path holds one of the given words.

    tools/tidy.py BUILD_FOLDER [WORD]...

A pass is remembered in ~/.cache/trackyard/tidy, under a hash of all that it depends on: the file and every header
that it includes, its compile command, the configuration and clang-tidy's version. A failure is never remembered.
"""
import functools
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = "clang-tidy-22"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "trackyard" / "tidy"


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@functools.cache
def digest(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


def dependencies(build):
    """Maps each source file to all the files that the compiler read for it, from Ninja's log."""
    result = {}
    for record in output_of("ninja", "-C", build, "-t", "deps").split("\n\n"):
        files = [Path(os.path.normpath(build / line.strip())) for line in record.strip().splitlines()[1:]]
        if files:
            result[files[0].resolve()] = files
    return result


def cache_key(version, source, command, files):
    configurations = [f for folder in source.parents if (f := folder / ".clang-tidy").is_file()]
    contents = sorted({digest(file) for file in files + configurations})
    return hashlib.sha256("\n".join([version, command.replace(str(ROOT), ""), *contents]).encode()).hexdigest()


def check(build, source, stamp):
    # Clang takes libstdc++ 12's own stable_sort for our use of a deprecated call. GCC reports the real ones.
    # It also takes the __COUNTER__ in Google Benchmark's macros for ours.
    quiet = ["--quiet", "--extra-arg=-Wno-deprecated-declarations", "--extra-arg=-Wno-c2y-extensions"]
    command = [TIDY, *quiet, "-p", build, source]
    run = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if run.returncode == 0:
        stamp.touch()
    else:
        print(run.stdout or run.stderr, flush=True)
    return run.returncode == 0


def main():
    build, words = Path(sys.argv[1]).resolve(), sys.argv[2:]
    version, read = output_of(TIDY, "--version"), dependencies(build)
    CACHE.mkdir(parents=True, exist_ok=True)
    stamps = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        if build not in source.parents and (not words or any(word in str(source) for word in words)):
            stamps[source] = CACHE / cache_key(version, source, entry["command"], read[source])
    stale = [source for source, stamp in stamps.items() if not stamp.exists()]
    print(f"clang-tidy: checking {len(stale)} of {len(stamps)} files; the rest are unchanged.", flush=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda source: check(build, source, stamps[source]), stale))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
