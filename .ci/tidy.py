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
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "neuronlab" / "tidy"
KEPT_SECONDS = 30 * 24 * 3600


@dataclass(frozen=True)
class Unit:
    """One source file, and how it is compiled."""

    source: Path
    folder: Path
    command: tuple[str, ...]


def units_in(build: Path) -> dict[Path, Unit]:
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        # Without the precompiled header, a file must include all that it needs.
        command = re.sub(r" -Winvalid-pch -include (\"[^\"]*\"|\S+)", "", entry["command"])
        words = [word for word in shlex.split(command) if word != "-Werror"]
        output = words.index("-o")
        del words[output : output + 2]
        source = Path(entry["file"]).resolve()
        units[source] = Unit(source, Path(entry["directory"]), tuple(words))
    return units


@functools.cache
def digest_of(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


@functools.cache
def tool_version() -> str:
    said = subprocess.run([TIDY[0], "--version"], capture_output=True, text=True, check=True)
    return "".join(line for line in said.stdout.splitlines() if "version" in line)


def key_of(unit: Unit) -> str | None:
    """None if the includes cannot be listed. clang-tidy will then say what is missing."""
    listed = subprocess.run(
        [*unit.command, "-M"], cwd=unit.folder, capture_output=True, text=True, check=False
    )
    if listed.returncode != 0:
        return None
    names = re.split(r"(?<!\\)\s+", listed.stdout.replace("\\\n", " ").strip())[1:]
    files = [unit.folder / name.replace("\\ ", " ") for name in names]
    settings = (folder / ".clang-tidy" for folder in unit.source.parents)
    files += [file for file in settings if file.is_relative_to(ROOT) and file.exists()]
    parts = [tool_version(), *TIDY, *unit.command]
    parts += [f"{file} {digest_of(file)}" for file in files]
    return hashlib.sha256("\n".join(parts).replace(f"{ROOT}", "").encode()).hexdigest()


def check(unit: Unit) -> str:
    """Gives "unchanged", "passed" or "failed"."""
    key = key_of(unit)
    if key and (CACHE / key).exists():
        (CACHE / key).touch()
        return "unchanged"
    flags = unit.command[1 : unit.command.index("-c")]
    done = subprocess.run(
        [*TIDY, unit.source, "--", *flags],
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
    if key and key == key_of(unit):
        (CACHE / key).touch()
    return "passed"


def main(build: Path, chosen: list[Path]) -> int:
    units = units_in(build)
    sources = chosen or sorted(file for top in FOLDERS for file in (ROOT / top).rglob("*.cpp"))
    if unbuilt := [str(source) for source in sources if source not in units]:
        print("No target compiles these, so they cannot be checked:", *unbuilt, sep="\n  ")
        return 1
    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda source: check(units[source]), sources))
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
