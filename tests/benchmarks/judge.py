#!/usr/bin/env python3
"""Measures `arbiter judge` beside python-chess and pgn-extract, and how its time and memory grow with the input.

Needs a Python with python-chess, GNU time and pgn-extract. Exits 1 if a target is missed.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]

# read_game plays every move on a board as it reads, so a second pass would only flatter us.
PYTHON_CHESS = """
import sys, chess.pgn
plies = 0
with open(sys.argv[1], encoding="latin-1") as file:
    while game := chess.pgn.read_game(file):
        plies += sum(1 for _ in game.mainline_moves())
print(plies)
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def program(name: str) -> str:
    return shutil.which(name, path=os.environ["PATH"] + ":/usr/games") or sys.exit(f"{name} is not installed")


def run_once(command: list[str]) -> Run:
    # GNU time gives the memory: a child of this script would be charged with Python's own.
    with tempfile.NamedTemporaryFile("r") as memory, tempfile.TemporaryFile("w+", errors="replace") as output:
        child = subprocess.Popen([program("time"), "-qf%M", "-o", memory.name, *command], stdout=output)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode != 0:
            sys.exit(f"{command[0]} exited with {child.returncode}")
        output.seek(0)
        return Run(usage.ru_utime + usage.ru_stime, int(memory.read()) / 1024, output.read())


class Bench:
    def __init__(self, arbiter: Path, runs: int) -> None:
        self.arbiter = str(arbiter.resolve())
        self.runs = runs
        self.missed = False

    def measure(self, label: str, command: list[str], plies: int | None = None) -> Run:
        best = min(run_once(command) for _ in range(self.runs))
        plies = plies or sum(json.loads(line)["plies"] for line in best.output.splitlines())
        print(f"{label:<34}{plies:>11,}{best.seconds:>9.3f}{best.seconds / plies * 1e6:>9.2f}{best.megabytes:>7.1f}")
        return best._replace(seconds=best.seconds / plies)

    def judge(self, label: str, file: Path) -> Run:
        return self.measure(label, [self.arbiter, "judge", "--json", "--jobs", "1", str(file)])

    def target(self, label: str, ratio: float, least: float = 0, most: float = float("inf")) -> None:
        holds = least <= ratio <= most
        self.missed |= not holds
        bound = f"at least {least}" if least else f"at most {most}"
        print(f"{label}: {ratio:.2f} ({bound}: {'holds' if holds else 'MISSED'})")


def first_moves(game: str, moves: int) -> str:
    movetext = game[game.rindex("]") + 1 :]
    return re.split(rf"\s{moves + 1}\.", movetext)[0] + " *\n"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--arbiter", type=Path, default=ROOT / "build/arbiter")
    parser.add_argument("--data", type=Path, required=True, help="holds games/Carlsen.pgn and pgn/longest.pgn")
    parser.add_argument("--runs", type=int, default=3, help="the quickest of this many counts")
    options = parser.parse_args()
    bench = Bench(options.arbiter, options.runs)
    games = options.data / "games/Carlsen.pgn"
    longest = (options.data / "pgn/longest.pgn").read_text()

    print(f"{'':<34}{'plies':>11}{'CPU s':>9}{'us/ply':>9}{'MB':>7}")
    ours = bench.judge("arbiter judge --json", games)
    plies = sum(json.loads(line)["plies"] for line in ours.output.splitlines())
    python = bench.measure("python-chess", [sys.executable, "-c", PYTHON_CHESS, str(games)], plies)
    if int(python.output) != plies:
        sys.exit(f"python-chess read {python.output.strip()} plies, and arbiter {plies}")
    extract = bench.measure("pgn-extract -r", [program("pgn-extract"), "--quiet", "-s", "-r", str(games)], plies)

    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "games.pgn"
        file.write_bytes((games.read_bytes() + b"\n") * 10)
        tenfold = bench.judge("the same file ten times", file)
        file.write_text(first_moves(longest, 885) * 100)
        tenth = bench.judge("a tenth of the longest game x 100", file)
        file.write_text((longest + "\n") * 10)
        whole = bench.judge("the longest game x 10", file)

    print(f"\nSpeed against pgn-extract: {extract.seconds / ours.seconds:.2f}")
    bench.target("Speed against python-chess", python.seconds / ours.seconds, least=10)
    bench.target("Time a ply, ten times the file", tenfold.seconds / ours.seconds, most=1.3)
    bench.target("Memory, ten times the file", tenfold.megabytes / ours.megabytes, most=1.2)
    bench.target("Time a ply, ten times the game", whole.seconds / tenth.seconds, most=1.3)
    return int(bench.missed)


if __name__ == "__main__":
    sys.exit(main())
