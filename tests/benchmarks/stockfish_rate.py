#!/usr/bin/env python3
"""Times `certify` on Stockfish against Stockfish reading the same requests from a file. Exits 1 under a target."""

import argparse
import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import IO, NamedTuple

TARGET_SHARE = 0.7
TARGET_CASES = 5000


class Seconds(NamedTuple):
    wall: float
    cpu: float


def timed(command: list[str], requests: IO[bytes] | None = None) -> Seconds:
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
    subprocess.run(command, stdin=requests, stdout=subprocess.DEVNULL, check=True)
    wall, after = time.monotonic() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    return Seconds(wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def record_requests(certify: list[str], stockfish: str, folder: Path) -> Path:
    """Each process that `certify` starts gets a log. The longest is that of the run; the others are greetings."""
    timed([*certify, "--", "sh", "-c", 'tee "$0/requests.$$" | "$1"', str(folder), stockfish])
    return max(folder.glob("requests.*"), key=lambda log: log.stat().st_size)


def time_from_file(stockfish: str, log: Path) -> Seconds:
    with log.open("rb") as requests:
        return timed([stockfish], requests)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("arbiter", nargs="?", default="build/arbiter")
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 10), help="the quickest counts")
    options = parser.parse_args()
    stockfish = shutil.which("stockfish", path=os.environ["PATH"] + ":/usr/games") or sys.exit("no stockfish found")

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        default = timed([options.arbiter, "certify", "--json", str(folder / "report.json"), "--", stockfish])
        cases = json.loads((folder / "report.json").read_text())["cases"]
        print(f"The default run passes {cases:,} cases in {default.wall:.1f} s (target: {TARGET_CASES:,}).")

        certify = [options.arbiter, "certify", "--jobs", "1", "--cases", str(max(cases, TARGET_CASES))]
        log = record_requests(certify, stockfish, folder)
        runs = [(timed([*certify, "--", stockfish]), time_from_file(stockfish, log)) for _ in range(options.runs)]
        requests = log.read_bytes().count(b"\n")

    ours, alone = min(run[0] for run in runs), min(run[1] for run in runs)
    for label, seconds in ("certify", ours), ("from a file", alone):
        print(f"{label:12} {requests:,} requests in {seconds.wall:.1f} s, with {seconds.cpu:.1f} s of CPU time")
    print(f"certify runs at {alone.wall / ours.wall:.0%} of that rate (target: {TARGET_SHARE:.0%}).")
    return 0 if alone.wall / ours.wall >= TARGET_SHARE and cases >= TARGET_CASES else 1


if __name__ == "__main__":
    sys.exit(main())
