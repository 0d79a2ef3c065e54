#!/usr/bin/env python3
"""Runs model files through qsc and checks the expectations in their comments. README.md describes them."""

import argparse
import difflib
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any

MODEL_PATTERNS = ("*.q", "*.gps", "*.gpss")
TIMEOUT_SECONDS = 300
KEYWORDS = ("ARGS", "EXIT", "STDERR", "STDOUT", "EXPECT", "FILE")
DIRECTIVE = re.compile(r"\ufeff?\s*(?P<mark>[;*])\s*(?P<keyword>[A-Z]+)(?:(?<=FILE) +(?P<file>[^:]+))?: ?(?P<text>.*)")
NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
QUANTITY = re.compile(rf"(?P<value>{NUMBER})(?:\s*\+-\s*(?P<tolerance>{NUMBER})\s*(?P<percent>%)?)?")
ABSENT = object()


class CaseError(Exception):
    """The case cannot be carried out as it is written."""


@dataclass
class Expectation:
    written: str
    path: str
    value: object
    tolerance: float | None = None  # Set for numbers only.

    def holds_for(self, actual: object) -> bool:
        if self.tolerance is None:
            return isinstance(actual, type(self.value)) and actual == self.value
        if isinstance(actual, bool) or not isinstance(actual, int | float):
            return False
        assert isinstance(self.value, Decimal)
        return float(abs(Decimal(actual) - self.value)) <= self.tolerance


@dataclass
class Run:
    arguments: list[str]
    last_line: int  # Of its directives, counted from 0.
    exit_code: int | None = None
    stderr: dict[int, str] = field(default_factory=dict)  # By line of the model.
    stdout: list[str] = field(default_factory=list)
    expectations: list[Expectation] = field(default_factory=list)
    files: dict[str, list[str]] = field(default_factory=dict)

    def asserts_something(self) -> bool:
        return self.exit_code is not None or any((self.stderr, self.stdout, self.expectations, self.files))


@dataclass
class Case:
    path: Path
    lines: list[str]
    comment_mark: str
    runs: list[Run]

    def exit_code_of(self, run: Run) -> int:
        if run.exit_code is not None:
            return run.exit_code
        return 1 if self.path.name.startswith("fail_") else 0


@dataclass
class Outcome:
    exit_code: int
    stdout: str
    stderr: list[str]


def decode(data: bytes) -> str:
    """Keeps bytes that are not UTF-8, as some models are in a legacy code page on purpose."""
    return data.decode("utf-8", "surrogateescape")


def lines_of(text: str) -> list[str]:
    return [line.rstrip() for line in text.removesuffix("\n").split("\n")] if text else []


def parse_expectation(text: str) -> Expectation:
    path, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        if not path.endswith(" absent"):
            raise ValueError("expected `path = value` or `path absent`")
        return Expectation(text, path.removesuffix(" absent").strip(), ABSENT)
    quantity = QUANTITY.fullmatch(value)
    if not quantity:
        return Expectation(text, path, json.loads(value))

    number = Decimal(quantity["value"])
    if quantity["tolerance"]:
        tolerance = float(quantity["tolerance"]) * (abs(float(number)) / 100 if quantity["percent"] else 1)
    elif quantity["value"].lstrip("+-").isdigit():
        tolerance = 1e-12 * max(1, abs(float(number)))  # Else `= 0` would accept a utilisation of 0.4.
    else:
        tolerance = 0.5000001 * 10.0 ** int(number.as_tuple().exponent)
    return Expectation(text, path, number, tolerance)


def add_directive(runs: list[Run], directive: re.Match[str], line: int) -> None:
    keyword, text = directive["keyword"], directive["text"].rstrip()
    if keyword == "ARGS" or not runs:
        runs.append(Run((shlex.split(text) if keyword == "ARGS" else []) or ["run"], line))
    run = runs[-1]
    run.last_line = line
    if keyword == "EXIT":
        run.exit_code = int(text)
    elif keyword == "STDERR":
        run.stderr[line] = text
    elif keyword == "STDOUT":
        run.stdout.append(text)
    elif keyword == "EXPECT":
        run.expectations.append(parse_expectation(text))
    elif keyword == "FILE":
        if not directive["file"]:
            raise ValueError("expected `FILE name: line`")
        run.files.setdefault(directive["file"].strip(), []).append(text)


def read_case(path: Path) -> Case:
    case = Case(path, [decode(line) for line in path.read_bytes().splitlines(keepends=True)], ";", [])
    for index, line in enumerate(case.lines):
        directive = DIRECTIVE.match(line)
        if not directive:
            continue
        try:
            if directive["keyword"] in KEYWORDS:
                case.comment_mark = directive["mark"]
                add_directive(case.runs, directive, index)
            elif near := difflib.get_close_matches(directive["keyword"], KEYWORDS, cutoff=0.8):
                raise ValueError(f"did you mean {near[0]}?")
        except ValueError as error:
            raise CaseError(f"line {index + 1}: cannot read `{line.strip()}`: {error}") from error
    if not case.runs:
        case.runs.append(Run(["run"], len(case.lines) - 1))
    return case


def matches(node: Any, path: str) -> Iterator[object]:
    """The values at a path. There is a choice at each dot, since a key may itself contain dots."""
    if isinstance(node, list):
        node = {str(number): item for number, item in enumerate(node, 1)}
    if isinstance(node, dict):
        for key, child in node.items():
            if path == key:
                yield child
            elif path.startswith(key + "."):
                yield from matches(child, path[len(key) + 1:])


def look_up(document: Any, path: str) -> object:
    roots = [document, *document.get("reports", [])[-1:]]
    return next((value for root in roots for value in matches(root, path)), ABSENT)


def check_json(expectations: list[Expectation], text: str) -> Iterator[str]:
    try:
        document = json.loads(text)
    except ValueError as error:
        yield f"standard output is not JSON ({error}):\n{text[:2000]}"
        return
    for expectation in expectations:
        actual = look_up(document, expectation.path)
        if not expectation.holds_for(actual):
            found = "nothing at that path" if actual is ABSENT else json.dumps(actual, ensure_ascii=False)[:500]
            yield f"expected {expectation.written}, found {found}"


def check_lines(expected: list[str], text: str, where: str) -> Iterator[str]:
    remaining = (line.split() for line in lines_of(text))
    for line in expected:
        if line.split() not in remaining:  # The search uses up the lines that it passes.
            yield f"{where} lacks this line, or has it out of order: {line}\n{text[:8000].rstrip()}"
            return


def check_ending(case: Case, run: Run, outcome: Outcome) -> Iterator[str]:
    if outcome.exit_code != case.exit_code_of(run):
        yield f"exit code {outcome.exit_code}, expected {case.exit_code_of(run)}"
    difference = difflib.unified_diff(list(run.stderr.values()), outcome.stderr, "expected", "actual", lineterm="")
    if text := "\n".join(difference):
        yield f"standard error differs:\n{text}"


def execute(qsc: Path, model: str, arguments: list[str], folder: Path) -> Outcome:
    verb = 0 if arguments[0].startswith("-") else 1
    command = [str(qsc), *arguments[:verb], model, *arguments[verb:]]
    # In a group of its own, so that a timeout also ends the model that qsc started.
    with subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.PIPE, process_group=0) as process:
        try:
            stdout, stderr = process.communicate(timeout=TIMEOUT_SECONDS)
        except subprocess.TimeoutExpired as error:
            os.killpg(process.pid, signal.SIGKILL)
            raise CaseError(f"`{shlex.join(arguments)}` did not end in {TIMEOUT_SECONDS} s") from error
    return Outcome(process.returncode, decode(stdout), lines_of(decode(stderr)))


def as_json(arguments: list[str]) -> list[str]:
    if "--format" in arguments:
        at = arguments.index("--format")
        arguments = arguments[:at] + arguments[at + 2:]
    return [*arguments, "--format", "json"]


def perform(qsc: Path, case: Case, run: Run, folder: Path) -> tuple[Outcome, list[str]]:
    problems: list[str] = []
    if run.expectations and run.stdout:
        # In a copy, so that both forms start from the same files.
        with tempfile.TemporaryDirectory() as copy:
            shutil.copytree(folder, copy, dirs_exist_ok=True)
            outcome = execute(qsc, case.path.name, as_json(run.arguments), Path(copy))
        problems += check_ending(case, run, outcome)
        problems += check_json(run.expectations, outcome.stdout)

    only_json = run.expectations and not run.stdout
    outcome = execute(qsc, case.path.name, as_json(run.arguments) if only_json else run.arguments, folder)
    problems += check_ending(case, run, outcome)
    if only_json:
        problems += check_json(run.expectations, outcome.stdout)
    problems += check_lines(run.stdout, outcome.stdout, "standard output")
    for name, lines in run.files.items():
        if (folder / name).is_file():
            problems += check_lines(lines, decode((folder / name).read_bytes()), name)
        else:
            problems.append(f"{name} was not written")
    return outcome, [f"[{shlex.join(run.arguments)}] {problem}" for problem in dict.fromkeys(problems)]


def perform_all(qsc: Path, case: Case) -> list[tuple[Outcome, list[str]]]:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(case.path.parent, folder, ignore=shutil.ignore_patterns(*MODEL_PATTERNS), dirs_exist_ok=True)
        shutil.copy(case.path, folder)
        return [perform(qsc, case, run, Path(folder)) for run in case.runs]


def update_stderr(qsc: Path, case: Case) -> None:
    lines = list(case.lines)
    newline = "\r\n" if lines and lines[0].endswith("\r\n") else "\n"
    for run, (outcome, _) in reversed(list(zip(case.runs, perform_all(qsc, case)))):
        if outcome.stderr == list(run.stderr.values()):
            continue
        at = min(run.stderr, default=run.last_line + 1)
        for index in reversed(run.stderr):
            del lines[index]
        if at > 0 and not lines[at - 1].endswith(("\n", "\r")):
            lines[at - 1] += newline
        lines[at:at] = [f"{case.comment_mark} STDERR: {line}".rstrip() + newline for line in outcome.stderr]
    if lines != case.lines:
        case.path.write_bytes("".join(lines).encode("utf-8", "surrogateescape"))


def problems_of(qsc: Path, path: Path, update: bool) -> list[str]:
    try:
        if update:
            # Twice, because new lines above the model move the positions that the messages give.
            update_stderr(qsc, read_case(path))
            update_stderr(qsc, read_case(path))
        case = read_case(path)
        if not any(run.asserts_something() for run in case.runs):
            return ["the case asserts nothing: add EXPECT, STDOUT, STDERR, FILE or EXIT"]
        if path.name.startswith("fail_") and all(case.exit_code_of(run) == 0 for run in case.runs):
            return ["the name starts with fail_, but no run is expected to fail"]
        return [problem for _, problems in perform_all(qsc, case) for problem in problems]
    except (CaseError, OSError) as error:
        return [str(error)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--qsc", type=Path, required=True, help="the compiler to test")
    parser.add_argument("--update", action="store_true", help="first rewrite the STDERR lines to what qsc prints")
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    options = parser.parse_args()
    qsc = options.qsc.resolve()

    failed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = pool.map(lambda path: problems_of(qsc, path, options.update), options.files)
        for path, problems in zip(options.files, results):
            if problems:
                failed += 1
                report = f"FAILED {path}\n" + "\n".join(problems) + "\n"
                print(report.encode("utf-8", "backslashreplace").decode(), flush=True)
    print(f"{len(options.files) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
