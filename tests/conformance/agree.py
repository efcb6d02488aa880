#!/usr/bin/env python3
"""Compares pasj with native Free Pascal: the same programs must have the same output and exit code.

  agree.py PATH...             programs, or directories of them. Beside a program, NAME.in is its
                            standard input and NAME.args its arguments
  agree.py --suite LIST        programs of Free Pascal's source package, one path a line
  agree.py --reject ...        programs that fpc rejects: pasj must report an error within one line
                            of fpc's first

Outcomes: same; rejected (a compile error for a valid program); missed (with --reject: no error at
that line); WRONG (it ran and differed); CRASH (the compiler failed, or the JVM rejected its
classes); allowed (WRONG, but listed in --allow; it still lowers the percentage); skipped (fpc
has no usable result). Exits with 0 when nothing is WRONG or CRASH, the percentage of 'same'
reaches --min, and each rejected program has the code 'unsupported' or is listed in --allow.
"""

from __future__ import annotations

import argparse
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

CACHE_DIRECTORY = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "pasj" / "fpc-results"
RUNTIME_ERROR = re.compile(r"(Runtime error \d+ at|An unhandled exception occurred at) .*", re.S)
FPC_ERROR = re.compile(r"\((\d+)(?:,\d+)?\) (?:Error|Fatal): .*")
PASJ_ERROR = re.compile(r":(\d+):\d+: error(?!.*\[unsupported\])")
LINKAGE_ERROR = re.compile(r"java\.lang\.(Verify|ClassFormat|NoClassDefFound|NoSuch\w+|IncompatibleClassChange)Error")


@dataclass
class ProcessResult:
    exit_code: int | None  # None after a timeout
    stdout: str
    stderr: str


@dataclass
class TestCase:
    source: Path
    flags: list[str]
    arguments: list[str]
    stdin: bytes
    timeout: float

    def run_command(self, command: list[str], directory: Path) -> ProcessResult:
        try:
            result = subprocess.run(command, cwd=directory, input=self.stdin, capture_output=True, timeout=self.timeout, check=False)
        except subprocess.TimeoutExpired:
            return ProcessResult(None, "", f"timeout after {self.timeout} s")
        return ProcessResult(result.returncode, result.stdout.decode("latin-1"), result.stderr.decode("latin-1"))

    def build_native(self, directory: Path) -> ProcessResult:
        return self.run_command(["fpc", *self.flags, f"-FE{directory}", "-onative", str(self.source)], directory)

    def build_jar(self, pasj: str, directory: Path) -> ProcessResult:
        return self.run_command([pasj, "build", *self.flags, str(self.source), "--jar", "program.jar"], directory)

    def run_native(self, directory: Path) -> ProcessResult:
        return self.run_command(["./native", *self.arguments], directory)

    def run_jar(self, directory: Path) -> ProcessResult:
        return self.run_command(["java", "-jar", "program.jar", *self.arguments], directory)


def load_test_case(source: Path, options: argparse.Namespace) -> TestCase:
    stdin_file, arguments_file = source.with_suffix(".in"), source.with_suffix(".args")
    return TestCase(
        source,
        [f"-M{options.mode}"] if options.mode else [],
        arguments_file.read_text().split() if arguments_file.exists() else [],
        stdin_file.read_bytes() if stdin_file.exists() else b"",
        options.timeout,
    )


def get_native_results(case: TestCase) -> tuple[ProcessResult, ProcessResult | None]:
    """Returns fpc's result and, if fpc built an executable, that executable's result. Both are cached."""
    key = repr((str(case.source), case.source.read_bytes(), case.flags, case.arguments, case.stdin))
    cache_file = CACHE_DIRECTORY / hashlib.sha256(key.encode()).hexdigest()
    if not cache_file.exists():
        with tempfile.TemporaryDirectory() as name:
            directory = Path(name)
            build = case.build_native(directory)
            run = case.run_native(directory) if build.exit_code == 0 and (directory / "native").exists() else None
        CACHE_DIRECTORY.mkdir(parents=True, exist_ok=True)
        cache_file.write_text(json.dumps([vars(build), run and vars(run)]))
    build_fields, run_fields = json.loads(cache_file.read_text())
    return ProcessResult(**build_fields), ProcessResult(**run_fields) if run_fields else None


def get_error_line(text: str) -> str:
    lines = text.strip().splitlines()
    return next((line for line in lines if "error" in line.lower()), lines[0] if lines else "")[-160:]


def find_difference(expected: ProcessResult, actual: ProcessResult) -> str | None:
    outputs = [RUNTIME_ERROR.sub("", result.stdout).split("\n") for result in (expected, actual)]
    for line_number, (expected_line, actual_line) in enumerate(zip_longest(*outputs, fillvalue="<no line>"), 1):
        if expected_line != actual_line:
            return f"line {line_number}: fpc {expected_line[:60]!r}, pasj {actual_line[:60]!r} {get_error_line(actual.stderr)}"
    if expected.exit_code != actual.exit_code:
        return f"exit code: fpc {expected.exit_code}, pasj {actual.exit_code} {get_error_line(actual.stderr)}"
    return None


def compare_case(case: TestCase, options: argparse.Namespace) -> tuple[str, str]:
    """Returns the outcome and its detail text."""
    native_build, expected = get_native_results(case)
    native_error = FPC_ERROR.search(native_build.stdout)
    if not (native_error if options.reject else expected and expected.exit_code is not None and expected.exit_code >= 0):
        return "skipped", ""
    with tempfile.TemporaryDirectory() as name:
        build = case.build_jar(options.pasj, Path(name))
        message = get_error_line(build.stderr + build.stdout)
        if build.exit_code not in (0, 1):
            return "CRASH", f"compiler exit {build.exit_code}: {message}"
        if options.reject and native_error:
            error_lines = PASJ_ERROR.findall(build.stderr + build.stdout)
            is_reported = build.exit_code == 1 and any(abs(int(line) - int(native_error[1])) <= 1 for line in error_lines)
            return ("same", "") if is_reported else ("missed", f"fpc {native_error[0][:100]}; pasj {message or 'accepts it'}")
        if build.exit_code == 1 or expected is None:
            return "rejected", message
        if options.jars:
            shutil.copy(Path(name, "program.jar"), options.jars / f"{case.source.parent.name}-{case.source.stem}.jar")
        actual = case.run_jar(Path(name))
    if LINKAGE_ERROR.search(actual.stderr):
        return "CRASH", get_error_line(actual.stderr)
    difference = find_difference(expected, actual)
    return ("WRONG", difference) if difference else ("same", "")


def find_sources(options: argparse.Namespace) -> list[Path]:
    sources: list[Path] = []
    for path in options.paths:
        sources += sorted(file for file in path.rglob("*") if file.suffix.lower() in (".pas", ".pp")) if path.is_dir() else [path]
    if options.suite:
        root = Path(subprocess.check_output([Path(__file__).with_name("fpc_source.sh")], text=True).strip())
        sources += [root / line for line in options.suite.read_text().split()]
    return [path.resolve() for path in sources]


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="*", type=Path)
    parser.add_argument("--suite", type=Path)
    parser.add_argument("--reject", action="store_true")
    parser.add_argument("--allow", type=Path, help="programs known to differ: on each line a path suffix, then the reason")
    parser.add_argument("--jars", type=Path, help="a directory that receives a copy of each jar")
    parser.add_argument("--mode", help="passed to both compilers as -M")
    parser.add_argument("--min", type=float, default=100, help="percentage that must be the same (100)")
    parser.add_argument("--timeout", type=float, default=20, help="seconds for one process (20)")
    parser.add_argument("--pasj", default="build/pasj", type=os.path.abspath)
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    if not os.access(options.pasj, os.X_OK):
        print(f"{options.pasj} is not executable: build pasj, or pass --pasj")
        return 2
    cases = [load_test_case(source, options) for source in find_sources(options)]
    allow_lines = options.allow.read_text().splitlines() if options.allow else []
    allowed_suffixes = tuple("/" + line.split()[0] for line in allow_lines if line.strip())
    counts: Counter[str] = Counter()
    misreported_count = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for case, (outcome, detail) in zip(cases, pool.map(lambda case: compare_case(case, options), cases)):
            is_allowed = str(case.source).endswith(allowed_suffixes)
            if outcome == "WRONG" and is_allowed:
                outcome = "allowed"
            counts[outcome] += 1
            misreported_count += outcome == "rejected" and not (is_allowed or detail.endswith("[unsupported]"))
            if detail:
                print(f"{outcome:8}{case.source}: {detail}", flush=True)
    compared_count = len(cases) - counts["skipped"]
    percentage = 100 * counts["same"] / max(compared_count, 1)
    outcomes = ("missed" if options.reject else "rejected", "WRONG", "CRASH", "allowed", "skipped")
    summary = f"{counts['same']}/{compared_count} same ({percentage:.1f}%), " + ", ".join(f"{counts[name]} {name}" for name in outcomes)
    passed = compared_count > 0 and percentage >= options.min and not counts["WRONG"] + counts["CRASH"] + misreported_count
    if misreported_count:
        summary += f"; {misreported_count} rejected without the code 'unsupported'"
    print(summary)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
