#!/usr/bin/env python3
"""Times `arbiter perft` against Stockfish, on one thread and in CPU seconds. Exits 1 under 3 times on Kiwipete."""

import argparse
import os
import resource
import shutil
import subprocess
import sys

POSITIONS = {
    "Kiwipete": ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
    "initial": ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
    "rook ending": ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7),
}
TARGET = 3


def timed_count(command: list[str], requests: str = "") -> tuple[int, float]:
    """The last word that the command prints, and its CPU seconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, input=requests, capture_output=True, text=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return int(output.split()[-1]), after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def compare(name: str, arbiter: str, stockfish: str, runs: int) -> float:
    fen, depth = POSITIONS[name]
    ours, theirs, start_up = [], [], []
    for _ in range(runs):
        ours.append(timed_count([arbiter, "perft", "--jobs", "1", "--hash", "0", "--fen", fen, str(depth)]))
        theirs.append(timed_count([stockfish], f"position fen {fen}\ngo perft {depth}\nquit\n"))
        start_up.append(timed_count([stockfish], f"position fen {fen}\ngo perft 1\nquit\n"))
    if len({count for count, _ in ours + theirs}) != 1:
        sys.exit(f"{name}: arbiter counts {ours[0][0]:,} nodes, and Stockfish {theirs[0][0]:,}")
    # Stockfish is not charged for loading its network. Our own start-up counts.
    our_seconds, their_seconds = min(ours)[1], min(theirs)[1] - min(start_up)[1]
    ratio = their_seconds / our_seconds
    print(f"{name:12} depth {depth}: arbiter {our_seconds:.2f} s, Stockfish {their_seconds:.2f} s, {ratio:.1f} times")
    return ratio


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("arbiter", nargs="?", default="build/arbiter")
    parser.add_argument("--stockfish", default="stockfish")
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 10), help="the quickest counts")
    options = parser.parse_args()
    stockfish = shutil.which(options.stockfish, path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if not stockfish:
        parser.error(f"{options.stockfish} is not installed")
    if not shutil.which(options.arbiter):
        parser.error(f"{options.arbiter} is not a program; build it first")

    ratios = {name: compare(name, options.arbiter, stockfish, options.runs) for name in POSITIONS}
    return 0 if ratios["Kiwipete"] >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
