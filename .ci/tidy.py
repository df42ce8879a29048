"""Runs clang-tidy on the project's sources: tidy.py BUILD_FOLDER [FILE ...].

A file that passed is not checked again until the tool, its settings, the file's flags or anything
that it includes has changed. The project's folder is no part of the key, so clones share the cache.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ("app", "core", "ui", "tests", "docs", "resources")
# Version 22 passes over system headers, and so takes a third of the time that 19 does.
# The flags are GCC's, and the build itself reports the compiler's warnings.
TIDY = [
    "clang-tidy-22",
    "--quiet",
    "--extra-arg=-Wno-unknown-warning-option",
    "--extra-arg=-Wno-error",
]
PRECOMPILE = ["clang++-22", "-w", "-fpch-instantiate-templates", "-x", "c++-header"]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "neuronlab" / "tidy"
KEPT_SECONDS = 30 * 24 * 3600


@dataclass(frozen=True)
class Unit:
    """One source file, and how it is compiled."""

    source: Path
    folder: Path
    command: tuple[str, ...]
    precompiled: tuple[str, ...]  # Each header as it is included: <vector> or "core/x.h".

    @property
    def flags(self) -> tuple[str, ...]:
        return self.command[1 : self.command.index("-c")]


def units_in(build: Path) -> dict[Path, Unit]:
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        words = [word for word in shlex.split(entry["command"]) if word != "-Werror"]
        precompiled = []
        if "-Winvalid-pch" in words:
            at = words.index("-Winvalid-pch")
            header = Path(words[words.index("-include", at) + 1]).read_text(encoding="utf-8")
            precompiled = re.findall(r"#include (.*)", header)
            del words[at : at + 3]
        output = words.index("-o")
        del words[output : output + 2]
        source = Path(entry["file"]).resolve()
        units[source] = Unit(source, Path(entry["directory"]), tuple(words), tuple(precompiled))
    return units


@functools.cache
def digest_of(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


@functools.cache
def tool_version() -> str:
    said = subprocess.run([TIDY[0], "--version"], capture_output=True, text=True, check=True)
    return "".join(line for line in said.stdout.splitlines() if "version" in line)


def files_read_by(unit: Unit) -> list[Path]:
    """Empty if they cannot be listed. clang-tidy will then say what is missing."""
    listed = subprocess.run(
        [*unit.command, "-M"], cwd=unit.folder, capture_output=True, text=True, check=False
    )
    if listed.returncode != 0:
        return []
    names = re.split(r"(?<!\\)\s+", listed.stdout.replace("\\\n", " ").strip())[1:]
    return [unit.folder / name.replace("\\ ", " ") for name in names]


def key_of(unit: Unit, read: list[Path]) -> str:
    settings = (folder / ".clang-tidy" for folder in unit.source.parents)
    files = read + [file for file in settings if file.is_relative_to(ROOT) and file.exists()]
    parts = [tool_version(), *TIDY, *unit.command, *unit.precompiled]
    parts += [f"{file} {digest_of(file)}" for file in files]
    return hashlib.sha256("\n".join(parts).replace(f"{ROOT}", "").encode()).hexdigest()


class Precompiler:
    """Reading the same headers again for each file would take half of the time."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = threading.Lock()

    def flags_for(self, unit: Unit, read: list[Path]) -> list[str]:
        # Of the project's headers a file gets only those that it includes, so a lack still shows.
        lines = [
            f"#include {header}\n"
            for header in unit.precompiled
            if header.startswith("<") or ROOT / header.strip('"') in read
        ]
        if not lines:
            return []
        name = hashlib.sha256(repr((unit.flags, lines)).encode()).hexdigest()
        header, made = self._folder / f"{name}.h", self._folder / f"{name}.pch"
        with self._lock:
            if not header.exists():  # If it fails, clang-tidy reads the headers and says why.
                header.write_text("".join(lines), encoding="utf-8")
                command = [*PRECOMPILE, *unit.flags, header, "-o", made]
                subprocess.run(command, cwd=unit.folder, capture_output=True, check=False)
        return ["-include-pch", str(made)] if made.exists() else []


def check(unit: Unit, precompiler: Precompiler) -> str:
    """Gives "unchanged", "passed" or "failed"."""
    read = files_read_by(unit)
    key = key_of(unit, read)
    if read and (CACHE / key).exists():
        (CACHE / key).touch()
        return "unchanged"
    done = subprocess.run(
        [*TIDY, unit.source, "--", *unit.flags, *precompiler.flags_for(unit, read)],
        cwd=unit.folder,
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode != 0:
        print(f"{unit.source.relative_to(ROOT)}:\n{done.stdout}{done.stderr}", flush=True)
        return "failed"
    # A file that was saved during the check may not be the one that passed.
    digest_of.cache_clear()
    if read and key == key_of(unit, read):
        (CACHE / key).touch()
    return "passed"


def main(build: Path, chosen: list[Path]) -> int:
    units = units_in(build)
    sources = chosen or sorted(file for top in FOLDERS for file in (ROOT / top).rglob("*.cpp"))
    if unbuilt := [str(source) for source in sources if source not in units]:
        print("No target compiles these, so they cannot be checked:", *unbuilt, sep="\n  ")
        return 1
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        precompiler = Precompiler(Path(folder))
        results = list(pool.map(lambda source: check(units[source], precompiler), sources))
    for mark in CACHE.iterdir():
        if mark.stat().st_mtime < time.time() - KEPT_SECONDS:
            mark.unlink(missing_ok=True)
    counts = (f"{results.count(kind)} {kind}" for kind in ("passed", "unchanged", "failed"))
    print("clang-tidy:", ", ".join(counts))
    return 1 if "failed" in results else 0


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1]), [Path(name).resolve() for name in sys.argv[2:]]))
