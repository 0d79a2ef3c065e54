#!/usr/bin/env python3
"""Runs clang-tidy on the units of a build that hold the given files. scripts/lint calls it.

The build compiles each target as one file that includes the target's sources. Some checks look only at the main file,
so here the sources are pasted into one, and each finding is traced back to its source.
"""

import argparse
import concurrent.futures
import dataclasses
import functools
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PLUG_IN = "scripts/libqsc_tidy_scope.so"
INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)
USING = re.compile(r"^using [\w:]+::(\w+);")
# These are the warnings that were not shown, as they lie in system headers.
COUNT_OF_WARNINGS = re.compile(r"^\d+ warnings? generated\.\n", re.MULTILINE)
# An excerpt's margin has the pasted file's line numbers.
MARGIN = re.compile(r"^[ \d]+\|", re.MULTILINE)


@dataclasses.dataclass
class Unit:
    sources: list[Path]
    flags: list[str]
    directory: str

    @functools.cached_property
    def files(self) -> set[Path]:
        """The sources, and the project's headers that they reach."""
        found = set(self.sources)
        pending = list(self.sources)
        while pending:
            fresh = set(included_by(pending.pop())) - found
            found |= fresh
            pending += fresh
        return found

    @functools.cached_property
    def size(self) -> int:
        return sum(file.stat().st_size for file in self.files)


@functools.cache
def included_by(file: Path) -> list[Path]:
    names = INCLUDE.findall(file.read_text("utf-8"))
    return [path.resolve() for name in names for path in (file.parent / name, ROOT / name) if path.is_file()]


def read_units(build: Path) -> list[Unit]:
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text("utf-8")):
        file = Path(entry["file"])
        sources = included_by(file) if file.parent.name == "Unity" else [file.resolve()]
        # A command is the compiler, its flags, and then -o OBJECT -c SOURCE.
        words = shlex.split(entry["command"])
        units.append(Unit(list(dict.fromkeys(sources)), words[1:words.index("-o")], entry["directory"]))
    return units


def choose_units(units: list[Unit], files: list[Path]) -> list[Unit]:
    """One unit for each file, which must be in some. A header needs none of its own if another's includes it."""
    chosen: list[Unit] = []
    for file in sorted(files, key=lambda each: each.suffix == ".h"):
        if not any(file in unit.files for unit in chosen):
            chosen.append(min((unit for unit in units if file in unit.files), key=lambda unit: unit.size))
    return chosen


def unused_usings(source: Path) -> str:
    """In a pasted unit, misc-unused-using-decls is content with a use in a later source."""
    text = source.read_text("utf-8")
    return "".join(
        f"{source}:{number}:1: error: using decl '{using[1]}' is unused in this file [misc-unused-using-decls]\n"
        for number, line in enumerate(text.split("\n"), 1)
        if (using := USING.match(line)) and len(re.findall(rf"\b{using[1]}\b", text)) == 1)


def tidy(build: Path, unit: Unit) -> tuple[bool, str]:
    """Whether the unit passed, and what there is to say."""
    lines, origins = [], []
    for source in unit.sources:
        for number, line in enumerate(source.read_text("utf-8").split("\n"), 1):
            lines.append(line)
            origins.append(f"{source}:{number}")
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".cpp") as pasted:
        pasted.write("\n".join(lines))
        pasted.flush()
        result = subprocess.run(
            ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"--load={build / PLUG_IN}",
             pasted.name, "--", *unit.flags,
             *(f"-iquote{folder}" for folder in {each.parent for each in unit.sources})],
            cwd=unit.directory, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", errors="replace")
    output = re.sub(re.escape(pasted.name) + r":(\d+)", lambda place: origins[int(place[1]) - 1], result.stdout)
    output = COUNT_OF_WARNINGS.sub("", output).replace(pasted.name, f"the unit of {unit.sources[0]}")
    if result.returncode != 0:
        return False, MARGIN.sub("|", output)
    unused = "".join(unused_usings(source) for source in unit.sources)
    return not unused, output + unused


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of compile_commands.json")
    parser.add_argument("files", type=Path, nargs="+")
    arguments = parser.parse_args()

    units = read_units(arguments.build)
    files = [file.resolve() for file in arguments.files]
    held = {file for unit in units for file in unit.files}
    passed = held.issuperset(files)
    for file in sorted(set(files) - held):
        print(f"{file}: error: no target compiles or includes this file, so it cannot be checked", flush=True)

    # The biggest go first, so that the processors finish together.
    chosen = sorted(choose_units(units, [file for file in files if file in held]), key=lambda unit: -unit.size)
    with concurrent.futures.ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for clean, output in pool.map(functools.partial(tidy, arguments.build.resolve()), chosen):
            print(output, end="", flush=True)
            passed = passed and clean
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
