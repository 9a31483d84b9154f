#!/usr/bin/env python3
"""Measures `arbiter certify` on a fast engine over a pipe: positions a second, and peak memory in a run ten times
as long. Exits 1 if either misses its target."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

TARGET_RATE = 100_000
TARGET_MEGABYTES = 200
# The longer run meets a few longer games, and the allocator keeps what they took.
SAME_MEMORY = 1.25
JOBS = 2


@dataclass
class Run:
    positions: int
    seconds: float
    cpu_seconds: float  # The engine's included.
    megabytes: float

    @property
    def rate(self) -> float:
        return self.positions / self.seconds


def certify(arbiter: str, engine: list[str], seconds: float) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "report.json")
        options = ["--no-builtin-specs", "--jobs", str(JOBS), "--time", f"{seconds}s", "--json", str(path)]
        process = subprocess.Popen([arbiter, "certify", *options, "--", *engine], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit(f"certify exited with {os.waitstatus_to_exitcode(status)}, so there is nothing to measure")
        report = json.loads(path.read_text())
    return Run(report["positions"], report["seconds"], usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def show(title: str, run: Run) -> None:
    print(
        f"{title:24} {run.seconds:5.0f} s {run.positions:12,} positions {run.rate:9,.0f} a second "
        f"{run.positions / run.cpu_seconds:9,.0f} a CPU second {run.megabytes:5.0f} MB",
        flush=True,
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("arbiter", nargs="?", default="build/arbiter")
    parser.add_argument("--zoo", help="default: tests/zoo/zoo beside the program")
    parser.add_argument("--seconds", type=float, default=10, help="the length of the short runs")
    options = parser.parse_args()
    zoo = options.zoo or str(Path(options.arbiter).resolve().parent / "tests/zoo/zoo")

    rates = []
    for capabilities in "none", "play,undo,fen,check":
        run = certify(options.arbiter, [zoo, "--capabilities", capabilities], options.seconds)
        show("moves only" if capabilities == "none" else capabilities, run)
        rates.append(run.rate)
    short = certify(options.arbiter, [zoo], options.seconds)
    show("every request", short)
    long = certify(options.arbiter, [zoo], 10 * options.seconds)
    show("the same, 10 times over", long)

    is_fast = min(rates) >= TARGET_RATE
    is_lean = long.megabytes < min(TARGET_MEGABYTES, SAME_MEMORY * short.megabytes)
    print(f"{TARGET_RATE:,} positions a second in the first two runs: {'met' if is_fast else 'missed'}.")
    print(f"The same peak memory, under {TARGET_MEGABYTES} MB: {'met' if is_lean else 'missed'}.")
    return 0 if is_fast and is_lean else 1


if __name__ == "__main__":
    sys.exit(main())
