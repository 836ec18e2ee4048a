"""A build's units, and a memory of the checks that they have passed."""
import functools
import hashlib
import json
import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Unit:
    file: Path
    sources: tuple  # those of ours that it is made of
    command: str

    @property
    def configurations(self):
        """clang-tidy's, from the nearest to the root's."""
        return [file for folder in self.sources[0].parents if (file := folder / ".clang-tidy").is_file()]


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def units_of(build, words):
    """Those with one of the words in a source's path, or all. The largest come first, so that none runs alone at the end."""
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"]).resolve()
        included = re.findall(r'#include "(.*)"', file.read_text()) if file.parent.name == "Unity" else [file]
        sources = tuple(Path(name).resolve() for name in included)
        ours = build not in sources[0].parents  # and not written by moc, rcc or CMake
        if ours and (not words or any(word in str(source) for word in words for source in sources)):
            units.append(Unit(file, sources, entry["command"]))
    return sorted(units, key=lambda unit: -len(unit.sources))


def run_all(units, check):
    """`check` returns what is wrong with a unit, or nothing. This returns an exit status."""
    status = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for faults in filter(None, pool.map(check, units)):
            print(faults, flush=True)
            status = 1
    return status


@functools.cache
def digest(path):
    return hashlib.sha256(path.read_bytes().replace(bytes(ROOT), b"")).hexdigest()


class Cache:
    """Remembers a pass in ~/.cache/trackyard, under a hash of all that it depends on: every file that the compiler read
    for the unit, its command, the configuration, these tools and `version`. A failure is never remembered."""

    def __init__(self, build, name, version):
        self.folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "trackyard" / name
        self.folder.mkdir(parents=True, exist_ok=True)
        self.version = version
        self.read = {}
        for record in output_of("ninja", "-C", build, "-t", "deps").split("\n\n"):
            files = [Path(os.path.normpath(build / line.strip())) for line in record.strip().splitlines()[1:]]
            if files:
                self.read[files[0].resolve()] = [file for file in files if file.suffix != ".gch"]

    def stamp_of(self, unit):
        files = [*self.read[unit.file], *unit.configurations, *Path(__file__).parent.glob("*.py")]
        text = "\n".join([self.version, unit.command.replace(str(ROOT), ""), *sorted(map(digest, files))])
        return self.folder / hashlib.sha256(text.encode()).hexdigest()

    def run(self, title, units, check):
        stamps = {unit: self.stamp_of(unit) for unit in units}
        stale = [unit for unit in units if not stamps[unit].exists()]
        print(f"{title}: checking {len(stale)} of {len(units)} units; the rest are unchanged.", flush=True)
        return run_all(stale, lambda unit: check(unit) or stamps[unit].touch())
