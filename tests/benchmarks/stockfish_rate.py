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

        certify = [options.arbiter, "certify", "--cases", str(max(cases, TARGET_CASES))]
        log = record_requests([*certify, "--jobs", "1"], stockfish, folder)
        requests = log.read_bytes().count(b"\n")
        measures = {
            "from a file": lambda: time_from_file(stockfish, log),
            "certify": lambda: timed([*certify, "--", stockfish]),
            "certify --jobs 1": lambda: timed([*certify, "--jobs", "1", "--", stockfish]),
        }
        runs = [{label: measure() for label, measure in measures.items()} for _ in range(options.runs)]
    best = {label: min(run[label] for run in runs) for label in measures}
    shares = {label: best["from a file"].wall / seconds.wall for label, seconds in best.items()}
    print(f"{requests:,} requests. The target is {TARGET_SHARE:.0%} of the rate from a file.")
    for label, seconds in best.items():
        print(f"{label:16} {seconds.wall:5.1f} s, with {seconds.cpu:5.1f} s of CPU time: {shares[label]:4.0%}")
    return 0 if min(shares.values()) >= TARGET_SHARE and cases >= TARGET_CASES else 1


if __name__ == "__main__":
    sys.exit(main())
